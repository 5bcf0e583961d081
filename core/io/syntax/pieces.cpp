#include "core/io/syntax/pieces.h"

#include "core/io/limits.h"
#include "core/io/syntax/json_extent.h"

namespace numascape::io {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

void appendPiece(std::vector<Piece>& pieces, const Piece& piece) {
    if (pieces.size() >= limit::objects)
        throw tooManyObjects();
    pieces.push_back(piece);
}

/// Finds where JSON values start and end, without reading them.
class JsonSplitter {
public:
    JsonSplitter(std::string_view text, int firstLine) : text_(text), firstLine_(firstLine), line_(firstLine) {}

    LeadingJson splitLeading() {
        // These after a value show that a bracket too many has ended it early.
        constexpr std::string_view strays = ",:]}\"";
        LeadingJson result;
        while (!result.endsBroken && skipBlanks() && startsJson()) {
            const std::size_t before = pieces_.size();
            const bool closes = text_[at_] == '[' ? takeItems() : takeObject();
            const std::size_t end = at_;
            result.endsBroken = !closes || (skipBlanks() && strays.find(text_[at_]) != std::string_view::npos);
            if (result.endsBroken)
                pieces_.resize(before);
            else
                result.length = end;
        }
        result.lastLine = lineAt(result.length);
        result.pieces = std::move(pieces_);
        return result;
    }

    Pieces split() {
        Pieces result;
        while (skipBlanks()) {
            const std::size_t before = pieces_.size();
            if (startsJson() && (text_[at_] == '[' ? takeItems() : takeObject())) {
                restStart_ = at_;
                continue;
            }
            if (at_ >= text_.size() && pieces_.size() > before) {
                // The items so far are whole. The YAML reader finds where the next one goes wrong.
                if (unfinished_ < text_.size())
                    pieces_.push_back({.text = text_.substr(unfinished_), .line = lineAt(unfinished_)});
                else
                    result.cutOff = cutOffAt(lineAt(text_.find_last_not_of(" \r\n")));
                break;
            }
            pieces_.resize(before);
            for (const Piece& document : splitDocuments(text_.substr(restStart_), lineAt(restStart_)))
                pieces_.push_back(document);
            break;
        }
        result.pieces = std::move(pieces_);
        return result;
    }

private:
    /// YAML's flow style also opens with a bracket, but has no need to quote its first key.
    bool startsJson() const {
        const std::size_t first = text_.find_first_not_of("[{ \n\r\t", at_);
        return (text_[at_] == '{' || text_[at_] == '[') && first != std::string_view::npos && text_[first] == '"';
    }

    bool skipBlanks() {
        while (at_ < text_.size() && isBlank(text_[at_]))
            ++at_;
        return at_ < text_.size();
    }

    bool take(char wanted) {
        if (!skipBlanks() || text_[at_] != wanted)
            return false;
        ++at_;
        return true;
    }

    /// `at_` is past the opening quote, and ends past the closing one.
    bool skipString() {
        while (at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n')
            at_ += text_[at_] == '\\' ? 2 : 1;
        const bool closed = at_ < text_.size() && text_[at_] == '"';
        at_ += closed ? 1 : 0;
        return closed;
    }

    /// Leaves `at_` at the end of the text for a value that does not end.
    bool skipValue() {
        if (at_ >= text_.size())
            return false;
        if (take('"'))
            return skipString();
        const std::string_view rest = text_.substr(at_);
        const std::size_t length =
            rest.front() == '{' || rest.front() == '[' ? jsonExtent(rest) : rest.find_first_of(",]}");
        at_ += std::min(length, rest.size());
        return length != std::string_view::npos;
    }

    void addPiece(std::size_t start) {
        appendPiece(pieces_, {.text = text_.substr(start, at_ - start),
                              .line = lineAt(start),
                              .json = true,
                              .following = text_.size() - at_});
    }

    bool takeItems() {
        ++at_;
        while (!take(']')) {
            const std::size_t start = at_;
            if (!skipValue() || at_ == start) {
                unfinished_ = start;
                return false;
            }
            addPiece(start);
            if (!take(','))
                return take(']');
        }
        return true;
    }

    bool takeObject() {
        const std::size_t start = at_++;
        const std::size_t firstItem = pieces_.size();
        bool isList = false;
        ItemType list;
        while (take('"')) {
            const std::size_t keyStart = at_;
            if (!skipString())
                return false;
            const std::string_view key = text_.substr(keyStart, at_ - keyStart - 1);
            if (!take(':') || !skipBlanks())
                return false;
            const std::size_t valueStart = at_;
            const bool items = key == "items" && text_[at_] == '[';
            if (!(items ? takeItems() : skipValue()))
                return false;
            isList |= items;
            if (text_[valueStart] == '"' && (key == "kind" || key == "apiVersion"))
                (key == "kind" ? list.kind : list.apiVersion) = text_.substr(valueStart + 1, at_ - valueStart - 2);
            if (!take(','))
                break;
        }
        if (!take('}'))
            return false;
        const ItemType type = ItemType::ofList(list.apiVersion, list.kind);
        for (std::size_t i = firstItem; i < pieces_.size(); ++i)
            pieces_[i].type = type;
        // An empty list still tells its type.
        if (!isList || (pieces_.size() == firstItem && !type.kind.empty()))
            addPiece(start);
        return true;
    }

    int lineAt(std::size_t offset) {
        if (offset < counted_) {
            counted_ = 0;
            line_ = firstLine_;
        }
        line_ += countLines(text_.substr(counted_, offset - counted_));
        counted_ = offset;
        return line_;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t restStart_ = 0;
    std::size_t unfinished_ = std::string_view::npos;
    std::size_t counted_ = 0;
    int firstLine_;
    int line_;
    std::vector<Piece> pieces_;
};

/// Whether the line before the newline at `end` is a directive, such as "%YAML 1.1", which belongs to what follows.
bool endsDirective(std::string_view text, std::size_t end) {
    return end > 0 && text[text.rfind('\n', end - 1) + 1] == '%';
}

} // namespace

ItemType ItemType::ofList(std::string_view listVersion, std::string_view listKind) {
    constexpr std::string_view suffix = "List";
    if (!listKind.ends_with(suffix) || listKind == suffix)
        return {};
    return {listVersion, listKind.substr(0, listKind.size() - suffix.size())};
}

Pieces splitPieces(std::string_view text, int firstLine) {
    return JsonSplitter(text, firstLine).split();
}

LeadingJson splitLeadingJson(std::string_view text, int firstLine) {
    return JsonSplitter(text, firstLine).splitLeading();
}

std::vector<Piece> splitDocuments(std::string_view text, int firstLine) {
    constexpr std::string_view marker = "\n---";
    std::vector<Piece> documents;
    std::size_t start = 0;
    for (std::size_t at = text.find(marker); at != std::string_view::npos; at = text.find(marker, at + 1)) {
        const std::size_t after = at + marker.size();
        if ((after < text.size() && !isBlank(text[after])) || endsDirective(text, at))
            continue;
        appendPiece(documents, {.text = text.substr(start, at + 1 - start), .line = firstLine});
        firstLine += countLines(documents.back().text);
        start = at + 1;
    }
    documents.push_back({.text = text.substr(start), .line = firstLine});
    return documents;
}

int countLines(std::string_view text) {
    // Compilers turn a block of fixed size into vector instructions.
    constexpr std::size_t block = 128;
    int lines = 0;
    const char* at = text.data();
    const char* const end = at + text.size();
    for (; static_cast<std::size_t>(end - at) >= block; at += block) {
        unsigned char inBlock = 0;
        for (std::size_t i = 0; i < block; ++i)
            inBlock += at[i] == '\n' ? 1 : 0;
        lines += inBlock;
    }
    return lines + static_cast<int>(std::count(at, end, '\n'));
}

InputError notText(int line) {
    return InputError(phrase("io", "this is not text in UTF-8, or in UTF-16 with a byte order mark"), line);
}

InputError tooManyObjects() {
    return InputError(phrase("io", "the file holds more than the limit of %1 objects").with(limit::objects));
}

InputError cutOffAt(int line) {
    return InputError(phrase("io", "the text ends in the middle of an object; the file may have been cut off"), line);
}

} // namespace numascape::io
