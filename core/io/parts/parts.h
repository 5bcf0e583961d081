#pragma once

#include "core/io/syntax/pieces.h"

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

namespace numascape::io {

/// One program's output or one file's content, without the prompts, fences, colours and indentation around it.
struct Part {
    std::string_view text;
    int line = 1;               ///< Of its start, in the whole text. Its lines follow on from there.
    std::string_view command;   ///< What was typed before it, if the text shows that.
    std::optional<Pieces> json; ///< If it is JSON, the pieces that were found on the way to its end.
    std::string_view host;      ///< What the prompt before it names, if any.
};

/// The parts point into the text that was cut, or into `rewritten`.
struct TextParts {
    std::vector<Part> parts;
    std::int64_t logs = 0;     ///< Containers' logs, which are in no part.
    std::vector<int> ellipses; ///< The lines of "..." inside a YAML document, which are blank in its part.
    std::list<std::string> rewritten;
};

/// Cuts UTF-8 text as people paste it. A clean file is not copied, and JSON is passed over only once.
/// `stillWanted` is called now and then, and may throw. Throws InputError past the limit on objects.
TextParts cutIntoParts(std::string_view text, const std::function<void()>& stillWanted);

} // namespace numascape::io
