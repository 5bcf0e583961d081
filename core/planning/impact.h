#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// What a change does to the pods that were running.
struct Impact {
    struct Change {
        Pod pod;
        Symbol node;
        Phrase what; ///< "CPUs 2-5 become 8-11", or why it is refused.
    };
    std::vector<Change> repinned;
    std::vector<Change> displaced; ///< Now pending.

    bool empty() const { return repinned.empty() && displaced.empty(); }
};

/// "CPUs 2-5 become 8-11"; empty if the pod holds the same for as long as it runs.
Phrase describeRepinning(std::span<const Grant> before, std::span<const Grant> after);
Impact impactOf(const Cluster& before, const Cluster& after);

} // namespace numascape
