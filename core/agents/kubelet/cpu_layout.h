#pragma once

#include "core/model/topology.h"

#include <memory_resource>

namespace numascape::kubelet {

/// A socket, NUMA node, L3 or core, under the id that the kubelet gives it.
struct CpuUnit {
    int id = 0;
    CpuSet cpus;
    int size = 0;
    std::vector<int> cores; ///< Positions in CpuLayout::cores, ascending; empty for a core.
};

/// Units in the order in which the kubelet takes CPUs from them.
using SortedUnits = std::pmr::vector<const CpuUnit*>;

/// Appends the `units` that hold one of `within`: those with the fewest `available` CPUs first, then by id.
void appendSorted(SortedUnits& sorted, const std::vector<CpuUnit>& units, const CpuSet& within,
                  const CpuSet& available);

/// The CPUs as the kubelet's CPU Manager sees them. Each list is in order of id.
struct CpuLayout {
    explicit CpuLayout(const Topology& topology);

    CpuSet cpus;
    std::vector<CpuUnit> sockets;
    /// Only those with CPUs. CPUs that are in no NUMA node form one more, with the id -1.
    std::vector<CpuUnit> numaNodes;
    /// One L3 that covers exactly one NUMA node counts as its socket's.
    std::vector<CpuUnit> l3Caches;
    /// A core's id is its lowest CPU.
    std::vector<CpuUnit> cores;
    /// Averages, rounded down: a mix of one-thread and two-thread cores gives a `perCore` of 1.
    int perCore = 1;
    int perSocket = 1;
    int perL3 = 1;
    bool equalCores = true;

    /// Whether sockets hold NUMA nodes, rather than the reverse.
    bool socketsAreOuter() const { return sockets.size() < numaNodes.size(); }
    /// The sockets or NUMA nodes that have available CPUs, fullest first. Units of the inner level are grouped by the
    /// outer unit that holds them.
    SortedUnits sortAvailable(const std::vector<CpuUnit>& level, const CpuSet& available,
                              std::pmr::memory_resource* memory) const;
    /// Every thread of each core that holds one of `some`.
    CpuSet wholeCoresOf(const CpuSet& some) const;
    /// Every CPU of each socket that holds one of `some`.
    CpuSet wholeSocketsOf(const CpuSet& some) const;
};

} // namespace numascape::kubelet
