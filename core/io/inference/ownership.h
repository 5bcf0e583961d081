#pragma once

#include "core/io/assembly/assembly.h"

#include <unordered_set>

namespace numascape::io {

/// Which of the input's workloads each pod belongs to, and so how many more each must make.
class Ownership {
public:
    explicit Ownership(const Inventory& inventory);

    void count(const PodSpecPtr& spec, Symbol node, PodObject::Phase phase);
    /// How many pods the workload must still make. Call this and the next two after every pod has been counted.
    std::int64_t missing(const WorkloadObject& workload) const;
    /// Whether a DaemonSet has a pod on that node, or on its way there.
    bool covers(const WorkloadObject& daemonSet, Symbol node) const;
    /// Records in `Catalog::owners` what the input's workloads show, so that `workloadOf` finds the top controllers.
    void addOwnersTo(Catalog& catalog) const;

private:
    struct Held {
        std::int64_t active = 0;
        std::int64_t succeeded = 0;
        std::unordered_set<Symbol> nodes;
        std::vector<const WorkloadObject*> jobs; ///< Of a CronJob.
    };

    const WorkloadObject* find(WorkloadObject::Kind kind, Symbol namespaceName, Symbol name) const;
    const WorkloadObject* findOwner(Symbol namespaceName, const Owner& owner) const;
    const WorkloadObject* controllerOf(const WorkloadObject& workload) const;
    const WorkloadObject* findBySelector(WorkloadObject::Kind kind, const PodSpec& spec) const;
    const WorkloadObject* findBehindMissingOwner(const PodSpec& spec) const;
    const WorkloadObject* findWorkload(const PodSpec& spec) const;

    std::map<std::tuple<WorkloadObject::Kind, Symbol, Symbol>, const WorkloadObject*> workloads_;
    std::unordered_map<const PodSpec*, const WorkloadObject*> resolved_;
    std::vector<std::pair<Owner, const WorkloadObject*>> directOwners_; ///< Of the counted pods, with their workloads.
    std::unordered_map<const WorkloadObject*, Held> held_;
};

} // namespace numascape::io
