#include "core/agents/katalyst/occupancy.h"

namespace numascape::katalyst {
namespace {

/// The pools that entries run in, and those that exist without any: shared ones, then reclaim, then the system's.
std::vector<CpuGroup> poolGroups(const Ledger& ledger) {
    std::map<std::pair<PodClass, std::string>, CpuGroup> groups;
    if (ledger.layout)
        groups[{PodClass::Reclaimed, reclaimPool}].cpus = ledger.layout->reclaim;
    else
        groups[{PodClass::Shared, sharePool}].cpus = ledger.openCpus();
    for (const Tenant& tenant : ledger.tenants)
        for (const Holding& holding : tenant.holdings) {
            if (!holding.cpu || holding.hasDedicatedCpus())
                continue;
            const CpuEntry& entry = *holding.cpu;
            CpuGroup& group = groups[{classOf(entry.level), entry.pool.empty() ? "system" : entry.pool}];
            group.cpus |= ledger.cpusOf(entry, *tenant.demand);
            group.demandMilli = saturatingAdd(group.demandMilli, entry.requestMilli);
            if (group.pods.empty() || group.pods.back() != tenant.key())
                group.pods.push_back(tenant.key());
        }
    std::vector<CpuGroup> ordered;
    for (auto& [identity, group] : groups) {
        std::tie(group.podClass, group.name) = identity;
        ordered.push_back(std::move(group));
    }
    return ordered;
}

std::vector<CpuGroup> cpuGroups(const Ledger& ledger) {
    const Site& site = *ledger.site;
    std::vector<CpuGroup> groups;
    if (!site.reserved.empty())
        groups.push_back({.kind = CpuGroup::Kind::Reserved, .cpus = site.reserved});
    for (const Tenant& tenant : ledger.tenants)
        if (CpuSet cpus = tenant.dedicatedCpus(); !cpus.empty())
            groups.push_back({.kind = CpuGroup::Kind::Exclusive,
                              .cpus = std::move(cpus),
                              .pods = {tenant.key()},
                              .podClass = ledger.layout ? PodClass::Dedicated : PodClass::Guaranteed});
    if (const CpuSet idle = ledger.freeCpus() - ledger.openCpus(); !idle.empty())
        groups.push_back({.kind = CpuGroup::Kind::Idle, .cpus = idle});
    std::ranges::move(poolGroups(ledger), std::back_inserter(groups));
    return groups;
}

void addHoldings(const Site& site, const Tenant& tenant, Occupancy& occupancy) {
    std::vector<std::size_t> devices;
    for (const Holding& holding : tenant.holdings) {
        if (holding.memory && !holding.memory->held.empty()) {
            auto bytes = holding.memory->held.begin();
            for (const int position : Positions{holding.memory->nodes})
                occupancy.memory.push_back({site.numa.at(position).id, tenant.key(), resource::memory, *bytes++});
        }
        if (holding.nic)
            occupancy.devices.push_back({site.nics[*holding.nic].nic->name, tenant.key()});
        for (const std::size_t device : holding.devices)
            if (std::ranges::count(devices, device) == 0) {
                devices.push_back(device);
                occupancy.devices.push_back({site.topology().devices[device].id, tenant.key()});
            }
    }
}

} // namespace

Occupancy occupancyOf(const Ledger& ledger) {
    const Site& site = *ledger.site;
    Occupancy occupancy{.groups = cpuGroups(ledger)};
    if (site.reservedMemory > 0)
        for (const int position : Positions{site.nodes})
            occupancy.memory.push_back({site.numa.at(position).id, {}, resource::memory, site.reservedMemory});
    for (const Tenant& tenant : ledger.tenants)
        addHoldings(site, tenant, occupancy);
    return occupancy;
}

} // namespace numascape::katalyst
