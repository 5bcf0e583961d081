#pragma once

#include "core/model/node.h"
#include "core/model/version_rules.h"

#include <algorithm>

/// Newer API servers copy a node's zone and region onto each pod that is bound to it. Replicas share their spec across
/// nodes, so the labels are added only while matching, and only for a selector that reads them.
namespace numascape::scheduling::kube {

inline bool readsBoundLabels(const std::optional<Selector>& selector, KubernetesVersion version) {
    const auto reads = [](const Requirement& each) { return each.key == label::zone || each.key == label::region; };
    return selector && std::ranges::any_of(selector->requirements, reads) &&
           applies(VersionRule::BoundPodsGainZone, version);
}

/// All that a selector sees of the pod on that node.
inline PodSpec asBoundTo(const NodeSpec& node, const PodSpec& spec) {
    PodSpec bound{.namespaceName = spec.namespaceName, .labels = spec.labels, .deleting = spec.deleting};
    for (const Symbol key : {label::zone, label::region})
        if (const Symbol* value = node.labels.find(key))
            bound.labels[key] = *value;
    return bound;
}

} // namespace numascape::scheduling::kube
