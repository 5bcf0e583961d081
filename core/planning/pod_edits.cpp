#include "core/planning/pod_edits.h"

#include "core/model/claims.h"

#include <algorithm>
#include <utility>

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
    for (const Pod& pod : *cluster.pending)
        keys_.push_back(pod.key);
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            keys_.push_back(resident.pod.key);
}

bool PodCopier::isTaken(Symbol key) {
    // Reading the text of every key takes hundreds of times as long as comparing them all, and few copies are usual.
    constexpr std::int64_t mostCompared = 48;
    if (made_ <= mostCompared)
        return std::ranges::find(keys_, key) != keys_.end();
    for (const Symbol each : std::exchange(keys_, {}))
        if (each.str().find(copyMark) != std::string::npos)
            taken_.insert(each);
    return taken_.contains(key);
}

Pod PodCopier::copyOf(const Pod& original) {
    const std::string stem = std::string(original.name()).append(copyMark);
    Pod copy;
    do
        copy = makePod(stem + std::to_string(++made_), original.spec);
    while (isTaken(copy.key));
    copy.spec = withClaimsOfReplica(original, copy.name(), *catalog_);
    return copy;
}

} // namespace numascape
