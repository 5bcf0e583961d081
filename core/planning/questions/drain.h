#pragma once

#include "core/model/progress.h"
#include "core/planning/caveats.h"
#include "core/planning/evictions.h"
#include "core/planning/questions/report.h"
#include "core/planning/questions/with_evictions.h"

/// Can we lose it?
namespace numascape {

/// The nodes are cordoned together, and their pods are scheduled again.
struct DrainQuery {
    std::vector<Symbol> nodes;
    std::optional<Selector> selector; ///< Also every node with these labels: a pool or a zone.
};

struct DrainAnswer {
    struct Fate {
        Pod pod;
        Symbol from;
        Symbol to;                ///< Empty if it is stranded. An unowned pod goes there only if it is made again.
        Phrase why;               ///< Of a stranded pod: the cause. Of a moved one: how it is split there, if it is.
        bool misdirected = false; ///< The scheduler's first choice refuses it.
    };

    ClusterPtr cluster;
    std::vector<NodeIndex> nodes;
    std::vector<Fate> fates;         ///< In the order of placing.
    std::vector<Pod> staying;        ///< DaemonSet and static pods, and those that are ending anyway.
    std::vector<BlockedPod> blocked; ///< Their fates say where they would go, were they let go.
    Caveats caveats;

    /// The fates above are without preemption. This is the answer with it, where it differs.
    std::optional<WithEvictions> withEvictions;

    std::int64_t stranded() const;
    std::int64_t misdirected() const;
    /// The pods without a controller, which a drain deletes for good.
    std::vector<Pod> unowned() const;
};

DrainAnswer ask(const ClusterPtr& cluster, const DrainQuery& query, Progress& progress);
Report reportOf(const DrainAnswer& answer);

/// N+1: each node is drained alone, or each group of nodes that share a label's value.
struct LossQuery {
    Symbol groupLabel; ///< Empty: node by node.
    /// Beyond this many pods times nodes, a loss for which there is provably room is not played out.
    std::int64_t placingBudget = 2'000'000;
};

struct LossAnswer {
    struct Loss {
        Symbol name; ///< Of the node, or the label's value.
        std::vector<NodeIndex> nodes;
        std::int64_t moved = 0;
        std::int64_t misdirected = 0;
        std::int64_t unowned = 0;
        bool proven = false; ///< No pod can be stranded or refused, so it was not played out.
        std::vector<Pod> stranded;
        std::vector<BlockedPod> blocked; ///< In a drain; a failure asks no budget.
    };

    ClusterPtr cluster;
    LossQuery query;
    std::vector<Loss> losses; ///< Worst first.
    Caveats caveats;

    std::int64_t mostMisdirected() const;
};

LossAnswer ask(const ClusterPtr& cluster, const LossQuery& query, Progress& progress);
Report reportOf(const LossAnswer& answer);

} // namespace numascape
