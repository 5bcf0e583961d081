#include "core/model/quantity.h"

#include "core/model/number.h"

#include <algorithm>
#include <array>

namespace numascape {
namespace {

struct Scale {
    int powerOf10 = 0;
    int powerOf1024 = 0;
};

constexpr std::string_view binaryPrefixes = "KMGTPE";

std::optional<Scale> parseSuffix(std::string_view suffix) {
    if (suffix.empty())
        return Scale{};
    if (const std::size_t at = std::string_view("num kMGTPE").find(suffix[0]); suffix.size() == 1)
        return at == std::string_view::npos || suffix == " " ? std::nullopt
                                                             : std::optional(Scale{3 * static_cast<int>(at) - 9, 0});
    if (const std::size_t at = binaryPrefixes.find(suffix[0]); at != std::string_view::npos && suffix.substr(1) == "i")
        return Scale{0, static_cast<int>(at) + 1};
    if (suffix[0] != 'e' && suffix[0] != 'E')
        return std::nullopt;
    const std::optional<short> exponent = parseNumber<short>(suffix.substr(1));
    return exponent ? std::optional(Scale{*exponent, 0}) : std::nullopt;
}

/// Works on decimal digits, so that a fraction of any length stays exact.
void multiplyDigits(std::string& digits, int factor) {
    int carry = 0;
    for (std::size_t at = digits.size(); at-- > 0;) {
        carry += (digits[at] - '0') * factor;
        digits[at] = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0)
        digits.insert(0, std::to_string(carry));
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

} // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    std::string digits(takeDigits(text));
    auto milliDigits = static_cast<std::ptrdiff_t>(digits.size()) + 3;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        digits += takeDigits(text);
    }
    const std::optional<Scale> scale = parseSuffix(text);
    if (digits.empty() || !scale)
        return std::nullopt;

    milliDigits += scale->powerOf10 - std::ssize(digits);
    for (int i = 0; i < scale->powerOf1024; ++i)
        multiplyDigits(digits, 1024);
    milliDigits += std::ssize(digits);

    Int128 thousandths = 0;
    for (std::ptrdiff_t i = 0; i < milliDigits; ++i) {
        thousandths = thousandths * 10 + (i < std::ssize(digits) ? digits[i] - '0' : 0);
        if (thousandths > Int128{INT64_MAX} * 1000)
            return std::nullopt;
    }
    if (digits.find_first_not_of('0', std::max<std::ptrdiff_t>(milliDigits, 0)) != std::string::npos)
        thousandths = thousandths + 1;
    return Quantity(negative ? -thousandths : thousandths);
}

std::string Quantity::str() const {
    if (!isWhole()) {
        if (milli_.fits64())
            return std::to_string(milli()) + "m";
        const std::int64_t fraction = (milli_ < 0 ? -milli_ : milli_) % 1000;
        return std::to_string((milli_ / 1000).saturated()) + "." + std::to_string(1000 + fraction).substr(1);
    }
    std::int64_t amount = units();
    std::size_t power = 0;
    for (; amount != 0 && amount % 1024 == 0 && power < binaryPrefixes.size(); ++power)
        amount /= 1024;
    // Small counts, such as 2048 millicores, read better without a prefix.
    if (power == 0 || (power == 1 && amount < 1024 && amount > -1024))
        return std::to_string(units());
    return std::to_string(amount) + binaryPrefixes[power - 1] + "i";
}

std::int64_t Quantity::units() const {
    return ((milli_ + (isPositive() ? 999 : 0)) / 1000).saturated();
}

} // namespace numascape
