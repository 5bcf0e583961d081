#pragma once

#include "core/model/topology.h"

namespace numascape::kubelet {

/// A set of NUMA nodes, by their positions in Topology::numaNodes. Positions and ids run in the same order, so masks
/// compare as the kubelet's do, whatever gaps the ids have.
using Mask = std::uint64_t;

constexpr Mask bitAt(int position) {
    return Mask{1} << position;
}
constexpr int widthOf(Mask mask) {
    return std::popcount(mask);
}
constexpr bool isWithin(Mask inner, Mask outer) {
    return (inner & ~outer) == 0;
}

/// The positions in a mask, ascending: `for (const int position : Positions{mask})`.
struct Positions {
    Mask rest = 0;

    Positions begin() const { return *this; }
    static Positions end() { return {}; }
    int operator*() const { return std::countr_zero(rest); }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Positions&) const = default;
};

/// An amount for each NUMA node, by position.
using Amounts = std::array<std::int64_t, Topology::numaNodeLimit>;

template <typename List>
std::int64_t sumOver(Mask mask, const List& amounts) {
    std::int64_t sum = 0;
    for (const int position : Positions{mask})
        sum += amounts[position];
    return sum;
}

/// The sum of the `count` greatest amounts of a mask's nodes.
std::int64_t greatestSum(Mask mask, const Amounts& amounts, int count);

/// The NUMA nodes as the Topology Manager sees them.
struct NumaLayout {
    explicit NumaLayout(TopologyPtr machine);

    TopologyPtr topology;
    int count = 0;
    Mask all = 0;
    Mask withCpus = 0;
    Amounts cpuCounts{};
    /// By position: the sockets that hold its CPUs, as bits. Exact up to 64 sockets, which is all that
    /// `align-by-socket` can start with.
    std::vector<std::uint64_t> sockets;
    int socketCount = 0;
    int mostNodesInSocket = 0;
    /// By position: at index k, the sum of the distances to its k nearest other nodes. Empty without distances.
    std::vector<Amounts> nearest;

    const NumaNode& at(int position) const { return topology->numaNodes[position]; }
    NumaSet idsOf(Mask mask) const;
    /// Ids that the machine lacks are left out.
    Mask maskOf(const NumaSet& ids) const;
    CpuSet cpusOf(Mask mask) const;
    Mask nodesOf(const CpuSet& cpus) const;
    int socketsTouchedBy(Mask mask) const;
    /// The sum of the distances over all ordered pairs of its nodes. The machine must state distances.
    std::int64_t spreadOf(Mask mask) const;
};

} // namespace numascape::kubelet
