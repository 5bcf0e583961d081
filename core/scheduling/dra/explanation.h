#pragma once

#include "core/model/cluster.h"

#include <span>
#include <vector>

namespace numascape::scheduling::dra {

/// A section for each request of the pod's unallocated claims: which of the node's devices it gets, and what turned
/// down each of the others. The pod is on none of the cluster's nodes.
std::vector<Section> explainSearch(const Pod& pod, const Node& node, const Cluster& cluster);
/// The devices that a pod has, by request.
Section explainHolds(std::span<const ClaimHold> holds);

} // namespace numascape::scheduling::dra
