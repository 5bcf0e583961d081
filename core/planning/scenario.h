#pragma once

#include "core/planning/step.h"

namespace numascape {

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
    };

    Kind kind = Kind::Placed;
    Symbol pod; ///< The first one concerned, if any; likewise the node.
    Symbol node;
    PodClass podClass = PodClass::Burstable;
    std::int64_t count = 1; ///< Of pods or nodes.
    bool operator==(const Event&) const = default;
};

Phrase describe(const Event& event);

struct Moment {
    Event event;
    ClusterPtr after;
};

/// A start state, what happened since, and how far along that the user is looking. Copies share every state.
struct Scenario {
    ClusterPtr start = std::make_shared<Cluster>();
    std::vector<Moment> moments;
    std::size_t cursor = 0; ///< How many moments are in effect.

    const ClusterPtr& at(std::size_t position) const { return position == 0 ? start : moments[position - 1].after; }
    const ClusterPtr& current() const { return at(cursor); }
    /// Drops the moments after the cursor, and moves the cursor past the new one.
    void record(Moment moment);
};

/// Applies the steps as one action, and names it by what they did. Throws InputError for a step that cannot apply.
Moment perform(const Cluster& cluster, std::span<const Step> steps);

/// Plays a Timeline, a moment for each step; a very long one shares moments between steps. Throws InputError.
void play(Scenario& scenario, std::span<const Step> timeline, const Observer& observer = {});

} // namespace numascape
