#include "core/cel/selector.h"
#include "core/model/input_error.h"
#include "core/model/resource_slice.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace {

using numascape::Symbol;
using numascape::cel::Outcome;

std::optional<Outcome> outcomeOf(const std::string& expression) {
    static const numascape::SliceDevice device{
        .driver = Symbol("d"),
        .attributes = {{Symbol("i"), {std::int64_t{3}}},
                       {Symbol("b"), {true}},
                       {Symbol("k/s"), {Symbol("H100 é:9a")}},
                       {Symbol("v"), {numascape::VersionAttribute{Symbol("9.0.0-rc.1")}}},
                       {Symbol("l"), {std::int64_t{0}, std::vector<numascape::AttributeValue>{}}}},
        .capacity = {{Symbol("m"), {numascape::Quantity::fromUnits(numascape::gibibyte)}}}};
    try {
        return numascape::cel::Selector(expression).evaluate(device);
    } catch (const numascape::InputError&) {
        return std::nullopt;
    }
}

} // namespace

/// No text may crash the compiler or the evaluator. A false selector quotes something, and its negation is true.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string expression(reinterpret_cast<const char*>(data), size);
    const std::optional<Outcome> outcome = outcomeOf(expression);
    if (!outcome || outcome->kind != Outcome::Kind::False)
        return 0;
    // The negation may be just past a limit.
    const std::optional<Outcome> negated = outcomeOf("!(" + expression + "\n)");
    if (outcome->text.empty() ||
        (negated && negated->kind != Outcome::Kind::True && negated->kind != Outcome::Kind::BeyondSubset))
        std::abort();
    return 0;
}
