#include "core/cel/amount.h"

#include "core/cel/characters.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace numascape::cel {
namespace {

constexpr std::int64_t million = 1'000'000;
constexpr std::int64_t billion = 1'000'000'000;

/// A quantity as it is written.
struct Spelling {
    std::string sign;
    std::string whole;
    std::string fraction;
    std::string suffix;
};

std::optional<Spelling> spellingOf(std::string_view text) {
    const auto take = [&text](std::string_view characters, std::size_t most = std::string_view::npos) {
        std::string taken(text.substr(0, std::min(text.find_first_not_of(characters), most)));
        text.remove_prefix(taken.size());
        return taken;
    };
    Spelling spelling{.sign = take("+-", 1), .whole = take(decimalDigits)};
    if (!take(".", 1).empty())
        spelling.fraction = take(decimalDigits);
    spelling.suffix = text;
    take("eEinumkKMGTP");
    take("+-", 1);
    take(decimalDigits);
    return text.empty() ? std::optional(spelling) : std::nullopt;
}

/// Kubernetes decides from the count of digits, before it knows the value.
bool isKeptWhole(const Spelling& spelling) {
    const std::size_t zeros = std::min(spelling.whole.find_first_not_of('0'), spelling.whole.size());
    const std::size_t digits = std::max<std::size_t>(spelling.whole.size() - zeros, 1) + spelling.fraction.size();
    if (spelling.suffix.ends_with('i'))
        return spelling.fraction.empty() && digits + 3 * std::string_view(" KMGTPE").find(spelling.suffix[0]) < 15;
    const std::string lastPlace =
        spelling.fraction.empty() ? "1" : "." + std::string(spelling.fraction.size() - 1, '0') + "1";
    const std::optional<Quantity> step = Quantity::parse(lastPlace + spelling.suffix);
    return digits <= 18 && step && step->isWhole();
}

} // namespace

Amount amountOf(Quantity quantity) {
    const std::int64_t units = quantity.units();
    const std::int64_t thousandths = (quantity - Quantity::fromUnits(units)).milli();
    return {Int128{units} * billion + Int128{thousandths} * million, quantity.isWhole()};
}

Value parseAmount(std::string_view text) {
    const std::optional<Spelling> spelling = spellingOf(text);
    if (text.empty() || !spelling)
        return Failure{"quantities must match the regular expression "
                       "'^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"};
    if (!Quantity::parse("0" + spelling->suffix))
        return Failure{"unable to parse quantity's suffix"};
    const std::optional<Quantity> rounded = Quantity::parse(text);
    if (!rounded)
        return beyondSubset("quantity(\"" + std::string(text) + "\")");

    // A Quantity holds thousandths, so a million times the text gives billionths. That fails only above 9 * 10^12.
    const std::string places = spelling->fraction + "000000";
    const std::optional<Quantity> magnified = Quantity::parse(spelling->sign + spelling->whole + places.substr(0, 6) +
                                                              "." + places.substr(6) + spelling->suffix);
    return Amount{magnified ? amountOf(*magnified).billionths / million : amountOf(*rounded).billionths,
                  isKeptWhole(*spelling)};
}

Value integerOf(const Amount& amount) {
    const Int128 units = amount.billionths / billion;
    if (!amount.isKeptWhole || !units.fits64())
        return Failure{"cannot convert value to integer"};
    return units.saturated();
}

} // namespace numascape::cel
