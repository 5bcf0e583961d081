#include "core/model/managed_cluster.h"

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

Pod withResourceTolerations(const Pod& pod, std::span<const NodePtr> nodes) {
    if (!lacksResourceTolerations(*pod.spec) ||
        std::ranges::none_of(nodes, [](const NodePtr& node) { return isManagedNode(*node->spec); }))
        return pod;
    auto spec = std::make_shared<PodSpec>(*pod.spec);
    addResourceTolerations(*spec);
    return {pod.key, std::move(spec)};
}

} // namespace numascape
