#pragma once

#include "core/scheduling/snapshot.h"

#include <vector>

/// The traits of nodes that a pod's selectors and tolerations read.
namespace numascape::scheduling::kube {

/// Nodes share few lists of taints, so a pod is held against each list once.
struct TaintLists {
    explicit TaintLists(const Snapshot& snapshot);

    std::vector<std::vector<Taint>> lists;
    Trait ofNode; ///< Positions in `lists`.
};

void appendTraitsOf(const NodeTerm& term, Snapshot& snapshot, Traits& traits);
/// Those of its required terms.
void appendTraitsOf(const NodeAffinity& affinity, Snapshot& snapshot, Traits& traits);
/// Those that `PodSpec::selects` reads.
void appendTraitsOf(const PodSpec& spec, Snapshot& snapshot, Traits& traits);

} // namespace numascape::scheduling::kube
