#include "core/planning/update_explanation.h"

namespace numascape {

namespace {

/// All that a running pod has on its node.
struct Footing {
    Footing(Symbol key, const Node& node) {
        const Pod& pod = node.find(key)->pod;
        podClass = pod.spec->podClass;
        for (const CpuGroup& group : node.agent->occupancy(node).groups)
            if (std::ranges::count(group.pods, key) > 0) {
                cpus |= group.cpus;
                if (!group.name.empty())
                    pools.push_back(group.name);
            }
        for (const Grant& grant : node.agent->grantsOf(pod)) {
            memoryNodes |= grant.memoryNodes;
            devices.insert(devices.end(), grant.devices.begin(), grant.devices.end());
            if (!grant.nic.empty())
                devices.push_back(grant.nic);
        }
    }

    PodClass podClass;
    std::vector<std::string> pools;
    CpuSet cpus;
    NumaSet memoryNodes;
    std::vector<std::string> devices;
};

Phrase cellOf(PodClass podClass) {
    return titleOf(podClass);
}

template <typename Tag>
Phrase cellOf(const IdSet<Tag>& ids) {
    return ids.empty() ? phrase("map", "none") : Phrase(ids);
}

Phrase cellOf(const std::vector<std::string>& names) {
    return names.empty() ? phrase("map", "none") : listOf({names.begin(), names.end()});
}

} // namespace

Section explainUpdate(Symbol pod, const Node& before, const Node& after) {
    const Footing was(pod, before);
    const Footing now(pod, after);
    Table table{.header = {{}, phrase("judge", "Before"), phrase("judge", "After")}};
    const auto addRow = [&](Phrase what, const auto& old, const auto& current, Spot spot = {}) {
        const bool stays = old == current;
        table.rows.push_back({{std::move(what), cellOf(old), stays ? phrase("judge", "the same") : cellOf(current)},
                              stays ? Tone::Muted : Tone::Plain,
                              std::move(spot)});
    };
    addRow(phrase("column", "QoS"), was.podClass, now.podClass);
    addRow(phrase("katalyst", "Pool"), was.pools, now.pools);
    addRow(phrase("column", "CPUs"), was.cpus, now.cpus, {.cpus = now.cpus});
    addRow(phrase("judge", "Memory on NUMA"), was.memoryNodes, now.memoryNodes, {.numaNodes = now.memoryNodes});
    if (!was.devices.empty() || !now.devices.empty())
        addRow(phrase("judge", "Devices"), was.devices, now.devices);
    return {.title = phrase("judge", "What the last change moved"), .table = std::move(table)};
}

} // namespace numascape
