#pragma once

#include "core/model/ranges.h"
#include "core/model/value.h"
#include "core/planning/questions/orders.h"
#include "core/planning/questions/usage.h"

#include <optional>

/// What several answers write alike in their JSON.
namespace numascape {

template <typename Items, typename Part>
Value listValue(const Items& items, Part part) {
    return Value::list(mapped<Value>(items, part));
}

template <typename Number>
Value valueOrNull(std::optional<Number> number) {
    return number ? Value(*number) : Value();
}

/// In the user's language.
Value wordsValue(const Phrase& words);
Value wordsValue(const std::vector<Phrase>& lines);
Value amountsValue(const Amounts& amounts);
Value rangeValue(const Range& range);
/// The pods' keys, sorted.
Value keysValue(std::span<const Pod> pods);
Value nodeNamesValue(const Cluster& cluster, std::span<const NodeIndex> nodes);
/// Null for an unknown sum.
Value moneyValue(std::optional<double> sum);
/// Null for the empty name.
Value nameValue(Symbol name);

} // namespace numascape
