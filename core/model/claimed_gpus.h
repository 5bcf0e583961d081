#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// One pod's part of what the node has requested under `resource::claimedGpus`. A GPU that several pods share, whole or
/// in partitions, counts for the first of them, so that the parts add up.
std::int64_t claimedGpusOf(Symbol podKey, const Node& node);

/// Counts as requested the GPUs of claims that stay allocated though no pod of the cluster holds them.
void countStandingGpus(Cluster& cluster);

} // namespace numascape
