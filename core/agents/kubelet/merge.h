#pragma once

#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/hints.h"

#include <span>

namespace numascape::kubelet {

/// The NUMA nodes that the Topology Manager tells the other managers to use.
struct Alignment {
    Mask mask = 0; ///< 0 leaves them free to choose.
    bool preferred = false;
    bool operator==(const Alignment&) const = default;
};

bool preferredByAll(std::span<const HintList> lists, Mask mask, const NumaLayout& numa);

/// What the kubelet finds by walking the product of the lists, found without doing so. A list counts once for each of
/// its supplies. Nothing if the policy, which is not `none`, refuses. May throw Undecided.
std::optional<Alignment> mergeHints(std::span<const HintList> lists, const NumaLayout& numa, TopologyPolicy policy,
                                    bool preferClosest);

} // namespace numascape::kubelet
