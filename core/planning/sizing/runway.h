#pragma once

#include "core/planning/sizing/pool_task.h"

namespace numascape::sizing {

inline constexpr int longestRunway = 120;

/// The first month in which today's nodes of the pool no longer run its pods and keep the promises, if the pods grow by
/// `rate` each month: 0 if that is so already, and nothing if it is not so within `longestRunway`.
std::optional<int> monthOfRunningOut(const Demand& demand, const PoolTask& task, double rate, Progress& progress);

} // namespace numascape::sizing
