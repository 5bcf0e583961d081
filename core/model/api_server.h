#pragma once

#include "core/model/cluster.h"

#include <unordered_map>

namespace numascape {

/// Stores pods as one version of Kubernetes does, which drops some fields and counts others differently. The pods of a
/// Cluster are stored by its `schedulerVersion`. Nothing that was written is lost, so another version can take over.
class ApiServer {
public:
    explicit ApiServer(KubernetesVersion version) : version_(version) {}

    bool changes(const PodSpec& spec) const { return spec.dependsOnVersion && spec.storedBy != version_; }
    bool changes(const Node& node) const;
    /// Replicas go on sharing their spec.
    Pod stored(const Pod& pod);
    /// Its agent is not asked again. The same pointer if no pod changes.
    NodePtr stored(const NodePtr& node);
    /// With this version, and its templates stored.
    Catalog stored(Catalog catalog);
    Cluster stored(Cluster cluster);

private:
    KubernetesVersion version_;
    std::unordered_map<PodSpecPtr, PodSpecPtr> known_;
};

/// The part of `makePodSpec` that goes by `storedBy`: it drops or restores fields, and fills in pod-level defaults.
void followVersion(PodSpec& spec);

} // namespace numascape
