#pragma once

#include "core/model/pod.h"

namespace numascape {

/// What a fleet must do besides running its pods.
struct Promises {
    double highestUse = 1; ///< Of each pool's CPUs, memory and GPUs, over the nodes that are left after a loss.
    int spareNodes = 0;    ///< No pod is stranded with this many nodes of a pool lost,
    bool loseZone = false; ///< nor with a whole zone lost.

    bool coverLosses() const { return spareNodes > 0 || loseZone; }
};

/// A loss that strands pods however many nodes there are.
struct UnmetPromise {
    Phrase loss; ///< Such as "the zone a".
    std::vector<Pod> pods;
    Phrase cause; ///< For the first pod.
};

} // namespace numascape
