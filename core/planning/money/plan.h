#pragma once

#include "core/model/progress.h"
#include "core/model/use.h"
#include "core/planning/money/change_cost.h"
#include "core/planning/money/costs.h"
#include "core/planning/questions/diff.h"

#include <optional>
#include <string>
#include <vector>

/// A scenario's changes as one plan, for someone who has not seen the cluster: today, after, the saving and the risks.
namespace numascape {

struct PlanAnswer {
    struct State {
        ClusterPtr cluster;
        NodeCost cost;
        std::optional<double> idle;
        UseTotal used;
        std::int64_t strandedByZone = 0;    ///< The most pods that would find no node after the loss of one zone.
        std::int64_t misdirectedByZone = 0; ///< Likewise, that would be sent to a node that refuses them.
    };
    /// The amounts are those of one pod.
    struct Resized {
        std::string key;
        Symbol pod;
        std::int64_t replicas = 0;
        Amounts before;
        Amounts after;
        std::optional<std::int64_t> busyCpu; ///< The 95th percentile of the busiest replica.
        std::optional<std::int64_t> peakMemory;
        bool autoscaled = false;     ///< By an amount that changes.
        std::optional<double> freed; ///< At the prices of today's nodes.
    };
    /// A change that is more than new requests, or other nodes in a pool.
    struct Other {
        Phrase title;
        Line effect;
        ChangeCost cost;
    };
    struct Removed {
        Symbol name;
        std::string pool;
        std::string type;
        std::optional<double> price;
    };

    Prices prices;
    State today;
    State after;
    DiffAnswer diff;
    std::vector<Resized> resized; ///< In the order of the changes.
    std::vector<Other> others;
    std::vector<Removed> removed; ///< By pool.
    std::int64_t added = 0;       ///< These two count nodes.
    std::int64_t retyped = 0;
    std::int64_t moved = 0;   ///< Pods that leave a node that is removed.
    std::int64_t unowned = 0; ///< Those of them that no controller would make again.
    std::int64_t misdirected = 0;
    std::int64_t blocked = 0; ///< Pods that a disruption budget kept on their nodes.
    std::int64_t lapsed = 0;  ///< Changes that no longer apply.
    std::int64_t zones = 0;
    Symbol brokenBudget; ///< One that a change to a pool overrides.
};

/// The position at which the scenario shows the cluster as it is: after any files that only told more about it.
std::size_t todayIn(const Scenario& scenario);
/// The plan of the changes from that position up to the cursor.
PlanAnswer planOf(const Scenario& scenario, std::size_t from, Progress& progress);

/// The ids of the report's tables.
namespace plan_table {
inline constexpr const char* totals = "totals";
inline constexpr const char* workloads = "workloads";
inline constexpr const char* pools = "pools";
inline constexpr const char* others = "changes";
inline constexpr const char* nodes = "nodes"; ///< Its cells start with a node and its pool.
} // namespace plan_table

Report reportOf(const PlanAnswer& answer);
/// The worst first, and then what was tried and found to hold.
std::vector<Line> risksOf(const PlanAnswer& answer);

} // namespace numascape
