#pragma once

#include "core/model/cluster.h"

#include <variant>

/// Every way in which a cluster changes. Pods are named by key.
namespace numascape::step {

/// Tries a pending pod once. With a node it is bound by hand, and only that node's agent judges.
struct Place {
    Symbol pod;
    Symbol node;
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
struct PlaceAll {};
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

} // namespace numascape::step

namespace numascape {

using Step = std::variant<step::Place, step::Remove, step::Update, step::PlaceAll, step::AddPods, step::EditPod,
                          step::DeletePod, step::AddNodes, step::RemoveNodes, step::EditNodes, step::SetSchedulers>;

/// What a step did to one pod.
struct StepResult {
    enum class Action { Place, Remove, Update };

    Action action = Action::Place;
    Pod pod;
    Symbol node; ///< Empty if no node was feasible, or the pod was on none.
    Admission admission;

    bool runs() const { return action != Action::Remove && !node.empty() && admission.admitted(); }
};

using Observer = std::function<void(const StepResult&)>;

} // namespace numascape
