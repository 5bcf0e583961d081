#pragma once

#include "core/model/cluster.h"
#include "core/planning/step.h"

namespace numascape {

/// A manifest ends a workload's old pods and leaves the new ones pending, so for a while their room looks free. A
/// question about room is asked once they have taken it.
struct FinishedRollouts {
    ClusterPtr cluster;      ///< The same one if no such pod is pending.
    std::vector<Step> steps; ///< A placement for each new pod that runs.
    std::vector<Pod> leftPending;
};

/// The pod with the key `passedOver` is not tried.
FinishedRollouts finishRollouts(const ClusterPtr& cluster, Symbol passedOver = {});

} // namespace numascape
