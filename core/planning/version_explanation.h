#pragma once

#include "core/model/cluster.h"
#include "core/model/version_rules.h"

#include <optional>

namespace numascape {

/// What that version does about the rule, and that this was only read if it was.
Phrase describe(const VersionRuleInfo& rule, KubernetesVersion version);

/// The rules that bear on the pod on that node, which does not hold it, and that differ in another kubelet of the
/// cluster or in the default version. Nothing if there is none, and no version needs a word of caution.
std::optional<Section> explainVersions(const Pod& pod, const Node& node, const Catalog& catalog,
                                       const std::set<KubernetesVersion>& kubelets);

/// For a pod that the node refuses: that another of the cluster's kubelet versions would not. Empty if all would.
Phrase nameAdmittingKubelet(const Pod& pod, const Node& node, const std::set<KubernetesVersion>& kubelets);

/// Why a pod that is being resized counts for another amount than its spec asks for; empty if it does not.
Phrase describeResize(const Pod& pod, Symbol resourceName);

} // namespace numascape
