#pragma once

#include "core/io/assembly/assembly.h"

#include <unordered_set>

namespace numascape::io {

/// Which of the input's workloads each pod belongs to, and so how many more each must make.
class Ownership {
public:
    struct HeldPod {
        Pod pod;
        Symbol node;
    };

    explicit Ownership(const Inventory& inventory);

    /// Call this for every pod before anything below.
    void count(const Pod& pod, Symbol node, PodObject::Phase phase);
    /// Those that have not finished, in the order in which they were counted.
    const std::vector<HeldPod>& podsOf(const WorkloadObject& workload) const { return held_.at(&workload).active; }
    /// Whether any was counted, also if it is retired by now.
    bool hadPods(const WorkloadObject& workload) const { return held_.at(&workload).hadPods; }
    /// The workload of a pod that was counted; null if the input has none.
    const WorkloadObject* workloadOf(const PodSpec& spec) const;
    /// The workload in the input that controls this one, and whose replicas therefore count instead; null if none does.
    const WorkloadObject* controllerOf(const WorkloadObject& workload) const;

    /// The workload ends these pods, so they no longer count.
    void retire(const WorkloadObject& workload, std::span<const HeldPod> pods);
    const std::unordered_set<Symbol>& retired() const { return retired_; }
    /// The workload's rollout ends no old pod until one like this runs.
    void addSurge(Pod pod) { surges_.push_back(std::move(pod)); }
    /// Each is named as its workload is.
    const std::vector<Pod>& surges() const { return surges_; }
    /// For what applying the manifests leaves open.
    void note(InputGap::Kind kind, Symbol name) { gaps_.emplace_back(kind, name); }
    const std::vector<std::pair<InputGap::Kind, Symbol>>& gaps() const { return gaps_; }
    void noteRolledOut(const WorkloadObject& workload) { held_.at(&workload).rolledOut = true; }
    bool isRolledOut(const WorkloadObject& workload) const { return held_.at(&workload).rolledOut; }
    /// From now on the workload wants these pods, in place of those that it states.
    void regroup(const WorkloadObject& workload, PodGroup group) { held_.at(&workload).groups = {std::move(group)}; }
    const std::vector<PodGroup>& groupsOf(const WorkloadObject& workload) const { return held_.at(&workload).groups; }

    /// How many pods the workload must still make.
    std::int64_t missing(const WorkloadObject& workload) const;
    /// Whether a DaemonSet has a pod on that node, or on its way there.
    bool covers(const WorkloadObject& daemonSet, Symbol node) const;
    /// Records in `Catalog::owners` what the input's workloads show, so that `workloadOf` finds the top controllers.
    void addOwnersTo(Catalog& catalog) const;

private:
    struct Held {
        std::vector<PodGroup> groups;
        std::vector<HeldPod> active;
        bool hadPods = false;
        bool rolledOut = false;
        std::int64_t succeeded = 0;
        std::unordered_set<Symbol> nodes;
        std::vector<const WorkloadObject*> jobs; ///< Of a CronJob.
    };

    const WorkloadObject* find(WorkloadObject::Kind kind, Symbol namespaceName, Symbol name) const;
    const WorkloadObject* findOwner(Symbol namespaceName, const Owner& owner) const;
    const WorkloadObject* findOther(Symbol kind, Symbol namespaceName, Symbol name) const;
    const WorkloadObject* findOtherByName(const PodSpec& spec) const;
    const WorkloadObject* findBySelector(WorkloadObject::Kind kind, const PodSpec& spec) const;
    const WorkloadObject* findBehindMissingOwner(const PodSpec& spec) const;
    const WorkloadObject* findWorkload(const PodSpec& spec) const;

    std::map<std::tuple<WorkloadObject::Kind, Symbol, Symbol>, const WorkloadObject*> workloads_;
    std::map<std::tuple<Symbol, Symbol, Symbol>, const WorkloadObject*> others_; ///< By kind, namespace and name.
    std::map<Symbol, const WorkloadObject*> otherKinds_; ///< One of each, for the rules that they share.
    std::unordered_set<Symbol> retired_;
    std::vector<Pod> surges_;
    std::vector<std::pair<InputGap::Kind, Symbol>> gaps_;
    std::unordered_map<const PodSpec*, const WorkloadObject*> resolved_;
    std::vector<std::pair<Owner, const WorkloadObject*>> directOwners_; ///< Of the counted pods, with their workloads.
    std::unordered_map<const WorkloadObject*, Held> held_;
};

} // namespace numascape::io
