#pragma once

#include "core/model/progress.h"
#include "core/planning/step.h"

namespace numascape {

/// A small change after which a refused pod runs. It has been tried on a copy of the cluster.
struct Remedy {
    Phrase action;           ///< "Ask for 8 CPUs instead of 10"
    Phrase effect;           ///< Where the pod then runs, and what else changes.
    std::vector<Step> steps; ///< The change, and then the placement. They add a pod that the cluster lacks.
};

/// The smallest changes of each sort that make `pod` run on `node`, or make it whole where it would be split.
std::vector<Remedy> findRemedies(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress);

} // namespace numascape
