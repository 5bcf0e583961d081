#pragma once

#include "core/agents/katalyst/setup.h"

namespace numascape::katalyst {

/// A shared pool, with each figure on the way to its size.
struct Pool {
    std::string name;
    std::int64_t asked = 0; ///< Whole cores.
    int proportional = 0;   ///< Its share of the open CPUs, rounded up; 0 unless the pools were shrunk.
    int taken = 0;          ///< Its size before the hand-back.
    int gained = 0;         ///< In the hand-back, which gives spare CPUs to the pools if reclaim is off.
    CpuSet cpus;
    bool dropped = false; ///< No entry belongs to it, so it does not exist, and its CPUs idle.
};

/// The pools, and the arithmetic that made them.
struct PoolLayout {
    std::vector<Pool> shared; ///< By name.
    CpuSet reclaim;
    bool ran = false; ///< False for the pools that the agent starts with.
    int open = 0;
    std::int64_t asked = 0;
    bool crowded = false;         ///< There are more pools than open CPUs, so each has all of them.
    bool reclaimOverlaps = false; ///< Nothing was left for it.
    int spare = 0;                ///< What there was to hand back; 0 if nothing was.
    int taken = 0;

    bool shrunk() const { return asked > open; }
    /// Null if no such pool exists.
    const CpuSet* find(std::string_view name) const;
};

/// Whole cores, by the name of a shared pool.
using PoolDemands = std::map<std::string, std::int64_t>;

PoolLayout initialLayout(const Setup& setup);
/// Lays out every pool afresh on the `open` CPUs, whatever the pools had before.
PoolLayout layOut(const Setup& setup, const CpuSet& open, const PoolDemands& demands);

} // namespace numascape::katalyst
