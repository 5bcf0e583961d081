#pragma once

#include "core/agents/katalyst/config.h"
#include "core/agents/kubelet/cpu_layout.h"
#include "core/agents/kubelet/numa_layout.h"
#include "core/model/machine.h"

namespace numascape::katalyst {

using kubelet::Amounts;
using kubelet::bitAt;
using kubelet::isWithin;
using kubelet::Mask;
using kubelet::Positions;
using kubelet::sumOver;
using kubelet::widthOf;

/// Hints are listed only on machines of up to this many NUMA nodes.
inline constexpr int hintedNumaNodeLimit = 8;
/// The pool `reclaim` keeps this many CPUs, even if they must overlap other pools.
inline constexpr int reclaimFloor = 4;

/// In Mbit/s. Upstream multiplies in single precision.
inline std::int64_t bookableBandwidth(const Nic& nic) {
    return static_cast<std::int64_t>(static_cast<float>(nic.speedMbit) * 0.9F);
}

struct NicPort {
    const Nic* nic = nullptr;
    Mask socketNodes = 0;       ///< The NUMA nodes of its socket; all of them if its place is unknown.
    std::int64_t bandwidth = 0; ///< Mbit/s that pods may book.
};

/// One Machine as the agent sees it: all that no pod changes. NUMA nodes without CPUs are ignored.
struct Setup {
    /// Throws InputError if the agent would not start.
    explicit Setup(const Machine& machine);

    Config config;
    kubelet::NumaLayout numa;
    kubelet::CpuLayout cpuLayout;
    Mask nodes = 0;
    CpuSet cpus;
    CpuSet reserved;
    std::int64_t reservedMemory = 0; ///< On each NUMA node.
    Amounts memory{};                ///< Allocatable.
    std::vector<NicPort> nics;       ///< By name.
    /// Every set of NUMA nodes, by size and then as sorted lists. Empty under the policy `none`.
    std::vector<Mask> groups;

    const Topology& topology() const { return *numa.topology; }
    CpuSet unreserved() const { return cpus - reserved; }
    int nodesPerSocket() const { return widthOf(nodes) / numa.socketCount; }
    /// Upstream gives no CPU hints on any other machine.
    bool isEven() const { return cpus.size() % widthOf(nodes) == 0 && widthOf(nodes) % numa.socketCount == 0; }
    /// 0 if it is unknown, or one that is ignored.
    Mask nodeOf(std::optional<int> numaId) const { return numaId ? numa.maskOf({*numaId}) & nodes : 0; }
    /// The allocatable of a Node that does not state its own.
    Resources allocatable() const;
};

} // namespace numascape::katalyst
