#include "core/io/inference/guess.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/io/hardware/presets.h"

namespace numascape::io {

namespace {

/// For each resource, the larger of the capacity and the allocatable.
Resources largestAmounts(const NodeSpec& node) {
    Resources amounts = node.statedAllocatable.value_or(Resources{});
    for (const auto& [name, amount] : node.capacity)
        amounts[name] = std::max(amounts.get(name), amount);
    return amounts;
}

Topology plausibleLayout(const NodeSpec& node, int cpus) {
    constexpr int largestSingleSocket = 32;
    const bool smt = cpus % 2 == 0 && node.labels.get(Symbol("kubernetes.io/arch")) != "arm64";
    const int sockets = cpus > largestSingleSocket ? 2 : 1;
    Topology topology = layOut({sockets, smt ? cpus / 2 : cpus, smt ? 2 : 1, sockets, sockets});
    setDistances(topology, 10, 21);
    return topology;
}

/// The part of `total` that falls to one of `parts`; the first ones take what is left over.
std::int64_t evenShare(std::int64_t total, std::int64_t index, std::int64_t parts) {
    return total / parts + (index < total % parts ? 1 : 0);
}

void spreadMemory(Topology& topology, const Resources& amounts, bool withinMemory) {
    const auto parts = std::ssize(topology.numaNodes);
    constexpr std::int64_t ceiling = std::int64_t{1} << 50;
    std::int64_t ordinary = std::min(amounts.get(resource::memory), ceiling);
    for (const auto& [name, amount] : amounts) {
        const std::int64_t pageBytes = pageBytesOf(name);
        const std::int64_t pages = pageBytes > 0 ? std::min(amount, ceiling) / pageBytes : 0;
        for (std::int64_t index = 0; index < std::min(parts, pages); ++index)
            topology.numaNodes[index].hugepages[pageBytes] = evenShare(pages, index, parts);
        if (withinMemory && pages > 0)
            ordinary -= pages * pageBytes;
    }
    for (std::int64_t index = 0; index < parts; ++index) {
        NumaNode& numa = topology.numaNodes[index];
        numa.memory = evenShare(std::max<std::int64_t>(ordinary, 0), index, parts) + numa.hugepageBytes();
    }
}

/// Only GPUs are given a NUMA node.
void spreadDevices(Topology& topology, const Resources& amounts) {
    int gpus = 0;
    for (const auto& [name, count] : amounts) {
        if (!resource::isExtended(name) || count > mostDevices)
            continue;
        for (std::int64_t index = 0; index < count; ++index) {
            if (resource::isGpu(name))
                topology.devices.push_back({name, "gpu" + std::to_string(gpus++),
                                            topology.numaNodes[index * std::ssize(topology.numaNodes) / count].id});
            else
                topology.devices.push_back({name, name.str() + "-" + std::to_string(index), std::nullopt});
        }
    }
}

Value reservingKubelet(const NodeSpec& node, const Topology& topology) {
    const Resources allocatable = node.statedAllocatable.value_or(Resources{});
    const auto gap = [&](Symbol name, std::int64_t capacity) {
        return allocatable.contains(name) ? std::clamp<std::int64_t>(capacity - allocatable.get(name), 0, capacity) : 0;
    };
    std::int64_t ordinaryMemory = topology.memory();
    for (const NumaNode& numa : topology.numaNodes)
        ordinaryMemory -= numa.hugepageBytes();
    const std::int64_t memory = gap(resource::memory, ordinaryMemory);
    const std::int64_t eviction = std::min(memory, 100 * mebibyte);
    // The static policy does not start without a reservation.
    const std::int64_t millicores = gap(resource::cpu, topology.cpus.size() * std::int64_t{1000});
    Value kubelet = Value::map({
        {"cpuManagerPolicy", "static"},
        {"topologyManagerPolicy", "single-numa-node"},
        {"kubeReserved", Value::map({{"cpu", Quantity::fromMilli(millicores > 0 ? millicores : 100).str()},
                                     {"memory", Quantity::fromUnits(memory - eviction).str()}})},
        {"evictionHard", Value::map({{"memory.available", Quantity::fromUnits(eviction).str()}})},
    });
    if (const std::int64_t pods = largestAmounts(node).get(resource::pods); pods > 0)
        kubelet.set("maxPods", std::min<std::int64_t>(pods, INT32_MAX));
    return kubelet;
}

} // namespace

std::int64_t statedCpus(const NodeSpec& node) {
    return (node.statedAmounts().get(resource::cpu) + 999) / 1000;
}

std::int64_t pageBytesOf(Symbol resourceName) {
    if (!resource::isHugepages(resourceName))
        return 0;
    const std::string& name = resourceName.str();
    return std::max<std::int64_t>(Quantity::parse(name.substr(name.find('-') + 1)).value_or(Quantity()).units(), 0);
}

TopologyPtr completedBy(const Hardware& hardware, const NodeSpec& node) {
    Topology topology = *hardware.topology;
    const Resources& stated = node.statedAmounts();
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

MachinePtr assumedMachine(const NodeSpec& node) {
    const Resources amounts = largestAmounts(node);
    const auto cpus =
        static_cast<int>(std::clamp<std::int64_t>((amounts.get(resource::cpu) - 1) / 1000 + 1, 1, CpuSet::idLimit));
    const Preset* preset = findPreset(node.labels.get(label::instanceType).str());
    if (preset && (preset->instanceType.empty() || preset->hardware.topology->cpus.size() != cpus))
        preset = nullptr;

    Hardware hardware = preset ? preset->hardware : Hardware{};
    Topology topology = preset ? *preset->hardware.topology : plausibleLayout(node, cpus);
    // Allocatable memory leaves the hugepages out; capacity holds them.
    spreadMemory(topology, amounts, node.capacity.contains(resource::memory));
    if (amounts.get(resource::memory) <= 0)
        assumeMemory(topology, hardware);
    topology.devices.clear();
    spreadDevices(topology, amounts);
    hardware.topology = makeTopology(std::move(topology));
    return std::make_shared<Machine>(Machine{
        .name = node.name.str() + "-assumed",
        .model = hardware.model,
        .topology = hardware.topology,
        .settings = Value::map({{"kubelet", reservingKubelet(node, *hardware.topology)}}),
        .hardwareSource = FactSource::Guess,
        .settingsSource = FactSource::Guess,
    });
}

} // namespace numascape::io
