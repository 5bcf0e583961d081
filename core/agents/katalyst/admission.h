#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/agent.h"

/// What the kubelet and the agent do together when a pod comes, changes or goes.
namespace numascape::katalyst {

/// Merges hints and grants, container by container, all that the tenant lacks or holds too little of. Gives no
/// `grants`. After a refusal the tenant keeps what it had got so far.
Admission admitContainers(Ledger& ledger, Tenant& tenant, Trace* trace);

/// What happens in the half minute after a step: missing grants run again, and ramping entries join their pools.
void settle(Ledger& ledger);

/// Deletes the pod's entries, if it has any, and settles.
void removeTenant(Ledger& ledger, Symbol podKey);

} // namespace numascape::katalyst
