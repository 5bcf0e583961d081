#pragma once

#include "core/model/cluster.h"

#include <vector>

/// The objects of resource.k8s.io, and a pod's use of them. The readers throw InputError.
namespace numascape::io {

inline constexpr const char* deviceApi = "resource.k8s.io/v1";
/// On a saved entry of `spec.resourceClaims`: its `PodResourceClaim::devices`.
inline constexpr const char* ownDevicesField = "numascape/devices";

/// The saved `Catalog::closedFeatureGates`.
struct ClosedGatesObject {
    std::vector<Symbol> names;
    bool operator==(const ClosedGatesObject&) const = default;
};

DeviceClass readDeviceClass(const Value& object);
ResourceClaim readResourceClaim(const Value& object);
DeviceClaim readClaimTemplate(const Value& object);
ClosedGatesObject readClosedGates(const Value& object);
/// From a claim's `spec.devices`.
DeviceClaim readDeviceClaim(const Value& devices);
DeviceAllocation readDeviceAllocation(const Value& allocation);
std::vector<PodResourceClaim> readPodResourceClaims(const Value& pod);

Value deviceClaimValue(const DeviceClaim& claim);
Value deviceAllocationValue(const DeviceAllocation& allocation);
/// Adds `spec.resourceClaims` and `status.resourceClaimStatuses` to a pod.
void writePodResourceClaims(const PodSpec& spec, Value& pod);
/// Appends those of the catalog, as the readers read them.
void appendDeviceObjects(const Catalog& catalog, std::vector<Value>& objects);

} // namespace numascape::io
