#include "core/cel/device_maps.h"
#include "core/cel/functions.h"
#include "core/cel/semantic_version.h"

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace numascape::cel {
namespace {

/// The error when the left operand's type has no such operator at all.
Failure lacksOperator(const Call& call) {
    if (call.at<std::string>(0))
        return noSuchOverload();
    return {"no such overload: " + std::string(call.arguments.size() == 2 ? "_" : "") + std::string(call.name) + "_"};
}

std::optional<double> numberIn(const Value& value) {
    if (const auto* whole = value.as<std::int64_t>())
        return static_cast<double>(*whole);
    return value.as<double>() ? std::optional(*value.as<double>()) : std::nullopt;
}

/// Nothing unless both are bools, numbers or strings.
std::optional<std::partial_ordering> orderOf(const Value& left, const Value& right) {
    if (left.as<std::string>() && right.as<std::string>())
        return *left.as<std::string>() <=> *right.as<std::string>();
    if (left.as<std::int64_t>() && right.as<std::int64_t>())
        return *left.as<std::int64_t>() <=> *right.as<std::int64_t>();
    if (left.as<bool>() && right.as<bool>())
        return *left.as<bool>() <=> *right.as<bool>();
    if (numberIn(left) && numberIn(right))
        return *numberIn(left) <=> *numberIn(right);
    return std::nullopt;
}

bool isTrue(const Value& value) {
    return value.as<bool>() && *value.as<bool>();
}

bool isUnknown(const Value& value) {
    return value.as<Failure>() && value.as<Failure>()->isBeyondSubset;
}

/// A bool or a Failure. Different types are unequal, but a quantity or a version on the left calls that an error.
Value equalityOf(const Value& left, const Value& right) {
    if (const std::optional<std::partial_ordering> order = orderOf(left, right))
        return std::is_eq(*order);
    if (const auto* amount = left.as<Amount>()) {
        const auto* other = right.as<Amount>();
        return other && !other->isSum ? Value(amount->billionths == other->billionths) : noSuchOverload();
    }
    if (const auto* version = left.as<SemanticVersion>()) {
        const auto* other = right.as<SemanticVersion>();
        return other ? Value(std::is_eq(precedenceOf(*version, *other))) : noSuchOverload();
    }
    if (left.index() != right.index())
        return false;
    if (const auto* optional = left.as<Optional>()) {
        const auto& other = right.as<Optional>()->value;
        return optional->value && other ? equalityOf(*optional->value, *other) : Value(optional->value == other);
    }
    if (!left.as<List>())
        return beyondSubset("map == map");
    const std::vector<Value>& items = *left.as<List>()->items;
    const std::vector<Value>& others = *right.as<List>()->items;
    if (items.size() != others.size())
        return false;
    for (std::size_t i = 0; i < items.size(); ++i) {
        // Only a plain "false" makes two lists differ: cel-go passes over an error.
        Value same = equalityOf(items[i], others[i]);
        if (isUnknown(same) || (same.as<bool>() && !isTrue(same)))
            return same;
    }
    return true;
}

Value equals(const Call& call) {
    return equalityOf(call.arguments[0], call.arguments[1]);
}

Value differs(const Call& call) {
    const Value same = equals(call);
    return isUnknown(same) ? same : Value(!isTrue(same));
}

Value orders(const Call& call) {
    const std::optional<std::partial_ordering> order = orderOf(call.arguments[0], call.arguments[1]);
    if (!order)
        return numberIn(call.arguments[0]) || call.at<bool>(0) ? noSuchOverload() : lacksOperator(call);
    if (*order == std::partial_ordering::unordered)
        return Failure{"NaN values cannot be ordered"};
    return std::is_eq(*order) ? call.name.ends_with('=') : std::is_lt(*order) == call.name.starts_with('<');
}

Value isIn(const Call& call) {
    if (const auto* map = call.at<DeviceMap>(1)) {
        const std::vector<std::string> keys = keysOf(call.device, *map);
        return call.at<std::string>(0) && std::ranges::binary_search(keys, *call.at<std::string>(0));
    }
    if (!call.at<List>(1))
        return noSuchOverload();
    for (const Value& item : *call.at<List>(1)->items)
        if (Value same = equalityOf(call.arguments[0], item); isTrue(same) || isUnknown(same))
            return same;
    return false;
}

Value calculateInts(char sign, std::int64_t left, std::int64_t right) {
    if (right == 0 && (sign == '/' || sign == '%'))
        return Failure{sign == '/' ? "division by zero" : "modulus by zero"};
    const Int128 wide = left;
    const Int128 result = sign == '+'   ? wide + right
                          : sign == '-' ? wide - right
                          : sign == '*' ? wide * right
                                        : wide / right;
    if (!result.fits64())
        return Failure{"integer overflow"};
    return sign == '%' ? left % right : result.saturated();
}

Value calculate(const Call& call) {
    const char sign = call.name[0];
    if (const auto* left = call.at<std::int64_t>(0))
        return call.at<std::int64_t>(1) ? calculateInts(sign, *left, *call.at<std::int64_t>(1)) : noSuchOverload();
    if (!call.at<double>(0) || sign == '%')
        return lacksOperator(call);
    if (!call.at<double>(1))
        return noSuchOverload();
    const double left = *call.at<double>(0);
    const double right = *call.at<double>(1);
    return sign == '+' ? left + right : sign == '-' ? left - right : sign == '*' ? left * right : left / right;
}

Value add(const Call& call) {
    if (call.at<std::string>(0) && call.at<std::string>(1))
        return *call.at<std::string>(0) + *call.at<std::string>(1);
    if (!call.at<List>(0))
        return calculate(call);
    if (!call.at<List>(1))
        return noSuchOverload();
    std::vector<Value> items = *call.at<List>(0)->items;
    items.insert(items.end(), call.at<List>(1)->items->begin(), call.at<List>(1)->items->end());
    return listFrom(std::move(items));
}

Value negate(const Call& call) {
    if (const auto* whole = call.at<std::int64_t>(0))
        return calculateInts('-', 0, *whole);
    if (const auto* number = call.at<double>(0))
        return -*number;
    return call.at<bool>(0) ? noSuchOverload() : lacksOperator(call);
}

Value invert(const Call& call) {
    return call.at<bool>(0) ? Value(!*call.at<bool>(0)) : noSuchOverload();
}

} // namespace

const Function* findOperator(std::string_view sign, std::size_t arity) {
    using enum Function::Form;
    static constexpr auto operators = std::to_array<Function>({
        {"==", Operator, 2, equals},
        {"!=", Operator, 2, differs},
        {"<", Operator, 2, orders},
        {"<=", Operator, 2, orders},
        {">", Operator, 2, orders},
        {">=", Operator, 2, orders},
        {"in", Operator, 2, isIn},
        {"+", Operator, 2, add},
        {"-", Operator, 2, calculate},
        {"*", Operator, 2, calculate},
        {"/", Operator, 2, calculate},
        {"%", Operator, 2, calculate},
        {"-", Operator, 1, negate},
        {"!", Operator, 1, invert},
    });
    const auto found = std::ranges::find_if(
        operators, [&](const Function& function) { return function.name == sign && function.arity == arity; });
    return found == operators.end() ? nullptr : &*found;
}

} // namespace numascape::cel
