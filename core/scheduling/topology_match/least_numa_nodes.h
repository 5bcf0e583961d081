#pragma once

#include "core/scheduling/topology_match/zone_table.h"

namespace numascape::scheduling::zones {

/// Favours nodes on which the claims need few NUMA nodes, and those close together. Ranking::noScore where there are
/// too many groups of NUMA nodes to compare.
std::int64_t leastNumaNodesScore(ZoneTable& table, std::span<const Claim> claims, std::int64_t numaNodeLimit,
                                 Section* sums);

} // namespace numascape::scheduling::zones
