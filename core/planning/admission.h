#pragma once

#include "core/agents/node_changes.h"
#include "core/model/cluster.h"

/// A node's answer to a pod, given who schedules the pod. Volcano's ledger and Cloudpods' filters are part of their
/// schedulers, so they refuse no pod of another; the general check decides for those.
namespace numascape {

/// Whether the answers below can differ from the agent's own.
bool dependsOnScheduler(const Node& node);
NodeChange admitScheduled(const Node& node, const Pod& pod, const Catalog& catalog, Trace* trace = nullptr);
/// As `admitPods`.
std::pair<std::size_t, Admission> admitAllScheduled(Node& node, std::span<const Pod> pods, const Catalog& catalog);
Admission probeScheduled(const Node& node, const Pod& pod, const Catalog& catalog);

} // namespace numascape
