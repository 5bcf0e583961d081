#pragma once

#include "core/model/cluster.h"

#include <cstddef>
#include <cstdint>
#include <optional>

/// The changes that forms and remedies make to a pod's resource claims. They leave the rest to `makePodSpec`.
namespace numascape {

inline const Symbol pcieRootAttribute{"resource.kubernetes.io/pcieRoot"};

/// The usual shape of a claim: some devices of one class, each perhaps with a partner on its PCIe root.
struct DeviceBundle {
    std::int64_t count = 0;
    DeviceOption device; ///< This and the partner each ask for one.
    std::optional<DeviceOption> partner;

    /// The most that one claim can hold.
    std::int64_t limit() const { return DeviceClaim::mostDevices / (partner ? 2 : 1); }
    bool operator==(const DeviceBundle&) const = default;
};

/// Nothing for a claim of any other shape.
std::optional<DeviceBundle> bundleIn(const DeviceClaim& claim);
/// Its requests are "gpu", or "gpu0", "nic0" and so on.
DeviceClaim claimFor(const DeviceBundle& bundle);

/// Whether the entry can be changed for this pod alone: its claim comes from a template, or no other pod has it.
bool isOwnClaim(const Pod& pod, std::size_t entry, const Cluster& cluster);
/// Whether no container picks single requests out of the entry, so that their names may change.
bool isUsedWhole(const PodSpec& spec, std::size_t entry);

/// The entry then stands for `claim`, in place of the claim or template that it named.
void setClaim(PodSpec& spec, std::size_t entry, DeviceClaim claim);
/// Under a name that no entry has, for `user`, which is one of the spec's containers.
void addClaim(PodSpec& spec, Container& user, DeviceClaim claim);
void removeClaim(PodSpec& spec, std::size_t entry);

} // namespace numascape
