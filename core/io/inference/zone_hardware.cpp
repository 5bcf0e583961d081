#include "core/io/inference/zone_hardware.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/io/inference/node_amounts.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

namespace numascape::io {
namespace {

std::int64_t cpusOfZone(const NodeZones::Zone& zone) {
    return (zone.capacity.get(resource::cpu) + 999) / 1000;
}

/// The zones' CPUs, numbered in a row.
std::vector<CpuSet> numberCpus(const NodeZones& zones, const NodeSpec& node) {
    std::int64_t listed = 0;
    std::int64_t takers = 0;
    for (const NodeZones::Zone& zone : zones.zones) {
        listed = saturatingAdd(listed, cpusOfZone(zone));
        takers += cpusOfZone(zone) > 0 ? 1 : 0;
    }
    if (std::max(listed, statedCpus(node)) > CpuSet::idLimit)
        throw InputError(phrase("io", "the zones have more than the limit of %1 CPUs").with(CpuSet::idLimit));
    if (listed == 0)
        takers = std::ssize(zones.zones);
    std::int64_t unlisted = std::max<std::int64_t>(0, statedCpus(node) - listed);
    std::vector<CpuSet> sets;
    int next = 0;
    for (const NodeZones::Zone& zone : zones.zones) {
        std::int64_t count = cpusOfZone(zone);
        if (takers > 0 && (count > 0 || listed == 0)) {
            const std::int64_t share = (unlisted + takers - 1) / takers;
            count += share;
            unlisted -= share;
            --takers;
        }
        const int first = std::exchange(next, next + static_cast<int>(count));
        sets.push_back(next > first ? CpuSet::range(first, next - 1) : CpuSet());
    }
    return sets;
}

std::vector<int> distancesFrom(const NodeZones::Zone& zone, const NodeZones& zones) {
    std::vector<int> distances;
    for (const NodeZones::Zone& other : zones.zones) {
        if (!zone.distances.contains(other.id))
            return {};
        distances.push_back(zone.distances.at(other.id));
    }
    return distances;
}

/// The devices that the zones list take their places from them. Any further ones that the node has stay without.
void placeDevices(Topology& topology, const NodeZones& zones, Symbol name, std::int64_t listed) {
    const auto isIn = [&](int id) {
        return std::ranges::count_if(
            topology.devices, [&](const Device& device) { return device.resource == name && device.numaNode == id; });
    };
    if (std::ranges::all_of(zones.zones, [&](const auto& zone) { return isIn(zone.id) == zone.capacity.get(name); }))
        return;
    const auto had = std::erase_if(topology.devices, [&](const Device& device) { return device.resource == name; });
    for (const NodeZones::Zone& zone : zones.zones)
        addDevices(topology, name, zone.capacity.get(name), zone.id);
    addDevices(topology, name, static_cast<std::int64_t>(had) - listed, std::nullopt);
}

void takeMemory(NumaNode& numa, const NodeZones::Zone& zone, const Resources& listed) {
    for (const auto& [name, total] : listed) {
        if (const std::int64_t pageBytes = pageBytesOf(name); pageBytes > 0) {
            numa.hugepages.erase(pageBytes);
            if (const std::int64_t pages = zone.capacity.get(name) / pageBytes; pages > 0)
                numa.hugepages[pageBytes] = pages;
        }
    }
    if (listed.get(resource::memory) > 0)
        numa.memory = zone.capacity.get(resource::memory);
    numa.memory = std::max(numa.memory, saturatingAdd(zone.allocatable.get(resource::memory), numa.hugepageBytes()));
}

} // namespace

bool zonesFit(const NodeZones& zones, const Topology& topology) {
    NumaSet unlisted = topology.numaNodesOf(topology.cpus);
    for (const NodeZones::Zone& zone : zones.zones) {
        const NumaNode* numa = topology.findNumaNode(zone.id);
        if (!numa)
            return false;
        unlisted -= NumaSet{zone.id};
        // Some exporters give the allocatable CPUs as the capacity.
        const bool isNet = zone.capacity.get(resource::cpu) == zone.allocatable.get(resource::cpu);
        if (cpusOfZone(zone) > numa->cpus.size() || (cpusOfZone(zone) < numa->cpus.size() && !isNet))
            return false;
    }
    return zones.zones.empty() || unlisted.empty();
}

Hardware hardwareOfZones(const NodeZones& zones, const NodeSpec& node) {
    const std::vector<CpuSet> cpus = numberCpus(zones, node);
    Topology topology;
    for (std::size_t i = 0; i < std::min(cpus.size(), Topology::numaNodeLimit + 1); ++i) {
        const NodeZones::Zone& zone = zones.zones[i];
        topology.numaNodes.push_back({.id = zone.id, .cpus = cpus[i], .distances = distancesFrom(zone, zones)});
        if (!cpus[i].empty())
            topology.sockets.push_back(cpus[i]);
        for (const int cpu : cpus[i])
            topology.cores.push_back({cpu});
    }
    Hardware hardware;
    assumeMemory(topology, hardware);
    hardware.topology = makeTopology(std::move(topology));
    return hardware;
}

TopologyPtr withZoneAmounts(Topology topology, const NodeZones& zones) {
    const Resources listed = sumOf(zones.zones, &NodeZones::Zone::capacity);
    for (const NodeZones::Zone& zone : zones.zones)
        if (const auto numa = std::ranges::find(topology.numaNodes, zone.id, &NumaNode::id);
            numa != topology.numaNodes.end())
            takeMemory(*numa, zone, listed);
    for (const auto& [name, count] : listed)
        if (areDevices(name, count))
            placeDevices(topology, zones, name, count);
    return makeTopology(std::move(topology));
}

TopologyPtr withDevicesAsIn(const Topology& reported, const TopologyPtr& topology) {
    if (reported.devices.empty() || reported.numaIds() != topology->numaIds())
        return topology;
    NodeZones zones;
    for (const NumaNode& numa : reported.numaNodes) {
        NodeZones::Zone& zone = zones.zones.emplace_back(NodeZones::Zone{.id = numa.id});
        for (const Device& device : reported.devices)
            if (device.numaNode == numa.id)
                ++zone.capacity[device.resource];
    }
    return withZoneAmounts(*topology, zones);
}

} // namespace numascape::io
