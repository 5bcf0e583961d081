#pragma once

#include "core/planning/engine.h"
#include "core/planning/step.h"

#include <vector>

namespace numascape {

/// Which version each part of a cluster has.
struct ClusterVersions {
    KubernetesVersion controlPlane;
    std::vector<KubernetesVersion> kubelets; ///< By NodeIndex.

    static ClusterVersions of(const Cluster& cluster);
    /// Throws InputError if the pool is not there.
    static ClusterVersions after(const Cluster& cluster, const step::Upgrade& step);
    bool operator==(const ClusterVersions&) const = default;
};

/// With that version in its spec, and nothing else changed. The same pointer if it has it already.
NodePtr withKubeletVersion(const NodePtr& node, KubernetesVersion version);
/// The natural next step: the control plane's version while a kubelet lags behind it, and otherwise the one after.
KubernetesVersion nextVersionOf(const Cluster& cluster);

/// Throws InputError if the pool is not there, or a kubelet would not start.
ChangeResult applyChange(Engine& engine, const step::Upgrade& step);

} // namespace numascape
