#pragma once

#include "core/agents/kubelet/state.h"

namespace numascape::kubelet {

/// This is file format, and stays readable for good:
///
///     sharedCpus: 0,4-7
///     memory:                       # only NUMA nodes that are in use
///       - {numaNode: 0, group: 0-1, blocks: 1, taken: {memory: 4Gi}}
///     otherDevices: {nvidia.com/gpu: [gpu1]}    # in use, but by no pod that is known
///     pods:
///       default/db:
///         app: {cpus: 1-3, memoryNodes: 0-1, memory: {memory: 4Gi}, devices: {nvidia.com/gpu: [gpu0]}}
///
/// The pools are stated rather than worked out from the pods, because the kubelet's quirks make them differ.
Value saveState(const State& state, const Setup& setup);

/// Throws InputError for a state that cannot be.
State restoreState(const Value& saved, const Setup& setup, const Node& node);

/// Parts that a checkpoint shares with a saved state. Each throws InputError for what the machine lacks.
CpuSet readKnownCpus(const Value& list, const Setup& setup);
Mask knownNodes(const NumaSet& ids, const Setup& setup, int line);
Block knownBlock(Mask nodes, Symbol type, std::int64_t bytes, const Setup& setup, int line);

/// Marks the holders' devices as used. Throws InputError if two pods hold the same device or, on a machine of equal
/// cores, if a pod's CPU is another's or shared too.
void settleOwnership(State& state, const Setup& setup);

} // namespace numascape::kubelet
