#include "core/cel/semantic_version.h"

#include "core/cel/characters.h"
#include "core/model/number.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace numascape::cel {
namespace {

bool isNumeric(std::string_view part) {
    return part.find_first_not_of(decimalDigits) == std::string_view::npos;
}

bool isIdentifier(std::string_view part) {
    return part.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-") ==
           std::string_view::npos;
}

std::string inQuotes(std::string_view part) {
    return "\"" + std::string(part) + "\"";
}

Failure invalidCharacters(const std::string& where, std::string_view part) {
    return {"Invalid character(s) found in " + where + " " + inQuotes(part)};
}

std::optional<Failure> faultOfNumber(const std::string& name, std::string_view digits) {
    if (digits.size() > 1 && digits.starts_with('0'))
        return Failure{name + " must not contain leading zeroes " + inQuotes(digits)};
    if (!parseNumber<std::uint64_t>(digits))
        return Failure{"strconv.ParseUint: parsing " + inQuotes(digits) +
                       (digits.empty() ? ": invalid syntax" : ": value out of range")};
    return std::nullopt;
}

std::optional<Failure> faultOfPrerelease(std::string_view part) {
    if (part.empty())
        return Failure{"Prerelease is empty"};
    if (isNumeric(part))
        return faultOfNumber("Numeric PreRelease version", part);
    return isIdentifier(part) ? std::nullopt : std::optional(invalidCharacters("prerelease", part));
}

/// Cuts the text at the mark, and gives the dotted parts that followed it.
std::vector<std::string_view> takePartsAfter(char mark, std::string_view& text) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos)
        return {};
    std::vector<std::string_view> parts = piecesOf(text.substr(at + 1), ".");
    text = text.substr(0, at);
    return parts;
}

} // namespace

Value parseSemanticVersion(std::string_view text) {
    if (text.empty())
        return Failure{"Version string empty"};
    std::vector<std::string_view> numbers = piecesOf(text, ".");
    if (numbers.size() < 3)
        return Failure{"No Major.Minor.Patch elements found"};
    numbers[2] = text.substr(numbers[0].size() + numbers[1].size() + 2);
    const std::vector<std::string_view> build = takePartsAfter('+', numbers[2]);
    const std::vector<std::string_view> prerelease = takePartsAfter('-', numbers[2]);

    constexpr std::array names{"major number", "minor number", "patch number"};
    constexpr std::array titles{"Major number", "Minor number", "Patch number"};
    SemanticVersion version;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!isNumeric(numbers[i]))
            return invalidCharacters(names[i], numbers[i]);
        if (const std::optional<Failure> fault = faultOfNumber(titles[i], numbers[i]))
            return *fault;
        version.numbers[i] = *parseNumber<std::uint64_t>(numbers[i]);
    }
    for (const std::string_view part : prerelease)
        if (const std::optional<Failure> fault = faultOfPrerelease(part))
            return *fault;
    for (const std::string_view part : build)
        if (part.empty() || !isIdentifier(part))
            return part.empty() ? Failure{"Build meta data is empty"} : invalidCharacters("build meta data", part);
    version.prerelease = {prerelease.begin(), prerelease.end()};
    return version;
}

std::strong_ordering precedenceOf(const SemanticVersion& left, const SemanticVersion& right) {
    if (left.numbers != right.numbers)
        return left.numbers <=> right.numbers;
    if (left.prerelease.empty() || right.prerelease.empty())
        return left.prerelease.empty() <=> right.prerelease.empty();
    // Numbers come before words, and have no leading zeros, so the shorter is the smaller.
    const auto keyOf = [](std::string_view part) {
        return std::tuple(isNumeric(part) ? part.size() : std::string_view::npos, part);
    };
    return std::lexicographical_compare_three_way(
        left.prerelease.begin(), left.prerelease.end(), right.prerelease.begin(), right.prerelease.end(),
        [&](const std::string& a, const std::string& b) { return keyOf(a) <=> keyOf(b); });
}

} // namespace numascape::cel
