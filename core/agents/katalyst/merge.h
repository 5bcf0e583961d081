#pragma once

#include "core/agents/katalyst/hints.h"

namespace numascape::katalyst {

/// The set that each list's resource is granted on; 0 if any NUMA node will do.
using Merged = std::vector<Mask>;

/// Returns nothing if the policy refuses; it must not be `none`. Throws kubelet::Undecided if there are too many
/// combinations.
std::optional<Merged> mergeHints(std::span<const HintList> lists, TopologyPolicy policy, Mask allNodes);

} // namespace numascape::katalyst
