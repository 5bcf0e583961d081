#pragma once

#include "core/model/progress.h"
#include "core/planning/sizing/promises.h"
#include "core/planning/step.h"

#include <map>

namespace numascape {

/// The nodes that one drain can take away, within the disruption budgets. Every pod then still runs, the pending pods
/// that have room today still have it, and no pool is left with less than its own pods add up to. No pod
/// goes to a node that its measured use would overwhelm.
struct RemovableNodes {
    std::vector<Symbol> nodes;     ///< Sorted.
    ClusterPtr after;              ///< What playing `steps` gave.
    std::map<Symbol, Phrase> kept; ///< By node: what keeps one from being drained, whatever room there is.
    bool limitedByUse = false;

    /// One Drain, or none.
    std::vector<Step> steps() const;
};

RemovableNodes findRemovableNodes(const ClusterPtr& cluster, const Promises& promises, Progress& progress);

} // namespace numascape
