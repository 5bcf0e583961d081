#include "core/io/inference/zone_hardware.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/io/inference/guess.h"
#include "core/model/input_error.h"

namespace numascape::io {
namespace {

std::int64_t wholeCpus(std::int64_t milli) {
    return (milli + 999) / 1000;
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
        if (resource::isExtended(name) && amount <= mostDevices)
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

TopologyPtr topologyOfZones(const NodeZones& zones, const NodeSpec& node) {
    const std::vector<CpuSet> cpus = numberCpus(zones);
    Topology topology;
    for (std::size_t i = 0; i < std::min(cpus.size(), Topology::numaNodeLimit + 1); ++i)
        addZone(zones, zones.zones[i], cpus[i], topology);
    Hardware hardware;
    if (std::ranges::all_of(topology.numaNodes, [](const NumaNode& numa) { return numa.memory == 0; }))
        assumeMemory(topology, hardware);
    hardware.topology = makeTopology(std::move(topology));
    return completedBy(hardware, node);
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

} // namespace numascape::io
