#pragma once

#include "core/model/cluster.h"

#include <array>

namespace numascape {

/// A pod that the scheduler would evict.
struct Victim {
    Pod pod;
    std::uint32_t startTime = 0;
    Symbol budget;   ///< The key of a disruption budget that its eviction breaks; empty if there is none.
    Phrase obstacle; ///< What keeps the preemptor out while it stays. Only `Scheduler::victimsOn` gives it.
};

/// A node on which evictions would make room.
struct Candidate {
    /// The scheduler's tests, in its order. The lowest wins.
    enum Test { BrokenBudgets, HighestPriority, PrioritySum, VictimCount, RunningLongest, TestCount };

    NodeIndex node = 0;
    std::vector<Victim> victims; ///< The most important first; never empty.
    std::int64_t spared = 0;     ///< Pods of lower priority that can stay.
    std::array<std::int64_t, TestCount> cost{};
};

/// Where a pod that no node takes could evict others.
struct Preemption {
    std::vector<Candidate> candidates; ///< The scheduler's choice first.
    std::vector<std::int32_t> places;  ///< By NodeIndex, or empty: the position in `candidates`, or -1.

    /// Null if the node is no candidate.
    const Candidate* on(NodeIndex node) const {
        return places.empty() || places[node] < 0 ? nullptr : &candidates[places[node]];
    }
};

} // namespace numascape
