#include "core/model/managed_cluster.h"

#include "core/model/ranges.h"

#include <algorithm>

namespace numascape {
namespace {

bool needsToleration(const PodSpec& spec, Symbol name) {
    return resource::isExtended(name) && !spec.tolerates({name, {}, TaintEffect::NoSchedule});
}

} // namespace

bool isManagedNode(const NodeSpec& node) {
    return std::ranges::any_of(node.labels, [](const Labels::Entry& entry) {
        const std::string& key = entry.first.str();
        return key.starts_with("cloud.google.com/gke-") || key.starts_with("eks.amazonaws.com/") ||
               key.starts_with("alpha.eksctl.io/") || key.starts_with("kubernetes.azure.com/");
    });
}

bool heedsNamespaceSelectors(const NodeSpec& node) {
    static const Symbol openShift{"node.openshift.io/os_id"};
    static const Symbol aks{"kubernetes.azure.com/cluster"};
    return node.labels.contains(openShift) || node.labels.contains(aks);
}

bool lacksResourceTolerations(const PodSpec& spec) {
    return std::ranges::any_of(spec.request,
                               [&](const Resources::Entry& asked) { return needsToleration(spec, asked.first); });
}

void addResourceTolerations(PodSpec& spec) {
    for (const auto& [name, amount] : spec.request)
        if (needsToleration(spec, name))
            spec.tolerations.push_back({name, {}, true, TaintEffect::NoSchedule});
}

void addNamespaceSelector(PodSpec& spec, const Catalog& catalog) {
    const Labels* selector = findIn(catalog.namespaceNodeSelectors, spec.namespaceName);
    if (!selector)
        return;
    for (const auto& [key, value] : *selector)
        if (!spec.nodeSelector.contains(key))
            spec.nodeSelector[key] = value;
    // The API server would refuse a pod that contradicts it; here no node meets both.
    if (const Selector wanted = Selector::of(*selector); !wanted.matches(spec.nodeSelector))
        spec.nodeAffinity.alsoRequire({.labels = wanted});
}

Pod withPluginDefaults(const Pod& pod, std::span<const NodePtr> nodes, const Catalog& catalog) {
    const bool tolerates = lacksResourceTolerations(*pod.spec) &&
                           std::ranges::any_of(nodes, [](const NodePtr& node) { return isManagedNode(*node->spec); });
    if (!tolerates && !catalog.namespaceNodeSelectors.contains(pod.spec->namespaceName))
        return pod;
    auto spec = std::make_shared<PodSpec>(*pod.spec);
    addNamespaceSelector(*spec, catalog);
    if (tolerates)
        addResourceTolerations(*spec);
    // Replicas keep sharing a spec that was complete already.
    return *spec == *pod.spec ? pod : Pod{pod.key, std::move(spec)};
}

} // namespace numascape
