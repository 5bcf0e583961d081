#pragma once

#include "core/planning/questions/upgrade.h"

#include <optional>
#include <vector>

/// The two halves of the upgrade question. Each finds the rule behind a change by trying the upgrade without it.
namespace numascape {

/// `base`, but with one rule as `other` has it.
ClusterVersions withRuleOf(ClusterVersions base, VersionRule rule, const ClusterVersions& other);

/// Adds the pods for which the scheduler would choose otherwise. Returns, by NodeIndex, the pending pods that both
/// versions send to that node.
std::vector<std::vector<Pod>> addSchedulerChanges(UpgradeAnswer& answer, Progress& progress);
/// Adds the kubelets that would not start, and the pods that a kubelet would treat otherwise.
void addKubeletChanges(UpgradeAnswer& answer, const std::vector<std::vector<Pod>>& arrivals, Progress& progress);

} // namespace numascape
