#pragma once

#include "core/agents/katalyst/hints.h"

namespace numascape::katalyst {

/// The set that each list's resource is granted on; 0 for no set.
using Merged = std::vector<Mask>;

/// Nothing if the policy, which is not `none`, refuses. Throws kubelet::Undecided if there are too many combinations.
std::optional<Merged> mergeHints(std::span<const HintList> lists, TopologyPolicy policy, Mask allNodes);

} // namespace numascape::katalyst
