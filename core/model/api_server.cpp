#include "core/model/api_server.h"

#include "core/model/pod_requests.h"
#include "core/model/version_rules.h"

#include <algorithm>
#include <utility>

namespace numascape {
namespace {

/// Returns whether any term has label keys.
bool mergeLabelKeys(PodAffinity& affinity, KubernetesVersion version) {
    bool any = false;
    const auto follow = [&](PodTerm& term) {
        if (term.byLabelKeys.empty())
            return;
        any = true;
        term.setLabelKeysMerged(!applies(VersionRule::NoAffinityLabelKeys, version));
    };
    std::ranges::for_each(affinity.required, follow);
    std::ranges::for_each(affinity.preferred, follow, &Weighted<PodTerm>::term);
    return any;
}

void defaultPodResources(PodSpec& spec) {
    if (spec.podRequests.empty() && spec.podLimits.empty())
        return;
    for (const auto& [name, limit] : spec.total(&Container::limits))
        if (resource::isHugepages(name) && !spec.podRequests.contains(name) && !spec.podLimits.contains(name))
            spec.podLimits[name] = limit;
    if (spec.podLimits.empty() && !applies(VersionRule::ResizingByTotals, spec.storedBy))
        return;
    for (const auto& [name, amount] : spec.total(&Container::requests))
        if ((name == resource::cpu || name == resource::memory) && !spec.podRequests.contains(name))
            spec.podRequests[name] = amount;
    for (const auto& [name, limit] : spec.podLimits)
        if (countsAtPodLevel(name) && !spec.podRequests.contains(name))
            spec.podRequests[name] = limit;
}

void followPodResources(PodSpec& spec) {
    const bool drops = applies(VersionRule::NoPodResources, spec.storedBy);
    if (drops && spec.hasPodResources()) {
        spec.droppedResources = {std::exchange(spec.podRequests, {}), std::exchange(spec.podLimits, {})};
        spec.emptyPodResources = false;
    } else if (!drops && spec.droppedResources) {
        spec.podRequests = std::move(spec.droppedResources->requests);
        spec.podLimits = std::move(spec.droppedResources->limits);
        spec.emptyPodResources = true;
        spec.droppedResources.reset();
    }
    spec.emptyPodResources &= spec.podRequests.empty() && spec.podLimits.empty();
    defaultPodResources(spec);
}

} // namespace

void followVersion(PodSpec& spec) {
    const bool hasResources = spec.hasPodResources() || spec.droppedResources;
    if (hasResources)
        followPodResources(spec);
    const auto isResized = [](const Container& container) { return container.resized.has_value(); };
    const bool hasStatus = spec.resized || std::ranges::any_of(spec.containers, isResized) ||
                           std::ranges::any_of(spec.initContainers, isResized);
    spec.resizeInfeasible &= hasStatus;
    spec.resizing = hasStatus && !applies(VersionRule::NoResizing, spec.storedBy);
    spec.dependsOnVersion = hasResources || hasStatus;
    for (PodAffinity* affinity : {&spec.affinity, &spec.antiAffinity})
        spec.dependsOnVersion |= mergeLabelKeys(*affinity, spec.storedBy);
    if (!spec.dependsOnVersion)
        spec.storedBy = {};
}

bool ApiServer::changes(const Node& node) const {
    return std::ranges::any_of(node.residents, [&](const Resident& resident) { return changes(*resident.pod.spec); });
}

Pod ApiServer::stored(const Pod& pod) {
    if (!changes(*pod.spec))
        return pod;
    PodSpecPtr& known = known_[pod.spec];
    if (!known) {
        PodSpec spec = *pod.spec;
        spec.storedBy = version_;
        known = makePodSpec(std::move(spec));
    }
    return {pod.key, known};
}

NodePtr ApiServer::stored(const NodePtr& node) {
    if (!changes(*node))
        return node;
    auto changed = std::make_shared<Node>(*node);
    changed->takeResidentsOf({});
    for (const Resident& resident : node->residents)
        changed->add({stored(resident.pod), resident.provenance, resident.startTime});
    changed->hold(node->claims);
    return changed;
}

Catalog ApiServer::stored(Catalog catalog) {
    catalog.schedulerVersion = version_;
    for (std::vector<Pod>* templates : {&catalog.daemonSets, &catalog.idleWorkloads})
        for (Pod& pod : *templates)
            pod = stored(pod);
    for (RefusedPod& refused : catalog.refusedPods)
        refused.pod = stored(refused.pod);
    return catalog;
}

Cluster ApiServer::stored(Cluster cluster) {
    for (NodePtr& node : cluster.nodes)
        node = stored(node);
    auto pending = std::make_shared<std::vector<Pod>>(*cluster.pending);
    for (Pod& pod : *pending)
        pod = stored(pod);
    cluster.pending = std::move(pending);
    cluster.catalog = std::make_shared<Catalog>(stored(*cluster.catalog));
    return cluster;
}

} // namespace numascape
