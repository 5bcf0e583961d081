#pragma once

#include "core/planning/questions/machine_types.h"
#include "core/planning/sizing/pool_task.h"

/// The ways of giving the pools their types.
namespace numascape::sizing {

/// By the pool's name.
using PoolTypes = std::map<std::string, step::NodeType>;

/// The pool as it is, or with that type's hardware and all else kept. It has no tenants yet.
PoolTask taskOf(const Demand& demand, const Pool& pool, const step::NodeType* type = nullptr);
/// Today's pools, each on its own type unless `types` gives it another.
Layout poolsAsTheyAre(const Demand& demand, const PoolTypes& types);
/// Every pool but those of `fixed` on this type. Where the whole fleet is sized, the nodes also take the type's
/// settings, and pools that differed only in their type become one.
Layout poolsOnType(const Demand& demand, const MachineType& type, const PoolTypes& fixed);
/// Splits each pool of `poolsOnType` among the types, by the position that `typeOfPod` gives each pod. It has no tasks
/// if that comes to one type.
Layout poolsOnMix(const Demand& demand, std::span<const MachineType> types, const PoolTypes& fixed,
                  const std::function<std::size_t(const Pod&)>& typeOfPod);

} // namespace numascape::sizing
