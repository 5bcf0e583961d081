#pragma once

#include "core/model/quantity.h"
#include "core/model/selectors.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

/// What pods ask of dynamic resource allocation, and what they get. core/model/device_claims.h looks these up.
namespace numascape {

struct DeviceClass {
    std::vector<Symbol> selectors; ///< CEL expressions.
    Symbol extendedResource;       ///< A pod that requests it gets devices of this class, which is not modelled.
    bool operator==(const DeviceClass&) const = default;
};

/// A request's `exactly`, or one of its `firstAvailable`.
struct DeviceOption {
    Symbol name; ///< Empty for `exactly`.
    Symbol deviceClass;
    std::vector<Symbol> selectors;
    std::optional<std::int64_t> count = 1; ///< Absent: `allocationMode: All`.
    bool adminAccess = false;
    SymbolMap<Quantity> capacity;
    std::vector<Toleration> tolerations;
    bool operator==(const DeviceOption&) const = default;
};

struct DeviceRequest {
    Symbol name;
    std::vector<DeviceOption> options; ///< Never empty.

    /// "request", or "request/alternative".
    Symbol nameOf(const DeviceOption& option) const;
    bool operator==(const DeviceRequest&) const = default;
};

struct DeviceConstraint {
    std::vector<Symbol> requests; ///< None: all.
    Symbol attribute;
    bool distinct = false; ///< `distinctAttribute`, as against `matchAttribute`.
    bool operator==(const DeviceConstraint&) const = default;
};

/// The `spec.devices` of a ResourceClaim or of a template for one.
struct DeviceClaim {
    static constexpr std::int64_t mostDevices = 32;

    std::vector<DeviceRequest> requests;
    std::vector<DeviceConstraint> constraints;
    bool operator==(const DeviceClaim&) const = default;
};

struct DeviceId {
    Symbol driver;
    Symbol pool;
    Symbol device;

    std::string str() const { return driver.str() + '/' + pool.str() + '/' + device.str(); }
    bool operator==(const DeviceId&) const = default;
};

struct AllocatedDevice {
    Symbol request; ///< As `DeviceRequest::nameOf` gives it.
    DeviceId id;
    bool adminAccess = false; ///< Then it keeps the device from nobody.
    bool shared = false;      ///< It has a `shareID`, and takes only what it has `consumed`.
    SymbolMap<Quantity> consumed;
    bool operator==(const AllocatedDevice&) const = default;
};

struct DeviceAllocation {
    std::vector<AllocatedDevice> devices;
    NodeAffinity reach; ///< Its `nodeSelector`, as the required terms.
    bool operator==(const DeviceAllocation&) const = default;
};

struct ResourceClaim {
    DeviceClaim devices;
    /// Only while no running pod has it. The allocation of any other is a ClaimHold on the nodes of its pods, so that
    /// it ends with them.
    std::optional<DeviceAllocation> allocation;
    std::vector<Symbol> reservedFor; ///< The keys of those that do not run here, and keep `allocation` standing.
    bool deleting = false;
    bool operator==(const ResourceClaim&) const = default;
};

/// One entry of a pod's `spec.resourceClaims`.
struct PodResourceClaim {
    Symbol name;
    Symbol claim; ///< The one that it names, or that has been made for it from the template.
    Symbol claimTemplate;
    /// Takes the place of a template, for a pod that was made or edited here. Then there is no `claim`.
    std::optional<DeviceClaim> devices;

    /// Whether other pods may well name the same claim.
    bool isShared() const { return !claim.empty() && claimTemplate.empty(); }
    bool operator==(const PodResourceClaim&) const = default;
};

/// One entry of a container's `resources.claims`.
struct ContainerClaim {
    Symbol name;
    Symbol request; ///< Empty: all of the claim.
    bool operator==(const ContainerClaim&) const = default;
};

/// What one entry of a running pod holds. Each of the pods that share a claim has a hold on it.
struct ClaimHold {
    Symbol pod;
    Symbol entry;
    Symbol claim; ///< Its key; empty for one that was made from a template here.
    std::shared_ptr<const DeviceAllocation> allocation;

    bool operator==(const ClaimHold& other) const {
        return pod == other.pod && entry == other.entry && claim == other.claim && *allocation == *other.allocation;
    }
};

} // namespace numascape

template <>
struct std::hash<numascape::DeviceId> {
    std::size_t operator()(const numascape::DeviceId& id) const noexcept {
        return (std::size_t{id.pool.id()} * 31 + id.driver.id()) * 0x9e3779b1 + id.device.id();
    }
};
