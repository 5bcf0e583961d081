#include "ui/panels/map/numa_loads.h"

namespace numascape::ui {
namespace {

bool inNamespace(const Pod& pod, Symbol namespaceName) {
    return namespaceName.empty() || pod.spec->namespaceName == namespaceName;
}

} // namespace

void Load::addCpu(PodClass podClass, std::int64_t millicores) {
    cpu = saturatingAdd(cpu, millicores);
    std::int64_t& share = cpuByClass[static_cast<std::size_t>(podClass)];
    share = saturatingAdd(share, millicores);
}

double fractionOf(std::int64_t amount, std::int64_t capacity) {
    return capacity > 0 ? static_cast<double>(amount) / static_cast<double>(capacity) : 0;
}

Load loadOf(const Node& node, Symbol namespaceName) {
    Load load{.cpuCapacity = node.allocatable.get(resource::cpu),
              .memoryCapacity = node.allocatable.get(resource::memory)};
    for (const Resident& resident : node.residents) {
        if (!inNamespace(resident.pod, namespaceName))
            continue;
        const PodSpec& spec = *resident.pod.spec;
        load.addCpu(spec.podClass, spec.request.get(resource::cpu));
        load.memory = saturatingAdd(load.memory, spec.request.get(resource::memory));
        // Reclaimed CPU is lent from what others request, so it shows in the mix but adds nothing to the total.
        std::int64_t& lent = load.cpuByClass[static_cast<std::size_t>(spec.podClass)];
        lent = saturatingAdd(lent, spec.request.get(resource::reclaimedMillicpu));
    }
    return load;
}

NumaLoads numaLoadsOf(const Node& node, Symbol namespaceName) {
    NumaLoads heat{.floating = loadOf(node, namespaceName)};
    const Topology* topology = node.topology();
    if (!topology)
        return heat;

    const Occupancy occupancy = node.agent->occupancy(node);
    const auto countedPod = [&](Symbol key) -> const PodSpec* {
        const Resident* resident = node.find(key);
        return resident && inNamespace(resident->pod, namespaceName) ? resident->pod.spec.get() : nullptr;
    };
    CpuSet taken;
    CpuSet reserved;
    std::vector<std::pair<PodClass, const CpuSet*>> owned;
    for (const CpuGroup& group : occupancy.groups) {
        if (group.kind == CpuGroup::Kind::Pool || group.kind == CpuGroup::Kind::Idle)
            continue;
        taken |= group.cpus;
        if (group.kind == CpuGroup::Kind::Reserved) {
            reserved |= group.cpus;
            continue;
        }
        const std::int64_t millicores = group.cpus.size() * std::int64_t{1000};
        heat.floating.cpuCapacity -= millicores;
        if (const PodSpec* spec = group.pods.empty() ? nullptr : countedPod(group.pods.front())) {
            owned.emplace_back(spec->podClass, &group.cpus);
            heat.floating.addCpu(spec->podClass, -std::min(millicores, spec->request.get(resource::cpu)));
        }
    }

    for (const NumaNode& numa : topology->numaNodes) {
        if (numa.cpus.empty() && numa.memory == 0)
            continue;
        NumaLoads::Cell cell{
            numa.id,
            {.cpuCapacity = (numa.cpus - reserved).size() * std::int64_t{1000}, .memoryCapacity = numa.memory},
            numa.cpus.size() - numa.cpus.countIn(taken)};
        for (const auto& [podClass, cpus] : owned)
            cell.pinned.addCpu(podClass, numa.cpus.countIn(*cpus) * std::int64_t{1000});
        for (const MemoryShare& share : occupancy.memory) {
            if (share.numaNode != numa.id)
                continue;
            if (share.pod.empty()) {
                cell.pinned.memoryCapacity -= share.bytes;
                continue;
            }
            const std::int64_t ordinary = share.type == resource::memory ? share.bytes : 0;
            heat.floating.memoryCapacity -= ordinary;
            if (countedPod(share.pod)) {
                cell.pinned.memory += share.bytes;
                heat.floating.memory -= ordinary;
            }
        }
        heat.cells.push_back(cell);
    }
    heat.floating.memory = std::max<std::int64_t>(heat.floating.memory, 0);
    return heat;
}

} // namespace numascape::ui
