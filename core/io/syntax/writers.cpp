#include "core/io/syntax/writers.h"

#include <QString>

namespace numascape::io {
namespace {

constexpr std::size_t oneLineWidth = 80;
/// YAML wants a question mark before a key of more than 1,024 characters, and escapes may take six for one.
constexpr std::size_t longestSimpleKey = 160;

bool isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

/// In double quotes, with escapes that JSON and YAML share.
void appendQuoted(std::string& out, const std::string& text) {
    out += '"';
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        out += text;
    } else {
        QString escaped;
        // The leading space keeps Qt from taking U+FEFF for a byte order mark.
        for (const QChar c : QString::fromStdString(' ' + text).mid(1)) {
            const char16_t code = c.unicode();
            if (code == u'"' || code == u'\\')
                escaped.append(u'\\').append(c);
            else if (code == u'\n')
                escaped += QLatin1String("\\n");
            else if (c.category() == QChar::Other_Control || code == 0x2028 || code == 0x2029 || code == 0xfeff ||
                     code >= 0xfffe)
                escaped += QString::asprintf("\\u%04x", unsigned{code});
            else
                escaped += c;
        }
        out += escaped.toStdString();
    }
    out += '"';
}

/// Whether every reader of YAML, 1.1 too, takes these bare characters for text.
bool staysText(const std::string& text) {
    const auto isSafe = [](char c) {
        return isAsciiLetter(c) || isAsciiDigit(c) || c == '-' || c == '.' || c == '/' || c == '_';
    };
    if (text.empty() || !std::ranges::all_of(text, isSafe))
        return false;
    if (isAsciiDigit(text.front()))
        return text.ends_with('i') || text.ends_with('m');
    static constexpr std::array words{"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
    return isAsciiLetter(text.front()) && (text.size() > 5 || std::ranges::none_of(words, [&](const char* word) {
                                               return qstricmp(text.c_str(), word) == 0;
                                           }));
}

std::span<const Value> childrenOf(const Value& value) {
    return value.isMap() ? value.fields() : value.isList() ? value.items() : std::span<const Value>();
}

/// Takes from `room` about what the value needs on one line; false once there is none left.
bool fits(const Value& value, std::size_t& room) {
    const bool scalar = !value.isMap() && !value.isList();
    const std::size_t width = (scalar ? value.text().size() : 0) + 3;
    if (width > room)
        return false;
    room -= width;
    return std::ranges::all_of(childrenOf(value), [&](const Value& child) {
        room -= std::min(room, value.isMap() ? child.key().size() + 2 : 0);
        return fits(child, room);
    });
}

/// JSON inside YAML is easier to read without an escape before each of its quotes.
bool suitsSingleQuotes(std::string_view content) {
    return content.find('"') != std::string_view::npos &&
           std::ranges::all_of(content, [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\''; });
}

class TreeWriter {
public:
    TreeWriter(std::string& out, bool yaml, std::size_t width = oneLineWidth) : out_(out), yaml_(yaml), width_(width) {}

    void json(const Value& value, std::size_t indent) {
        if (takesOneLine(value))
            return oneLine(value);
        out_ += value.isMap() ? '{' : '[';
        for (const Value& child : childrenOf(value)) {
            newLine(indent + 2);
            if (value.isMap())
                key(child);
            json(child, indent + 2);
            out_ += ',';
        }
        out_.pop_back();
        newLine(indent);
        out_ += value.isMap() ? '}' : ']';
    }

    /// Writes from where the line stands; further lines start at `indent`.
    void yaml(const Value& value, std::size_t indent) {
        if (childrenOf(value).empty() || (indent > 0 && takesOneLine(value)))
            return oneLine(value);
        for (const Value& child : childrenOf(value)) {
            if (&child != childrenOf(value).data())
                newLine(indent);
            if (value.isMap())
                blockKey(child, indent);
            else
                out_ += "- ";
            yaml(child, indent + 2);
        }
    }

private:
    bool takesOneLine(const Value& value) const {
        std::size_t room = width_;
        return childrenOf(value).empty() || fits(value, room);
    }

    void blockKey(const Value& field, std::size_t indent) {
        if (field.key().size() > longestSimpleKey) {
            out_ += "? ";
            text(field.key());
            newLine(indent);
            out_ += ": ";
            return;
        }
        key(field);
        if (!takesOneLine(field)) {
            out_.pop_back();
            newLine(indent + 2);
        }
    }

    void oneLine(const Value& value) {
        if (value.isMap() || value.isList()) {
            out_ += value.isMap() ? '{' : '[';
            for (const Value& child : childrenOf(value)) {
                if (&child != childrenOf(value).data())
                    out_ += ", ";
                if (value.isMap())
                    key(child);
                oneLine(child);
            }
            out_ += value.isMap() ? '}' : ']';
        } else if (value.kind() == Value::Kind::Text) {
            text(value.text());
        } else {
            out_ += value.isNull() ? "null" : value.text();
        }
    }

    void key(const Value& field) {
        text(field.key());
        out_ += ": ";
    }

    void text(const std::string& content) {
        if (yaml_ && staysText(content))
            out_ += content;
        else if (width_ == 0 && suitsSingleQuotes(content))
            out_.append("'").append(content).append("'");
        else
            appendQuoted(out_, content);
    }

    void newLine(std::size_t indent) {
        out_ += '\n';
        out_.append(indent, ' ');
    }

    std::string& out_;
    bool yaml_;
    std::size_t width_;
};

} // namespace

void appendJson(std::string& out, const Value& value) {
    TreeWriter(out, false).json(value, 0);
    out += '\n';
}

void appendYaml(std::string& out, const Value& value) {
    TreeWriter(out, true).yaml(value, 0);
    out += '\n';
}

void appendBlockYaml(std::string& out, const Value& value) {
    TreeWriter(out, true, 0).yaml(value, 0);
    out += '\n';
}

} // namespace numascape::io
