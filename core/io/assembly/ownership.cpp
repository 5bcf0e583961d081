#include "core/io/assembly/ownership.h"

namespace numascape::io {
namespace {

/// The node that a DaemonSet's pending pod is meant for.
Symbol targetOf(const PodSpec& spec) {
    if (spec.nodeAffinity.required)
        for (const NodeTerm& term : *spec.nodeAffinity.required)
            for (const Requirement& field : term.fields)
                if (field.op == Requirement::Operator::In && field.values.size() == 1)
                    return field.values.front();
    return {};
}

} // namespace

Ownership::Ownership(const Inventory& inventory) {
    for (const auto& [origin, workload] : inventory.all<Workload>()) {
        workloads_[{workload.kind, workload.namespaceName, workload.name}] = &workload;
        held_[&workload];
    }
    for (const auto& [origin, workload] : inventory.all<Workload>())
        if (const Workload* cronJob = findOwner(workload.namespaceName, workload.owner);
            cronJob && cronJob->kind == Workload::Kind::CronJob)
            held_[cronJob].jobs.push_back(&workload);
}

void Ownership::count(const PodSpecPtr& spec, Symbol node, PodObject::Phase phase) {
    if (workloads_.empty() || phase == PodObject::Phase::Failed)
        return;
    const auto [resolved, isNew] = resolved_.try_emplace(spec.get());
    if (isNew)
        resolved->second = workloadOf(*spec);
    if (!resolved->second)
        return;
    Held& held = held_[resolved->second];
    ++(phase == PodObject::Phase::Active ? held.active : held.succeeded);
    if (resolved->second->kind == Workload::Kind::DaemonSet && phase == PodObject::Phase::Active)
        held.nodes.insert(node.empty() ? targetOf(*spec) : node);
}

std::int64_t Ownership::missing(const Workload& workload) const {
    if (controllerOf(workload))
        return 0;
    const Held& held = held_.at(&workload);
    std::int64_t wanted = 0;
    for (const PodGroup& group : workload.groups)
        wanted += group.size();

    // A CronJob stands for a whole run, whatever earlier runs did.
    const std::int64_t succeeded =
        workload.kind == Workload::Kind::Job ? std::max(workload.succeeded, held.succeeded) : 0;
    if (workload.completions)
        wanted = std::min(wanted, *workload.completions - succeeded);
    else if (succeeded > 0)
        wanted = 0;
    if (workload.kind == Workload::Kind::VolcanoJob)
        wanted -= held.succeeded;
    for (const Workload* job : held.jobs)
        if (job->kind == Workload::Kind::Job)
            wanted -= held_.at(job).active + missing(*job);
    return std::max<std::int64_t>(wanted - held.active, 0);
}

bool Ownership::covers(const Workload& daemonSet, Symbol node) const {
    return held_.at(&daemonSet).nodes.contains(node);
}

const Workload* Ownership::find(Workload::Kind kind, Symbol namespaceName, Symbol name) const {
    const auto found = workloads_.find({kind, namespaceName, name});
    return found == workloads_.end() ? nullptr : found->second;
}

const Workload* Ownership::findOwner(Symbol namespaceName, const Owner& owner) const {
    // In the order of Workload::Kind.
    static constexpr std::array kinds{"Deployment",  "ReplicaSet", "ReplicationController",
                                      "StatefulSet", "DaemonSet",  "Job",
                                      "CronJob",     "Job",        "LeaderWorkerSet"};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        if (owner.kind == kinds[kind])
            if (const Workload* found = find(static_cast<Workload::Kind>(kind), namespaceName, owner.name))
                return found;
    return nullptr;
}

/// The workload in the input that makes this one's pods in its place.
const Workload* Ownership::controllerOf(const Workload& workload) const {
    if (workload.kind == Workload::Kind::ReplicaSet && workload.owner.kind == "Deployment")
        return findOwner(workload.namespaceName, workload.owner);
    if (workload.kind == Workload::Kind::StatefulSet && !workload.groups.empty())
        return find(Workload::Kind::LeaderWorkerSet, workload.namespaceName,
                    workload.groups.front().content.spec->labels.get(workload_label::leaderWorkerSet));
    return nullptr;
}

const Workload* Ownership::findBySelector(Workload::Kind kind, const PodSpec& spec) const {
    for (auto at = workloads_.lower_bound({kind, spec.namespaceName, {}}); at != workloads_.end(); ++at) {
        const Workload& workload = *at->second;
        if (workload.kind != kind || workload.namespaceName != spec.namespaceName)
            break;
        if (!workload.selector.empty() && workload.selector.matches(spec.labels))
            return &workload;
    }
    return nullptr;
}

/// A Deployment names its ReplicaSets, and a CronJob its Jobs, after itself.
const Workload* Ownership::findBehindMissingOwner(const PodSpec& spec) const {
    const bool replicated = spec.owner.kind == "ReplicaSet";
    if (!replicated && spec.owner.kind != "Job")
        return nullptr;
    const Workload::Kind kind = replicated ? Workload::Kind::Deployment : Workload::Kind::CronJob;
    const std::string& name = spec.owner.name.str();
    for (const Symbol candidate : {spec.owner.name, Symbol(name.substr(0, name.rfind('-')))})
        if (const Workload* found = find(kind, spec.namespaceName, candidate);
            found && found->selector.matches(spec.labels))
            return found;
    return findBySelector(kind, spec);
}

const Workload* Ownership::workloadOf(const PodSpec& spec) const {
    for (const auto& [kind, key] : {std::pair{Workload::Kind::LeaderWorkerSet, workload_label::leaderWorkerSet},
                                    std::pair{Workload::Kind::VolcanoJob, workload_label::volcanoJob}})
        if (const Workload* labelled = find(kind, spec.namespaceName, spec.labels.get(key)))
            return labelled;

    const Workload* owner = findOwner(spec.namespaceName, spec.owner);
    // These adopt a matching pod that nobody owns.
    for (const auto kind : {Workload::Kind::ReplicaSet, Workload::Kind::ReplicationController,
                            Workload::Kind::StatefulSet, Workload::Kind::DaemonSet})
        if (!owner && spec.owner.kind.empty())
            owner = findBySelector(kind, spec);
    if (!owner)
        return findBehindMissingOwner(spec);
    const Workload* controller = controllerOf(*owner);
    return controller ? controller : owner;
}

} // namespace numascape::io
