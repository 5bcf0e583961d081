#pragma once

#include "core/agents/kubelet/numa_layout.h"

namespace numascape::kubelet {

/// How much of one resource is asked for, and how much each NUMA node has.
struct Supply {
    Symbol resource;
    std::int64_t need = 0;
    Amounts free{};                    ///< With what the pod may reuse from its init containers.
    const Amounts* capacity = nullptr; ///< On an empty machine.
};

/// One manager's topology hints. The kubelet writes out every mask; this is the rule that lists them, since 34 NUMA
/// nodes have 17 billion.
struct HintList {
    /// A mask is listed if it lies within `nodes`, holds `required`, and has enough free of every supply...
    Mask nodes = 0;
    Mask required = 0;
    std::vector<Supply> supplies;
    /// ...or if it is one of these: memory groups. They overlap `nodes`, or each other, only on idle NUMA nodes
    /// and only where a kubelet has let one group replace another.
    std::vector<Mask> groups;

    /// A listed mask is preferred if it is this wide: the least that could hold the request on an empty machine.
    int idealWidth = 0;
    /// With `align-by-socket`, also if it touches exactly this many sockets; otherwise 0.
    int idealSockets = 0;

    bool lists(Mask mask) const;
    bool prefers(Mask mask, const NumaLayout& numa) const;
    bool empty() const { return groups.empty() && !lists(nodes); }
    /// The first supply that the mask has too little of; null if there is none.
    const Supply* shortageOn(Mask mask) const;
};

/// The least number of `nodes` whose capacity holds all the list's needs; all of them if none does.
int idealWidthOf(const HintList& list, Mask nodes, const NumaLayout& numa);

/// The narrowest listed mask that holds `seed`, and of those the least; 0 if there is none. May throw Undecided.
Mask narrowestHint(const HintList& list, const NumaLayout& numa, Mask seed = 0);

/// The CPU Manager's hints for `count` CPUs. `reusable` are those of the pod's init containers.
HintList cpuHints(const NumaLayout& numa, const CpuSet& available, const CpuSet& reusable, std::int64_t count,
                  bool alignBySocket = false);

} // namespace numascape::kubelet
