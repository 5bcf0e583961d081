#include "core/agents/kubelet/checkpoint.h"
#include "core/agents/kubelet/settings.h"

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
    } else if (const CpuSet assumed = root["kubelet"]["reservedSystemCPUs"].cpus();
               !shared.empty() && !shared.contains(assumed)) {
        const CpuSet& core = topology.cores[topology.places[shared.first()].core];
        writeSetting(root, topology, "reservedSystemCPUs",
                     ((shared.intersects(assumed) ? assumed : core) & shared).str());
    }
}

void followMemoryFile(const Value& file, Value& block) {
    block.set("memoryManagerPolicy", file["policyName"].text());
    block.erase("reservedMemory");
    Quantity total;
    for (const Value& node : file["machineState"].fields()) {
        if (const Quantity bytes = node["memoryMap"]["memory"]["systemReserved"].quantity(); bytes.isPositive()) {
            block.at("reservedMemory")
                .append(Value::map(
                    {{"numaNode", Value::number(node.key())}, {"limits", Value::map({{"memory", bytes.str()}})}}));
            total += bytes;
        }
    }
    if (!total.isPositive())
        return;
    // The file gives only the sum of the reservations and the eviction threshold.
    block.at("kubeReserved").set("memory", total.str());
    if (block["systemReserved"].isMap())
        block.at("systemReserved").erase("memory");
    block.at("evictionHard").set("memory.available", "0");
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
    std::set<std::string> uids;
    for (const Value& pod : checkpoint["entries"].fields())
        uids.insert(pod.key());
    for (const Value& entry : checkpoint["Data"]["PodDeviceEntries"].items())
        uids.insert(entry["PodUID"].text());
    return {uids.begin(), uids.end()};
}

Value settingsShownBy(const Checkpoints& files, const Topology& topology, Value settings) {
    if (const auto file = files.find(CheckpointKind::Cpus); file != files.end())
        followCpuFile(file->second, topology, settings);
    if (const auto file = files.find(CheckpointKind::Memory); file != files.end())
        followMemoryFile(file->second, settings.at("kubelet"));
    return settings;
}

} // namespace numascape::kubelet
