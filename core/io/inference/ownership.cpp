#include "core/io/inference/ownership.h"

#include "core/model/ranges.h"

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
    for (const auto& [origin, workload] : inventory.all<WorkloadObject>()) {
        if (workload.kind == WorkloadObject::Kind::Other)
            otherKinds_[workload.otherKind] = others_[{workload.otherKind, workload.namespaceName, workload.name}] =
                &workload;
        else
            workloads_[{workload.kind, workload.namespaceName, workload.name}] = &workload;
        held_[&workload].groups = workload.groups;
    }
    for (const auto& [origin, workload] : inventory.all<WorkloadObject>())
        if (const WorkloadObject* cronJob = findOwner(workload.namespaceName, workload.owner);
            cronJob && cronJob->kind == WorkloadObject::Kind::CronJob)
            held_[cronJob].jobs.push_back(&workload);
}

void Ownership::count(const Pod& pod, Symbol node, PodObject::Phase phase) {
    const PodSpecPtr& spec = pod.spec;
    if (held_.empty() || phase == PodObject::Phase::Failed)
        return;
    const auto [resolved, isNew] = resolved_.try_emplace(spec.get());
    if (isNew)
        resolved->second = findWorkload(*spec);
    if (isNew && resolved->second && !spec->owner.kind.empty())
        directOwners_.emplace_back(spec->owner, resolved->second);
    if (!resolved->second)
        return;
    Held& held = held_[resolved->second];
    held.hadPods |= phase == PodObject::Phase::Active;
    if (phase == PodObject::Phase::Active)
        held.active.push_back({pod, node});
    else
        ++held.succeeded;
    if (resolved->second->kind == WorkloadObject::Kind::DaemonSet && phase == PodObject::Phase::Active)
        held.nodes.insert(node.empty() ? targetOf(*spec) : node);
}

const WorkloadObject* Ownership::workloadOf(const PodSpec& spec) const {
    const auto* resolved = findIn(resolved_, &spec);
    return resolved ? *resolved : nullptr;
}

void Ownership::retire(const WorkloadObject& workload, std::span<const HeldPod> pods) {
    Held& held = held_.at(&workload);
    for (const auto& [pod, node] : pods) {
        retired_.insert(pod.key);
        held.nodes.erase(node.empty() ? targetOf(*pod.spec) : node);
    }
    std::erase_if(held.active, [&](const HeldPod& each) { return retired_.contains(each.pod.key); });
}

std::int64_t Ownership::missing(const WorkloadObject& workload) const {
    if (workload.deleting || controllerOf(workload))
        return 0;
    const Held& held = held_.at(&workload);
    std::int64_t wanted = sumOf(held.groups, &PodGroup::size);

    // A CronJob stands for a whole run, whatever earlier runs did.
    const std::int64_t succeeded =
        workload.kind == WorkloadObject::Kind::Job ? std::max(workload.succeeded, held.succeeded) : 0;
    if (workload.completions)
        wanted = std::min(wanted, *workload.completions - succeeded);
    else if (succeeded > 0)
        wanted = 0;
    if (workload.kind == WorkloadObject::Kind::VolcanoJob ||
        (workload.kind == WorkloadObject::Kind::Other && !workload.rollsOut))
        wanted -= held.succeeded;
    for (const WorkloadObject* job : held.jobs)
        if (job->kind == WorkloadObject::Kind::Job)
            wanted -= std::ssize(podsOf(*job)) + missing(*job);
    return std::max<std::int64_t>(wanted - std::ssize(held.active), 0);
}

bool Ownership::covers(const WorkloadObject& daemonSet, Symbol node) const {
    return held_.at(&daemonSet).nodes.contains(node);
}

void Ownership::addOwnersTo(Catalog& catalog) const {
    using Kind = WorkloadObject::Kind;
    const auto addThrough = [&](const Owner& between, const WorkloadObject& top) {
        if (top.kind == Kind::Deployment || top.kind == Kind::CronJob ||
            (top.kind == Kind::Other && between.kind != top.otherKind))
            catalog.owners.try_emplace({top.namespaceName, between.kind, between.name},
                                       Owner{top.kindName(), top.name});
    };
    for (const auto& [key, workload] : workloads_) {
        // An empty owner matters only for the kinds whose owner would otherwise be guessed from their name.
        const bool guessable =
            workload->kind == Kind::ReplicaSet || workload->kind == Kind::Job || workload->kind == Kind::VolcanoJob;
        if (workload->kind != Kind::Pod && (guessable || !workload->owner.kind.empty()))
            catalog.owners[{workload->namespaceName, workload->kindName(), workload->name}] = workload->owner;
    }
    for (const auto& [key, workload] : workloads_)
        addThrough(workload->podOwner(), *workload);
    for (const auto& [key, workload] : others_) {
        if (!workload->owner.kind.empty())
            catalog.owners[{workload->namespaceName, workload->otherKind, workload->name}] = workload->owner;
        addThrough(workload->podOwner(), *workload);
    }
    // These pods' ReplicaSet or Job may be missing from the input.
    for (const auto& [owner, workload] : directOwners_)
        addThrough(owner, *workload);
}

const WorkloadObject* Ownership::find(WorkloadObject::Kind kind, Symbol namespaceName, Symbol name) const {
    const auto found = workloads_.find({kind, namespaceName, name});
    return found == workloads_.end() ? nullptr : found->second;
}

const WorkloadObject* Ownership::findOwner(Symbol namespaceName, const Owner& owner) const {
    for (std::size_t kind = 0; kind < workloadKindNames.size(); ++kind)
        if (owner.kind == workloadKindNames[kind])
            if (const WorkloadObject* found = find(static_cast<WorkloadObject::Kind>(kind), namespaceName, owner.name))
                return found;
    return findOther(owner.kind, namespaceName, owner.name);
}

const WorkloadObject* Ownership::findOther(Symbol kind, Symbol namespaceName, Symbol name) const {
    const auto found = others_.find({kind, namespaceName, name});
    return found == others_.end() ? nullptr : found->second;
}

/// By the label that holds the workload's name, or by the name that it gave to the pod's owner.
const WorkloadObject* Ownership::findOtherByName(const PodSpec& spec) const {
    for (const auto& [kind, sample] : otherKinds_) {
        if (const WorkloadObject* labelled = findOther(kind, spec.namespaceName, spec.labels.get(sample->nameLabel)))
            return labelled;
        const std::int64_t* addedWords = sample->through.find(spec.owner.kind);
        std::string_view name = spec.owner.name.str();
        for (std::int64_t dropped = 0; addedWords && dropped <= *addedWords; ++dropped) {
            if (const WorkloadObject* found = findOther(kind, spec.namespaceName, Symbol(name));
                found && found->selector.matches(spec.labels))
                return found;
            if (name.find('-') == std::string_view::npos)
                break;
            name = name.substr(0, name.rfind('-'));
        }
    }
    return nullptr;
}

const WorkloadObject* Ownership::controllerOf(const WorkloadObject& workload) const {
    if (const WorkloadObject* other = findOther(workload.owner.kind, workload.namespaceName, workload.owner.name))
        return other;
    if (workload.kind == WorkloadObject::Kind::ReplicaSet && workload.owner.kind == "Deployment")
        return findOwner(workload.namespaceName, workload.owner);
    if (workload.kind == WorkloadObject::Kind::StatefulSet && !workload.groups.empty())
        return find(WorkloadObject::Kind::LeaderWorkerSet, workload.namespaceName,
                    workload.groups.front().content.spec->labels.get(label::leaderWorkerSet));
    return nullptr;
}

const WorkloadObject* Ownership::findBySelector(WorkloadObject::Kind kind, const PodSpec& spec) const {
    for (auto at = workloads_.lower_bound({kind, spec.namespaceName, {}}); at != workloads_.end(); ++at) {
        const WorkloadObject& workload = *at->second;
        if (workload.kind != kind || workload.namespaceName != spec.namespaceName)
            break;
        if (!workload.selector.empty() && workload.selector.matches(spec.labels))
            return &workload;
    }
    return nullptr;
}

/// A Deployment names its ReplicaSets, and a CronJob its Jobs, after itself.
const WorkloadObject* Ownership::findBehindMissingOwner(const PodSpec& spec) const {
    const bool replicated = spec.owner.kind == "ReplicaSet";
    if (!replicated && spec.owner.kind != "Job")
        return nullptr;
    const WorkloadObject::Kind kind = replicated ? WorkloadObject::Kind::Deployment : WorkloadObject::Kind::CronJob;
    const std::string& name = spec.owner.name.str();
    for (const Symbol candidate : {spec.owner.name, Symbol(name.substr(0, name.rfind('-')))})
        if (const WorkloadObject* found = find(kind, spec.namespaceName, candidate);
            found && found->selector.matches(spec.labels))
            return found;
    return findBySelector(kind, spec);
}

const WorkloadObject* Ownership::findWorkload(const PodSpec& spec) const {
    for (const auto& [kind, key] : {std::pair{WorkloadObject::Kind::LeaderWorkerSet, label::leaderWorkerSet},
                                    std::pair{WorkloadObject::Kind::VolcanoJob, volcanoJobLabel}})
        if (const WorkloadObject* labelled = find(kind, spec.namespaceName, spec.labels.get(key)))
            return labelled;

    const WorkloadObject* owner = findOwner(spec.namespaceName, spec.owner);
    // These adopt a matching pod that nobody owns.
    for (const auto kind : {WorkloadObject::Kind::ReplicaSet, WorkloadObject::Kind::ReplicationController,
                            WorkloadObject::Kind::StatefulSet, WorkloadObject::Kind::DaemonSet})
        if (!owner && spec.owner.kind.empty())
            owner = findBySelector(kind, spec);
    if (!owner)
        owner = findOtherByName(spec);
    if (!owner)
        return findBehindMissingOwner(spec);
    const WorkloadObject* controller = controllerOf(*owner);
    return controller ? controller : owner;
}

} // namespace numascape::io
