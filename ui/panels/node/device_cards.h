#pragma once

#include "core/planning/devices/node_devices.h"

#include <QStringList>

namespace numascape::ui::nodeview {

/// All that the layout needs to know of a device. Who holds it plays no part.
struct DeviceCard {
    std::size_t device = 0; ///< Its position in the node's list.
    NodeDevice::Kind kind = NodeDevice::Kind::Other;
    std::optional<int> numaId;
    Symbol pcieRoot;
    bool inferred = false; ///< Its NUMA node is that of its PCIe root.
    bool divided = false;  ///< Pods may hold parts of it.
    QStringList labels;    ///< From the longest form to the shortest.

    bool operator==(const DeviceCard&) const = default;
};

/// A partition is drawn on the card of its parent, and a device that is no part of the machine has none.
std::vector<DeviceCard> cardsOf(std::span<const NodeDevice> devices);

} // namespace numascape::ui::nodeview
