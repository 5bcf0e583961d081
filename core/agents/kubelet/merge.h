#pragma once

#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/hints.h"

#include <span>

namespace numascape::kubelet {

/// The NUMA nodes that the Topology Manager tells the other managers to use.
struct TopologyHint {
    Mask mask = 0; ///< 0 leaves them free to choose.
    bool preferred = false;
    bool operator==(const TopologyHint&) const = default;
};

bool preferredByAll(std::span<const HintList> lists, Mask mask, const NumaLayout& numa);

/// Returns the hint that the kubelet finds by trying every combination of the lists' masks, but by a bounded search. A
/// list counts once for each of its supplies. Returns nothing if the policy refuses; it must not be `none`. May throw
/// Undecided.
std::optional<TopologyHint> mergeHints(std::span<const HintList> lists, const NumaLayout& numa, TopologyPolicy policy,
                                       bool preferClosest);

} // namespace numascape::kubelet
