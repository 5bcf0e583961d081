#pragma once

#include "core/planning/questions/usage.h"

namespace numascape {

/// The part of a node's free amounts that pods cannot use, by cause. Nothing is in two parts.
struct Stranded {
    Amounts byPodLimit;    ///< The node takes no more pods.
    Amounts byProportion;  ///< Beyond the share that is left of the scarcer of CPU and memory.
    Amounts byNuma;        ///< The same, within each NUMA node.
    Amounts byWaitingPods; ///< GPUs of a node that could hold a waiting pod when empty, and has room for none.

    Amounts total() const;
};

/// Nothing is stranded on an empty node.
Stranded strandedOn(const Node& node);

/// Where all that the nodes have goes. The parts add up to `capacity`.
struct CapacityUse {
    Amounts capacity;
    Amounts requested; ///< Without `daemons`, and no more than an overfull node has.
    Amounts daemons;   ///< Requested by DaemonSets and static pods.
    Amounts reserved;  ///< Not allocatable.
    Amounts cordoned;  ///< Free, on nodes that take no new pods.
    Amounts departing; ///< Free, on nodes that are down or being removed.
    Stranded stranded;
    Amounts free;
};

CapacityUse capacityUseOf(const Cluster& cluster);

} // namespace numascape
