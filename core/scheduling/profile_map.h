#pragma once

#include "core/scheduling/plugin.h"
#include "core/scheduling/scheduler_kind.h"

namespace numascape::scheduling {

/// A catalog's schedulers, configured, and which of them takes a pod.
class ProfileMap {
public:
    struct Entry {
        Symbol name;
        const SchedulerKind* kind;
        Profile profile;
    };

    /// Throws InputError for a profile that cannot be used.
    explicit ProfileMap(const Catalog& catalog, std::span<const SchedulerKind> kinds = schedulerKinds());

    /// Null for a pod that no scheduler would try.
    const Entry* schedulerOf(const PodSpec& spec) const;
    /// The answer for such a pod: every node is rejected, for the reason that it is not tried.
    Ranking turnAway(const PodSpec& spec, NodeIndex nodes) const;
    /// Whether the pod's scheduler gives devices to resource claims.
    bool allocatesDevices(const PodSpec& spec) const;
    /// The cluster's reservations after the Reserve stage of the pod's scheduler; the same pointer if it adds none.
    ReservationsPtr reserve(const Pod& pod, NodeIndex node, const Cluster& cluster) const;

private:
    const Entry* named(Symbol name) const;

    std::vector<Entry> entries_;
    bool takesAnyName_;
};

/// What is wrong and what to do, if no node's agent works with this kind; else empty.
Phrase agentObstacle(const SchedulerKind& kind, Snapshot& snapshot);

} // namespace numascape::scheduling
