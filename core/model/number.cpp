#include "core/model/number.h"

#include <fast_float/fast_float.h>

#include <cmath>

namespace numascape {

/// Not std::from_chars, which libc++ long had for integers alone.
template <>
std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    // Its older versions round what is too small to zero, and report no error.
    const bool vanished = number == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number) || vanished)
        return std::nullopt;
    return number;
}

} // namespace numascape
