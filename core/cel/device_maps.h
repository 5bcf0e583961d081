#pragma once

#include "core/cel/value.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace numascape {
struct SliceDevice;
}

/// A device as a selector sees it.
namespace numascape::cel {

bool isFieldOfDevice(std::string_view name);
std::optional<Value> fieldOf(const SliceDevice& device, std::string_view name);

/// The domains that the device uses, or the names within one.
std::vector<std::string> keysOf(const SliceDevice& device, const DeviceMap& map);

/// Every domain is found, as an empty map if the device does not use it.
std::optional<Value> entryOf(const SliceDevice& device, const DeviceMap& map, std::string_view key);

} // namespace numascape::cel
