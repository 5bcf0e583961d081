#pragma once

#include "core/planning/questions/size.h"
#include "core/planning/sizing/fleet_draft.h"
#include "core/planning/sizing/packing.h"

namespace numascape::sizing {

/// By NodeIndex: the price that the query gives with each node's type, or else the scenario's.
std::vector<std::optional<double>> pricesOfNodes(const SizeQuery& query, const Cluster& cluster);

/// Reads an option's figures off its finished draft. `sizes` go with the layout's tasks.
SizeAnswer::Option optionOf(const Demand& demand, const SizeQuery& query, const Layout& layout,
                            std::span<const PoolSize> sizes, const FleetDraft& draft);

/// What is unknown about the pods of the layout where the draft has them.
Caveats caveatsOf(const Demand& demand, const Layout& layout, const FleetDraft& draft);

} // namespace numascape::sizing
