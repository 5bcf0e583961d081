#include "core/io/inference/zone_settings.h"

#include "core/agents/kubelet/settings_repair.h"

namespace numascape::io {
namespace {

/// The zones say how many CPUs are reserved but not which, so these are the first cores of each NUMA node.
void reserveCpusOfZones(const NodeZones& zones, const Topology& topology, Value& block) {
    CpuSet reserved;
    for (const NodeZones::Zone& zone : zones.zones) {
        const CpuSet cpus = topology.cpusOf({zone.id});
        reserved |= kubelet::firstCpusByCore(topology, cpus, cpus.size() - zone.allocatable.get(resource::cpu) / 1000);
    }
    block.erase("reservedSystemCPUs");
    if (!reserved.empty()) {
        block.set("reservedSystemCPUs", reserved.str());
        return;
    }
    for (const char* field : {"kubeReserved", "systemReserved"})
        if (block[field].isMap())
            block.at(field).erase("cpu");
    block.set(kubelet::unreservedField, true);
}

void reserveMemoryOfZones(const NodeZones& zones, const Topology& topology, Value& block) {
    std::map<int, std::int64_t> reserved;
    for (const NodeZones::Zone& zone : zones.zones) {
        const NumaNode* numa = topology.findNumaNode(zone.id);
        if (!numa || !zone.allocatable.contains(resource::memory))
            continue;
        const std::int64_t kept = zone.capacity.get(resource::memory) - zone.allocatable.get(resource::memory);
        if (const std::int64_t bytes = kept - numa->hugepageBytes(); bytes > 0)
            reserved[zone.id] = bytes;
    }
    kubelet::reserveMemory(block, reserved);
    if (reserved.empty())
        block.set(kubelet::unreservedField, true);
}

} // namespace

std::vector<ShownPolicy> policiesShownBy(const NodeZones& zones) {
    bool cpus = false;
    bool memory = false;
    for (const NodeZones::Zone& zone : zones.zones) {
        for (const auto& [name, amount] : zone.allocatable) {
            cpus |= amount > 0 && name == resource::cpu;
            memory |= amount > 0 && (name == resource::memory || resource::isHugepages(name));
        }
    }
    std::vector<ShownPolicy> shown{{"topologyManagerPolicy", zones.policy},
                                   {"topologyManagerScope", zones.scope},
                                   {"cpuManagerPolicy", cpus ? "static" : ""},
                                   {"memoryManagerPolicy", memory ? "Static" : ""}};
    std::erase_if(shown, [](const ShownPolicy& policy) { return policy.value.empty(); });
    return shown;
}

void applyPolicy(const ShownPolicy& policy, const NodeZones& zones, const Topology& topology, Value& block) {
    block.set(policy.field, policy.value);
    if (policy.field == "cpuManagerPolicy")
        reserveCpusOfZones(zones, topology, block);
    else if (policy.field == "memoryManagerPolicy")
        reserveMemoryOfZones(zones, topology, block);
    else if (const auto count = std::ssize(topology.numaNodes); count > kubelet::defaultNumaNodeLimit)
        block.at(kubelet::topologyOptionsField).set(kubelet::numaLimitOption, std::to_string(count));
}

} // namespace numascape::io
