#pragma once

#include "core/io/objects/node_object.h"

namespace numascape::io {

/// Hardware with the NUMA nodes and devices that a NodeResourceTopology reports, and CPU numbers made up.
/// Throws InputError.
TopologyPtr topologyOfZones(const NodeZones& zones, const NodeSpec& node);
/// The CPUs of `topologyOfZones` that are not allocatable.
CpuSet reservedInZones(const NodeZones& zones);

} // namespace numascape::io
