#pragma once

#include "core/scheduling/plugin.h"
#include "core/scheduling/scheduler_kind.h"

namespace numascape::scheduling {

/// A catalog's schedulers, configured, and which of them takes a pod.
class Roster {
public:
    struct Entry {
        Symbol name;
        const SchedulerKind* kind;
        Profile profile;
    };

    /// Throws InputError for a profile that cannot be used.
    explicit Roster(const Catalog& catalog);

    /// Null for a pod that no scheduler would try.
    const Entry* schedulerOf(const PodSpec& spec) const;
    /// The answer for such a pod.
    Ranking turnAway(const PodSpec& spec, NodeIndex nodes) const;

private:
    const Entry* named(Symbol name) const;

    std::vector<Entry> entries_;
    bool takesAnyName_;
};

/// What is wrong and what to do, if no node's agent works with this kind; else empty.
Phrase agentObstacle(const SchedulerKind& kind, ClusterView& view);

} // namespace numascape::scheduling
