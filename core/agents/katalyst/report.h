#pragma once

#include "core/agents/katalyst/ledger.h"
#include "core/model/node.h"

/// The ledger in the terms of `place -o json` and of a topology exporter.
namespace numascape::katalyst {

/// Without their `details`.
std::vector<Grant> plainGrants(const Ledger& ledger, const Tenant& tenant);
/// Also for a pod that the ledger does not hold.
std::vector<Grant> detailedGrants(const Ledger& ledger, const Pod& pod);
Value podDetails(const Pod& pod);
Value nodeReport(const Ledger& ledger, const Node& node);
std::vector<Zone> zonesOf(const Ledger& ledger);

} // namespace numascape::katalyst
