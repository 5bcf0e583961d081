#pragma once

#include "core/io/inference/node_amounts.h"

/// Hardware for a node that nothing describes. These functions throw InputError for impossible amounts.
namespace numascape::io {

/// The value of the node's instance-type label; empty if it has none.
Symbol instanceTypeOf(const NodeSpec& node);

/// A plausible layout of the node's CPUs, on at least so many NUMA nodes.
Hardware guessedHardware(const NodeSpec& node, int leastNumaNodes = 1);
/// A machine of the node's instance type, or else a guessed one, with the node's amounts and the kubelet's defaults.
MachinePtr assumedMachine(const NodeSpec& node);

/// What assumed hardware may give way to when it would refuse a running pod, the smallest concession first: hugepages
/// on one NUMA node, one thread a core, and fewer NUMA nodes.
std::vector<TopologyPtr> roomierThan(const Topology& topology);
/// The assumed machine on one of those. The number goes into its name.
Machine adjustedMachine(Machine assumed, TopologyPtr roomier, std::size_t number);
/// Whether a replay refused any of the node's pods.
bool refusesAny(const Node& node);

/// An assumed machine and its `roomierThan`, with the settings that the node kept for its hardware. Those that would
/// not start with them are left out.
std::vector<MachinePtr> machinesWithSettings(const Machine& assumed, const NodeSpec& node);
/// The first of them on which all the node's pods could run; null if there is none.
MachinePtr firstThatHolds(std::span<const MachinePtr> machines, const Node& node);

} // namespace numascape::io
