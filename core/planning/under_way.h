#pragma once

#include "core/model/workload.h"
#include "core/planning/step.h"

#include <functional>

/// Some pods are between two nodes: those that replace ended ones, and those on a real node that is down or about to be
/// removed. Their room only looks free, so a question about room is asked once they have taken it.
namespace numascape {

class Engine;

struct Settled {
    ClusterPtr cluster;      ///< The same one if nothing is under way.
    std::vector<Step> steps; ///< They lead there.
    std::vector<Pod> placed;
    std::vector<Pod> leftPending;
};

/// What the question itself is about, and so is left as it is.
struct Spared {
    Symbol pod;
    std::function<bool(const NodeSpec&)> node;
    bool replacements = false; ///< All of them.
};

Settled settleWhatIsUnderWay(const ClusterPtr& cluster, const Spared& spared = {});

/// A change that takes room comes after those pods too, so that it agrees with the questions.
std::vector<Step> stepsToSettleBefore(const Step& change, Engine& engine);

bool rolloutHangs(const WorkloadId& workload, const Catalog& catalog);
Phrase describeHangingRollout();
/// Forgets that a rollout hangs once its workload has no pods, or has room on a node that is not among `former`.
void recheckRollouts(Engine& engine, std::span<const NodePtr> former);

} // namespace numascape
