#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/money/node_prices.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/usage.h"

/// Before and after: what differs between two states of a cluster?
namespace numascape {

/// The state after is the one that is asked about.
struct DiffQuery {
    ClusterPtr before;
    Phrase beforeName; ///< Such as "the baseline".
    Phrase afterName;
    bool withLosses = true; ///< N+1 in both states, which takes most of the time.
    NodePrices prices;
};

struct DiffAnswer {
    /// Of the whole cluster, a pool or a workload, in one state.
    struct Figures {
        std::int64_t nodes = 0; ///< For a workload, those that it runs on.
        std::int64_t pods = 0;
        std::int64_t pending = 0; ///< A pending pod is in no pool.
        std::int64_t split = 0;
        std::int64_t unsafeNodes = 0; ///< Whose loss would strand a pod.
        Amounts allocatable;
        Amounts requested;
        Amounts headroom; ///< Not requested, on nodes that are not cordoned.

        bool operator==(const Figures&) const = default;
    };
    struct Row {
        std::string name;
        Figures before;
        Figures after;
        Symbol node; ///< One that it has afterwards, if any; likewise the pod.
        Symbol pod;
        /// For a month: that of the nodes, or a workload's share. Nothing unless all those nodes have a price.
        std::optional<double> costBefore;
        std::optional<double> costAfter;

        bool changed() const { return before != after || costBefore != costAfter; }
    };

    ClusterPtr cluster;
    DiffQuery query;
    Row total;
    std::vector<Row> pools;     ///< All of them; those whose nodes changed come first.
    std::vector<Row> workloads; ///< Those that changed by more than their nodes, the largest change first.
    Caveats caveats;
    std::int64_t misdirectedByLoss =
        0;                           ///< Afterwards, the most pods that a node's loss sends to one that refuses them.
    std::optional<double> extraCost; ///< Known, too, where nodes without a price stay as they are.
};

DiffAnswer ask(const ClusterPtr& cluster, const DiffQuery& query, Progress& progress);
Report reportOf(const DiffAnswer& answer);

} // namespace numascape
