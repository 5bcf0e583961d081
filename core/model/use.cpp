#include "core/model/use.h"

#include "core/model/ranges.h"

#include <algorithm>
#include <span>

namespace numascape {
namespace {

void addKnown(std::optional<std::int64_t>& total, std::optional<std::int64_t> more) {
    if (more)
        total = saturatingAdd(total.value_or(0), *more);
}

PodUse sumOfContainers(const Pod& pod, const Catalog& catalog, Statistic figure, std::span<const Grant> leftOut) {
    PodUse sum;
    if (!catalog.use)
        return sum;
    const std::vector<ContainerUse>* containers = nullptr;
    if (const auto own = catalog.use->pods.find(pod.key); own != catalog.use->pods.end()) {
        containers = &own->second;
    } else if (const auto others = catalog.use->workloads.find(workloadOf(pod, catalog));
               others != catalog.use->workloads.end()) {
        containers = &others->second.containers;
        sum.estimated = true;
    } else {
        return sum;
    }
    for (const ContainerUse& container : *containers) {
        if (!leftOut.empty() &&
            (container.name.empty() || std::ranges::count(leftOut, container.name.str(), &Grant::container) > 0))
            continue;
        if (container.cpu.known())
            addKnown(sum.cpuMilli, container.cpu[figure]);
        if (container.memory.known())
            addKnown(sum.memory, container.memory[figure]);
    }
    return sum;
}

} // namespace

std::optional<std::int64_t> PodUse::of(Symbol resourceName) const {
    if (resourceName == resource::cpu)
        return cpuMilli;
    return resourceName == resource::memory ? memory : std::nullopt;
}

PodUse useOf(const Pod& pod, const Catalog& catalog, Statistic figure) {
    return sumOfContainers(pod, catalog, figure, {});
}

PodUse unpinnedUseOf(const Pod& pod, const Node& node, const Catalog& catalog) {
    std::vector<Grant> pinned = node.agent->grantsOf(pod);
    std::erase_if(pinned, [](const Grant& grant) { return grant.cpus.empty() || grant.transient; });
    return sumOfContainers(pod, catalog, Statistic::Mean, pinned);
}

std::optional<std::int64_t> UseTotal::of(Symbol resourceName) const {
    return PodUse{cpuMilli, memory}.of(resourceName);
}

UseTotal& UseTotal::operator+=(const PodUse& pod) {
    addKnown(cpuMilli, pod.cpuMilli);
    addKnown(memory, pod.memory);
    if (pod.known())
        ++(pod.estimated ? estimated : measured);
    else
        ++unknown;
    return *this;
}

UseTotal& UseTotal::operator+=(const UseTotal& more) {
    addKnown(cpuMilli, more.cpuMilli);
    addKnown(memory, more.memory);
    measured += more.measured;
    estimated += more.estimated;
    unknown += more.unknown;
    return *this;
}

UseTotal useOf(const Node& node, const Catalog& catalog, Symbol namespaceName) {
    UseTotal total;
    for (const Resident& resident : node.residents)
        if (namespaceName.empty() || resident.pod.spec->namespaceName == namespaceName)
            total += useOf(resident.pod, catalog);
    return total;
}

UseTotal useOf(const Workload& workload, const Catalog& catalog) {
    UseTotal total;
    for (const Cluster::Located& each : workload.pods)
        if (each.node)
            total += useOf(each.pod, catalog);
    return total;
}

UseTotal useOf(const Cluster& cluster) {
    return sumOf(cluster.nodes, [&](const NodePtr& node) { return useOf(*node, *cluster.catalog); });
}

bool isOverused(const Node& node, const Catalog& catalog) {
    if (!catalog.use)
        return false;
    const UseTotal used = useOf(node, catalog);
    return used.cpuMilli > node.allocatable.get(resource::cpu) || used.memory > node.allocatable.get(resource::memory);
}

} // namespace numascape
