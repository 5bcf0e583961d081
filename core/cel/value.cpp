#include "core/cel/value.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace numascape::cel {
namespace {

/// Go's %g.
std::string shortestTextOf(double number) {
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf";
    const bool isPlain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e6);
    std::array<char, 32> buffer{};
    const auto format = isPlain ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format).ptr};
}

} // namespace

List listFrom(std::vector<Value> items) {
    return {std::make_shared<const std::vector<Value>>(std::move(items))};
}

std::string typeNameOf(const Value& value) {
    constexpr std::array names{
        "error", "bool", "int",  "double",       "string", "kubernetes.Quantity", "kubernetes.Semver",
        "map",   "map",  "list", "optional_type"};
    static_assert(names.size() == std::variant_size_v<Value::variant>);
    return names[value.index()];
}

std::optional<std::string> textOf(const Value& value) {
    if (const auto* text = value.as<std::string>())
        return *text;
    if (const auto* truth = value.as<bool>())
        return *truth ? "true" : "false";
    if (const auto* whole = value.as<std::int64_t>())
        return std::to_string(*whole);
    if (const auto* number = value.as<double>())
        return shortestTextOf(*number);
    return std::nullopt;
}

} // namespace numascape::cel
