#include "core/planning/pod_edits.h"

#include "core/model/claims.h"

namespace numascape {

namespace {

constexpr std::string_view copyMark = "-copy-";

void setAmount(Quantities& requests, Quantities& limits, Symbol name, Quantity amount) {
    if (const Quantity* limit = limits.find(name); limit && (*limit == requests.get(name) || *limit < amount))
        limits[name] = amount;
    requests[name] = amount;
}

} // namespace

void setRequest(Container& container, Symbol resourceName, Quantity amount) {
    setAmount(container.requests, container.limits, resourceName, amount);
    container.resized.reset();
}

Quantity largestRequest(const PodSpec& spec, Symbol resourceName) {
    Quantity largest = spec.podRequests.get(resourceName);
    for (const std::vector<Container>* containers : {&spec.initContainers, &spec.containers})
        for (const Container& container : *containers)
            largest = std::max(largest, container.requests.get(resourceName));
    return largest;
}

PodSpecPtr withLargestRequest(PodSpec spec, Symbol resourceName, Quantity amount) {
    const Quantity largest = largestRequest(spec, resourceName);
    spec.forgetResize();
    if (spec.podRequests.contains(resourceName))
        setAmount(spec.podRequests, spec.podLimits, resourceName, amount);
    for (std::vector<Container>* containers : {&spec.initContainers, &spec.containers})
        for (Container& container : *containers)
            if (const Quantity request = container.requests.get(resourceName); request == largest || request > amount)
                setRequest(container, resourceName, amount);
    return makePodSpec(std::move(spec));
}

std::vector<Step> stepsToMakePending(const Cluster& cluster, const Pod& pod) {
    const std::optional<Cluster::Located> found = cluster.findPod(pod.key);
    if (!found)
        return {step::AddPods{{pod}}};
    std::vector<Step> steps;
    if (found->node)
        steps.emplace_back(step::Remove{pod.key});
    if (found->pod != pod)
        steps.emplace_back(step::EditPod{pod.key, pod});
    return steps;
}

PodCopier::PodCopier(const Cluster& cluster) : catalog_(cluster.catalog) {
    const auto note = [&](const Pod& pod) {
        if (pod.key.str().find(copyMark) != std::string::npos)
            taken_.insert(pod.key);
    };
    std::ranges::for_each(*cluster.pending, note);
    for (const NodePtr& node : cluster.nodes)
        std::ranges::for_each(node->residents, note, &Resident::pod);
}

Pod PodCopier::copyOf(const Pod& original) {
    const std::string stem = std::string(original.name()).append(copyMark);
    Pod copy;
    do
        copy = makePod(stem + std::to_string(++made_), original.spec);
    while (taken_.contains(copy.key));
    copy.spec = withClaimsOfReplica(original, copy.name(), *catalog_);
    return copy;
}

} // namespace numascape
