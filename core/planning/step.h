#pragma once

#include "core/model/workload.h"
#include "core/scheduling/preemption.h"

#include <variant>

/// Every way in which a cluster changes. Pods are named by key.
namespace numascape::step {

/// Tries a pending pod once. With a node it is bound by hand, and only that node's agent judges.
struct Place {
    Symbol pod;
    Symbol node;
    /// If no node takes it, it evicts pods of lower priority, and those that have a controller become pending. With a
    /// node it evicts there, and the scheduler's filters judge too.
    bool preempts = false;
    /// Without it, a pod that is bound by hand gets no devices for its resource claims, as with `spec.nodeName`.
    bool allocates = true;
};
/// Takes a pod off its node; it is pending again.
struct Remove {
    Symbol pod;
};
/// Changes a pod's annotations where it is; no value deletes one.
struct Update {
    Symbol pod;
    SymbolMap<std::optional<std::string>> annotations;
};
/// Places every pending pod, in queue order.
struct PlaceAll {
    bool preempts = false; ///< The victims' replacements join the queue.
};
/// Lets the pending pods that no node takes evict others, and then tries the victims' replacements.
struct Preempt {
    std::optional<WorkloadId> workload; ///< Only its pods.
};
struct AddPods {
    std::vector<Pod> pods;
};
/// Gives a pod a new name or spec. A running one is admitted again on its node, or becomes pending.
struct EditPod {
    Symbol pod;
    Pod edited;
};
struct DeletePod {
    Symbol pod;
};
/// Each starts the pods of the DaemonSets that select it.
struct AddNodes {
    std::vector<NodeSpec> nodes;
};
/// Their pods become pending; DaemonSet and static pods go with them.
struct RemoveNodes {
    std::vector<Symbol> nodes;
};
/// Replaces the specs of the nodes with these names. Where the Machine changes, the pods are admitted again in order
/// of arrival, and those refused become pending; but a node that had no Machine keeps every pod.
struct EditNodes {
    std::vector<NodeSpec> nodes;
};
struct SetSchedulers {
    std::vector<SchedulerProfile> schedulers;
    std::string forcedKind;
};
/// What a file added to the catalog. Each object takes the place of the one with its name.
struct AddObjects {
    std::shared_ptr<const Catalog> objects;
    bool replacesGaps = false;
};
/// Nodes as a file showed them, with what runs there. Each takes the place of the one with its name.
struct PutNodes {
    std::vector<NodePtr> nodes;
};

// The steps below are in terms that outlive the names of pods. They place their pods at once, as a planner wants it,
// and then try the pending pods for which they have made room. A workload's kind may be left empty.

/// Adds replicas, or ends those that the workload's controller would.
struct Scale {
    WorkloadId workload;
    std::int64_t replicas = 0;
};
/// Rolls a workload out with other amounts; no value deletes one. The container's name is needed if it has several.
struct Resize {
    WorkloadId workload;
    std::string container;
    SymbolMap<std::optional<Quantity>> requests;
    SymbolMap<std::optional<Quantity>> limits;
};
/// Rolls a workload out so that it selects a pool, and tolerates its taints.
struct MoveWorkload {
    WorkloadId workload;
    Symbol pool;
};
/// A new Deployment, named as `model` is. With a pool, it is kept to that one.
struct Deploy {
    Pod model;
    std::int64_t replicas = 1;
    Symbol pool;
};
struct NodeType {
    Symbol name;
    MachinePtr machine; ///< Only its hardware counts. Null: that of the cluster's nodes of this type.
    Labels labels;      ///< Those that come with the hardware, such as its architecture.
};
/// Gives a pool another number of nodes, another type, or both. All else that its nodes have in common stays.
struct ChangePool {
    Symbol pool;
    std::optional<std::int64_t> nodes;
    std::optional<NodeType> type;
};
/// Gives the control plane and every kubelet another version of Kubernetes, newer or older. Running pods are admitted
/// again where they are, and those that are refused are placed elsewhere.
struct Upgrade {
    KubernetesVersion version;
    Symbol pool; ///< Only its kubelets change; and the control plane, if it would be older than they.
    bool controlPlaneOnly = false;
    bool placesPods = true; ///< Otherwise refused pods become pending, and pending pods stay so.
};
struct Cordon {
    std::vector<Symbol> nodes;
    bool cordoned = true;
};
/// Cordons the nodes, and places their pods elsewhere. A pod that a disruption budget blocks stays, as does its node.
struct Drain {
    std::vector<Symbol> nodes;
    bool removesNodes = false;
};
/// Changes some things about several nodes, and leaves the rest as it is. Pods that must leave are placed again.
struct AmendNodes {
    /// What EditNodes does to a node when it gives it a machine.
    struct Refit {
        MachinePtr machine;
        bool settingsOnly = false; ///< A node that has hardware keeps it.
        bool dropsAmounts = false; ///< The node no longer states a capacity or an allocatable.
        Resources gain;            ///< Added to a stated allocatable.
        bool operator==(const Refit&) const = default;
    };

    std::vector<Symbol> nodes;
    Symbol pool;                             ///< Also the nodes that this pool has at the time,
    Symbol type;                             ///< or only those of this `typeOf`.
    SymbolMap<std::optional<Symbol>> labels; ///< No value deletes one.
    std::vector<Taint> addedTaints;
    std::vector<Taint> removedTaints;
    std::optional<bool> cordoned;
    std::optional<Refit> refit;
    bool placesPods = true; ///< Otherwise it does no more than EditNodes.
    bool operator==(const AmendNodes&) const = default;
};

} // namespace numascape::step

namespace numascape {

using Step = std::variant<step::Place, step::Remove, step::Update, step::PlaceAll, step::AddPods, step::EditPod,
                          step::DeletePod, step::AddNodes, step::RemoveNodes, step::EditNodes, step::SetSchedulers,
                          step::AddObjects, step::PutNodes, step::Scale, step::Resize, step::MoveWorkload, step::Deploy,
                          step::ChangePool, step::Cordon, step::Drain, step::AmendNodes, step::Upgrade, step::Preempt>;

/// What a step did to one pod.
struct StepResult {
    enum class Action { Place, Remove, Update };

    Action action = Action::Place;
    Pod pod;
    Symbol node; ///< Empty if no node was feasible, or the pod was on none.
    Admission admission;
    bool misdirected = false;    ///< In a step that places at once: the scheduler's first choice refused it.
    std::vector<Victim> victims; ///< Evicted from `node` for this pod, even if it was refused then.

    bool runs() const { return action != Action::Remove && !node.empty() && admission.admitted(); }
};

using Observer = std::function<void(const StepResult&)>;

/// What a step did that places its pods at once.
struct ChangeResult {
    std::int64_t before = 0; ///< The replicas or nodes that it is about.
    std::int64_t after = 0;
    std::vector<StepResult> tried; ///< In order. A pod that is left pending has no node.
    std::vector<Symbol> deleted;
    std::int64_t misdirected = 0; ///< Pods that the scheduler's first choice refuses.
    std::vector<Symbol> blocked;  ///< Pods that stay where they are, for a disruption budget.
    Symbol budget;                ///< The first of those budgets, or one that a change to a pool overrides.
};

using ChangeObserver = std::function<void(const Step&, const ChangeResult&)>;

} // namespace numascape
