#pragma once

#include "core/planning/sizing/autoscaler.h"

/// How few nodes one pool's pods can do with.
namespace numascape::sizing {

/// A pool's nodes, with its pods on them.
struct Packing {
    std::vector<NodePtr> nodes;
    std::int64_t leftOut = 0;
    Findings findings;
};

/// For a pod that `NodeSupply::verdictOn` turns down.
Phrase causeOnEmptyNode(const NodeSupply& supply, const Obstacle& obstacle);

struct Consolidation {
    Packing packing;
    std::vector<Symbol> spare;     ///< The nodes of today that it does without, those that go most easily first.
    std::map<Symbol, Phrase> held; ///< By node: what keeps one from being drained, whatever room there is.
};

/// Starts from today's placement in `state`, adds the pods that wait, and empties one node after another into the rest.
Consolidation consolidate(const Demand& demand, const Cluster& state, const PoolTask& task, Progress& progress);

struct PoolSize {
    Packing packing;
    std::int64_t lowerBound = 0; ///< By totals.
    std::int64_t luckiest = 0;   ///< The fewest nodes that any order needed.
    std::vector<Symbol> spare;   ///< These two are the consolidation's, if there was one.
    std::map<Symbol, Phrase> held;
};

/// Places the pods afresh in each order, and takes the order that needs most; or, unless the pool is replaced, the
/// consolidation if that does with no more.
PoolSize sizePool(const Demand& demand, const Cluster& state, const PoolTask& task, Progress& progress);

} // namespace numascape::sizing
