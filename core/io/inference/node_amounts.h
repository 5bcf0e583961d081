#pragma once

#include "core/io/hardware/hardware.h"
#include "core/io/objects/kubelet_settings.h"
#include "core/model/node.h"

/// What a Node's own amounts say of its hardware and its kubelet. They win over those of its pool, preset or file.
namespace numascape::io {

/// The whole CPUs that a node states; 0 if it states none.
std::int64_t statedCpus(const NodeSpec& node);
/// Whether the topology has the node's memory, give or take the pages in which nodes of one type differ.
bool hasMemoryOf(const NodeSpec& node, const Topology& topology);
/// The size of one page of a resource such as "hugepages-1Gi"; 0 for any other resource.
std::int64_t pageBytesOf(Symbol resourceName);
std::int64_t hugepageBytesOf(const Topology& topology);
/// Whether so many of a resource are a list of devices, and not an amount such as GPU memory or network addresses.
bool areDevices(Symbol resourceName, std::int64_t count);
/// Adds devices under unused ids.
void addDevices(Topology& topology, Symbol resourceName, std::int64_t count, std::optional<int> numaNode);

/// The hardware with the node's memory, hugepages and device counts. A device that the hardware does not place has no
/// NUMA node. Throws InputError for impossible amounts, as the next does.
TopologyPtr fittedTo(const Hardware& hardware, const NodeSpec& node);
/// For the topology of a Machine, which changes only where the node's capacity contradicts it.
TopologyPtr correctedBy(const TopologyPtr& topology, const NodeSpec& node);
/// The topology with those hugepages, in the node's own amounts if it states any. Unchanged if they do not fit it.
TopologyPtr withBootHugepages(const TopologyPtr& topology, std::span<const BootHugepages> hugepages,
                              const NodeSpec& node);

/// The kubelet's defaults, which pin nothing, with the reservations that explain the node's allocatable.
Value defaultSettings(const NodeSpec& node, const Topology& topology);
/// Puts a configuration in the place of those. Reservations are often given as flags, so it keeps the CPUs that they
/// reserve if it reserves none.
void applyConfiguration(Value fields, Machine& machine);
/// The reverse; null if the machine was given none.
Value configurationOf(const Machine& machine);

/// Equal for nodes that can share a machine: those of one type, whose memory differs by a few pages.
std::string likenessOf(const NodeSpec& node);
/// Amounts as text, with memory rounded and without disks.
std::string likenessOf(const Resources& amounts);

} // namespace numascape::io
