#include "core/cel/selector.h"

#include "core/cel/program.h"

namespace numascape::cel {
namespace {

/// Why cel-go cannot turn the value into a Go bool. Each type has its own words.
std::string conversionErrorOf(const Value& value) {
    if (value.as<std::string>())
        return "unsupported native conversion from string to 'bool'";
    if (value.as<std::int64_t>())
        return "unsupported type conversion from 'int' to bool";
    if (value.as<SemanticVersion>())
        return "type conversion error from 'Semver' to 'bool'";
    if (value.as<Amount>())
        return "type conversion error from 'Quantity' to 'bool'";
    return "type conversion error from " + (value.as<double>() ? "Double" : typeNameOf(value)) + " to 'bool'";
}

} // namespace

Selector::Selector(std::string_view expression) : program_(std::make_shared<const Program>(parse(expression))) {}

const std::string& Selector::expression() const {
    return program_->source;
}

const std::string& Selector::beyondSubset() const {
    return program_->beyondSubset;
}

Outcome Selector::evaluate(const SliceDevice& device) const {
    using enum Outcome::Kind;
    if (!beyondSubset().empty())
        return {BeyondSubset, beyondSubset()};
    const auto [value, falseCondition] = cel::evaluate(program_->root, device);
    if (const auto* truth = value.as<bool>())
        return *truth ? Outcome{True} : Outcome{False, falseCondition->quote};
    if (const auto* failure = value.as<Failure>())
        return {failure->isBeyondSubset ? BeyondSubset : Error, failure->text};
    return {Error,
            "CEL result of type " + typeNameOf(value) + " could not be converted to bool: " + conversionErrorOf(value)};
}

} // namespace numascape::cel
