#pragma once

#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/cpu_layout.h"
#include "core/model/trace.h"

/// How the CPU Manager picks `count` of the `available` CPUs. Each function returns nothing if it fails, as when there
/// are too few, and adds its steps to the section of the trace that was opened last.
namespace numascape::kubelet {

/// Fills as few sockets, NUMA nodes and cores as it can. On a machine of unequal cores the result may hold the
/// sibling of an available CPU although that is not available, as upstream's does.
std::optional<CpuSet> takePacked(const CpuLayout& layout, const CpuSet& available, int count,
                                 const CpuOptions& options = {}, Trace* trace = nullptr);

/// Spreads them evenly over as few NUMA nodes as it can. Throws Undecided where the kubelet would hang, or if there
/// are too many ways to compare.
std::optional<CpuSet> takeDistributed(const CpuLayout& layout, const CpuSet& available, int count,
                                      const CpuOptions& options, Trace* trace);

inline std::optional<CpuSet> take(const CpuLayout& layout, const CpuSet& available, int count,
                                  const CpuOptions& options, Trace* trace = nullptr) {
    return (options.acrossNuma ? takeDistributed : takePacked)(layout, available, count, options, trace);
}

/// `reservedSystemCPUs`, or else the reservation rounded up and taken from all CPUs. Throws InputError if it cannot be.
CpuSet reservedCpus(const Config& config, const CpuLayout& layout);

} // namespace numascape::kubelet
