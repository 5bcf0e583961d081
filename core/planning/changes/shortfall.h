#pragma once

#include "core/model/progress.h"
#include "core/planning/step.h"

#include <optional>

/// Why some replicas of a workload wait, and how many nodes would end that. Both throw InputError for an unknown one.
namespace numascape {

/// A sentence about the first replica that waits; empty if none does.
Phrase whyReplicasWait(const Cluster& cluster, const WorkloadId& workload);

struct Growth {
    step::ChangePool step;
    std::int64_t nodes = 0; ///< How many it adds.
};

/// The fewest further nodes with which every replica runs, in the first pool that can do it: those with the most of its
/// replicas come first. Nothing if no replica waits, or if nodes like the present ones would not help.
std::optional<Growth> growthFor(const Cluster& cluster, const WorkloadId& workload, Progress& progress);

} // namespace numascape
