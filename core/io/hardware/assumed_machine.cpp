#include "core/io/hardware/cpu_layout.h"
#include "core/io/hardware/presets.h"

namespace numascape::io {

namespace {

/// The capacity where it is stated, else the allocatable.
Resources statedAmounts(const NodeSpec& node) {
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
        if (!resource::isHugepages(name))
            continue;
        const auto page = Quantity::parse(std::string_view(name.str()).substr(name.str().find('-') + 1));
        const std::int64_t pages = page && page->isPositive() ? std::min(amount, ceiling) / page->units() : 0;
        for (std::int64_t index = 0; index < std::min(parts, pages); ++index)
            topology.numaNodes[index].hugepages[page->units()] = evenShare(pages, index, parts);
        if (withinMemory && pages > 0)
            ordinary -= pages * page->units();
    }
    for (std::int64_t index = 0; index < parts; ++index) {
        NumaNode& numa = topology.numaNodes[index];
        numa.memory = evenShare(std::max<std::int64_t>(ordinary, 0), index, parts) + numa.hugepageBytes();
    }
}

/// Only GPUs are given a NUMA node. A larger amount is a share or a rate, and no list of devices.
void spreadDevices(Topology& topology, const Resources& amounts) {
    constexpr std::int64_t mostDevices = 256;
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
    if (const std::int64_t pods = statedAmounts(node).get(resource::pods); pods > 0)
        kubelet.set("maxPods", std::min<std::int64_t>(pods, INT32_MAX));
    return kubelet;
}

} // namespace

Hardware fittingHardware(const NodeSpec& node) {
    const Resources amounts = statedAmounts(node);
    const auto cpus =
        static_cast<int>(std::clamp<std::int64_t>((amounts.get(resource::cpu) - 1) / 1000 + 1, 1, CpuSet::idLimit));
    const Preset* preset = findPreset(node.labels.get(label::instanceType).str());
    if (preset && (preset->instanceType.empty() || preset->hardware.topology->cpus.size() != cpus))
        preset = nullptr;

    Hardware hardware = preset ? preset->hardware : Hardware{};
    Topology topology = preset ? *preset->hardware.topology : plausibleLayout(node, cpus);
    hardware.memoryAssumed = false;
    hardware.assumed = {preset ? phrase("hardware", "The layout is that of the instance type %1.").with(preset->id)
                               : phrase("hardware", "The layout is a usual one for %n CPU(s).", nullptr, cpus)};
    // Allocatable memory leaves the hugepages out; capacity holds them.
    spreadMemory(topology, amounts, node.capacity.contains(resource::memory));
    if (amounts.get(resource::memory) <= 0)
        assumeMemory(topology, hardware);
    topology.devices.clear();
    spreadDevices(topology, amounts);
    if (topology.numaNodes.size() > 1)
        hardware.assumed.push_back(phrase("hardware", "Memory and GPUs are divided evenly between the NUMA nodes."));
    hardware.topology = makeTopology(std::move(topology));
    return hardware;
}

MachinePtr assumedMachine(const NodeSpec& node) {
    const Hardware hardware = fittingHardware(node);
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
