#pragma once

#include "core/model/cluster.h"
#include "core/planning/step.h"

#include <functional>

/// Some pods are between two nodes: those that replace ended ones, and those on a real node that is down or about to be
/// removed. Their room only looks free, so a question about room is asked once they have taken it.
namespace numascape {

class Engine;

struct Settled {
    ClusterPtr cluster;      ///< The same one if nothing is under way.
    std::vector<Step> steps; ///< They lead there.
    std::int64_t placed = 0;
    std::vector<Pod> leftPending;
};

/// What the question itself is about, and so is left as it is.
struct Spared {
    Symbol pod;
    std::function<bool(const NodeSpec&)> node;
};

Settled settleWhatIsUnderWay(const ClusterPtr& cluster, const Spared& spared = {});

/// Forgets that a rollout hangs once its workload has no pods, or has room on a node that is not among `former`.
void recheckRollouts(Engine& engine, std::span<const NodePtr> former);

} // namespace numascape
