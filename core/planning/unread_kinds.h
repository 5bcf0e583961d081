#pragma once

#include "core/planning/scenario.h"

#include <array>
#include <set>

/// A dump does not say which kinds were asked for, so one without objects may have been left out.
namespace numascape {

/// Kubernetes' own kinds that make pods. A CronJob does so only through Jobs.
inline constexpr std::array ownWorkloadKinds{"DaemonSet",  "Deployment", "Job", "ReplicaSet", "ReplicationController",
                                             "StatefulSet"};

/// The kinds of workload that may have been left out. One that is not Kubernetes' own is named KIND.GROUP.
std::vector<Symbol> unreadWorkloadKinds(const Catalog& catalog);

/// The unread kinds that a cluster can do without, and of which no running pod shows an object.
std::set<Symbol> kindsThatMayBeAbsent(const Cluster& cluster);
/// Takes the user's word that the cluster has nothing of these kinds, from the baseline on. A later dump of pods
/// brings the doubt back.
Scenario withKindsAbsent(Scenario scenario, const std::set<Symbol>& kinds);

} // namespace numascape
