#include "core/io/objects/template_change.h"

#include "core/io/objects/pod_object.h"
#include "core/model/admission_objects.h"
#include "core/model/cluster.h"

namespace numascape::io {
namespace {

template <typename Entries>
bool holdsAll(const Entries& held, const Entries& wanted) {
    return std::ranges::all_of(wanted, [&](const auto& entry) { return std::ranges::count(held, entry) > 0; });
}

bool fulfilsAmounts(const Quantities& held, const Quantities& wanted, bool mayHaveDefaults) {
    return holdsAll(held, wanted) && (mayHaveDefaults || (held.get(resource::cpu) == wanted.get(resource::cpu) &&
                                                          held.get(resource::memory) == wanted.get(resource::memory)));
}

bool fulfilsContainers(const std::vector<Container>& held, const std::vector<Container>& wanted, bool mayHaveDefaults) {
    return std::ranges::all_of(wanted, [&](const Container& container) {
        const auto same = std::ranges::find(held, container.name, &Container::name);
        return same != held.end() && same->hostPorts == container.hostPorts &&
               fulfilsAmounts(same->requests, container.requests, mayHaveDefaults) &&
               fulfilsAmounts(same->limits, container.limits, mayHaveDefaults);
    });
}

/// They count as written, since older API servers drop them.
bool fulfilsPodResources(const PodSpec& pod, const PodSpec& wanted) {
    const PodResources held = pod.writtenResources();
    return holdsAll(held.requests, wanted.podRequests) && holdsAll(held.limits, wanted.podLimits);
}

/// The selectors are left out: the API server adds a pod's own revision to them.
bool fulfilsPodRules(const PodSpec& pod, const PodSpec& wanted) {
    const auto alike = [](const PodAffinity& left, const PodAffinity& right) {
        return std::ranges::equal(left.required, right.required, {}, &PodTerm::topologyKey, &PodTerm::topologyKey) &&
               left.preferred.size() == right.preferred.size();
    };
    const auto outline = [](const SpreadConstraint& spread) {
        return std::tuple(spread.topologyKey, spread.maxSkew, spread.minDomains, spread.required);
    };
    return alike(pod.affinity, wanted.affinity) && alike(pod.antiAffinity, wanted.antiAffinity) &&
           std::ranges::equal(pod.spread, wanted.spread, {}, outline, outline);
}

bool fulfilsNodeRules(const PodSpec& pod, const PodSpec& wanted) {
    const bool toleratesAll = std::ranges::count(pod.tolerations, Toleration{.anyValue = true}) > 0;
    // A DaemonSet's controller replaces the affinity of each pod, and adds tolerations that differ by version.
    return holdsAll(pod.nodeSelector, wanted.nodeSelector) &&
           (wanted.isDaemon() || (pod.nodeAffinity == wanted.nodeAffinity &&
                                  (toleratesAll || std::ranges::all_of(wanted.tolerations, [&](const Toleration& each) {
                                       return each.key.str().starts_with("node.kubernetes.io/") ||
                                              wanted.request.contains(each.key) ||
                                              std::ranges::count(pod.tolerations, each) > 0;
                                   }))));
}

bool fulfilsClaims(const PodSpec& pod, const PodSpec& wanted) {
    const auto asWritten = [](const PodResourceClaim& entry) {
        return std::tuple(entry.name, entry.isShared() ? entry.claim : Symbol(), entry.claimTemplate);
    };
    return std::ranges::all_of(wanted.resourceClaims, [&](const PodResourceClaim& entry) {
        return std::ranges::count(pod.resourceClaims, asWritten(entry), asWritten) > 0;
    });
}

} // namespace

bool fulfils(const PodSpec& pod, const PodSpec& wanted, bool mayHaveDefaults) {
    SymbolMap<std::string> annotations = wanted.annotations;
    annotations.erase(missingPriorityClass);
    annotations.erase(missingRuntimeClass);
    return fulfilsContainers(pod.containers, wanted.containers, mayHaveDefaults) &&
           fulfilsContainers(pod.initContainers, wanted.initContainers, mayHaveDefaults) &&
           fulfilsPodResources(pod, wanted) && holdsAll(pod.annotations, annotations) &&
           (wanted.priority == 0 || wanted.priority == pod.priority) &&
           (wanted.schedulerName == defaultScheduler || wanted.schedulerName == pod.schedulerName) &&
           fulfilsNodeRules(pod, wanted) && fulfilsPodRules(pod, wanted) && fulfilsClaims(pod, wanted);
}

} // namespace numascape::io
