#pragma once

#include "core/scheduling/plugin.h"

/// The faults of a pod's claims that refuse it before any node is looked at.
namespace numascape::scheduling::kube {

/// Turns every node down; null if the claims are in order.
std::unique_ptr<Filter> makeClaimFilter(const Pod& pod, Snapshot& snapshot);
/// Makes that fault the only reason, as it is in kube-scheduler.
void reportClaimFault(const Pod& pod, Snapshot& snapshot, Ranking& ranking);

} // namespace numascape::scheduling::kube
