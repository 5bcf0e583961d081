#include "core/agents/kubelet/state.h"

#include "core/agents/kubelet/demand.h"

namespace numascape::kubelet {

Holding combined(const Holdings& holdings) {
    Holding all;
    for (const Holding& holding : holdings) {
        all.cpus |= holding.cpus;
        all.devices |= holding.devices;
    }
    return all;
}

Mask nodesUsedBy(const Holding& holding, const Setup& setup) {
    return setup.numa.nodesOf(holding.cpus) | holding.memoryNodes | setup.nodesOf(holding.devices);
}

void Pools::finishInitContainers(const PodSpec& pod, Holdings& holdings) {
    for (std::size_t index = 0; index < holdings.size(); ++index) {
        if (!isPlainInitContainer(pod, index))
            continue;
        for (const Block& block : holdings[index].blocks)
            memory.release(block);
        holdings[index].blocks.clear();
    }
}

void Pools::takeBack(const Holdings& holdings) {
    for (const Holding& holding : holdings) {
        sharedCpus |= holding.cpus;
        usedDevices -= holding.devices;
        for (const Block& block : holding.blocks)
            memory.release(block);
    }
}

const Holder* State::find(Symbol podKey) const {
    const auto found = std::ranges::find(holders, podKey, [](const auto& holder) { return holder->pod.key; });
    return found == holders.end() ? nullptr : found->get();
}

void State::record(const Pod& pod, Holdings holdings) {
    if (!std::ranges::all_of(holdings, &Holding::empty))
        holders.push_back(std::make_shared<const Holder>(Holder{pod, std::move(holdings)}));
}

void State::accept(const Pod& pod, Holdings holdings, Pools left) {
    pools = std::move(left);
    pools.finishInitContainers(*pod.spec, holdings);
    record(pod, std::move(holdings));
}

std::vector<Grant> grantsFor(const PodSpec& pod, const Holdings& holdings, const Setup& setup) {
    std::vector<Grant> grants(containerCount(pod));
    for (std::size_t index = 0; index < grants.size(); ++index) {
        Grant& grant = grants[index];
        grant.container = containerAt(pod, index).name;
        grant.transient = isPlainInitContainer(pod, index);
        if (index >= holdings.size())
            continue;
        grant.cpus = holdings[index].cpus;
        grant.memoryNodes = setup.numa.idsOf(holdings[index].memoryNodes);
        grant.devices = setup.sortedIdsOf(holdings[index].devices);
    }
    return grants;
}

} // namespace numascape::kubelet
