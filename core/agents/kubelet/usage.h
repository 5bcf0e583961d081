#pragma once

#include "core/agents/kubelet/state.h"

/// A kubelet's state as others see it.
namespace numascape::kubelet {

Occupancy occupancyOf(const State& state, const Setup& setup, const Node& node);

/// As a NodeResourceTopology exporter reports them: only exclusive CPUs and pinned memory count as taken, and memory
/// is known only under the Static policy.
std::vector<Zone> zonesOf(const State& state, const Setup& setup);

} // namespace numascape::kubelet
