#include "core/agents/katalyst/pool_layout.h"

#include "core/agents/katalyst/cpu_take.h"
#include "core/agents/katalyst/demand.h"

#include <cmath>

namespace numascape::katalyst {
namespace {

double proportionOf(int amount, std::int64_t part, std::int64_t whole) {
    return amount * (static_cast<double>(part) / static_cast<double>(whole));
}

void shrinkPools(PoolLayout& layout) {
    std::vector<Pool*> largestFirst;
    int excess = -layout.open;
    for (Pool& pool : layout.shared) {
        pool.proportional =
            std::max(1, static_cast<int>(std::ceil(proportionOf(layout.open, pool.asked, layout.asked))));
        pool.taken = pool.proportional;
        excess += pool.taken;
        largestFirst.push_back(&pool);
    }
    std::ranges::sort(largestFirst, {}, [](const Pool* pool) { return std::pair(-pool->proportional, pool->name); });
    // With no more pools than CPUs, some pool is above 1 for as long as there is an excess.
    for (std::size_t turn = 0; excess > 0; ++turn)
        if (Pool& pool = *largestFirst[turn % largestFirst.size()]; pool.taken > 1) {
            --pool.taken;
            --excess;
        }
}

void handBack(const Setup& setup, PoolLayout& layout) {
    if (setup.config.enableReclaim || layout.reclaim.size() <= reclaimFloor || layout.taken == 0)
        return;
    layout.spare = layout.reclaim.size() - reclaimFloor;
    for (Pool& pool : layout.shared) {
        const int share = std::max(1, static_cast<int>(proportionOf(layout.spare, pool.taken, layout.taken)));
        if (layout.reclaim.size() <= std::max(reclaimFloor, share))
            return;
        const CpuSet more = takeSpread(setup.cpuLayout, layout.reclaim, share);
        pool.gained = share;
        pool.cpus |= more;
        layout.reclaim -= more;
    }
}

} // namespace

const CpuSet* PoolLayout::find(std::string_view name) const {
    if (name == reclaimPool)
        return &reclaim;
    const auto found = std::ranges::find(shared, name, &Pool::name);
    return found == shared.end() || found->dropped ? nullptr : &found->cpus;
}

PoolLayout initialLayout(const Setup& setup) {
    return {.reclaim = takeSpread(setup.cpuLayout, setup.unreserved(), reclaimFloor)};
}

PoolLayout layOut(const Setup& setup, const CpuSet& open, const PoolDemands& demands) {
    PoolLayout layout{.reclaim = open, .ran = true, .open = open.size()};
    for (const auto& [name, cores] : demands)
        if (cores > 0) {
            layout.shared.push_back({.name = name, .asked = cores});
            layout.asked = saturatingAdd(layout.asked, cores);
        }
    layout.crowded = std::ssize(layout.shared) > layout.open;
    if (layout.shrunk() && !layout.crowded)
        shrinkPools(layout);

    for (Pool& pool : layout.shared) {
        if (layout.crowded) {
            pool.cpus = open;
        } else {
            pool.cpus = takeSpread(setup.cpuLayout, layout.reclaim,
                                   layout.shrunk() ? pool.taken : static_cast<int>(pool.asked));
            layout.reclaim -= pool.cpus;
        }
        pool.taken = pool.cpus.size();
        layout.taken += pool.taken;
    }
    layout.reclaimOverlaps = layout.reclaim.empty();
    if (layout.reclaimOverlaps)
        layout.reclaim = initialLayout(setup).reclaim;
    handBack(setup, layout);
    return layout;
}

} // namespace numascape::katalyst
