#pragma once

#include "app/invocation.h"
#include "core/planning/questions/orders.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"

namespace numascape::app {

struct Asked {
    ClusterPtr cluster; ///< After the timeline.
    std::vector<MachinePtr> machines;
};

/// What a planning command found.
struct Reply {
    Report report;
    std::function<Value()> json; ///< Its own fields; the report's words are added.
    int status = status::answered;
};

/// A planning command: it answers as a table, JSON or CSV, and can save the scenario with its proposal applied.
Command questionCommand(const char* name, Phrase summary, std::vector<Option> options,
                        std::function<Reply(const Invocation&, const Asked&)> answer);

/// `--orders` and `--seed`.
void addOrderOptions(std::vector<Option>& options);
Orders ordersFrom(const Invocation& invocation, Orders usual);
/// Splits "NAME=VALUE" at its last "="; the value is empty without one.
std::pair<std::string, std::string> splitAtEquals(const std::string& given);

Value amountsValue(const Amounts& amounts);
Value rangeValue(const Range& range);
Value keysValue(std::span<const Pod> pods);
/// Null for the empty name.
Value nameValue(Symbol name);

} // namespace numascape::app
