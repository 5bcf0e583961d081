#include "core/agents/katalyst/ledger.h"

#include <utility>

namespace numascape::katalyst {
namespace {

PoolDemands demandsOf(const std::vector<Tenant>& tenants, std::span<const Joining> joining) {
    PoolDemands settled;
    for (const Tenant& tenant : tenants)
        for (const Holding& holding : tenant.holdings)
            if (const auto& entry = holding.cpu; entry && entry->level == KatalystLevel::Shared && !entry->rampingUp &&
                                                 std::ranges::count(joining, &*entry, &Joining::entry) == 0) {
                std::int64_t& milli = settled[entry->pool];
                milli = saturatingAdd(milli, entry->requestMilli);
            }
    PoolDemands joined;
    for (const auto& [entry, pool] : joining)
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
    return cpus.empty() ? ledger.site->cpus : cpus;
}

} // namespace

CpuSet Tenant::dedicatedCpus() const {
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

Ledger::Ledger(std::shared_ptr<const Site> machine) : site(std::move(machine)) {
    recount();
    if (!site->config.native)
        layout = initialLayout(*site);
}

Ledger Ledger::forTrial(const Ledger& full) {
    Ledger trial;
    trial.site = full.site;
    trial.usage = full.usage;
    return trial;
}

const Tenant* Ledger::find(Symbol podKey) const {
    const auto found = std::ranges::find(tenants, podKey, &Tenant::key);
    return found == tenants.end() ? nullptr : &*found;
}

Tenant* Ledger::find(Symbol podKey) {
    return const_cast<Tenant*>(std::as_const(*this).find(podKey));
}

void Ledger::recount() {
    usage = {};
    usage.bandwidth.resize(site->nics.size());
    usage.devices.resize(site->topology().devices.size());
    for (const Tenant& tenant : tenants) {
        usage.dedicated |= tenant.dedicatedCpus();
        for (std::size_t i = 0; i < tenant.holdings.size(); ++i) {
            const Holding& holding = tenant.holdings[i];
            if (holding.memory)
                usage.add(*holding.memory);
            if (holding.nic)
                usage.bandwidth[*holding.nic] =
                    saturatingAdd(usage.bandwidth[*holding.nic], tenant.demand->asks[i].bandwidth.value_or(0));
            for (const std::size_t device : holding.devices)
                usage.devices[device] = true;
        }
    }
}

void Ledger::runLayout(std::span<const Joining> joining) {
    if (!layout)
        return;
    layout = layOut(*site, openCpus(), demandsOf(tenants, joining));
    for (Pool& pool : layout->shared)
        pool.dropped = true;
    for (Tenant& tenant : tenants)
        for (Holding& holding : tenant.holdings) {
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
    if (site->config.native)
        return site->cpus - usage.dedicated;
    return site->numa.cpusOf(site->nodes & ~closedNodes()) - site->reserved;
}

Amounts Ledger::freeCpuCounts() const {
    const CpuSet free = freeCpus();
    Amounts counts{};
    for (const int position : Positions{site->nodes})
        counts[position] = free.countIn(site->numa.at(position).cpus);
    return counts;
}

Amounts Ledger::freeMemory() const {
    Amounts free{};
    for (const int position : Positions{site->nodes})
        free[position] = site->memory[position] - usage.memory[position];
    return free;
}

std::map<std::string, CpuSet> Ledger::pools() const {
    if (!layout)
        return {{dedicatedPool, usage.dedicated}, {sharePool, openCpus()}};
    std::map<std::string, CpuSet> all{{reservePool, site->reserved}, {reclaimPool, layout->reclaim}};
    for (const Pool& pool : layout->shared)
        if (!pool.dropped)
            all.emplace(pool.name, pool.cpus);
    return all;
}

CpuSet Ledger::cpusOf(const CpuEntry& entry, const Demand& demand) const {
    if (entry.level == KatalystLevel::System)
        return systemCpus(*this, demand);
    return site->config.native && entry.level == KatalystLevel::Shared ? openCpus() : entry.cpus;
}

Mask Ledger::nodesOf(const MemoryEntry& entry, const Demand& demand) const {
    if (entry.level == KatalystLevel::Dedicated)
        return entry.nodes;
    if (entry.level == KatalystLevel::Shared)
        return site->nodes & ~usage.boundMemory;
    const Mask unheld = site->nodes & ~usage.exclusiveMemory;
    return entry.level == KatalystLevel::System && demand.binding && unheld != 0 ? unheld : site->nodes;
}

} // namespace numascape::katalyst
