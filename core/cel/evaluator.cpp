#include "core/cel/device_maps.h"
#include "core/cel/program.h"

#include <re2/re2.h>

#include <cmath>
#include <cstdint>
#include <exception>
#include <optional>
#include <utility>

namespace numascape::cel {
namespace {

/// For one device. Real selectors take tens of steps, and the longest text without a loop takes some thousands.
constexpr std::size_t mostSteps = 50'000;
constexpr std::size_t bytesPerStep = 16;
constexpr std::size_t stepsToCompilePattern = 2'000;

struct OutOfSteps : std::exception {};

/// Joins the operands of `&&` and `all`, which one false decides, or those of `||` and `exists`, which one true does.
class Junction {
public:
    explicit Junction(bool deciding) : deciding_(deciding), result_(!deciding) {}

    /// Whether this operand decides.
    bool add(Value operand) {
        if (const auto* truth = operand.as<bool>()) {
            if (*truth == deciding_)
                result_ = deciding_;
            return *truth == deciding_;
        }
        if (!operand.as<Failure>())
            operand = noSuchOverload();
        // The first error stands, unless an operand whose value is unknown might have overruled it.
        const auto* earlier = result_.as<Failure>();
        if (!earlier || (!earlier->isBeyondSubset && operand.as<Failure>()->isBeyondSubset))
            result_ = std::move(operand);
        return false;
    }
    const Value& result() const { return result_; }

private:
    bool deciding_;
    Value result_;
};

/// An entry, or else the error for whoever insists on it. A key that cannot be looked up at all is found as a Failure.
struct Lookup {
    bool isFound = false;
    Value value;
};

Lookup itemOf(const List& list, const Value& key) {
    const auto* number = key.as<double>();
    if (number && (std::trunc(*number) != *number || std::abs(*number) >= 0x1p63))
        return {true, Failure{"unsupported index value " + *textOf(key) + " in list"}};
    if (!number && !key.as<std::int64_t>())
        return {true, Failure{"unsupported index type '" + typeNameOf(key) + "' in list"}};
    const std::int64_t index = number ? static_cast<std::int64_t>(*number) : *key.as<std::int64_t>();
    if (index < 0 || index >= std::ssize(*list.items))
        return {false, Failure{"index out of bounds: " + *textOf(key)}};
    return {true, (*list.items)[index]};
}

class Evaluator {
public:
    explicit Evaluator(const SliceDevice& device) : device_(device) {}

    Value valueOf(const Expression& expression) {
        Value value = compute(expression);
        payFor(value);
        if (!expression.quote.empty())
            lastCondition_ = &expression;
        return value;
    }
    /// A false condition ends the evaluation, so it is the last.
    const Expression* lastCondition() const { return lastCondition_; }

private:
    using Kind = Expression::Kind;

    void spend(std::size_t steps) {
        steps_ += steps;
        if (steps_ > mostSteps)
            throw OutOfSteps();
    }
    /// Each use of a value costs its size, which bounds memory as well as time.
    void payFor(const Value& value) {
        spend(1);
        if (const auto* text = value.as<std::string>())
            spend(text->size() / bytesPerStep);
        else if (const auto* version = value.as<SemanticVersion>())
            spend(version->prerelease.size());
        else if (const auto* optional = value.as<Optional>(); optional && optional->value)
            payFor(*optional->value);
        else if (const auto* list = value.as<List>())
            for (const Value& item : *list->items)
                payFor(item);
    }

    Value compute(const Expression& expression) {
        const std::vector<Expression>& operands = expression.operands;
        switch (expression.kind) {
        case Kind::Literal:
            return expression.literal;
        case Kind::Variable:
            return variables_[expression.variable];
        case Kind::List:
        case Kind::Apply:
            return combine(expression);
        case Kind::Index:
        case Kind::OptionalIndex:
        case Kind::Has:
            return index(expression);
        case Kind::OrValue:
            return orValue(operands[0], operands[1]);
        case Kind::And:
        case Kind::Or:
            return join(operands, expression.kind == Kind::Or);
        case Kind::Conditional:
            return choose(operands[0], operands[1], operands[2]);
        case Kind::Bind:
            return valueWith(valueOf(operands[0]), operands[1]);
        case Kind::All:
        case Kind::Exists:
            break;
        }
        return quantify(operands[0], operands[1], expression.kind == Kind::Exists);
    }

    Value combine(const Expression& expression) {
        // cel-go knows that nothing is in `[]`, and so never meets an error on the left.
        if (expression.function && expression.function->name == "in" && expression.operands[1].kind == Kind::List &&
            expression.operands[1].operands.empty())
            return false;
        std::vector<Value> values;
        values.reserve(expression.operands.size());
        for (const Expression& operand : expression.operands) {
            values.push_back(valueOf(operand));
            if (values.back().as<Failure>())
                return std::move(values.back());
        }
        if (expression.kind == Kind::List)
            return listFrom(std::move(values));
        const Call call{expression.function->name, values, device_, expression.pattern.get()};
        if (call.name == "matches" && call.at<std::string>(0)) {
            const std::size_t stepsPerStretch =
                call.pattern ? call.pattern->ProgramSize() / bytesPerStep : stepsToCompilePattern;
            spend(stepsPerStretch * (1 + call.at<std::string>(0)->size() / bytesPerStep));
        }
        return expression.function->apply(call);
    }

    Lookup lookUp(const Value& owner, const Value& key) const {
        if (!key.as<std::string>() && !textOf(key))
            return {true, beyondSubset("_[" + typeNameOf(key) + "]")};
        if (const auto* list = owner.as<List>())
            return itemOf(*list, key);
        const auto* name = key.as<std::string>();
        std::optional<Value> entry;
        if (const auto* map = owner.as<DeviceMap>(); map && (name || !map->domain))
            entry = entryOf(device_, *map, name ? std::string_view(*name) : "/"); // No domain holds a slash.
        else if (owner.as<TheDevice>() && name)
            entry = fieldOf(device_, *name);
        if (entry)
            return {true, std::move(*entry)};
        return {false, Failure{"no such key: " + *textOf(key)}};
    }

    Value index(const Expression& expression) {
        Value owner = valueOf(expression.operands[0]);
        if (owner.as<Failure>())
            return owner;
        // Once a step is optional, so are all that follow.
        const auto* optional = owner.as<Optional>();
        if (optional && !optional->value)
            return expression.kind == Kind::Has ? Value(false) : owner;
        Value key = valueOf(expression.operands[1]);
        if (key.as<Failure>())
            return key;
        Lookup found = lookUp(optional ? *optional->value : owner, key);
        if (expression.kind == Kind::Has && !owner.as<List>())
            return found.isFound;
        if ((expression.kind == Kind::Index && !optional) || (found.isFound && found.value.as<Failure>()))
            return std::move(found.value);
        return Optional{found.isFound ? std::make_shared<const Value>(std::move(found.value)) : nullptr};
    }

    Value orValue(const Expression& first, const Expression& fallback) {
        const Value value = valueOf(first);
        if (const auto* optional = value.as<Optional>())
            return optional->value ? *optional->value : valueOf(fallback);
        return value.as<Failure>() ? value : noSuchOverload();
    }

    Value join(const std::vector<Expression>& operands, bool deciding) {
        Junction junction(deciding);
        for (const Expression& operand : operands)
            if (junction.add(valueOf(operand)))
                break;
        return junction.result();
    }

    Value choose(const Expression& condition, const Expression& then, const Expression& otherwise) {
        const Value value = valueOf(condition);
        if (const auto* truth = value.as<bool>())
            return valueOf(*truth ? then : otherwise);
        return value.as<Failure>() ? value : noSuchOverload();
    }

    Value valueWith(Value variable, const Expression& body) {
        variables_.push_back(std::move(variable));
        Value value = valueOf(body);
        variables_.pop_back();
        return value;
    }

    Value quantify(const Expression& range, const Expression& body, bool deciding) {
        Value items = valueOf(range);
        if (const auto* map = items.as<DeviceMap>()) {
            const std::vector<std::string> keys = keysOf(device_, *map);
            items = listFrom({keys.begin(), keys.end()});
        }
        if (!items.as<List>())
            return items.as<Failure>() ? items : beyondSubset(typeNameOf(items) + (deciding ? ".exists()" : ".all()"));
        Junction junction(deciding);
        for (const Value& item : *items.as<List>()->items)
            if (junction.add(valueWith(item, body)))
                break;
        return junction.result();
    }

    const SliceDevice& device_;
    std::vector<Value> variables_{TheDevice{}};
    std::size_t steps_ = 0;
    const Expression* lastCondition_ = nullptr;
};

} // namespace

Evaluation evaluate(const Expression& root, const SliceDevice& device) {
    try {
        Evaluator evaluator(device);
        Value value = evaluator.valueOf(root);
        return {std::move(value), evaluator.lastCondition()};
    } catch (const OutOfSteps&) {
        return {beyondSubset("cost > " + std::to_string(mostSteps))};
    }
}

} // namespace numascape::cel
