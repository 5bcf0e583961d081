#pragma once

#include "core/model/symbol.h"

#include <string_view>

namespace numascape::io {

/// What a line can be when it stands at the left edge of a pasted text.
enum class LineKind {
    Command,          ///< With or without a prompt.
    CommandOrComment, ///< Root's bare prompt is also how a YAML comment starts.
    Comment,
    Frame,       ///< A Markdown fence, the end of a here-document, or a line of Helm's header.
    Warning,     ///< What kubectl or Helm says in passing.
    Complaint,   ///< What kubectl says in place of the objects that it was asked for.
    Aside,       ///< The heading of Helm's values or notes.
    LogStart,    ///< In `kubectl cluster-info dump`.
    Separator,   ///< ---
    Ellipsis,    ///< ...
    Description, ///< The first line of `kubectl describe`.
    Output,      ///< The first line of another program's output.
    Field,       ///< A key as Kubernetes spells them, or an item of a list.
    Bracket,     ///< It opens JSON, or YAML's flow style.
    Other,
};

struct ClassifiedLine {
    LineKind kind = LineKind::Other;
    std::string_view command; ///< What follows the prompt.
};

/// `content` is a line that is not empty, without its indentation.
ClassifiedLine classifyLine(std::string_view content);

/// Whether the line is the header or a row of `kubectl top`.
bool isTopHeader(std::string_view line);
bool isTopRow(std::string_view line);

/// "n1" for a line that starts with "[root@n1 ~]#"; empty if it names no host.
std::string_view hostOfPrompt(std::string_view line);
/// What its -n or --namespace names; empty without one.
Symbol namespaceOfCommand(std::string_view command);
/// The word that ends the here-document which the command opens; empty if it opens none.
std::string_view hereDocumentEnd(std::string_view command);

} // namespace numascape::io
