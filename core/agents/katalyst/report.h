#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/node.h"

/// The ledger in the terms of `place -o json` and of a topology exporter.
namespace numascape::katalyst {

/// The pod's grants, without their `details`.
std::vector<Grant> plainGrants(const Ledger& ledger, const PodAllocation& allocation);
/// The pod's grants with their `details`. The ledger need not hold the pod.
std::vector<Grant> detailedGrants(const Ledger& ledger, const Pod& pod);
Value podDetails(const Pod& pod);
Value nodeReport(const Ledger& ledger, const Node& node);
std::vector<Zone> zonesOf(const Ledger& ledger);

} // namespace numascape::katalyst
