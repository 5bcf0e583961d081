#pragma once

#include "core/model/id_set.h"
#include "core/model/latencies.h"
#include "core/model/symbol.h"

#include <map>
#include <memory>

namespace numascape {

struct NumaNode {
    int id = 0;
    CpuSet cpus;                                    ///< Empty for a node of memory alone.
    std::int64_t memory = 0;                        ///< Bytes, hugepages included.
    std::vector<int> distances;                     ///< In the order of `numaNodes`; empty if unknown.
    std::map<std::int64_t, std::int64_t> hugepages; ///< Page size in bytes, to the number of pages.
    std::vector<Symbol> pcieRoots;                  ///< Those that are known to lie here, sorted.

    std::int64_t hugepageBytes() const;
    bool operator==(const NumaNode&) const = default;
};

struct Device {
    Symbol resource;
    std::string id;
    std::optional<int> numaNode;
    Symbol pcieRoot; ///< Such as "pci0000:15"; empty if unknown.
    bool operator==(const Device&) const = default;
};

struct Nic {
    std::string name;
    std::optional<int> numaNode;
    std::string networkNamespace; ///< Empty for the host's.
    std::int64_t speedMbit = 25000;
    Symbol pcieRoot; ///< Such as "pci0000:15"; empty if unknown.
    bool operator==(const Nic&) const = default;
};

/// One machine's hardware. A socket's, an L3's and a core's id is its position; a NUMA node carries the system's id.
/// The levels need not nest one way: an L3 or a socket may hold several NUMA nodes or lie inside one, and a CPU may
/// belong to no NUMA node.
struct Topology {
    static constexpr std::size_t numaNodeLimit = 64; ///< So that a set of positions fits one word.
    static constexpr int numaIdLimit = 1024;

    std::vector<CpuSet> sockets;
    std::vector<CpuSet> l3Caches;
    std::vector<CpuSet> cores;
    std::vector<NumaNode> numaNodes; ///< `makeTopology` sorts them by id.
    std::vector<Device> devices;
    std::vector<Nic> nics;
    std::int64_t l3Bytes = 0; ///< The size of one L3; 0 if unknown or uneven.
    Latencies latencies;

    /// Where one CPU sits: positions in the lists above, -1 for none.
    struct Place {
        int socket = -1;
        int l3 = -1;
        int core = -1;
        int numa = -1;
        bool operator==(const Place&) const = default;
    };
    // Derived by `makeTopology`.
    CpuSet cpus;
    std::vector<Place> places; ///< By CPU number.

    const NumaNode* findNumaNode(int id) const;
    NumaSet numaIds() const;
    NumaSet numaNodesOf(const CpuSet& some) const;
    CpuSet cpusOf(const NumaSet& ids) const;
    /// By NUMA ids; nothing if the machine states no distances.
    std::optional<int> distance(int from, int to) const;
    std::int64_t memory() const;
    bool operator==(const Topology&) const = default;
};

using TopologyPtr = std::shared_ptr<const Topology>;

/// Checks the lists against each other and fills the derived fields. Throws InputError.
TopologyPtr makeTopology(Topology topology);

} // namespace numascape
