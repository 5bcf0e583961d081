#include "core/planning/questions/reshape.h"

#include "core/model/input_error.h"
#include "core/planning/distance.h"

namespace numascape {

namespace {

constexpr int sameSocketDistance = 12;
constexpr int otherSocketDistance = 32;

/// The socket that a NUMA node starts on; -1 for one without CPUs, or none.
int socketOfNuma(const Topology& topology, std::optional<int> id) {
    const NumaNode* numa = id ? topology.findNumaNode(*id) : nullptr;
    return numa && !numa->cpus.empty() ? topology.places[numa->cpus.first()].socket : -1;
}

/// The socket's NUMA nodes as one; one that spans sockets gives each its part.
NumaNode wholeSocket(const Topology& topology, const CpuSet& socket) {
    NumaNode whole{.cpus = socket};
    for (const NumaNode& numa : topology.numaNodes) {
        const int here = numa.cpus.countIn(socket);
        if (here == 0)
            continue;
        const auto partOf = [&](std::int64_t amount) {
            return here == numa.cpus.size() ? amount : amount / numa.cpus.size() * here;
        };
        whole.memory += partOf(numa.memory);
        for (const auto& [bytes, pages] : numa.hugepages)
            whole.hugepages[bytes] += partOf(pages);
    }
    return whole;
}

void divideSocket(const Topology& topology, const CpuSet& socket, int parts, std::vector<NumaNode>& into) {
    std::vector<CpuSet> cores;
    std::ranges::copy_if(topology.cores, std::back_inserter(cores),
                         [&](const CpuSet& core) { return socket.contains(core); });
    if (std::ssize(cores) < parts)
        throw InputError(phrase("variant", "a socket has fewer than %1 {core|cores}", nullptr, parts).with(parts));
    std::ranges::sort(cores, {}, [&](const CpuSet& core) {
        const Topology::Place& place = topology.places[core.first()];
        return std::tuple(place.numa, place.l3, core.first());
    });
    const NumaNode whole = wholeSocket(topology, socket);
    const std::size_t first = into.size();
    for (int part = 0; part < parts; ++part) {
        NumaNode& numa =
            into.emplace_back(NumaNode{.id = static_cast<int>(into.size()), .memory = whole.memory / parts});
        for (const auto& [bytes, pages] : whole.hugepages)
            numa.hugepages[bytes] = pages / parts;
    }
    for (std::size_t position = 0; position < cores.size(); ++position)
        into[first + position * parts / cores.size()].cpus |= cores[position];
}

/// Deals each socket's devices of one sort over its new NUMA nodes, in order.
template <typename Item, typename Sort>
void rehome(std::vector<Item>& items, const Topology& old, int parts, const std::map<int, int>& renumbered,
            Sort sortOf) {
    std::map<std::pair<int, Symbol>, std::vector<Item*>> groups;
    for (Item& item : items) {
        if (const int socket = socketOfNuma(old, item.numaNode); socket >= 0)
            groups[{socket, sortOf(item)}].push_back(&item);
        else if (item.numaNode)
            item.numaNode =
                renumbered.contains(*item.numaNode) ? std::optional(renumbered.at(*item.numaNode)) : std::nullopt;
    }
    for (const auto& [key, group] : groups) {
        for (std::size_t position = 0; position < group.size(); ++position) {
            group[position]->numaNode = key.first * parts + static_cast<int>(position * parts / group.size());
            group[position]->pcieRoot = {}; // dealing them out may part those of one root
        }
    }
}

} // namespace

TopologyPtr withoutSmt(Topology topology) {
    CpuSet kept;
    for (CpuSet& core : topology.cores) {
        core = {core.first()};
        kept |= core;
    }
    for (std::vector<CpuSet>* level : {&topology.sockets, &topology.l3Caches})
        for (CpuSet& cpus : *level)
            cpus &= kept;
    for (NumaNode& numa : topology.numaNodes)
        numa.cpus &= kept;
    topology.latencies = {};
    topology.cpus = {};
    topology.places.clear();
    return makeTopology(std::move(topology));
}

TopologyPtr withNumaPerSocket(const Topology& topology, int parts) {
    const auto isDividedSo = [&](const CpuSet& socket) {
        const NumaSet inside = topology.numaNodesOf(socket);
        return inside.size() == parts && topology.cpusOf(inside) == socket;
    };
    if (std::ranges::all_of(topology.sockets, isDividedSo))
        return std::make_shared<Topology>(topology);

    Topology changed = topology;
    changed.numaNodes.clear();
    for (const CpuSet& socket : topology.sockets)
        divideSocket(topology, socket, parts, changed.numaNodes);
    const int withCpus = static_cast<int>(changed.numaNodes.size());
    std::map<int, int> renumbered;
    for (NumaNode numa : topology.numaNodes) {
        if (!numa.cpus.empty())
            continue;
        numa.id = renumbered[numa.id] = static_cast<int>(changed.numaNodes.size());
        numa.distances.clear();
        changed.numaNodes.push_back(std::move(numa));
    }
    for (NumaNode& from : changed.numaNodes) {
        for (const NumaNode& to : changed.numaNodes) {
            const bool sameSocket = std::max(from.id, to.id) < withCpus && from.id / parts == to.id / parts;
            from.distances.push_back(from.id == to.id ? localDistance
                                     : sameSocket     ? sameSocketDistance
                                                      : otherSocketDistance);
        }
    }
    rehome(changed.devices, topology, parts, renumbered, [](const Device& device) { return device.resource; });
    rehome(changed.nics, topology, parts, renumbered, [](const Nic&) { return Symbol(); });
    changed.latencies = {};
    changed.cpus = {};
    changed.places.clear();
    return makeTopology(std::move(changed));
}

} // namespace numascape
