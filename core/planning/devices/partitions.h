#pragma once

#include "core/model/device_claims.h"
#include "core/planning/devices/node_devices.h"

/// Finds the devices that are parts of one card, and gives them their parent and their share of it. Where the card
/// itself is not offered, it is added to the end of the list.
namespace numascape {

/// A device plugin that shares a card by time offers "ID::0", "ID::1" and so on.
void joinTimeSlices(std::vector<NodeDevice>& devices);
/// The last of `devices` are those of `offered`, in its order, and come from `slices`.
void joinPartitions(std::span<const DeviceOffer::Entry> offered, std::span<const ResourceSlice> slices,
                    std::vector<NodeDevice>& devices);

} // namespace numascape
