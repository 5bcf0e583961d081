#pragma once

#include "core/agents/node_changes.h"
#include "core/model/cluster.h"

/// A node's answer to a pod, given who schedules the pod. Volcano's ledger is part of its scheduler, so it refuses no
/// pod of another; the general check decides for those.
namespace numascape {

/// Whether the answers below can differ from the agent's own.
bool dependsOnScheduler(const Node& node);
NodeChange admitScheduled(const Node& node, const Pod& pod, const Catalog& catalog, Trace* trace = nullptr);
Admission probeScheduled(const Node& node, const Pod& pod, const Catalog& catalog);

} // namespace numascape
