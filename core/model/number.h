#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace numascape {

/// Reads the whole text as a decimal number with an optional sign, in any locale. Gives nothing for other text, for a
/// number that the type cannot hold, and for "inf" and "nan".
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

template <>
std::optional<double> parseNumber(std::string_view text);

} // namespace numascape
