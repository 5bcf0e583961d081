#include "core/io/inference/node_amounts.h"

#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/settings_repair.h"
#include "core/model/ranges.h"

#include <array>
#include <cmath>
#include <set>

namespace numascape::io {
namespace {

constexpr std::int64_t mostBytes = std::int64_t{1} << 50;
constexpr std::int64_t mostSlices = 1024;
constexpr std::int64_t memoryStep = 256 * mebibyte;

/// For each resource, the larger of the capacity and the allocatable.
Resources largestAmounts(const NodeSpec& node) {
    Resources amounts = node.statedAllocatable.value_or(Resources{});
    for (const auto& [name, amount] : node.capacity)
        amounts[name] = std::max(amounts.get(name), amount);
    return amounts;
}

/// Each NUMA node keeps its share of the pages. Where there are none yet, those with CPUs get equal shares.
void fitHugepages(Topology& topology, std::int64_t pageBytes, std::int64_t bytes) {
    const auto pagesOn = [&](const NumaNode& numa) {
        return numa.hugepages.contains(pageBytes) ? numa.hugepages.at(pageBytes) : 0;
    };
    std::int64_t left = std::min(bytes, mostBytes) / pageBytes;
    const std::int64_t present = sumOf(topology.numaNodes, pagesOn);
    if (present == left)
        return;
    std::int64_t weights = present > 0 ? present : topology.numaNodesOf(topology.cpus).size();
    for (NumaNode& numa : topology.numaNodes) {
        const std::int64_t weight = present > 0 ? pagesOn(numa) : numa.cpus.empty() ? 0 : 1;
        numa.hugepages.erase(pageBytes);
        if (left > 0 && weight > 0) {
            const double share = static_cast<double>(left) * static_cast<double>(weight) / static_cast<double>(weights);
            left -= numa.hugepages[pageBytes] =
                weight == weights ? left : std::min(left, static_cast<std::int64_t>(std::ceil(share)));
            weights -= weight;
        }
        numa.memory = std::max(numa.memory, numa.hugepageBytes());
    }
}

/// Each NUMA node keeps its share of the whole.
void scaleMemory(Topology& topology, std::int64_t bytes) {
    std::int64_t weights = topology.memory();
    std::int64_t left = std::min(bytes, mostBytes);
    for (NumaNode& numa : topology.numaNodes) {
        const double part = weights > 0 ? static_cast<double>(numa.memory) / static_cast<double>(weights) : 0;
        const auto share = static_cast<std::int64_t>(std::llround(part * static_cast<double>(left)));
        weights -= numa.memory;
        numa.memory = std::max(share, numa.hugepageBytes());
        left = std::max<std::int64_t>(0, left - numa.memory);
    }
}

std::vector<Device> devicesOf(const Topology& topology, std::string_view resourceName) {
    std::vector<Device> found;
    std::ranges::copy_if(topology.devices, std::back_inserter(found),
                         [&](const Device& device) { return device.resource.str() == resourceName; });
    return found;
}

/// A plugin that shares devices by time offers each several times, under the same name or with ".shared" added.
void fitDevices(Topology& topology, const Topology& source, Symbol name, std::int64_t count) {
    std::vector<Device> physical = devicesOf(source, name.str());
    if (std::ssize(physical) == count)
        return;
    if (physical.empty() && name.str().ends_with(".shared"))
        physical = devicesOf(source, std::string_view(name.str()).substr(0, name.str().rfind('.')));
    std::erase_if(topology.devices, [&](const Device& device) { return device.resource == name; });
    if (!physical.empty() && count <= mostSlices && count % std::ssize(physical) == 0) {
        for (const Device& device : physical)
            for (std::int64_t slice = 0; slice < count / std::ssize(physical); ++slice)
                topology.devices.push_back(
                    {name, device.id + "::" + std::to_string(slice), device.numaNode, device.pcieRoot});
        return;
    }
    if (!areDevices(name, count))
        return;
    std::set<std::optional<int>> places;
    if (count < std::ssize(physical))
        for (const Device& device : physical)
            places.insert(device.numaNode);
    if (topology.numaNodes.size() == 1)
        places = {topology.numaNodes.front().id};
    addDevices(topology, name, count, places.size() == 1 ? *places.begin() : std::nullopt);
}

/// Changes only what `amounts` name.
Topology withCounts(const Topology& source, const Resources& amounts) {
    Topology topology = source;
    for (const auto& [name, amount] : amounts) {
        if (const std::int64_t pageBytes = pageBytesOf(name); pageBytes >= 1024)
            fitHugepages(topology, pageBytes, amount);
        else if (resource::isExtended(name))
            fitDevices(topology, source, name, amount);
    }
    return topology;
}

} // namespace

std::int64_t statedCpus(const NodeSpec& node) {
    const std::int64_t milli = node.statedAmounts().get(resource::cpu);
    return milli > 0 ? (milli - 1) / 1000 + 1 : 0;
}

bool hasMemoryOf(const NodeSpec& node, const Topology& topology) {
    return std::abs(node.statedAmounts().get(resource::memory) - topology.memory()) <= memoryStep;
}

std::int64_t pageBytesOf(Symbol resourceName) {
    if (!resource::isHugepages(resourceName))
        return 0;
    const std::string& name = resourceName.str();
    return std::max<std::int64_t>(Quantity::parse(name.substr(name.find('-') + 1)).value_or(Quantity()).units(), 0);
}

std::int64_t hugepageBytesOf(const Topology& topology) {
    return sumOf(topology.numaNodes, &NumaNode::hugepageBytes);
}

bool areDevices(Symbol resourceName, std::int64_t count) {
    constexpr std::int64_t mostDevices = 256;
    static constexpr auto quotas = std::to_array<std::string_view>(
        {"vpc.amazonaws.com/pod-eni", "vpc.amazonaws.com/PrivateIPv4Address", "networking.gke.io.networks/",
         "devices.kubevirt.io/", "resource.katalyst.kubewharf.io/"});
    return resource::isExtended(resourceName) && count <= mostDevices &&
           std::ranges::none_of(quotas, [&](std::string_view start) { return resourceName.str().starts_with(start); });
}

void addDevices(Topology& topology, Symbol resourceName, std::int64_t count, std::optional<int> numaNode) {
    const std::string stem =
        resource::isGpu(resourceName) ? "gpu" : resourceName.str().substr(resourceName.str().find('/') + 1) + '-';
    const std::set<std::string> taken = setOf(topology.devices, &Device::id);
    for (int number = 0; count > 0; ++number) {
        if (std::string id = stem + std::to_string(number); !taken.contains(id)) {
            topology.devices.push_back({resourceName, std::move(id), numaNode});
            --count;
        }
    }
}

TopologyPtr fittedTo(const Hardware& hardware, const NodeSpec& node) {
    Resources amounts = largestAmounts(node);
    if (amounts.empty())
        return hardware.topology;
    // A Node lists all that it offers, so it has none of what it leaves out.
    for (const Device& device : hardware.topology->devices)
        amounts[device.resource] += 0;
    for (const NumaNode& numa : hardware.topology->numaNodes)
        for (const auto& [pageBytes, pages] : numa.hugepages)
            amounts[resource::hugepages(pageBytes)] += 0;
    Topology topology = withCounts(*hardware.topology, amounts);

    std::int64_t memory = amounts.get(resource::memory);
    if (memory > 0 && !node.capacity.contains(resource::memory)) {
        // The allocatable leaves out the hugepages and the reservations, so it only says how much there is at least.
        memory = saturatingAdd(memory, hugepageBytesOf(topology));
        if (!hardware.memoryAssumed)
            memory = std::max(memory, topology.memory());
    }
    if (memory > 0)
        scaleMemory(topology, memory);
    return makeTopology(std::move(topology));
}

TopologyPtr correctedBy(const TopologyPtr& topology, const NodeSpec& node) {
    Topology corrected = withCounts(*topology, node.capacity);
    // The kernel keeps a share of the installed memory to itself.
    constexpr std::int64_t kernelShare = 10;
    if (const std::int64_t memory = node.capacity.get(resource::memory);
        memory > 0 && std::abs(memory - topology->memory()) > topology->memory() / kernelShare)
        scaleMemory(corrected, memory);
    return corrected == *topology ? topology : makeTopology(std::move(corrected));
}

TopologyPtr withBootHugepages(const TopologyPtr& topology, std::span<const BootHugepages> hugepages,
                              const NodeSpec& node) {
    if (hugepages.empty())
        return topology;
    Topology placed = *topology;
    for (NumaNode& numa : placed.numaNodes)
        for (const BootHugepages& pages : hugepages)
            numa.hugepages.erase(pages.pageBytes);
    for (const BootHugepages& pages : hugepages) {
        const NumaSet ids = pages.numaNode ? NumaSet{*pages.numaNode} : placed.numaNodesOf(placed.cpus);
        if (!placed.numaIds().contains(ids))
            return topology;
        std::int64_t left = pages.count;
        std::int64_t parts = ids.size();
        for (NumaNode& numa : placed.numaNodes) {
            if (left == 0 || !ids.contains(numa.id))
                continue;
            const std::int64_t share = (left + parts - 1) / parts;
            if (share > (numa.memory - numa.hugepageBytes()) / pages.pageBytes)
                return topology;
            numa.hugepages[pages.pageBytes] += share;
            left -= share;
            --parts;
        }
    }
    if (const Resources amounts = largestAmounts(node); !amounts.empty())
        for (const BootHugepages& pages : hugepages)
            fitHugepages(placed, pages.pageBytes, amounts.get(resource::hugepages(pages.pageBytes)));
    return placed == *topology ? topology : makeTopology(std::move(placed));
}

Value defaultSettings(const NodeSpec& node, const Topology& topology) {
    const Resources& allocatable = node.statedAllocatable ? *node.statedAllocatable : node.capacity;
    const auto gap = [&](Symbol name, std::int64_t capacity) {
        return allocatable.contains(name) ? std::clamp<std::int64_t>(capacity - allocatable.get(name), 0, capacity) : 0;
    };
    Value block = Value::map();
    if (const std::int64_t milli = gap(resource::cpu, topology.cpus.size() * std::int64_t{1000}); milli > 0)
        block.at("kubeReserved").set("cpu", Quantity::fromMilli(milli).str());
    if (allocatable.contains(resource::memory)) {
        const std::int64_t memory = gap(resource::memory, topology.memory() - hugepageBytesOf(topology));
        const std::int64_t eviction = std::min(memory, 100 * mebibyte);
        if (memory > eviction)
            block.at("kubeReserved").set("memory", Quantity::fromUnits(memory - eviction).str());
        block.at("evictionHard").set("memory.available", Quantity::fromUnits(eviction).str());
    }
    if (const std::int64_t pods = allocatable.get(resource::pods); pods > 0)
        block.set("maxPods", std::min<std::int64_t>(pods, INT32_MAX));
    return Value::map({{"kubelet", std::move(block)}});
}

void applyConfiguration(Value fields, Machine& machine) {
    const Value shown = machine.settings["kubelet"]["kubeReserved"]["cpu"];
    if (!shown.isNull() && !kubelet::reservesCpus(fields))
        fields.at("kubeReserved").set("cpu", shown);
    machine.settingsSource = fields[kubelet::partialField].isNull() ? FactSource::Stated : FactSource::SomeSettings;
    fields.erase(kubelet::partialField);
    machine.settings.set("kubelet", std::move(fields));
}

Value configurationOf(const Machine& machine) {
    Value fields = machine.settingsSource >= FactSource::SomeSettings ? machine.settings["kubelet"] : Value();
    if (machine.settingsSource == FactSource::SomeSettings)
        fields.set(kubelet::partialField, true);
    return fields;
}

std::string likenessOf(const Resources& amounts) {
    std::string text;
    for (const auto& [name, amount] : amounts)
        if (name != resource::ephemeralStorage && amount != 0)
            text +=
                name.str() + '=' +
                std::to_string(name == resource::memory ? saturatingAdd(amount, memoryStep / 2) / memoryStep : amount) +
                ' ';
    return text;
}

std::string likenessOf(const NodeSpec& node) {
    return likenessOf(node.capacity) + '/' + likenessOf(node.statedAllocatable.value_or(Resources{}));
}

} // namespace numascape::io
