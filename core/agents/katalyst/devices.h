#pragma once

#include "core/agents/katalyst/ledger.h"

/// Devices stay with the kubelet's own Device Manager, whose hints join Katalyst's.
namespace numascape::katalyst {

/// A container's limit of one kind of device, and every device of that kind.
struct DeviceRequest {
    struct Offer {
        std::size_t device = 0;
        Mask node = 0;
        bool reusable = false; ///< One of the pod's finished init containers had it.
        bool taken = false;    ///< Neither free nor reusable.
    };

    Symbol resource;
    std::int64_t count = 0;
    std::vector<Offer> offers;

    /// Reusable ones, then those on `near`, on other NUMA nodes and on none. Too few if there are not enough.
    std::vector<std::size_t> pick(Mask near) const;
};

std::vector<DeviceRequest> deviceRequests(const Ledger& ledger, const PodAllocation& allocation, std::size_t container);

/// Whether it is an ordinary init container, which ends before the pod runs.
inline bool isPlainInitContainer(const Request& request) {
    return request.role == Role::Init && !request.container->restartsAlways;
}

} // namespace numascape::katalyst
