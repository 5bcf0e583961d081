#pragma once

#include "core/planning/devices/node_devices.h"

#include <cstdint>
#include <span>
#include <vector>

/// What a cluster's device classes stand for, and claims in the words that follow from it.
namespace numascape {

/// Those of the node's own devices that the option's class and selectors choose, whoever holds them.
std::vector<const SliceDevice*> devicesSelected(const DeviceOption& option, const NodeSpec& node,
                                                const Catalog& catalog);
/// Going by the first node that has some of its devices. Other if none has, or if they are of several kinds.
NodeDevice::Kind kindOfClass(Symbol deviceClass, const Cluster& cluster);
std::vector<Symbol> classesOfKind(NodeDevice::Kind kind, const Cluster& cluster);

/// "4 GPUs"
Phrase countedDevices(NodeDevice::Kind kind, std::int64_t count);
/// "4 GPUs, each with a NIC on its PCIe root"
Phrase describeClaim(const DeviceClaim& claim, const Cluster& cluster);
/// The same for all of a pod's claims that the input tells of; empty if there are none.
Phrase describeClaims(const PodSpec& spec, const Cluster& cluster);
/// "16 CPUs, 1 GPU on NUMA 1"; empty if the holds have none of the node's own devices.
Phrase describeHolds(std::span<const ClaimHold> holds, const NodeSpec& node);

} // namespace numascape
