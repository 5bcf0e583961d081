#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/agent.h"

/// What the kubelet and the agent do together when a pod comes, changes or goes.
namespace numascape::katalyst {

/// For each container, merges the hints and grants whatever it lacks or holds too little of. The result's `grants` are
/// empty. After a refusal the pod keeps what it had got so far.
Admission admitContainers(Ledger& ledger, PodAllocation& allocation, Trace* trace);

/// Does what the agent does in the 30 seconds after a change: it retries missing grants, and moves the containers that
/// are ramping up into their pools.
void settle(Ledger& ledger);

/// Deletes the pod's entries, if it has any, and settles.
void removePod(Ledger& ledger, Symbol podKey);

} // namespace numascape::katalyst
