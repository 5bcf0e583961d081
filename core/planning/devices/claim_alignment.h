#pragma once

#include "core/model/node.h"

#include <span>
#include <string>
#include <vector>

/// Claimed devices give the Topology Manager no hints, so they are near a container's CPUs only by luck.
namespace numascape {

/// Its sidecars and its containers.
std::vector<const Container*> lastingContainersOf(const PodSpec& spec);
/// Whether the container's `resources.claims` names that device of the hold.
bool namesDevice(const Container& container, const ClaimHold& hold, const AllocatedDevice& device);

/// One container that has CPUs to itself and names claims.
struct ClaimAlignment {
    std::string container;
    CpuSet cpus;          ///< Empty if it claims its CPUs too.
    NumaSet home;         ///< Of its CPUs; empty if that is unknown.
    NumaSet devices;      ///< Of those whose place is known.
    bool unknown = false; ///< Some place is unknown that could matter.
    bool unread = false;  ///< What one of its claims holds is unknown.

    bool isFar() const { return !home.empty() && !devices.empty() && !home.intersects(devices); }
};

/// `holds` are the pod's. If there are none, those that the node has for it count.
std::vector<ClaimAlignment> claimAlignmentsOf(const Pod& pod, std::span<const Grant> grants,
                                              std::span<const ClaimHold> holds, const Node& node);

} // namespace numascape
