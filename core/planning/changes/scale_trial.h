#pragma once

#include "core/planning/changes/replicas.h"
#include "core/planning/scenario.h"

namespace numascape {

/// Scales one workload of one state again and again, as a slider does. It keeps its scheduler, and the states that it
/// has passed, so a move costs little more than the replicas that it adds. It serves one thread at a time.
class ScaleTrial {
public:
    struct Limit {
        std::int64_t fit = 0; ///< How many replicas would run, with those that do now.
        Phrase cause;         ///< Why no further one would, in a sentence; empty if the search reached its ceiling.
        bool byQuota = false; ///< A quota sets it, and not the nodes.
    };

    /// Throws InputError for a workload that is not there, or cannot be scaled.
    ScaleTrial(const ClusterPtr& cluster, const WorkloadId& workload);

    std::int64_t replicas() const { return replicas_.count(); }
    /// What `perform` gives for that Scale step. Throws InputError for a number that no workload can have.
    Moment scaledTo(std::int64_t wanted);
    /// Its cost grows with the answer, so look no further than is shown.
    Limit limit(std::int64_t ceiling);

private:
    struct Stop {
        Engine::Checkpoint state;
        std::int64_t misdirected = 0;
    };

    Replicas replicas_;
    Engine engine_;
    std::map<std::int64_t, Stop> stops_; ///< By replicas. The first is the state that was given.
};

/// Why no node takes a pod that is on none, in a plain sentence.
Phrase whyNoNodeTakes(Engine& engine, const Pod& pod);

} // namespace numascape
