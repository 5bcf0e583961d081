#include "core/agents/kubelet/settings_repair.h"

#include "core/model/version_rules.h"

namespace numascape::kubelet {

bool pinsCpus(const Value& root) {
    return root["kubelet"]["cpuManagerPolicy"].text() == "static";
}
bool alignsTopology(const Value& root) {
    const std::string& policy = root["kubelet"]["topologyManagerPolicy"].text();
    return !policy.empty() && policy != "none";
}
bool pinsMemory(const Value& root) {
    return root["kubelet"]["memoryManagerPolicy"].text() == "Static";
}

bool reservesCpus(const Value& block) {
    return !block["reservedSystemCPUs"].text().empty() ||
           (block["kubeReserved"]["cpu"].quantity() + block["systemReserved"]["cpu"].quantity()).isPositive();
}

void dropOption(Value& block, std::string_view field, std::string_view name) {
    if (!block[field][name].isNull())
        block.at(field).erase(name);
    if (block[field].fields().empty())
        block.erase(field);
}

const CpuSet& firstCoreOf(const Topology& topology) {
    return topology.cores[topology.places[topology.cpus.first()].core];
}

CpuSet firstCpusByCore(const Topology& topology, const CpuSet& among, std::int64_t count) {
    CpuSet first;
    for (const CpuSet& core : topology.cores)
        for (const int cpu : core)
            if (among.contains(cpu) && --count >= 0)
                first.insert(cpu);
    return first;
}

void reserveMemory(Value& block, const std::map<int, std::int64_t>& reserved) {
    block.erase("reservedMemory");
    std::int64_t total = 0;
    for (const auto& [id, bytes] : reserved) {
        block.at("reservedMemory")
            .append(
                Value::map({{"numaNode", id}, {"limits", Value::map({{"memory", Quantity::fromUnits(bytes).str()}})}}));
        total = saturatingAdd(total, bytes);
    }
    block.at("kubeReserved").set("memory", Quantity::fromUnits(total).str());
    if (block["systemReserved"].isMap())
        block.at("systemReserved").erase("memory");
    block.at("evictionHard").set("memory.available", "0");
}

void matchReservedMemory(Value& block, const Topology& topology, std::optional<int> fixedNode) {
    std::map<int, std::int64_t> reserved;
    std::int64_t gap = memoryReservationOf(block, topology);
    for (const Value& entry : block["reservedMemory"].items())
        for (const NumaNode& node : topology.numaNodes)
            if (entry["numaNode"].integer() == node.id)
                reserved[node.id] =
                    std::clamp<std::int64_t>(entry["limits"]["memory"].quantity().units(), 0, node.memory);
    for (const auto& [id, bytes] : reserved)
        gap -= bytes;
    // The NUMA node that the user just set is changed only if the others cannot make up the difference.
    for (const bool lastResort : {false, true}) {
        for (const NumaNode& node : topology.numaNodes) {
            if ((node.id == fixedNode) != lastResort)
                continue;
            std::int64_t& bytes = reserved[node.id];
            const std::int64_t room = std::max<std::int64_t>(0, node.memory - node.hugepageBytes() - bytes);
            const std::int64_t change = std::clamp(gap, -bytes, room);
            bytes += change;
            gap -= change;
        }
    }
    Value entries = Value::list();
    for (const auto& [id, bytes] : reserved)
        if (bytes > 0)
            entries.append(
                Value::map({{"numaNode", id}, {"limits", Value::map({{"memory", Quantity::fromUnits(bytes).str()}})}}));
    block.set("reservedMemory", std::move(entries));
}

void keepStartable(Value& root, const Topology& topology) {
    Value& block = root.at("kubelet");
    if (!pinsCpus(root))
        block.erase(cpuOptionsField);
    else if (!reservesCpus(block))
        block.set("reservedSystemCPUs", firstCoreOf(topology).str());

    const std::int64_t least = std::max<std::int64_t>(defaultNumaNodeLimit, std::ssize(topology.numaNodes));
    if (alignsTopology(root) && block[topologyOptionsField][numaLimitOption].integer(defaultNumaNodeLimit) < least)
        block.at(topologyOptionsField).set(numaLimitOption, std::to_string(least));

    if (!pinsMemory(root))
        return;
    if (memoryReservationOf(block, topology) == 0)
        block.at("evictionHard").set("memory.available", "100Mi");
    matchReservedMemory(block, topology);
}

void enableCpuOption(Value& block, const CpuOptionName& enabled) {
    block.set("cpuManagerPolicy", "static");
    if (stageOf(enabled.name, {}) == OptionStage::Alpha)
        block.at("featureGates").set(alphaGate, true);
    for (const auto& [one, other] : cpuOptionConflicts)
        if (one == enabled.flag || other == enabled.flag)
            dropOption(block, cpuOptionsField, nameOf(one == enabled.flag ? other : one));
    if (enabled.flag == &CpuOptions::alignBySocket &&
        block["topologyManagerPolicy"].text() == nameOf(TopologyPolicy::SingleNumaNode))
        block.set("topologyManagerPolicy", nameOf(TopologyPolicy::Restricted));
}

} // namespace numascape::kubelet
