#include "core/io/inference/inference.h"
#include "core/model/ranges.h"
#include "core/planning/node_edits.h"

#include <unordered_set>

namespace numascape::io {
namespace {

/// What the pods of one controller show of it.
struct ProvedOwner {
    PodSpecPtr model;
    Labels commonLabels;
    std::unordered_set<Symbol> nodes; ///< Of a DaemonSet's pods.
};

std::map<Catalog::ControllerKey, ProvedOwner> ownersOfPods(const Inventory& inventory) {
    std::map<Catalog::ControllerKey, ProvedOwner> owners;
    std::unordered_map<const PodSpec*, ProvedOwner*> bySpec;
    for (const auto& [origin, pod] : inventory.all<PodObject>()) {
        const PodSpec& spec = *pod.content.spec;
        if (pod.phase != PodObject::Phase::Active || spec.deleting || (pod.content.node.empty() && !origin.stored))
            continue;
        ProvedOwner*& owner = bySpec[&spec];
        if (!owner) {
            owner =
                &owners
                     .try_emplace({spec.namespaceName, spec.owner.kind, spec.owner.name}, pod.content.spec, spec.labels)
                     .first->second;
            for (const auto& [key, value] : Labels(owner->commonLabels))
                if (spec.labels.get(key) != value)
                    owner->commonLabels.erase(key);
        }
        if (spec.isDaemon())
            owner->nodes.insert(pod.content.node);
    }
    return owners;
}

/// A ReplicaSet selects as its Deployment does, and by its revision. Without that, all labels that its pods share
/// select the same pods.
Selector provedSelector(const Catalog::ControllerKey& key, Labels shared, const Catalog& catalog) {
    const auto& [namespaceName, kind, name] = key;
    if (const auto top = catalog.owners.find(key); top != catalog.owners.end() && kind == "ReplicaSet") {
        if (const auto stated = catalog.controllers.find({namespaceName, kind, top->second.name});
            stated != catalog.controllers.end()) {
            Selector selector = stated->second;
            for (const Symbol revision : {Symbol("pod-template-hash"), Symbol("rollouts-pod-template-hash")})
                if (shared.contains(revision))
                    selector.requirements.push_back({.key = revision, .values = {shared.get(revision)}});
            return selector;
        }
    }
    for (const char* own :
         {"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index", "controller-revision-hash"})
        shared.erase(Symbol(own));
    return Selector::of(shared);
}

/// The node label with the fewest values that tells the nodes with a daemon from those without; nothing if none does.
std::optional<Requirement> labelThatSeparates(std::span<const NodeSpec* const> with,
                                              std::span<const NodeSpec* const> without) {
    std::optional<Requirement> best;
    for (const auto& [key, first] : with.front()->labels) {
        const auto valueOn = [&](const NodeSpec* node) { return node->labels.get(key); };
        const std::set<Symbol> present = setOf(with, valueOn);
        const std::set<Symbol> absent = setOf(without, valueOn);
        if (key == label::hostname ||
            std::ranges::any_of(absent, [&](Symbol value) { return present.contains(value); }))
            continue;
        // NotIn, where it can be used, lets a new kind of node have the daemon, which is the cautious guess.
        const bool excludes = !absent.contains(Symbol());
        const std::set<Symbol>& values = excludes ? absent : present;
        if (!best || values.size() < best->values.size())
            best = {key,
                    excludes ? Requirement::Operator::NotIn : Requirement::Operator::In,
                    {values.begin(), values.end()}};
    }
    return best;
}

/// The controller replaces each pod's node affinity with its node's name, so the true one shows only in where they run.
Pod provedDaemonSet(Symbol name, const ProvedOwner& owner, std::span<const NodeSpec* const> nodes, SpecPool& specs) {
    PodSpec spec = *owner.model;
    spec.nodeAffinity.required.reset();
    std::vector<const NodeSpec*> with;
    std::vector<const NodeSpec*> without;
    for (const NodeSpec* node : nodes) {
        if (owner.nodes.contains(node->name))
            with.push_back(node);
        else if (spec.selects(node->name, node->labels) && untoleratedTaints(spec, *node).empty())
            without.push_back(node);
    }
    if (!with.empty() && !without.empty())
        if (const std::optional<Requirement> rule = labelThatSeparates(with, without))
            spec.nodeAffinity.required = {{NodeTerm{.labels = {{*rule}}}}};
    return makePod(name.str(), specs.make(std::move(spec)));
}

} // namespace

void inferOwners(const Assembly& assembly, const NodePlans& plans, Catalog& catalog) {
    std::vector<const NodeSpec*> busyNodes;
    for (const auto& [name, plan] : plans)
        if (!plan.arrivals.empty())
            busyNodes.push_back(&plan.spec);
    std::set<std::pair<Symbol, Symbol>> daemonSets;
    for (const Pod& model : catalog.daemonSets)
        daemonSets.emplace(model.spec->namespaceName, Symbol(model.name()));

    for (const auto& [key, owner] : ownersOfPods(assembly.inventory)) {
        assembly.progress.check();
        const auto& [namespaceName, kind, name] = key;
        if (kind == "DaemonSet" && !daemonSets.contains({namespaceName, name}))
            catalog.daemonSets.push_back(provedDaemonSet(name, owner, busyNodes, assembly.specs));
        else if ((kind == "ReplicaSet" || kind == "StatefulSet" || kind == "ReplicationController") && !name.empty() &&
                 !catalog.controllers.contains(key))
            catalog.controllers.emplace(key, provedSelector(key, owner.commonLabels, catalog));
    }
}

} // namespace numascape::io
