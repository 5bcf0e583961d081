#include "core/model/topology.h"

#include "core/model/input_error.h"
#include "core/model/ranges.h"

#include <numeric>
#include <set>

namespace numascape {
namespace {

// Far above any machine, and low enough that sums and percentages of memory cannot overflow.
constexpr std::int64_t numaMemoryLimit = std::int64_t{1} << 50;

/// Records each unit's position in its CPUs' places, and gives all the CPUs that the units cover.
CpuSet markLevel(Topology& topology, const std::vector<CpuSet>& units, int Topology::Place::* level,
                 const std::string& field) {
    CpuSet covered;
    for (std::size_t position = 0; position < units.size(); ++position) {
        const CpuSet& unit = units[position];
        if (const CpuSet twice = unit & covered; !twice.empty())
            throw InputError(phrase("topology", "%1 overlap: CPUs %2 are listed twice").with(field, twice));
        if (const CpuSet stray = unit - topology.cpus; !stray.empty())
            throw InputError(phrase("topology", "%1 name CPUs %2, which are in no socket").with(field, stray));
        if (unit.empty() && level != &Topology::Place::numa)
            throw InputError(phrase("topology", "%1 has an entry without CPUs").with(field));
        for (const int cpu : unit)
            topology.places[cpu].*level = static_cast<int>(position);
        covered |= unit;
    }
    return covered;
}

void checkNumaNode(const NumaNode& node, std::size_t nodeCount) {
    if (node.id < 0 || node.id >= Topology::numaIdLimit)
        throw InputError(phrase("topology", "NUMA id %1 is outside 0 to %2").with(node.id, Topology::numaIdLimit - 1));
    if (!node.distances.empty() && node.distances.size() != nodeCount)
        throw InputError(phrase("topology", "NUMA node %1 needs one distance for each NUMA node, %2 in all")
                             .with(node.id, nodeCount));
    if (node.memory < 0 || node.memory > numaMemoryLimit)
        throw InputError(
            phrase("topology", "the memory of NUMA node %1 is outside 0 to %2").with(node.id, Bytes{numaMemoryLimit}));
    std::int64_t left = node.memory;
    for (const auto& [pageBytes, pages] : node.hugepages) {
        if (pageBytes <= 0 || pages < 0 || pages > left / pageBytes)
            throw InputError(phrase("topology", "the hugepages of NUMA node %1 do not fit its memory").with(node.id));
        left -= pageBytes * pages;
    }
}

void sortNumaNodes(std::vector<NumaNode>& nodes) {
    std::vector<std::size_t> order(nodes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t position) { return nodes[position].id; });
    const bool allHaveDistances = std::ranges::none_of(nodes, [](const NumaNode& n) { return n.distances.empty(); });

    std::vector<NumaNode> sorted;
    CpuSet earlier;
    for (const std::size_t position : order) {
        if (!sorted.empty() && sorted.back().id == nodes[position].id)
            throw InputError(phrase("topology", "NUMA node %1 is listed twice").with(nodes[position].id));
        NumaNode& node = sorted.emplace_back(nodes[position]);
        node.distances.clear();
        if (allHaveDistances)
            for (const std::size_t other : order)
                node.distances.push_back(nodes[position].distances[other]);
        // Memory-only nodes are often given the CPUs that are nearest to them.
        if (earlier.contains(node.cpus))
            node.cpus = {};
        earlier |= node.cpus;
    }
    nodes = std::move(sorted);
}

void checkAttachments(const Topology& topology) {
    const auto checkNode = [&](const std::string& name, std::optional<int> id) {
        if (id && !topology.findNumaNode(*id))
            throw InputError(phrase("topology", "%1 is on NUMA node %2, which does not exist").with(name, *id));
    };
    std::set<std::pair<Symbol, std::string>> seen;
    for (const Device& device : topology.devices) {
        checkNode(device.id, device.numaNode);
        if (!seen.emplace(device.resource, device.id).second)
            throw InputError(phrase("topology", "the device %1 is listed twice").with(device.id));
    }
    for (const Nic& nic : topology.nics) {
        checkNode(nic.name, nic.numaNode);
        if (!seen.emplace(Symbol(), nic.name).second)
            throw InputError(phrase("topology", "the device %1 is listed twice").with(nic.name));
    }
}

} // namespace

std::int64_t NumaNode::hugepageBytes() const {
    std::int64_t bytes = 0;
    for (const auto& [pageBytes, pages] : hugepages)
        bytes += pageBytes * pages;
    return bytes;
}

const NumaNode* Topology::findNumaNode(int id) const {
    return findBy(numaNodes, id, &NumaNode::id);
}

NumaSet Topology::numaIds() const {
    NumaSet ids;
    for (const NumaNode& node : numaNodes)
        ids.insert(node.id);
    return ids;
}

NumaSet Topology::numaNodesOf(const CpuSet& some) const {
    NumaSet ids;
    for (const NumaNode& node : numaNodes)
        if (node.cpus.intersects(some))
            ids.insert(node.id);
    return ids;
}

CpuSet Topology::cpusOf(const NumaSet& ids) const {
    CpuSet result;
    for (const NumaNode& node : numaNodes)
        if (ids.contains(node.id))
            result |= node.cpus;
    return result;
}

std::optional<int> Topology::distance(int from, int to) const {
    const NumaNode* source = findNumaNode(from);
    const NumaNode* target = findNumaNode(to);
    if (!source || !target || source->distances.empty())
        return std::nullopt;
    return source->distances[target - numaNodes.data()];
}

std::int64_t Topology::memory() const {
    return sumOf(numaNodes, &NumaNode::memory);
}

TopologyPtr makeTopology(Topology topology) {
    topology.cpus = {};
    for (const CpuSet& socket : topology.sockets)
        topology.cpus |= socket;
    if (topology.cpus.empty() || topology.numaNodes.empty())
        throw InputError(phrase("topology", "a machine needs a socket with CPUs, and a NUMA node"));
    if (topology.numaNodes.size() > Topology::numaNodeLimit)
        throw InputError(phrase("topology", "the machine has %1 NUMA {node|nodes}; the limit is %2", nullptr,
                                std::ssize(topology.numaNodes))
                             .with(topology.numaNodes.size(), Topology::numaNodeLimit));
    for (const NumaNode& node : topology.numaNodes)
        checkNumaNode(node, topology.numaNodes.size());
    sortNumaNodes(topology.numaNodes);

    topology.places.assign(topology.cpus.last() + 1, {});
    markLevel(topology, topology.sockets, &Topology::Place::socket, "sockets");
    markLevel(topology, topology.l3Caches, &Topology::Place::l3, "l3Caches");
    if (markLevel(topology, mapped(topology.numaNodes, &NumaNode::cpus), &Topology::Place::numa, "numaNodes").empty())
        throw InputError(phrase("topology", "no NUMA node has CPUs"));
    const CpuSet coreless = topology.cpus - markLevel(topology, topology.cores, &Topology::Place::core, "cores");
    if (!coreless.empty())
        throw InputError(phrase("topology", "CPUs %1 are in no core").with(coreless));
    for (const CpuSet& core : topology.cores)
        for (const int cpu : core)
            if (topology.places[cpu] != topology.places[core.first()])
                throw InputError(
                    phrase("topology", "the core of CPUs %1 lies in two sockets, NUMA nodes or L3 caches").with(core));
    checkAttachments(topology);
    return std::make_shared<const Topology>(std::move(topology));
}

} // namespace numascape
