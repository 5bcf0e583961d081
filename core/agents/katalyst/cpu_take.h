#pragma once

#include "core/agents/kubelet/cpu_layout.h"
#include "core/model/trace.h"

/// Katalyst's three ways to take `count` CPUs from a set. Each gives all of a set that is too small.
namespace numascape::katalyst {

/// Goes round the NUMA nodes, taking the lowest CPU of each.
CpuSet takeThreads(const kubelet::CpuLayout& layout, const CpuSet& from, int count);
/// Goes round the NUMA nodes, taking whole cores for as long as it can, and then single CPUs.
CpuSet takeSpread(const kubelet::CpuLayout& layout, const CpuSet& from, int count);
/// Takes whole sockets, whole cores and then single CPUs, from the fullest first. Adds its steps to the open section.
CpuSet takePacked(const kubelet::CpuLayout& layout, const CpuSet& from, int count, Trace* trace);

} // namespace numascape::katalyst
