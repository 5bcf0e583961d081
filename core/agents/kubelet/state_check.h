#pragma once

#include "core/agents/kubelet/state.h"

namespace numascape::kubelet {

/// Throws InputError for a state that no kubelet with these settings can be in, as a hand-edited file may hold. What a
/// checkpoint showed is a fact even where we would not have granted it, so most rules hold only for placed pods.
void checkPossible(const State& state, const Setup& setup, const Node& node);

/// In a saved state in which a checkpoint has outweighed the reservation, which may be a guess.
inline constexpr const char* holdsReservedField = "holdsReserved";
/// Throws InputError if a pod holds reserved CPUs.
void checkReplayedPods(const Node& node);

} // namespace numascape::kubelet
