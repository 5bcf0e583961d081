#pragma once

#include "core/planning/judge.h"

namespace numascape {

/// Why the judged pod waits, in a few words. It speaks of the nodes that the pod's selectors and tolerations leave it,
/// since the others were never meant for it.
Line pendingCauseOf(const Judgement& judgement);
/// Where the scheduler would send the pod, or else the node that comes nearest to giving it the devices that it claims.
std::optional<NodeIndex> mostTellingNode(const Judgement& judgement);

} // namespace numascape
