#include "core/agents/kubelet/setup.h"

#include "core/agents/kubelet/cpu_take.h"
#include "core/agents/kubelet/option_gates.h"
#include "core/model/ranges.h"
#include "core/model/version_rules.h"

namespace numascape::kubelet {
namespace {

std::vector<MemoryType> memoryTypesOf(const NumaLayout& numa, const Config& config) {
    std::vector<MemoryType> types{{.name = resource::memory}};
    std::map<std::int64_t, Amounts> hugepages;
    for (const int position : Positions{numa.all}) {
        const NumaNode& node = numa.at(position);
        const Quantities* limits = findIn(config.reservedMemory, node.id);
        const std::int64_t reserved = config.staticMemory && limits ? limits->get(resource::memory).units() : 0;
        types.front().capacity[position] = node.memory;
        types.front().allocatable[position] = std::max<std::int64_t>(0, node.memory - node.hugepageBytes() - reserved);
        for (const auto& [pageBytes, pages] : node.hugepages)
            hugepages[pageBytes][position] = pageBytes * pages;
    }
    for (const auto& [pageBytes, amounts] : hugepages)
        types.push_back({resource::hugepages(pageBytes), amounts, amounts});
    return types;
}

} // namespace

Setup::Setup(const TopologyPtr& topology, const Value& block, KubernetesVersion kubeletVersion)
    : version(kubeletVersion), config(readConfig(block, *topology)), cpus(*topology), numa(topology),
      memoryTypes(memoryTypesOf(numa, config)) {
    checkOptionGates(block, *topology, version);
    checkStartable(config, *topology);
    config.cpuOptions.l3RoundsDown = applies(VersionRule::L3RoundsDown, version);
    config.cpuOptions.spreadHeedsSockets = applies(VersionRule::SpreadHeedsSockets, version);
    if (config.staticCpus) {
        reserved = reservedCpus(config, cpus);
        reservedCores = cpus.wholeCoresOf(reserved);
    }
    for (const Device& device : topology->devices) {
        const Mask node = device.numaNode ? numa.maskOf({*device.numaNode}) : 0;
        DeviceKind& ofResource = deviceKinds[device.resource];
        ofResource.devices.insert(static_cast<int>(deviceNodes.size()));
        deviceNodes.push_back(node);
        if (node != 0) {
            ++ofResource.counts[std::countr_zero(node)];
            ofResource.located = true;
        }
    }
}

const MemoryType* Setup::findMemoryType(Symbol name) const {
    return findBy(memoryTypes, name, &MemoryType::name);
}

std::optional<int> Setup::findDevice(Symbol resource, std::string_view id) const {
    if (const DeviceKind* ofResource = deviceKinds.find(resource))
        for (const int device : ofResource->devices)
            if (topology().devices[device].id == id)
                return device;
    return std::nullopt;
}

std::vector<std::string> Setup::sortedIdsOf(const DeviceSet& devices) const {
    std::vector<std::string> ids = mapped(devices, [this](int device) { return topology().devices[device].id; });
    std::ranges::sort(ids);
    return ids;
}

DeviceSet Setup::devicesOn(int position, Symbol resource) const {
    DeviceSet here;
    if (const DeviceKind* ofResource = deviceKinds.find(resource))
        for (const int device : ofResource->devices)
            if (deviceNodes[device] == bitAt(position))
                here.insert(device);
    return here;
}

Mask Setup::nodesOf(const DeviceSet& devices) const {
    Mask nodes = 0;
    for (const int device : devices)
        nodes |= deviceNodes[device];
    return nodes;
}

} // namespace numascape::kubelet
