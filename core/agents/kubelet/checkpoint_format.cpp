#include "core/agents/kubelet/checkpoint.h"
#include "core/agents/kubelet/settings.h"
#include "core/agents/kubelet/settings_repair.h"
#include "core/model/number.h"
#include "core/model/ranges.h"

#include <set>

namespace numascape::kubelet {
namespace {

void writeSetting(Value& root, const Topology& topology, std::string_view id, const std::string& text) {
    for (const Setting& setting : settingsFor(topology))
        if (setting.id == id)
            setting.write(root, text);
}

void followCpuFile(const Value& file, const Topology& topology, Value& root) {
    writeSetting(root, topology, "cpuManagerPolicy", file["policyName"].text());
    if (file["policyName"].text() != "static")
        return;
    const CpuSet shared = file["defaultCpuSet"].cpus() & topology.cpus;
    CpuSet unlisted = topology.cpus - shared;
    for (const Value& pod : file["entries"].fields())
        for (const Value& container : pod.fields())
            unlisted -= container.cpus();
    // A smaller machine would lack the highest CPUs; the lowest is missing only if the reservation is strict.
    if (unlisted.contains(topology.cpus.first())) {
        writeSetting(root, topology, "reservedSystemCPUs", unlisted.str());
        writeSetting(root, topology, "strict-cpu-reservation", "true");
        return;
    }
    // The reserved CPUs are among the shared ones, but the file does not say which.
    const Config config = readConfig(root["kubelet"], topology);
    if (!shared.empty() && (config.reservedSystemCpus.empty() || !shared.contains(config.reservedSystemCpus)))
        writeSetting(root, topology, "reservedSystemCPUs",
                     firstCpusByCore(topology, shared, config.cpuReservation.units()).str());
}

void followMemoryFile(const Value& file, Value& block) {
    block.set("memoryManagerPolicy", file["policyName"].text());
    std::map<int, std::int64_t> reserved;
    for (const Value& node : file["machineState"].fields())
        if (const Quantity bytes = node["memoryMap"]["memory"]["systemReserved"].quantity(); bytes.isPositive())
            reserved[parseNumber<int>(node.key()).value_or(-1)] = bytes.units();
    if (!reserved.empty())
        reserveMemory(block, reserved);
}

} // namespace

std::optional<CheckpointKind> checkpointKindOf(const Value& document) {
    if (!document.isMap() || !document["kind"].isNull())
        return std::nullopt;
    if (!document["policyName"].isNull() && !document["defaultCpuSet"].isNull())
        return CheckpointKind::Cpus;
    if (!document["policyName"].isNull() && !(document["machineState"].isNull() && document["checksum"].isNull()))
        return CheckpointKind::Memory;
    if (document["Data"].isMap() && !(document["Checksum"].isNull() && document["Data"]["PodDeviceEntries"].isNull()))
        return CheckpointKind::Devices;
    return std::nullopt;
}

std::vector<std::string> podUidsIn(const Value& checkpoint) {
    std::set<std::string> uids = setOf(checkpoint["entries"].fields(), &Value::key);
    for (const Value& entry : checkpoint["Data"]["PodDeviceEntries"].items())
        uids.insert(entry["PodUID"].text());
    return {uids.begin(), uids.end()};
}

NumaSet numaNodesIn(const Checkpoints& files) {
    NumaSet ids;
    const auto addKeys = [&](const Value& byNode) {
        for (const Value& node : byNode.isMap() ? byNode.fields() : std::span<const Value>())
            ids |= NumaSet::parse(node.key()).value_or(NumaSet());
    };
    for (const auto& [which, file] : files) {
        addKeys(file["machineState"]);
        for (const Value& entry : file["Data"]["PodDeviceEntries"].items())
            addKeys(entry["DeviceIDs"]);
    }
    return ids;
}

Value settingsShownBy(const Checkpoints& files, const Topology& topology, Value settings) {
    if (const auto file = files.find(CheckpointKind::Cpus); file != files.end())
        followCpuFile(file->second, topology, settings);
    if (const auto file = files.find(CheckpointKind::Memory); file != files.end())
        followMemoryFile(file->second, settings.at("kubelet"));
    return settings;
}

} // namespace numascape::kubelet
