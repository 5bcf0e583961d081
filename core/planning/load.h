#pragma once

#include "core/model/node.h"

/// How much of a node, and of each of its NUMA nodes, is requested. Every view takes these figures from here.
namespace numascape {

/// Requests over allocatable, rounded down to a whole per cent as kubectl does. 0 where nothing is allocatable.
Percent requestedShare(std::int64_t requested, std::int64_t allocatable);

/// One resource of some nodes, of one node or of one NUMA node.
struct Load {
    std::int64_t requested = 0;
    std::int64_t allocatable = 0;

    Percent share() const { return requestedShare(requested, allocatable); }
    Load& operator+=(const Load& more);
    bool operator==(const Load&) const = default;
};

/// With a namespace, only its pods count.
Load loadOf(const Node& node, Symbol resourceName, Symbol namespaceName = {});

/// The part of a node's load that falls on one NUMA node.
struct NumaLoad {
    /// A pod may have both a pinned and an unpinned part.
    struct Part {
        Symbol pod;
        PodClass podClass = PodClass::Burstable;
        std::int64_t amount = 0;
        bool pinned = false; ///< Held on this NUMA node, or booked there. If not, it is an estimate.
    };

    int numaNode = 0;
    Load load;
    std::int64_t pinned = 0; ///< Of what is requested.
    std::vector<Part> parts; ///< In the pods' order of arrival.
};

/// Divides `loadOf` among all NUMA nodes, in the topology's order, so that both its amounts add up. A request that is
/// not pinned is spread over the NUMA nodes where it may run, by the room that pinning leaves there.
/// It takes CPU, reclaimed CPU, memory and hugepages, and gives nothing for a node whose hardware is unknown.
std::vector<NumaLoad> numaLoadsOf(const Node& node, const Occupancy& occupancy, Symbol resourceName,
                                  Symbol namespaceName = {});

/// The CPUs that are neither reserved nor one pod's own. Nothing on a node that pins no CPUs to any pod or pool.
std::optional<CpuSet> cpusFreeToPin(const Node& node, const Occupancy& occupancy);

} // namespace numascape
