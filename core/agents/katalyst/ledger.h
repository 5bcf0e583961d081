#pragma once

#include "core/agents/katalyst/demand.h"
#include "core/agents/katalyst/pool_layout.h"

#include <numeric>

namespace numascape::katalyst {

/// An entry keeps the level that it was granted at, whatever the pod's annotations say later.
struct CpuEntry {
    KatalystLevel level = KatalystLevel::Shared;
    std::string pool;
    CpuSet cpus; ///< Read them through Ledger::cpusOf, since some entries follow the node's state.
    std::int64_t requestMilli = 0;
    bool rampingUp = false; ///< Waits to join its pool; `settle` ends that.
};

struct MemoryEntry {
    KatalystLevel level = KatalystLevel::Shared;
    Mask nodes = 0;                 ///< Of a dedicated entry.
    std::vector<std::int64_t> held; ///< Bytes on each of `nodes`; empty if it holds nothing.
    bool exclusive = false;

    std::int64_t bytes() const { return std::accumulate(held.begin(), held.end(), std::int64_t{0}); }
};

/// The NUMA nodes that the merge gave each grant; 0 if any will do.
struct Affinity {
    Mask cpu = 0;
    Mask memory = 0;
    Mask bandwidth = 0;
};

/// What one container has.
struct Holding {
    Affinity affinity;
    std::optional<CpuEntry> cpu;
    std::optional<MemoryEntry> memory;
    std::optional<std::size_t> nic;   ///< Position in Setup::nics.
    std::vector<std::size_t> devices; ///< Positions in Topology::devices.
    /// A sidecar's request for bandwidth is answered with an empty grant, which still counts as one.
    bool emptyNicGrant = false;

    bool wasGranted() const { return cpu || memory || nic || emptyNicGrant; }
    bool hasDedicatedCpus() const { return cpu && cpu->level == KatalystLevel::Dedicated; }
};

/// What the agent has given to one pod.
struct PodAllocation {
    explicit PodAllocation(std::shared_ptr<const Demand> read)
        : demand(std::move(read)), holdings(demand->requests.size()) {}

    std::shared_ptr<const Demand> demand;
    std::vector<Holding> holdings; ///< One for each of the demand's `requests`.

    Symbol key() const { return demand->pod.key; }
    CpuSet dedicatedCpus() const;
};

/// The entries' totals: all that decides whether another pod is admitted.
struct Usage {
    CpuSet dedicated;
    Amounts memory{};
    Mask boundMemory = 0;                ///< NUMA nodes that hold a dedicated memory entry.
    Mask exclusiveMemory = 0;            ///< Those that hold one with `numa_exclusive`.
    std::vector<std::int64_t> bandwidth; ///< Booked, by NIC.
    std::vector<bool> devices;           ///< Taken, by device.

    void add(const MemoryEntry& entry);
};

/// Makes one layout count an entry's request towards `pool`, whatever the entry says.
struct PoolOverride {
    const CpuEntry* entry = nullptr;
    std::string pool; ///< Empty: its request is left out altogether.
};

/// The agent's whole state.
struct Ledger {
    explicit Ledger(std::shared_ptr<const Setup> machine);
    /// Only the totals, and no pools: enough to try one more pod.
    static Ledger forTrial(const Ledger& full);

    std::shared_ptr<const Setup> setup;
    std::vector<PodAllocation> allocations; ///< In order of arrival.
    Usage usage;
    std::optional<PoolLayout> layout; ///< Nothing under the native policy, and in a trial.

    const PodAllocation* find(Symbol podKey) const;
    PodAllocation* find(Symbol podKey);
    /// Rebuilds `usage` from the entries.
    void recount();
    /// Lays out the pools again, and gives each entry the new CPUs of its pool.
    void runLayout(std::span<const PoolOverride> overrides = {});

    CpuSet freeCpus() const { return setup->unreserved() - usage.dedicated; }
    /// The NUMA nodes that have a dedicated CPU.
    Mask closedNodes() const { return setup->numa.nodesOf(usage.dedicated); }
    /// Where the pools may be. Under the native policy: every CPU that is not dedicated.
    CpuSet openCpus() const;
    Amounts freeCpuCounts() const;
    Amounts freeMemory() const;
    std::int64_t freeBandwidth(std::size_t nic) const { return setup->nics[nic].bandwidth - usage.bandwidth[nic]; }
    /// Every pool that exists, by name.
    std::map<std::string, CpuSet> pools() const;

    CpuSet cpusOf(const CpuEntry& entry, const Demand& demand) const;
    Mask nodesOf(const MemoryEntry& entry, const Demand& demand) const;

private:
    Ledger() = default;
};

} // namespace numascape::katalyst
