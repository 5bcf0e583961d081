#pragma once

#include "core/io/hardware/hardware.h"
#include "core/model/node.h"

/// Hardware made up from the amounts that a Node states. These functions throw InputError for impossible amounts.
namespace numascape::io {

/// An extended resource that comes in greater numbers is an amount, such as GPU memory, and not a list of devices.
inline constexpr std::int64_t mostDevices = 256;

/// The whole CPUs that a node states; 0 if it states none.
std::int64_t statedCpus(const NodeSpec& node);
/// The size of one page of a resource such as "hugepages-1Gi"; 0 for any other resource.
std::int64_t pageBytesOf(Symbol resourceName);

/// The hardware, with the node's memory and hugepages spread evenly where its source gives none.
TopologyPtr completedBy(const Hardware& hardware, const NodeSpec& node);
/// A plausible topology with the CPUs, memory, hugepages and devices that a node states, and a pinning kubelet whose
/// reservations explain the node's allocatable.
MachinePtr assumedMachine(const NodeSpec& node);

} // namespace numascape::io
