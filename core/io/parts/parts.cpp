#include "core/io/parts/parts.h"

#include "core/io/limits.h"
#include "core/io/parts/line_kind.h"

#include <algorithm>
#include <utility>

namespace numascape::io {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Counts the marks of a quotation, and of a shell that waits for more, as indentation.
std::size_t indentOf(std::string_view line) {
    constexpr std::string_view waitingZsh = "heredoc>";
    std::size_t indent = line.starts_with(waitingZsh) ? waitingZsh.size() : 0;
    while (indent < line.size() && (line[indent] == ' ' || line[indent] == '\t' || line[indent] == '>'))
        ++indent;
    return indent;
}

/// Without a terminal's control sequences: colours, cursor movements and window titles.
std::string withoutEscapes(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t escape = 0; (escape = text.find('\x1b')) != nowhere;) {
        plain += text.substr(0, escape);
        text.remove_prefix(escape + 1);
        const std::size_t last = text.starts_with(']')   ? text.find_first_of("\a\x1b\n")
                                 : text.starts_with('[') ? text.find_first_not_of("0123456789;:?", 1)
                                 : text.starts_with('(') ? 1
                                                         : 0;
        text.remove_prefix(std::min(last, text.size()));
        if (!text.empty() && text.front() != '\n' && text.front() != '\x1b')
            text.remove_prefix(1);
    }
    plain += text;
    return plain;
}

/// Whether a field is one that only YAML would have, and no other program's output.
bool startsYaml(std::string_view field) {
    const std::string_view key = field.substr(0, field.find(':'));
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    return key == "kind" || key == "metadata" ||
           (key.front() >= 'a' && key.find_first_of("-./") == nowhere && std::ranges::any_of(key, isCapital));
}

class Cutter {
public:
    explicit Cutter(std::string_view text) : text_(text) {
        // YAML allows lines that end with a carriage return alone.
        constexpr std::size_t telling = 1 << 16;
        if (text.substr(0, telling).find('\r') != nowhere && text.find('\n') == nowhere) {
            std::string& lines = result_.rewritten.emplace_back(text);
            std::ranges::replace(lines, '\r', '\n');
            text_ = lines;
        }
    }

    TextParts cut(const std::function<void()>& stillWanted) {
        constexpr int linesBetweenChecks = 1 << 14;
        while (next_.offset < text_.size()) {
            if (next_.line % linesBetweenChecks == 0)
                stillWanted();
            if (next_.offset == open_.start.offset && takeJson())
                continue;
            if (!std::exchange(hasSoughtEscapes_, true) && dropEscapes())
                continue;
            take(nextLine());
        }
        cutAt(next_);
        return std::move(result_);
    }

private:
    struct Place {
        std::size_t offset = 0;
        int line = 1;
    };
    struct Line {
        Place start;
        std::size_t indent = 0;
        std::string_view content;
    };
    enum class Body { Nothing, Yaml, Description, Aside, Other };

    /// The part whose end has not been found yet.
    struct OpenPart {
        Place start;
        std::string_view command;
        std::size_t contentEnd = 0; ///< After it come only comments and blank lines, which may still have a ">".
        Body body = Body::Nothing;
        std::size_t margin = nowhere; ///< The least indentation so far.
        char lastCharacter = '\n';
        bool hasVersion = false; ///< Its current YAML document has an `apiVersion`.
        bool hasEvents = false;  ///< Its description has reached the last section.
        std::vector<int> ellipses;
        std::vector<int> possibleEllipses; ///< They only end a document unless more of it follows.
        std::optional<Line> possiblePrompt;
    };

    Line nextLine() {
        const Place start = next_;
        const std::size_t end = std::min(text_.find('\n', start.offset), text_.size());
        next_ = {std::min(end + 1, text_.size()), start.line + 1};
        std::string_view content = text_.substr(start.offset, end - start.offset);
        const std::size_t indent = indentOf(content);
        content.remove_prefix(indent);
        while (!content.empty() && (content.back() == '\r' || content.back() == ' ' || content.back() == '\t'))
            content.remove_suffix(1);
        return {start, indent, content};
    }

    bool takeJson() {
        // Each search for the end of broken JSON might run through the whole text.
        if (hasBrokenJson_)
            return false;
        LeadingJson json = splitLeadingJson(text_.substr(next_.offset), next_.line);
        hasBrokenJson_ = json.endsBroken;
        if (json.length == 0)
            return false;
        add({text_.substr(next_.offset, json.length), next_.line, open_.command, Pieces{std::move(json.pieces)}});
        next_ = {next_.offset + json.length, json.lastLine};
        open_ = {.start = next_};
        return true;
    }

    bool dropEscapes() {
        if (text_.find('\x1b', next_.offset) == nowhere)
            return false;
        text_ = result_.rewritten.emplace_back(withoutEscapes(text_.substr(next_.offset)));
        next_.offset = open_.start.offset = 0;
        return true;
    }

    void take(const Line& line) {
        if (line.content.empty())
            return;
        // Whatever is indented under a field is its value, though it may look like a prompt or a fence.
        const bool isNested = line.indent > open_.margin && open_.body != Body::Other && open_.body != Body::Nothing;
        if (isNested)
            return keep(line);
        const ClassifiedLine found =
            line.content == hereDocumentEnd_ ? ClassifiedLine{LineKind::Frame} : classifyLine(line.content);
        if (takeWrapping(line, found) || (open_.body == Body::Aside && found.kind != LineKind::Separator))
            return;
        if (open_.possiblePrompt && !continuesDocument(line, found.kind)) {
            const Line prompt = *open_.possiblePrompt;
            next_ = prompt.start;
            nextLine();
            return startCommand(prompt, classifyLine(prompt.content).command);
        }
        if (startsPart(line, found.kind)) {
            next_ = line.start;
            return cutAt(line.start);
        }
        keepAtMargin(line, found.kind);
    }

    /// False for a line of content.
    bool takeWrapping(const Line& line, const ClassifiedLine& found) {
        // A container's last words are printed as they are, in the middle of its description.
        const bool isQuoted = open_.body == Body::Description && !open_.hasEvents;
        switch (found.kind) {
        case LineKind::Command:
            startCommand(line, found.command);
            return true;
        case LineKind::CommandOrComment:
            open_.possiblePrompt = line;
            return true;
        case LineKind::Comment:
            return true;
        case LineKind::Ellipsis:
            open_.possibleEllipses.push_back(line.start.line);
            return true;
        case LineKind::Warning:
        case LineKind::Complaint:
            if (isQuoted)
                return true;
            [[fallthrough]];
        case LineKind::Frame:
        case LineKind::Aside:
            cutAt(next_, open_.margin == nowhere ? open_.command : std::string_view());
            if (found.kind == LineKind::Complaint)
                add({line.content, line.start.line});
            if (found.kind == LineKind::Aside) {
                open_.body = Body::Aside;
                open_.margin = line.indent;
            }
            return true;
        case LineKind::LogStart:
            skipLog();
            cutAt(next_);
            return true;
        default:
            return false;
        }
    }

    void startCommand(const Line& line, std::string_view command) {
        for (Line last = line; last.content.ends_with('\\') && next_.offset < text_.size();) {
            last = nextLine();
            command = {std::to_address(command.begin()), std::to_address(last.content.end())};
        }
        hereDocumentEnd_ = hereDocumentEnd(command);
        cutAt(next_, command);
        host_ = hostOfPrompt(line.content);
    }

    void skipLog() {
        const std::size_t end = std::min(text_.find("==== END logs for ", next_.offset), text_.size());
        next_ = {end, next_.line + countLines(text_.substr(next_.offset, end - next_.offset))};
        nextLine();
        ++result_.logs;
    }

    bool continuesDocument(const Line& line, LineKind kind) const {
        return open_.body == Body::Yaml && kind == LineKind::Field &&
               !(open_.hasVersion && line.content.starts_with("apiVersion:")) &&
               open_.possiblePrompt->content.find("grep ") == nowhere;
    }

    /// Whether another output starts here, with no prompt to say so.
    bool startsPart(const Line& line, LineKind kind) const {
        if (kind == LineKind::Description || kind == LineKind::Output || open_.hasEvents)
            return open_.margin != nowhere;
        if (open_.body == Body::Nothing)
            return false;
        if (open_.body == Body::Yaml)
            return (kind == LineKind::Other && line.indent < open_.margin && line.content.find_first_of("]}") != 0) ||
                   (kind == LineKind::Bracket && std::string_view(",:[{").find(open_.lastCharacter) == nowhere &&
                    (line.content == "{" || line.content.starts_with("{\"")));
        if (open_.body == Body::Description)
            return line.content.starts_with("apiVersion:");
        return kind == LineKind::Separator || (kind == LineKind::Field && startsYaml(line.content)) ||
               (kind == LineKind::Bracket && line.content.starts_with('{') && line.indent <= open_.margin);
    }

    void keepAtMargin(const Line& line, LineKind kind) {
        if (kind == LineKind::Separator) {
            open_.possibleEllipses.clear();
            open_.hasVersion = false;
            open_.body = line.content == "---" ? Body::Nothing : Body::Yaml;
        } else if (open_.body == Body::Nothing) {
            open_.body = kind == LineKind::Field || kind == LineKind::Bracket ? Body::Yaml
                         : kind == LineKind::Description                      ? Body::Description
                                                                              : Body::Other;
        }
        open_.hasVersion |= line.content.starts_with("apiVersion:");
        open_.hasEvents |= open_.body == Body::Description && line.content.starts_with("Events:");
        open_.margin = std::min(open_.margin, line.indent);
        keep(line);
    }

    void keep(const Line& line) {
        open_.contentEnd = next_.offset;
        open_.lastCharacter = line.content.back();
        open_.possiblePrompt.reset();
        open_.ellipses.insert(open_.ellipses.end(), open_.possibleEllipses.begin(), open_.possibleEllipses.end());
        open_.possibleEllipses.clear();
    }

    /// Ends the open part, and starts the next.
    void cutAt(Place start, std::string_view command = {}) {
        if (open_.margin != nowhere && open_.body != Body::Aside) {
            std::string_view text = text_.substr(open_.start.offset, open_.contentEnd - open_.start.offset);
            if (open_.margin > 0 || !open_.ellipses.empty())
                text = result_.rewritten.emplace_back(tidied(text));
            result_.ellipses.insert(result_.ellipses.end(), open_.ellipses.begin(), open_.ellipses.end());
            add({text, open_.start.line, open_.command});
        } else if (open_.body != Body::Aside && !open_.command.empty()) {
            // A command may say something by itself, as one with the kubelet's flags does.
            add({{}, open_.start.line, open_.command});
        }
        open_ = {.start = start, .command = command};
    }

    std::string tidied(std::string_view text) const {
        std::string lines;
        for (int number = open_.start.line; !text.empty(); ++number) {
            const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
            text.remove_prefix(line.size());
            lines += std::ranges::binary_search(open_.ellipses, number)
                         ? "\n"
                         : line.substr(std::min(indentOf(line), open_.margin));
        }
        return lines;
    }

    void add(Part part) {
        if (result_.parts.size() >= limit::objects)
            throw tooManyObjects();
        part.host = host_;
        result_.parts.push_back(std::move(part));
    }

    std::string_view text_;
    Place next_;
    OpenPart open_;
    std::string_view hereDocumentEnd_;
    std::string_view host_;
    bool hasSoughtEscapes_ = false;
    bool hasBrokenJson_ = false;
    TextParts result_;
};

} // namespace

TextParts cutIntoParts(std::string_view text, const std::function<void()>& stillWanted) {
    return Cutter(text).cut(stillWanted);
}

} // namespace numascape::io
