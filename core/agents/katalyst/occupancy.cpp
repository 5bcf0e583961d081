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
    for (const PodAllocation& allocation : ledger.allocations)
        for (const Holding& holding : allocation.holdings) {
            if (!holding.cpu || holding.hasDedicatedCpus())
                continue;
            const CpuEntry& entry = *holding.cpu;
            CpuGroup& group = groups[{classOf(entry.level), entry.pool.empty() ? "system" : entry.pool}];
            group.cpus |= ledger.cpusOf(entry, *allocation.demand);
            group.demandMilli = saturatingAdd(group.demandMilli, entry.requestMilli);
            if (group.pods.empty() || group.pods.back() != allocation.key())
                group.pods.push_back(allocation.key());
        }
    std::vector<CpuGroup> ordered;
    for (auto& [identity, group] : groups) {
        std::tie(group.podClass, group.name) = identity;
        ordered.push_back(std::move(group));
    }
    return ordered;
}

std::vector<CpuGroup> cpuGroups(const Ledger& ledger) {
    const Setup& setup = *ledger.setup;
    std::vector<CpuGroup> groups;
    if (!setup.reserved.empty())
        groups.push_back({.kind = CpuGroup::Kind::Reserved, .cpus = setup.reserved});
    for (const PodAllocation& allocation : ledger.allocations)
        if (CpuSet cpus = allocation.dedicatedCpus(); !cpus.empty())
            groups.push_back({.kind = CpuGroup::Kind::Exclusive,
                              .cpus = std::move(cpus),
                              .pods = {allocation.key()},
                              .podClass = ledger.layout ? PodClass::Dedicated : PodClass::Guaranteed});
    if (const CpuSet idle = ledger.freeCpus() - ledger.openCpus(); !idle.empty())
        groups.push_back({.kind = CpuGroup::Kind::Idle, .cpus = idle});
    std::ranges::move(poolGroups(ledger), std::back_inserter(groups));
    return groups;
}

void addHoldings(const Setup& setup, const PodAllocation& allocation, Occupancy& occupancy) {
    std::vector<std::size_t> devices;
    for (const Holding& holding : allocation.holdings) {
        if (holding.memory && !holding.memory->held.empty()) {
            auto bytes = holding.memory->held.begin();
            for (const int position : Positions{holding.memory->nodes})
                occupancy.memory.push_back({setup.numa.at(position).id, allocation.key(), resource::memory, *bytes++});
        }
        if (holding.nic)
            occupancy.devices.push_back({setup.nics[*holding.nic].nic->name, allocation.key()});
        for (const std::size_t device : holding.devices)
            if (std::ranges::count(devices, device) == 0) {
                devices.push_back(device);
                occupancy.devices.push_back({setup.topology().devices[device].id, allocation.key()});
            }
    }
}

/// Memory that is charged to no NUMA node may still be kept to some. A share of no bytes on each says so.
void addMemoryBounds(const Ledger& ledger, const PodAllocation& allocation, Occupancy& occupancy) {
    Mask allowed = 0;
    for (const Holding& holding : allocation.holdings)
        if (holding.memory && holding.memory->held.empty())
            allowed |= ledger.nodesOf(*holding.memory, *allocation.demand);
    if (allowed != ledger.setup->nodes)
        for (const int position : Positions{allowed})
            occupancy.memory.push_back({ledger.setup->numa.at(position).id, allocation.key(), resource::memory, 0});
}

} // namespace

Occupancy occupancyOf(const Ledger& ledger) {
    const Setup& setup = *ledger.setup;
    Occupancy occupancy{.groups = cpuGroups(ledger)};
    if (setup.reservedMemory > 0)
        for (const int position : Positions{setup.nodes})
            occupancy.memory.push_back({setup.numa.at(position).id, {}, resource::memory, setup.reservedMemory});
    for (const PodAllocation& allocation : ledger.allocations)
        addHoldings(setup, allocation, occupancy);
    for (const PodAllocation& allocation : ledger.allocations)
        addMemoryBounds(ledger, allocation, occupancy);
    return occupancy;
}

} // namespace numascape::katalyst
