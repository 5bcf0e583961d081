#pragma once

#include <cstddef>
#include <functional>

namespace numascape {

/// How many threads `inParallel` may use.
std::size_t workerCount();

/// Calls `work(item, worker)` once for each item below `count`, on several threads where there are more than `grain`
/// items. Calls with the same `worker`, which is below `workerCount()`, never overlap. Rethrows what `work` throws.
void inParallel(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

} // namespace numascape
