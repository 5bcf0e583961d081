#pragma once

#include "core/io/objects/node_object.h"

namespace numascape::io {

/// One policy of a kubelet, under its name in a KubeletConfiguration.
struct ShownPolicy {
    std::string_view field;
    std::string value;
};

/// The policies that a NodeResourceTopology shows. An exporter learns the allocatable CPUs and memory of a NUMA node
/// from the managers that pin them, so those rows prove the static policies.
std::vector<ShownPolicy> policiesShownBy(const NodeZones& zones);

/// Sets the policy in a `kubelet` block, with the reservations that the zones show for it.
void applyPolicy(const ShownPolicy& policy, const NodeZones& zones, const Topology& topology, Value& block);

} // namespace numascape::io
