#pragma once

#include "core/planning/sizing/fleet_draft.h"

namespace numascape::sizing {

/// A fleet that is reached from today's by one drain, and then by placing the pods that wait.
struct Drained {
    std::vector<Symbol> nodes; ///< Those that are removed, sorted.
    ClusterPtr afterDrain;
    FleetDraft draft;          ///< With any nodes that the waiting pods or the promises need besides.
    bool limitedByUse = false; ///< Some node was kept for what its pods were measured to use.
};

/// Removes as many of `candidates` as the scheduler, the budgets and the promises allow when all are drained at once.
/// Of each pool's, the last are the first to be kept. No pool of the layout may be replaced.
Drained drainAway(const Demand& demand, const Layout& layout, std::vector<Symbol> candidates, Progress& progress);

} // namespace numascape::sizing
