#pragma once

#include "core/model/prices.h"
#include "core/planning/step.h"

namespace numascape {

class Engine;

/// What one action did, for the timeline strip and the undo menu.
struct Event {
    enum class Kind {
        Placed,
        Refused,       ///< By the agent of `node`.
        Unschedulable, ///< No node was feasible.
        Removed,
        Moved,
        Updated,
        PlacedMany,
        PodsAdded,
        PodEdited,
        PodsDeleted,
        NodesAdded,
        NodesRemoved,
        NodesEdited,
        SchedulersChanged,
        PlanApplied,
        Imported,
        Scaled,
        Resized,
        WorkloadMoved,
        Deployed,
        PoolChanged,
        Cordoned,
        Uncordoned,
        Drained,
        Upgraded,         ///< To the version in `target`; a `count` of 0 means the control plane alone.
        Preempted,        ///< `count` pods were evicted, and the pod runs on `node`.
        PreemptedInVain,  ///< The same, but the agent refused it.
        PreemptedForMany, ///< `count` pods were evicted, and `before` pods placed.
    };

    Kind kind = Kind::Placed;
    Symbol pod; ///< The first one concerned, if any; likewise the node.
    Symbol node;
    PodClass podClass = PodClass::Burstable;
    std::int64_t count = 1;  ///< Of pods or nodes.
    Symbol subject;          ///< The name of the workload or pool.
    Symbol target;           ///< The pool that a workload goes to, or the type that a pool gets.
    std::int64_t before = 0; ///< The `count` of a workload or pool that there was.
    std::int64_t misdirected = 0;
    std::int64_t blocked = 0; ///< Pods that a drain could not evict,
    Symbol budget;            ///< and the first disruption budget that held one, or that was overridden.
    bool operator==(const Event&) const = default;
};

Phrase describe(const Event& event);

/// One change: what the user wanted, and what came of it. One that is switched off or does not apply keeps its last
/// event, and has the state before it as `after`.
struct Moment {
    Event event;
    ClusterPtr after;
    std::shared_ptr<const std::vector<Step>> steps = std::make_shared<std::vector<Step>>();
    bool enabled = true;
    Phrase obstacle; ///< Why it does not apply; empty if it does.

    bool inEffect() const { return enabled && obstacle.empty(); }
};

/// What the user has taught about a pool. It outlasts the pool's nodes.
struct PoolKnowledge {
    std::string title; ///< Shown in place of the pool's name, unless it is empty.
    /// By `typeOf`: the hardware and settings that earlier baselines had. The present one may say more.
    std::map<std::string, MachinePtr> machines;
};
/// By the pool's name.
using Knowledge = std::map<std::string, PoolKnowledge>;

/// A baseline, the changes since, and how far along those the user is looking. Copies share every state.
struct Scenario {
    ClusterPtr start = std::make_shared<Cluster>();
    std::vector<Moment> moments;
    std::size_t cursor = 0; ///< How many moments the user has passed.
    Knowledge knowledge;
    Prices prices; ///< They hold for every state.

    const ClusterPtr& at(std::size_t position) const { return position == 0 ? start : moments[position - 1].after; }
    const ClusterPtr& current() const { return at(cursor); }
    /// Drops the moments after the cursor, and moves the cursor past the new one.
    void record(Moment moment);
};

/// Applies the steps as one action, and names it by what they did. Throws InputError for a step that cannot apply.
Moment perform(const Cluster& cluster, std::span<const Step> steps);
/// The same in an engine that serves several actions. After a throw it may hold part of this one.
Moment perform(Engine& engine, std::span<const Step> steps, const Observer& observer = {},
               const ChangeObserver& changeObserver = {});
/// The moment for files that were added to `before`, with steps that can do the like to another state.
Moment imported(const Cluster& before, ClusterPtr after);

/// Plays a Timeline, a moment for each step; a very long one shares moments between steps. Throws InputError.
void play(Scenario& scenario, std::span<const Step> timeline, const Observer& observer = {},
          const ChangeObserver& changeObserver = {});

} // namespace numascape
