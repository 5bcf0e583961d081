#pragma once

#include "core/planning/scenario.h"

/// Our own kinds besides Machine: timelines, schedulers, and what a saved scenario adds.
namespace numascape::io {

inline constexpr int savedFormat = 4;

struct TimelineObject {
    std::vector<Step> steps;
    Value source; ///< The list of steps, for their lines.
    bool operator==(const TimelineObject& other) const { return source == other.source; }
};

struct SchedulersObject {
    std::vector<SchedulerProfile> profiles;
    std::string forcedKind;
    std::optional<KubernetesVersion> version;
    bool operator==(const SchedulersObject&) const = default;
};

/// What nodes and pods do not show about their cluster.
struct ClusterObject {
    std::optional<KubernetesVersion> version; ///< Of the control plane.
    std::vector<Symbol> closedGates;
    bool operator==(const ClusterObject&) const = default;
};

/// The first and the last object of a saved file.
struct ScenarioStart {
    std::int64_t format = savedFormat;
    std::size_t cursor = 0;
    Symbol poolLabel;
    bool operator==(const ScenarioStart&) const = default;
};
struct ScenarioEnd {
    bool operator==(const ScenarioEnd&) const = default;
};

/// One entry of `Catalog::owners`.
struct ControllerObject {
    Catalog::ControllerKey key;
    Owner owner;
    bool operator==(const ControllerObject&) const = default;
};

/// What runs on one node, in order of arrival, and what its agent has handed out.
struct NodeState {
    std::vector<std::pair<Symbol, Provenance>> pods;
    StartTimes startTimes;
    std::vector<ClaimHold> claims;
    Value agent;
    Symbol machine; ///< In history, beside a changed Node: the Machine object that it has.
    bool operator==(const NodeState&) const = default;
};

/// Puts `added` in place of `dropped` pending pods; `at` counts in the list as it was.
struct Splice {
    std::size_t at = 0;
    std::size_t dropped = 0;
    std::vector<Symbol> added;
    bool operator==(const Splice&) const = default;
};

/// One step of the saved history, with the differences that its Change objects cannot express. They are stored as seen
/// from the cursor: how to undo a moment that is in effect, and how to redo one that is not.
struct MomentObject {
    Event event;
    std::vector<Symbol> absentNodes;
    std::vector<Splice> pending;
    bool replacesCatalog = false;
    bool enabled = true;
    bool applies = true;
    bool operator==(const MomentObject&) const = default;
};

/// One of a moment's steps. It is read once the objects that it refers to are known.
struct StepObject {
    Value fields;
    bool operator==(const StepObject&) const = default;
};

/// One entry of `Scenario::knowledge`.
struct PoolObject {
    std::string title;
    Labels machines; ///< By type: the name of a Machine object.
    bool operator==(const PoolObject&) const = default;
};

/// One entry of `Catalog::idleWorkloads`.
struct IdleWorkloadObject {
    Pod model;
    bool operator==(const IdleWorkloadObject& other) const { return *model.spec == *other.model.spec; }
};

TimelineObject readTimeline(const Value& object);
/// `notes` gains a line for each unknown plugin.
std::vector<SchedulerProfile> readSchedulerConfiguration(const Value& object, std::vector<Phrase>& notes);
SchedulersObject readSchedulers(const Value& object, std::vector<Phrase>& notes);
ClusterObject readCluster(const Value& object);
ScenarioStart readScenarioStart(const Value& object);
ControllerObject readController(const Value& object);
NodeState readNodeState(const Value& object);
MomentObject readMoment(const Value& object);
PoolObject readPool(const Value& object);

Value schedulersValue(const Catalog& catalog);
Value controllerValue(const ControllerObject& controller);
Value nodeStateValue(const Node& node, const std::string& machineId = {});
Value momentValue(const MomentObject& moment, std::size_t number);
Value poolValue(const std::string& name, const PoolObject& pool);

} // namespace numascape::io
