#pragma once

#include "core/io/hardware/hardware.h"
#include "core/io/objects/node_object.h"

namespace numascape::io {

/// The whole CPUs that a node states; 0 if it states none.
std::int64_t statedCpus(const NodeSpec& node);

/// Hardware with the NUMA nodes and devices that the zones report, and CPU numbers made up. Throws InputError.
TopologyPtr topologyOfZones(const NodeZones& zones, const NodeSpec& node);
/// The CPUs of `topologyOfZones` that the zones keep back from pods.
CpuSet reservedInZones(const NodeZones& zones);

/// The hardware, with the node's memory and hugepages spread evenly where its source gives none. Throws InputError.
TopologyPtr completedBy(const Hardware& hardware, const NodeSpec& node);

} // namespace numascape::io
