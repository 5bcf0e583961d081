#include "core/io/assembly/inferred_hardware.h"

#include "core/model/input_error.h"

namespace numascape::io {
namespace {

constexpr std::int64_t assumedMemoryPerCpu = 4 * gibibyte;
/// An extended resource that comes in greater numbers is an amount, such as GPU memory, and not a device.
constexpr std::int64_t devicesInZone = 256;

const Resources& statedAmounts(const NodeSpec& node) {
    return node.capacity.empty() && node.statedAllocatable ? *node.statedAllocatable : node.capacity;
}

std::int64_t wholeCpus(std::int64_t milli) {
    return (milli + 999) / 1000;
}

/// 0 for a resource that is not hugepages.
std::int64_t pageBytesOf(Symbol name) {
    if (!resource::isHugepages(name))
        return 0;
    return std::max<std::int64_t>(
        Quantity::parse(name.str().substr(name.str().find('-') + 1)).value_or(Quantity()).units(), 0);
}

/// The zones' CPUs, numbered in a row.
std::vector<CpuSet> numberCpus(const NodeZones& zones) {
    std::vector<CpuSet> sets;
    std::int64_t next = 0;
    for (const NodeZones::Zone& zone : zones.zones) {
        const std::int64_t first = std::exchange(next, next + wholeCpus(zone.capacity.get(resource::cpu)));
        if (next > CpuSet::idLimit)
            throw InputError(phrase("io", "the zones have more than the limit of %1 CPUs").with(CpuSet::idLimit));
        sets.push_back(next > first ? CpuSet::range(static_cast<int>(first), static_cast<int>(next - 1)) : CpuSet());
    }
    return sets;
}

void addZone(const NodeZones& zones, const NodeZones::Zone& zone, const CpuSet& cpus, Topology& topology) {
    NumaNode numa{.id = zone.id, .cpus = cpus, .memory = zone.capacity.get(resource::memory)};
    for (const NodeZones::Zone& other : zones.zones)
        if (zone.distances.contains(other.id))
            numa.distances.push_back(zone.distances.at(other.id));
    if (numa.distances.size() != zones.zones.size())
        numa.distances.clear();
    for (const auto& [name, amount] : zone.capacity) {
        if (const std::int64_t pageBytes = pageBytesOf(name); pageBytes > 0 && amount > 0)
            numa.hugepages[pageBytes] = amount / pageBytes;
        if (resource::isExtended(name) && amount <= devicesInZone)
            for (std::int64_t i = 0; i < amount; ++i)
                topology.devices.push_back(
                    {name, name.str().substr(name.str().find('/') + 1) + '-' + std::to_string(topology.devices.size()),
                     zone.id});
    }
    if (!cpus.empty())
        topology.sockets.push_back(cpus);
    for (const int cpu : cpus)
        topology.cores.push_back({cpu});
    topology.numaNodes.push_back(std::move(numa));
}

} // namespace

std::int64_t statedCpus(const NodeSpec& node) {
    return wholeCpus(statedAmounts(node).get(resource::cpu));
}

TopologyPtr topologyOfZones(const NodeZones& zones, const NodeSpec& node) {
    const std::vector<CpuSet> cpus = numberCpus(zones);
    Topology topology;
    for (std::size_t i = 0; i < std::min(cpus.size(), Topology::numaNodeLimit + 1); ++i)
        addZone(zones, zones.zones[i], cpus[i], topology);
    const bool memoryAssumed =
        std::ranges::all_of(topology.numaNodes, [](const NumaNode& numa) { return numa.memory == 0; });
    if (memoryAssumed)
        for (NumaNode& numa : topology.numaNodes)
            numa.memory = numa.cpus.size() * assumedMemoryPerCpu;
    return completedBy({.topology = makeTopology(std::move(topology)), .memoryAssumed = memoryAssumed}, node);
}

CpuSet reservedInZones(const NodeZones& zones) {
    const std::vector<CpuSet> cpus = numberCpus(zones);
    CpuSet reserved;
    for (std::size_t i = 0; i < cpus.size(); ++i) {
        const std::int64_t kept = cpus[i].size() - wholeCpus(zones.zones[i].allocatable.get(resource::cpu));
        if (kept > 0)
            reserved |= CpuSet::range(cpus[i].first(), cpus[i].first() + static_cast<int>(kept) - 1);
    }
    return reserved;
}

TopologyPtr completedBy(const Hardware& hardware, const NodeSpec& node) {
    Topology topology = *hardware.topology;
    const Resources& stated = statedAmounts(node);
    if (hardware.memoryAssumed && stated.get(resource::memory) > 0)
        for (NumaNode& numa : topology.numaNodes)
            numa.memory = stated.get(resource::memory) / topology.cpus.size() * numa.cpus.size();

    const bool lacksHugepages =
        std::ranges::all_of(topology.numaNodes, [](const NumaNode& numa) { return numa.hugepageBytes() == 0; });
    for (const auto& [name, amount] : stated)
        if (const std::int64_t pageBytes = pageBytesOf(name); lacksHugepages && pageBytes >= 1024)
            for (NumaNode& numa : topology.numaNodes)
                if (const std::int64_t pages = amount / pageBytes * numa.cpus.size() / topology.cpus.size();
                    pages > 0 && pages * pageBytes <= numa.memory - numa.hugepageBytes())
                    numa.hugepages[pageBytes] = pages;
    return makeTopology(std::move(topology));
}

} // namespace numascape::io
