#pragma once

#include "core/planning/devices/node_devices.h"

#include <unordered_map>

/// What the attributes of the common drivers say about a device that can be claimed.
namespace numascape {

struct DevicePlace {
    NodeDevice::Place place = NodeDevice::Place::Unknown;
    std::optional<int> numaNode;
    Symbol pcieRoot;
};

/// The text of the attribute of that name, as the driver writes it; empty if there is none.
Symbol textAttribute(const SliceDevice& device, Symbol name);
/// It gives Partition only where the device itself says so.
NodeDevice::Kind kindOf(const SliceDevice& device);

/// Places the devices of one node's own slices. A NUMA node that the driver does not state is that of the device's
/// PCIe root, if all that is known to be on that root agrees.
class DevicePlaces {
public:
    explicit DevicePlaces(const NodeSpec& node);

    DevicePlace of(const SliceDevice& device) const;
    /// For a device that a claim holds and that the node's slices do not list.
    DevicePlace ofUnlisted(const DeviceId& id) const;

private:
    /// The GPU of a partition that names no NUMA node; else the device itself.
    const SliceDevice* cardOf(const SliceDevice& device) const;
    void note(Symbol root, std::optional<int> numaNode);

    const NodeSpec& node_;
    std::unordered_map<Symbol, std::optional<int>> roots_; ///< Nothing for a root whose devices disagree.
};

} // namespace numascape
