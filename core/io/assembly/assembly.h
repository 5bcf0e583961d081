#pragma once

#include "core/io/assembly/node_facts.h"

#include <set>
#include <unordered_set>

/// The stages that turn an inventory into a cluster. They use only what is stated; core/io/inference adds the rest.
namespace numascape::io {

/// What every stage reads and reports to.
struct Assembly {
    const Inventory& inventory;
    const Cluster& base; ///< The open scenario that the input is added to; may be empty.
    SpecPool& specs;
    Loaded& loaded;
    Progress& progress;

    /// A saved scenario says everything, so nothing is inferred for it.
    bool isSaved() const { return !inventory.all<ScenarioStart>().empty(); }
    /// 0 for an input that is no saved scenario.
    std::int64_t savedFormat() const { return isSaved() ? inventory.all<ScenarioStart>().front().content.format : 0; }
    void note(Phrase line) const { loaded.summary.notes.push_back(std::move(line)); }
    void infer(Phrase line) const { loaded.summary.inferred.push_back(std::move(line)); }
    /// These two end the line's operands with the tally's names, and say nothing if it has none.
    void noteAny(const Tally& tally, Phrase line) const { tally.tell(loaded.summary.notes, std::move(line)); }
    void inferAny(const Tally& tally, Phrase line) const { tally.tell(loaded.summary.inferred, std::move(line)); }
    void fault(const Origin& origin, InputError error) const {
        loaded.faults.push_back(origin.locate(std::move(error)));
    }
};

/// One node while it is being assembled.
struct NodePlan {
    NodeSpec spec;
    NodePtr before;                 ///< The node of that name in the base, if any.
    const Origin* origin = nullptr; ///< Null unless the input states the node.
    NodeFacts facts;
    std::vector<Pod> arrivals; ///< The input's running pods.
    std::set<Symbol> leavers;  ///< The base's pods that the input replaces.
};
/// In bytewise order of name, as a Cluster's nodes are.
using NodePlans = std::map<Symbol, NodePlan>;

/// A pod of the input, with what it takes from classes and limit ranges.
struct ArrivingPod {
    Pod pod;
    Symbol node;
    const Origin* origin = nullptr;
};

using SpecsByKey = std::unordered_map<Symbol, PodSpecPtr>;
SpecsByKey specsByKey(const Cluster& cluster);

class Ownership;

/// The base's nodes and the input's, each with the facts that the input states about it.
NodePlans planNodes(const Assembly& assembly);
/// The part of `planNodes` that needs only a node's name and labels. Call it again after adding nodes.
void matchByNameAndRole(const Inventory& inventory, NodePlans& plans);
/// The part of that which gives each node the kubelet settings that are meant for it, merged.
void matchSettings(const Inventory& inventory, NodePlans& plans);
/// Names the settings that contradict each other or reach no node. Call it once all nodes are there.
void reportSettings(const Assembly& assembly, const NodePlans& plans);
/// The base's catalog with the input's objects added.
Catalog buildCatalog(const Assembly& assembly);
/// The part of that for the objects of resource.k8s.io. Slices that name a node wait in `Catalog::awaitedSlices`.
void addDeviceObjects(const Inventory& inventory, Catalog& catalog);
/// Moves the waiting slices to their nodes.
void matchSlices(Catalog& catalog, NodePlans& plans);
/// Moves the allocations of running pods' claims from the catalog to their nodes.
void holdClaims(const Assembly& assembly, std::vector<NodePtr>& nodes, Catalog& catalog);
/// Pods that were placed while their claims were unchecked get their devices now, or are pending again.
void allocateUncheckedClaims(const Assembly& assembly, Cluster& cluster);
/// The input's pods and those that its workloads still lack, in the input's order. It counts them in `ownership`.
std::vector<ArrivingPod> gatherPods(const Assembly& assembly, const Catalog& catalog, const NodePlans& plans,
                                    Ownership& ownership);
/// Adds the running pods to their nodes' plans. Returns the pending pods, the base's first, less those that are
/// `retired`.
std::vector<Pod> distributePods(const Assembly& assembly, const Catalog& catalog, std::span<const ArrivingPod> pods,
                                const std::unordered_set<Symbol>& retired, NodePlans& plans);
std::vector<NodePtr> buildNodes(const Assembly& assembly, const NodePlans& plans, Catalog& catalog);
/// A freshly started node with the pods and the agent's state that were saved. Throws InputError.
Node restoredNode(Node node, const NodeState& state, const SpecsByKey& specs);
/// The steps of all timelines, less those that name something that is not there. Nothing if there is no timeline.
std::optional<std::vector<Step>> gatherSteps(const Assembly& assembly, const Cluster& cluster);
void summarise(const Assembly& assembly, const Cluster& cluster);

/// Runs these stages and those of core/io/inference.
ClusterPtr assemble(const Assembly& assembly);

} // namespace numascape::io
