#pragma once

#include "core/io/assembly/assembly.h"

#include <unordered_set>

namespace numascape::io {

/// Which of the input's workloads each pod belongs to, and so how many more each must make.
class Ownership {
public:
    explicit Ownership(const Inventory& inventory);

    void count(const PodSpecPtr& spec, Symbol node, PodObject::Phase phase);
    /// Once every pod is counted.
    std::int64_t missing(const Workload& workload) const;
    /// Whether a DaemonSet has a pod on that node, or on its way there.
    bool covers(const Workload& daemonSet, Symbol node) const;

private:
    struct Held {
        std::int64_t active = 0;
        std::int64_t succeeded = 0;
        std::unordered_set<Symbol> nodes;
        std::vector<const Workload*> jobs; ///< Of a CronJob.
    };

    const Workload* find(Workload::Kind kind, Symbol namespaceName, Symbol name) const;
    const Workload* findOwner(Symbol namespaceName, const Owner& owner) const;
    const Workload* controllerOf(const Workload& workload) const;
    const Workload* findBySelector(Workload::Kind kind, const PodSpec& spec) const;
    const Workload* findBehindMissingOwner(const PodSpec& spec) const;
    const Workload* workloadOf(const PodSpec& spec) const;

    std::map<std::tuple<Workload::Kind, Symbol, Symbol>, const Workload*> workloads_;
    std::unordered_map<const PodSpec*, const Workload*> resolved_;
    std::unordered_map<const Workload*, Held> held_;
};

} // namespace numascape::io
