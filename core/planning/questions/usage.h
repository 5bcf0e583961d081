#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// The three things that a planner buys.
struct Amounts {
    std::int64_t cpuMilli = 0;
    std::int64_t memory = 0;
    std::int64_t gpus = 0; ///< Of every make.

    static Amounts of(const Resources& resources);
    /// What no pod requests; never below 0.
    static Amounts freeOn(const Node& node);
    Amounts& operator+=(const Amounts& more);
    /// Never below 0.
    Amounts less(const Amounts& taken, std::int64_t times = 1) const;
    bool operator==(const Amounts&) const = default;
};

inline constexpr std::array amountFields{&Amounts::cpuMilli, &Amounts::memory, &Amounts::gpus};

struct Usage {
    Amounts allocatable;
    Amounts requested;
    /// Free, but beyond the share that is left of the scarcer of CPU and memory, on the node or on its NUMA node.
    /// A node with half its CPUs and a tenth of its memory free strands four tenths of its CPUs. Free GPUs are
    /// stranded too where pods wait for GPUs of that node, and none of them fits what is left.
    Amounts stranded;
    std::int64_t pods = 0;
    std::int64_t nodesUsed = 0; ///< Those with a pod other than a DaemonSet's or a static one.

    Usage& operator+=(const Usage& more);
    bool operator==(const Usage&) const = default;
};

/// Of the pending pods, each once.
std::vector<PodSpecPtr> specsWaitingForGpus(const Cluster& cluster);
/// `waiting` are such specs.
Usage usageOf(const Node& node, std::span<const PodSpecPtr> waiting = {});

/// Measures one state of a cluster after another, looking only at the nodes that changed. It serves one thread.
class UsageMeter {
public:
    Usage measure(const Cluster& cluster);

private:
    std::vector<std::pair<NodePtr, Usage>> measured_;
    std::vector<PodSpecPtr> waiting_;
};

} // namespace numascape
