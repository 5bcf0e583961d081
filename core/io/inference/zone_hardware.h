#pragma once

#include "core/io/hardware/hardware.h"
#include "core/io/objects/node_object.h"

/// What a NodeResourceTopology says of a node's hardware. These functions throw InputError.
namespace numascape::io {

/// Whether the zones can be this topology's NUMA nodes.
bool zonesFit(const NodeZones& zones, const Topology& topology);
/// A NUMA node for each zone, with CPU numbers made up. The node's CPUs that no zone lists are dealt evenly.
Hardware hardwareOfZones(const NodeZones& zones, const NodeSpec& node);
/// The topology, which the zones fit, with the memory, hugepages and devices that they list.
TopologyPtr withZoneAmounts(Topology topology, const NodeZones& zones);
/// The topology with the devices where `reported` has them, which came from a report on the same NUMA nodes.
TopologyPtr withDevicesAsIn(const Topology& reported, const TopologyPtr& topology);

} // namespace numascape::io
