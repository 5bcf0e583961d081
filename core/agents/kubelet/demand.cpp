#include "core/agents/kubelet/demand.h"

#include "core/model/version_rules.h"

namespace numascape::kubelet {

std::optional<std::size_t> indexOfContainer(const PodSpec& pod, std::string_view name) {
    for (std::size_t index = 0; index < containerCount(pod); ++index)
        if (containerAt(pod, index).name == name)
            return index;
    return std::nullopt;
}

bool isPinnable(const PodSpec& pod, KubernetesVersion kubelet) {
    return pod.qosOfContainers == QosClass::Guaranteed &&
           (!pod.hasPodResources() || applies(pod.emptyPodResources ? VersionRule::EmptyPodResourcesHarmless
                                                                    : VersionRule::KubeletIgnoresPodResources,
                                              kubelet));
}

bool mayNeedManagers(const PodSpec& pod, const Setup& setup) {
    if (isPinnable(pod, setup.version) && (setup.config.staticCpus || setup.config.staticMemory))
        return true;
    for (const auto& [name, devices] : setup.deviceKinds)
        for (std::size_t index = 0; index < containerCount(pod); ++index)
            if (containerAt(pod, index).limits.contains(name))
                return true;
    return false;
}

Demand demandOf(const Container& container, const PodSpec& pod, const Setup& setup) {
    Demand demand;
    if (isPinnable(pod, setup.version)) {
        for (const auto& [name, amount] : container.requests) {
            if (name == resource::cpu)
                demand.cpus = setup.config.staticCpus && amount.isWhole() ? amount.units() : 0;
            else if (setup.config.staticMemory && (name == resource::memory || resource::isHugepages(name)))
                demand.memory[name] = amount.units();
        }
    }
    for (const auto& [name, devices] : setup.deviceKinds)
        if (const Quantity* limit = container.limits.find(name))
            demand.devices[name] = limit->units();
    return demand;
}

Demand totalDemandOf(const PodSpec& pod, const Setup& setup) {
    if (pod.initContainers.empty() && pod.containers.size() == 1)
        return demandOf(pod.containers.front(), pod, setup);
    const Quantities totals = pod.total([&](const Container& container) {
        Demand demand = demandOf(container, pod, setup);
        Quantities amounts = toQuantities(demand.memory += demand.devices);
        amounts[resource::cpu] = Quantity::fromUnits(demand.cpus);
        return amounts;
    });
    Demand total;
    for (const auto& entry : totals) {
        const Symbol name = entry.first;
        const auto asks = [&](const Container& container) { return container.requests.contains(name); };
        if (name == resource::cpu)
            total.cpus = entry.second.units();
        else if (setup.deviceKinds.contains(name))
            total.devices[name] = entry.second.units();
        else if (std::ranges::any_of(pod.containers, asks)) // upstream forgets what only init containers ask for
            total.memory[name] = entry.second.units();
    }
    return total;
}

} // namespace numascape::kubelet
