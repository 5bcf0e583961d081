#pragma once

#include "core/agents/katalyst/config.h"
#include "core/model/node.h"

/// What follows from a pod's present annotations alone. Each key is read from its own annotation, without defaults.
namespace numascape::katalyst {

/// A pod of this OOM priority is never killed.
inline constexpr int topOomPriority = 300;

/// The level must be valid.
int lowestOomPriority(KatalystLevel level);
/// Higher survives longer. Nothing for an invalid level, or a priority that is no integer.
std::optional<int> oomPriority(const PodSpec& pod);
/// In microseconds.
std::int64_t cpuBurst(const PodSpec& pod, const Container& container);

/// One pod as an eviction plugin weighs it: it would be evicted if `measured` is above `limit`.
struct EvictionTest {
    const Pod* pod = nullptr;
    double measured = 0;
    double limit = 0;

    bool evicts() const { return measured > limit; }
};

/// The reclaimed pods in the order tested: cores asked for each CPU of the pool `reclaim`, against their tolerance.
std::vector<EvictionTest> suppressionTests(const Node& node, const Config& config, int reclaimSize);
/// The pods that are not exempt, by name: resident bytes against the most that they may use. With a catalog,
/// the peak of measured memory counts for a pod that states none.
std::vector<EvictionTest> rssTests(const Node& node, const Config& config, const Catalog* catalog = nullptr);
/// The keys of those that would be evicted.
Value evictedPods(const std::vector<EvictionTest>& tests);

} // namespace numascape::katalyst
