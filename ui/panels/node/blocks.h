#pragma once

#include "core/model/topology.h"

#include <set>

namespace numascape::ui::nodeview {

/// One named part of a machine.
struct Unit {
    enum class Level {
        Socket,
        Numa,
        L3,
        NoNuma,    ///< CPUs or devices that belong to no NUMA node.
        EmptyNuma, ///< All NUMA nodes that have no CPUs, memory or devices.
    };
    Level level = Level::Socket;
    int id = 0;

    bool standsForNuma() const { return level != Level::Socket && level != Level::L3; }
};

/// A box of the picture, which holds either further boxes or cores.
struct Block {
    /// The unit that names the box, then any with the same CPUs that share its frame. Empty for a box of the CPUs that
    /// belong to none of its siblings.
    std::vector<Unit> units;
    CpuSet cpus;
    std::vector<Block> children;
    std::vector<CpuSet> cores;
};

/// Which boxes are drawn without a frame of their own when they have the same CPUs as their parent.
enum class Folding { None, Caches, All };

/// Sockets, NUMA nodes and L3 caches, nested whichever way the machine has them. Where two cross, the NUMA node stays
/// whole and the other appears in parts.
std::vector<Block> cpuBlocks(const Topology& topology, Folding folding);
/// The NUMA nodes without CPUs, and a place for the devices that are on no NUMA node. `devicePlaces` are the
/// NUMA nodes of all devices.
std::vector<Block> blocksWithoutCpus(const Topology& topology, const std::set<std::optional<int>>& devicePlaces);
NumaSet emptyNumaNodes(const Topology& topology);

} // namespace numascape::ui::nodeview
