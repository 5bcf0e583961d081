#include "core/planning/pod_authoring.h"

#include "core/planning/pod_edits.h"

namespace numascape {
namespace {

Symbol reclaimedNameOf(Symbol name) {
    return name == resource::cpu      ? resource::reclaimedMillicpu
           : name == resource::memory ? resource::reclaimedMemory
                                      : Symbol();
}

void forEachContainer(PodSpec& spec, const std::function<void(Container&)>& change) {
    std::ranges::for_each(spec.initContainers, change);
    std::ranges::for_each(spec.containers, change);
}

void dropAmount(Container& container, Symbol name) {
    container.requests.erase(name);
    container.limits.erase(name);
    container.resized.reset();
}

void setReclaimedAmount(Container& container, Symbol name, Quantity amount) {
    askFor(container, reclaimedNameOf(name), name == resource::cpu ? Quantity::fromUnits(amount.milli()) : amount);
}

} // namespace

Quantity amountOf(const Container& container, Symbol name) {
    const Quantity* reclaimed = container.requests.find(reclaimedNameOf(name));
    if (!reclaimed)
        return container.requests.get(name);
    return name == resource::cpu ? Quantity::fromMilli(reclaimed->units()) : *reclaimed;
}

void askFor(Container& container, Symbol name, Quantity amount) {
    if (container.requests.contains(reclaimedNameOf(name)))
        return setReclaimedAmount(container, name, amount);
    if (!amount.isPositive())
        return dropAmount(container, name);
    setRequest(container, name, amount);
    if (resource::isExtended(name) || resource::isHugepages(name))
        container.limits[name] = amount;
}

void setQosClass(PodSpec& spec, QosClass qos) {
    setAsksReclaimed(spec, false);
    spec.podRequests = spec.podLimits = {};
    spec.emptyPodResources = false;
    spec.droppedResources.reset();
    spec.forgetResize();
    const Quantities least{{resource::cpu, Quantity::fromMilli(100)},
                           {resource::memory, Quantity::fromUnits(128 * mebibyte)}};
    forEachContainer(spec, [&](Container& container) {
        for (const auto& [name, fallback] : least) {
            const Quantity asked = container.requests.get(name);
            dropAmount(container, name);
            if (qos != QosClass::BestEffort)
                container.requests[name] = asked.isPositive() ? asked : fallback;
            if (qos == QosClass::Guaranteed)
                container.limits[name] = container.requests.get(name);
        }
    });
}

void setAsksReclaimed(PodSpec& spec, bool reclaimed) {
    forEachContainer(spec, [&](Container& container) {
        for (const Symbol name : {resource::cpu, resource::memory}) {
            if (container.requests.contains(reclaimedNameOf(name)) == reclaimed)
                continue;
            const Quantity amount = amountOf(container, name);
            dropAmount(container, reclaimed ? name : reclaimedNameOf(name));
            reclaimed ? setReclaimedAmount(container, name, amount) : askFor(container, name, amount);
        }
    });
}

std::vector<Pod> numberedPods(const Cluster& cluster, std::string_view stem, const PodSpecPtr& spec,
                              std::size_t count) {
    const std::string prefix = (spec->namespaceName.str() + '/').append(stem) + '-';
    std::unordered_set<Symbol> taken;
    const auto note = [&](const Pod& pod) {
        if (pod.key.str().starts_with(prefix))
            taken.insert(pod.key);
    };
    std::ranges::for_each(*cluster.pending, note);
    for (const NodePtr& node : cluster.nodes)
        std::ranges::for_each(node->residents, note, &Resident::pod);

    std::vector<Pod> pods;
    for (int number = 1; pods.size() < count; ++number)
        if (const Symbol key(prefix + std::to_string(number)); !taken.contains(key))
            pods.push_back({key, spec});
    return pods;
}

} // namespace numascape
