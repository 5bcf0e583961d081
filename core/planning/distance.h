#pragma once

#include "core/model/node.h"

/// How far a pod's CPUs are from what they use, in the firmware's relative distances. These are no latencies.
namespace numascape {

/// What the firmware calls the distance from a NUMA node to itself.
inline constexpr int localDistance = 10;

/// Nothing between two NUMA nodes of a machine that states no distances.
std::optional<int> relativeDistance(const Topology& topology, int from, int to);

/// The paths from a pod's CPUs to its memory, or to its devices. Each CPU of a container is taken to use all of that
/// container's memory, or devices, evenly; containers count by their CPUs.
struct AccessPaths {
    struct Path {
        int from = 0;
        int to = 0;
        double share = 0; ///< The shares add up to 1.
    };
    std::vector<Path> paths;
    /// Both are absent where there are no paths, or the machine lacks a distance that they need.
    std::optional<double> mean;
    /// For the same amounts on the same machine when empty, packed around whichever NUMA node serves best.
    std::optional<double> best;
};

struct PodDistance {
    CpuSet cpus;               ///< Its own, and those of its pool if a container has none.
    bool sharesCpus = false;   ///< No container has CPUs of its own.
    bool memoryPinned = false; ///< If not, `memory` is the best case: as near to the CPUs as it fits.
    std::map<int, std::vector<std::string>> devicesByNumaNode; ///< NICs included.
    AccessPaths memory;
    AccessPaths devices;
};

/// For a pod that `node` holds; nothing if it does not, or the hardware is unknown.
std::optional<PodDistance> distanceOf(const Pod& pod, const Node& node);

} // namespace numascape
