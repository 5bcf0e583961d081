#pragma once

#include "core/model/workload.h"
#include "core/planning/engine.h"

namespace numascape {

/// The pods of one workload as its controller counts them: without those that are ending.
class Replicas {
public:
    /// Throws InputError if there is no such workload, or several where its kind is left empty.
    Replicas(const Cluster& cluster, const WorkloadId& wanted);

    const WorkloadId& id() const { return id_; }
    /// The running pods in the order of their nodes, then the pending ones.
    const std::vector<Cluster::Located>& pods() const { return pods_; }
    std::int64_t count() const { return std::ssize(pods_); }
    /// The pod that a new replica is made after.
    const Pod& model() const { return model_; }
    /// The same, as an entry of `Catalog::idleWorkloads`.
    Pod idleTemplate() const;
    /// Throws InputError for a workload that has no number of replicas.
    void requireScalable() const;

    /// So many more replicas, under unused names.
    std::vector<Pod> make(Engine& engine, std::int64_t more) const;
    /// The pods that the controller would end in order to be left with `kept`.
    std::vector<Cluster::Located> surplus(const Cluster& cluster, std::int64_t kept) const;

private:
    bool isStateful() const { return id_.kind == "StatefulSet"; }

    std::shared_ptr<const Catalog> catalog_;
    WorkloadId id_;
    std::vector<Cluster::Located> pods_;
    Pod model_;
};

/// Whether it has a number of replicas.
inline bool isScalable(const WorkloadId& workload) {
    return workload.kind != "Pod" && workload.kind != "DaemonSet";
}

/// "namespace/name", or "namespace/kind/name" if it has a kind.
std::string keyOf(const WorkloadId& workload);
/// Reads such a key, or a name alone, which is in the default namespace.
WorkloadId parseWorkloadKey(std::string_view key);

} // namespace numascape
