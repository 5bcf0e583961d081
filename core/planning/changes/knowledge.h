#pragma once

#include "core/model/progress.h"
#include "core/planning/scenario.h"

/// What a dump does not say and the user has added: hardware, settings and scheduler profiles.
namespace numascape {

/// Notes the machine of each pool and type where most nodes have one that was taught.
void learn(Knowledge& knowledge, const Cluster& baseline);

/// A new baseline with what was taught about the former one, wherever its own files do not say as much. A node that
/// was there before keeps its own machine, and a new one gets its pool's. Every pod stays on its node.
ClusterPtr withKnowledge(const Cluster& fresh, const Cluster& former, const Knowledge& knowledge, Progress& progress);

} // namespace numascape
