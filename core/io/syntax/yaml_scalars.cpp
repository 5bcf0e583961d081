#include "core/io/syntax/yaml_scalars.h"

#include "core/io/syntax/tree_rules.h"
#include "core/model/boolean.h"
#include "core/model/number.h"

#include <charconv>
#include <optional>

namespace numascape::io {
namespace {

/// As Go reads it: 0x is hexadecimal, 0b binary, and 0o or a bare 0 octal.
std::optional<Value> wholeNumber(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    int base = 10;
    if (text.size() > 1 && text.front() == '0') {
        const int letter = text[1] | 0x20;
        base = letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
        text.remove_prefix(base != 8 || letter == 'o' ? 2 : 1);
    }
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return Value::number((negative && number > 0 ? "-" : "") + std::to_string(number));
}

/// A number that JSON would spell otherwise, such as 0x1f, 1_000 or .5.
std::optional<Value> otherNumber(std::string_view text) {
    if (text.substr(0, 1).find_first_of("0123456789+-.") != 0 || text.starts_with("._") ||
        text.find_first_not_of("0123456789+-._abcdefABCDEFoOxX") != std::string_view::npos)
        return std::nullopt;
    std::string digits(text);
    std::erase(digits, '_');
    if (std::optional<Value> whole = wholeNumber(digits))
        return whole;
    if (const std::optional<double> real = parseNumber<double>(digits))
        return Value(*real);
    return std::nullopt;
}

} // namespace

Value plainScalar(std::string_view text) {
    if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL")
        return {};
    if (text == "true" || text == "True" || text == "TRUE")
        return true;
    if (text == "false" || text == "False" || text == "FALSE")
        return false;
    if (spellsNumber(text))
        return Value::number(std::string(text));
    if (std::optional<Value> number = otherNumber(text))
        return std::move(*number);
    return std::string(text);
}

std::string plainKey(std::string_view text) {
    if (const std::optional<bool> flag = booleanSpelledBy(text))
        return *flag ? "true" : "false";
    const std::optional<Value> number = otherNumber(text);
    return number ? number->text() : std::string(text);
}

} // namespace numascape::io
