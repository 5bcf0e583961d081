#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// Names a workload in terms that outlive the names of its pods.
struct WorkloadId {
    Symbol namespaceName;
    Symbol name;
    Symbol kind; ///< Such as "Deployment"; "Pod" for a pod without a controller.
    auto operator<=>(const WorkloadId&) const = default;
};

/// The pod's top controller: a Deployment rather than its ReplicaSet, and a CronJob rather than its Job. It follows
/// `Catalog::owners`, and where that has no entry, the names and labels that controllers give to what they make.
WorkloadId workloadOf(const Pod& pod, const Catalog& catalog);

/// Whether an autoscaler adds replicas to the workload when it requests less of that resource.
bool isAutoscaledBy(Symbol resourceName, const WorkloadId& workload, const Catalog& catalog);

/// The pods of one top controller in one state of a cluster.
struct Workload {
    WorkloadId id;
    /// "namespace/name", or "namespace/kind/name" where workloads of several kinds have that name.
    std::string key;
    std::vector<Cluster::Located> pods; ///< The running pods in the order of their nodes, then the pending ones.
    std::int64_t running = 0;
    Resources requested; ///< The sum over the running pods.

    std::int64_t pending() const { return std::ssize(pods) - running; }
};

/// Every workload that has a pod, in order of id. It visits each pod once, so keep the result as long as the state.
std::vector<Workload> workloadsOf(const Cluster& cluster);

} // namespace numascape
