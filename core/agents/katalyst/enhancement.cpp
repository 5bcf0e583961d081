#include "core/agents/katalyst/enhancement.h"

#include <charconv>
#include <cmath>

namespace numascape::katalyst {
namespace {

/// Strict JSON, of which only the strings of the outermost object are kept. Each reader is false at a syntax error.
class EnhancementReader {
public:
    explicit EnhancementReader(std::string_view json) : rest_(json) {}

    bool read(Enhancement& result) {
        const bool whole = token('{') && members(0, &result);
        skipSpace();
        return whole && rest_.empty();
    }

private:
    static constexpr int depthLimit = 100;

    bool members(int depth, Enhancement* result) {
        if (token('}'))
            return true;
        do {
            std::string key;
            std::string text;
            if (!token('"') || !string(key) || !token(':'))
                return false;
            const bool quoted = token('"');
            if (result && !quoted && !rest_.starts_with("null"))
                result->flaw = Enhancement::Flaw::NotAString;
            if (quoted ? !string(text) : !skipValue(depth + 1))
                return false;
            if (result)
                result->values[std::move(key)] = std::move(text);
        } while (token(','));
        return token('}');
    }

    bool skipValue(int depth) {
        if (depth > depthLimit)
            return false;
        if (std::string unused; token('"'))
            return string(unused);
        if (token('{'))
            return members(depth, nullptr);
        if (!token('['))
            return literal("true") || literal("false") || literal("null") || skipNumber();
        if (token(']'))
            return true;
        do {
            if (!skipValue(depth + 1))
                return false;
        } while (token(','));
        return token(']');
    }

    bool skipNumber() {
        literal("-");
        if ((!literal("0") && !skipDigits()) || (literal(".") && !skipDigits()))
            return false;
        if (!literal("e") && !literal("E"))
            return true;
        if (!literal("+"))
            literal("-");
        return skipDigits();
    }

    bool string(std::string& text) {
        constexpr std::string_view escapes = "\"\\/bfnrt";
        constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
        while (!rest_.empty() && static_cast<unsigned char>(rest_.front()) >= ' ') {
            const char letter = next();
            if (letter == '"')
                return true;
            if (letter != '\\')
                text += letter;
            else if (!rest_.empty() && escapes.find(rest_.front()) != std::string_view::npos)
                text += meanings[escapes.find(next())];
            else if (!literal("u") || !codePoint(text))
                return false;
        }
        return false;
    }

    bool codePoint(std::string& text) {
        std::uint32_t code = 0;
        if (!hexadecimal(code))
            return false;
        const std::string_view afterFirst = rest_;
        if (std::uint32_t low = 0; code >> 10 == 0x36 && literal("\\u") && hexadecimal(low) && low >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
        } else if (code >> 11 == 0x1b) { // half a surrogate pair
            code = 0xfffd;
            rest_ = afterFirst;
        }
        const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        text += static_cast<char>(std::array{0U, 0xc0U, 0xe0U, 0xf0U}[more] | code >> (6 * more));
        for (int shift = 6 * (more - 1); shift >= 0; shift -= 6)
            text += static_cast<char>(0x80 | (code >> shift & 0x3f));
        return true;
    }

    bool hexadecimal(std::uint32_t& code) {
        const std::string digits(rest_.substr(0, 4));
        if (std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data() != 4)
            return false;
        rest_.remove_prefix(4);
        return true;
    }

    char next() {
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        return letter;
    }
    bool literal(std::string_view text) {
        const bool found = rest_.starts_with(text);
        if (found)
            rest_.remove_prefix(text.size());
        return found;
    }
    bool token(char mark) {
        skipSpace();
        return literal({&mark, 1});
    }
    bool skipAny(std::string_view letters) {
        const std::size_t count = std::min(rest_.find_first_not_of(letters), rest_.size());
        rest_.remove_prefix(count);
        return count > 0;
    }
    bool skipDigits() { return skipAny("0123456789"); }
    void skipSpace() { skipAny(" \t\r\n"); }

    std::string_view rest_;
};

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            json += '\\';
        if (static_cast<unsigned char>(letter) >= ' ')
            json += letter;
        else
            json += {'\\', 'u', '0', '0', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
    }
    return json + '"';
}

} // namespace

Enhancement Enhancement::parse(std::string_view json) {
    Enhancement result;
    return json.empty() || EnhancementReader(json).read(result) ? std::move(result)
                                                                : Enhancement{.flaw = Flaw::BadJson};
}

Enhancement Enhancement::of(const PodSpec& pod, Symbol annotationName) {
    const std::string* text = pod.annotations.find(annotationName);
    return text ? parse(*text) : Enhancement();
}

std::string Enhancement::json() const {
    std::string members;
    for (const auto& [key, value] : values)
        members += (members.empty() ? "" : ", ") + jsonString(key) + ": " + jsonString(value);
    return '{' + members + '}';
}

const std::string* Enhancement::find(std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? nullptr : &found->second;
}

std::string Enhancement::get(std::string_view key) const {
    const std::string* value = find(key);
    return value ? *value : std::string();
}

void Enhancement::overwriteWith(Enhancement later) {
    later.values.merge(values);
    values = std::move(later.values);
}

std::optional<double> parseDecimal(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

} // namespace numascape::katalyst
