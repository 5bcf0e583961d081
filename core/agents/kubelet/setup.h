#pragma once

#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/cpu_layout.h"
#include "core/agents/kubelet/numa_layout.h"
#include "core/model/version.h"

namespace numascape::kubelet {

/// Positions in Topology::devices.
using DeviceSet = IdSet<struct DeviceTag>;

/// The devices of one resource.
struct DeviceKind {
    DeviceSet devices;
    Amounts counts{};
    bool located = false; ///< Whether any of them states its NUMA node.
};

/// Ordinary memory, or the hugepages of one size.
struct MemoryType {
    Symbol name;
    Amounts capacity{};
    Amounts allocatable{}; ///< Less `reservedMemory`.
};

/// All that is fixed once a kubelet has started. Nodes of one Machine and version share it.
struct Setup {
    /// Throws InputError if the kubelet would not start.
    Setup(const TopologyPtr& topology, const Value& block, KubernetesVersion kubeletVersion);

    KubernetesVersion version;
    Config config;
    CpuLayout cpus;
    NumaLayout numa;
    /// Both are empty under the CPU policy `none`.
    CpuSet reserved;
    CpuSet reservedCores;
    std::vector<MemoryType> memoryTypes; ///< Ordinary memory first.
    SymbolMap<DeviceKind> deviceKinds;
    std::vector<Mask> deviceNodes; ///< By device: its NUMA node, or 0.

    const Topology& topology() const { return *numa.topology; }
    CpuSet initialSharedPool() const { return config.cpuOptions.strictReservation ? cpus.cpus - reserved : cpus.cpus; }
    /// Null for a size of hugepage that the machine lacks.
    const MemoryType* findMemoryType(Symbol name) const;
    std::optional<int> findDevice(Symbol resource, std::string_view id) const;
    std::vector<std::string> sortedIdsOf(const DeviceSet& devices) const;
    DeviceSet devicesOn(int position, Symbol resource) const;
    Mask nodesOf(const DeviceSet& devices) const;
};

} // namespace numascape::kubelet
