#pragma once

#include "core/model/cluster.h"
#include "core/model/progress.h"

#include <vector>

namespace numascape {

/// Free GPUs of one node that no claim can be given, all for the same reason.
struct StrandedGpus {
    NodeIndex node = 0;
    std::vector<Symbol> names;
    bool whilePodsWait = false;
    Phrase text;
};

/// Holds each free GPU that a ResourceSlice offers against the claims of the pods that may use its node, as if those
/// pods were made anew. If `somePodLacksDevices`, and some of them are pending, then only those count.
std::vector<StrandedGpus> findStrandedGpus(const Cluster& cluster, bool somePodLacksDevices, Progress& progress);

} // namespace numascape
