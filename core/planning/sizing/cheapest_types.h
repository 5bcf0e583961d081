#pragma once

#include "core/planning/questions/size.h"
#include "core/planning/sizing/layouts.h"

namespace numascape::sizing {

/// For each pool of `present` that has a cost and no type given: the type of the query's catalogue, if any, on
/// which its pods all run for less. It adds each type that it sizes to `trials`. `layout` is what `present` came from.
PoolTypes findCheapestTypes(const Demand& demand, const SizeQuery& query, const Layout& layout,
                            const SizeAnswer::Option& present, std::vector<SizeAnswer::Trial>& trials,
                            Progress& progress);

} // namespace numascape::sizing
