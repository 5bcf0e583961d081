#pragma once

#include "core/agents/kubelet/checkpoint.h"
#include "core/io/assembly/inventory.h"

#include <set>

/// The stages that turn an inventory into a cluster, in the order in which they run.
namespace numascape::io {

/// What every stage reads and reports to.
struct Assembly {
    const Inventory& inventory;
    const Cluster& base;
    SpecPool& specs;
    Loaded& loaded;
    Progress& progress;

    /// A saved scenario says everything, so nothing is inferred for it.
    bool isSaved() const { return !inventory.all<ScenarioStart>().empty(); }
    void note(Phrase line) const { loaded.summary.notes.push_back(std::move(line)); }
    void infer(Phrase line) const { loaded.summary.inferred.push_back(std::move(line)); }
    void fault(const Origin& origin, InputError error) const {
        loaded.faults.push_back(origin.locate(std::move(error)));
    }
};

/// One node of the result.
struct NodePlan {
    NodeSpec spec;
    NodePtr before;                 ///< The node of that name in the base, if any.
    const Origin* origin = nullptr; ///< Null unless the input states the node.
    std::vector<const Entry<Checkpoint>*> checkpoints;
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

/// The stated version, else that of the newest kubelet, else the base's.
KubernetesVersion schedulerVersion(const Assembly& assembly);
NodePlans planNodes(const Assembly& assembly);
void assignCheckpoints(const Assembly& assembly, NodePlans& plans);
kubelet::Checkpoints checkpointsOf(const NodePlan& plan);
/// Gives each node its hardware, and makes a node of a hardware file that has none.
void assignHardware(const Assembly& assembly, NodePlans& plans);
/// Gives each node's machine its kubelet settings. One whose agent would not start is taken away again.
void assignSettings(const Assembly& assembly, NodePlans& plans);
/// The input's pods and those that its workloads still lack, in the input's order.
std::vector<ArrivingPod> gatherPods(const Assembly& assembly, const NodePlans& plans);
/// Hands the running pods to their nodes, and gives the pending ones, after the base's.
std::vector<Pod> distributePods(const Assembly& assembly, std::span<const ArrivingPod> pods, NodePlans& plans);
std::vector<NodePtr> buildNodes(const Assembly& assembly, const NodePlans& plans);
/// A freshly started node with the pods and the agent's state that were saved. Throws InputError.
Node restoredNode(Node node, const NodeState& state, const SpecsByKey& specs);
Catalog buildCatalog(const Assembly& assembly, const NodePlans& plans);
/// The steps of all timelines, less those that name a pod or a node that is not there.
std::optional<std::vector<Step>> gatherSteps(const Assembly& assembly, const Cluster& cluster);
void summarise(const Assembly& assembly, const Cluster& cluster);

/// Runs them all.
ClusterPtr assemble(const Assembly& assembly);

} // namespace numascape::io
