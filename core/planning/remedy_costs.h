#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// What the other pods of one node lose between two states of a cluster, a sentence for each kind of loss.
std::vector<Phrase> costsToOthers(const Cluster& before, const Cluster& after, NodeIndex index, Symbol helpedPod);

} // namespace numascape
