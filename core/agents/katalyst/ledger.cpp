#include "core/agents/katalyst/ledger.h"

#include "core/model/ranges.h"

#include <utility>

namespace numascape::katalyst {
namespace {

PoolDemands demandsOf(const std::vector<PodAllocation>& allocations, std::span<const PoolOverride> overrides) {
    PoolDemands settled;
    for (const PodAllocation& allocation : allocations)
        for (const Holding& holding : allocation.holdings)
            if (const auto& entry = holding.cpu; entry && entry->level == KatalystLevel::Shared && !entry->rampingUp &&
                                                 std::ranges::count(overrides, &*entry, &PoolOverride::entry) == 0) {
                std::int64_t& milli = settled[entry->pool];
                milli = saturatingAdd(milli, entry->requestMilli);
            }
    PoolDemands joined;
    for (const auto& [entry, pool] : overrides)
        if (!pool.empty())
            joined[pool] = saturatingAdd(joined[pool], entry->requestMilli);

    for (auto& [pool, amount] : settled)
        amount = divideUp(amount, 1000);
    for (const auto& [pool, milli] : joined)
        settled[pool] += divideUp(milli, 1000);
    return settled;
}

CpuSet systemCpus(const Ledger& ledger, const Demand& demand) {
    CpuSet cpus;
    if (!demand.namedPool.empty())
        for (const auto& [name, poolCpus] : ledger.pools())
            if (name.starts_with(demand.namedPool))
                cpus |= poolCpus;
    if (cpus.empty() && demand.binding)
        cpus = ledger.freeCpus();
    return cpus.empty() ? ledger.setup->cpus : cpus;
}

} // namespace

CpuSet PodAllocation::dedicatedCpus() const {
    CpuSet cpus;
    for (const Holding& holding : holdings)
        if (holding.hasDedicatedCpus())
            cpus |= holding.cpu->cpus;
    return cpus;
}

void Usage::add(const MemoryEntry& entry) {
    if (entry.held.empty())
        return;
    auto bytes = entry.held.begin();
    for (const int position : Positions{entry.nodes})
        memory[position] = saturatingAdd(memory[position], *bytes++);
    boundMemory |= entry.nodes;
    if (entry.exclusive)
        exclusiveMemory |= entry.nodes;
}

Ledger::Ledger(std::shared_ptr<const Setup> machine) : setup(std::move(machine)) {
    recount();
    if (!setup->config.native)
        layout = initialLayout(*setup);
}

Ledger Ledger::forTrial(const Ledger& full) {
    Ledger trial;
    trial.setup = full.setup;
    trial.usage = full.usage;
    return trial;
}

const PodAllocation* Ledger::find(Symbol podKey) const {
    return findBy(allocations, podKey, &PodAllocation::key);
}

PodAllocation* Ledger::find(Symbol podKey) {
    return const_cast<PodAllocation*>(std::as_const(*this).find(podKey));
}

void Ledger::recount() {
    usage = {};
    usage.bandwidth.resize(setup->nics.size());
    usage.devices.resize(setup->topology().devices.size());
    for (const PodAllocation& allocation : allocations) {
        usage.dedicated |= allocation.dedicatedCpus();
        for (std::size_t i = 0; i < allocation.holdings.size(); ++i) {
            const Holding& holding = allocation.holdings[i];
            if (holding.memory)
                usage.add(*holding.memory);
            if (holding.nic)
                usage.bandwidth[*holding.nic] =
                    saturatingAdd(usage.bandwidth[*holding.nic], allocation.demand->requests[i].bandwidth.value_or(0));
            for (const std::size_t device : holding.devices)
                usage.devices[device] = true;
        }
    }
}

void Ledger::runLayout(std::span<const PoolOverride> overrides) {
    if (!layout)
        return;
    layout = layOut(*setup, openCpus(), demandsOf(allocations, overrides));
    for (Pool& pool : layout->shared)
        pool.dropped = true;
    for (PodAllocation& allocation : allocations)
        for (Holding& holding : allocation.holdings) {
            auto& entry = holding.cpu;
            if (entry && entry->level == KatalystLevel::Reclaimed)
                entry->cpus = layout->reclaim;
            if (!entry || entry->level != KatalystLevel::Shared || entry->rampingUp)
                continue;
            if (const auto pool = std::ranges::find(layout->shared, entry->pool, &Pool::name);
                pool != layout->shared.end()) {
                entry->cpus = pool->cpus;
                pool->dropped = false;
            }
        }
}

CpuSet Ledger::openCpus() const {
    if (setup->config.native)
        return setup->cpus - usage.dedicated;
    return setup->numa.cpusOf(setup->nodes & ~closedNodes()) - setup->reserved;
}

Amounts Ledger::freeCpuCounts() const {
    const CpuSet free = freeCpus();
    Amounts counts{};
    for (const int position : Positions{setup->nodes})
        counts[position] = free.countIn(setup->numa.at(position).cpus);
    return counts;
}

Amounts Ledger::freeMemory() const {
    Amounts free{};
    for (const int position : Positions{setup->nodes})
        free[position] = setup->memory[position] - usage.memory[position];
    return free;
}

std::map<std::string, CpuSet> Ledger::pools() const {
    if (!layout)
        return {{dedicatedPool, usage.dedicated}, {sharePool, openCpus()}};
    std::map<std::string, CpuSet> all{{reservePool, setup->reserved}, {reclaimPool, layout->reclaim}};
    for (const Pool& pool : layout->shared)
        if (!pool.dropped)
            all.emplace(pool.name, pool.cpus);
    return all;
}

CpuSet Ledger::cpusOf(const CpuEntry& entry, const Demand& demand) const {
    if (entry.level == KatalystLevel::System)
        return systemCpus(*this, demand);
    return setup->config.native && entry.level == KatalystLevel::Shared ? openCpus() : entry.cpus;
}

Mask Ledger::nodesOf(const MemoryEntry& entry, const Demand& demand) const {
    if (entry.level == KatalystLevel::Dedicated)
        return entry.nodes;
    if (entry.level == KatalystLevel::Shared)
        return setup->nodes & ~usage.boundMemory;
    const Mask unheld = setup->nodes & ~usage.exclusiveMemory;
    return entry.level == KatalystLevel::System && demand.binding && unheld != 0 ? unheld : setup->nodes;
}

} // namespace numascape::katalyst
