#include "core/agents/kubelet/usage.h"

#include "core/agents/kubelet/demand.h"
#include "core/model/node.h"

namespace numascape::kubelet {
namespace {

/// What a pod requests of the shared pool; nothing if all its lasting containers have CPUs of their own.
std::optional<std::int64_t> sharedDemandOf(const Pod& pod, const Holder* holder) {
    if (!holder || std::ranges::all_of(holder->holdings, &CpuSet::empty, &Holding::cpus))
        return pod.spec->request.get(resource::cpu);
    std::optional<std::int64_t> milli;
    for (std::size_t index = 0; index < holder->holdings.size(); ++index)
        if (holder->holdings[index].cpus.empty() && !isPlainInitContainer(*holder->pod.spec, index))
            milli = saturatingAdd(milli.value_or(0),
                                  containerAt(*holder->pod.spec, index).requests.get(resource::cpu).milli());
    return milli;
}

std::vector<CpuGroup> cpuGroupsOf(const State& state, const Setup& setup, const Node& node) {
    std::vector<CpuGroup> groups;
    for (const auto& holder : state.holders) {
        if (CpuSet cpus = combined(holder->holdings).cpus; !cpus.empty())
            groups.push_back({.kind = CpuGroup::Kind::Exclusive,
                              .cpus = std::move(cpus),
                              .pods = {holder->pod.key},
                              .podClass = holder->pod.spec->podClass});
    }
    if (!setup.reserved.empty())
        groups.push_back({.kind = CpuGroup::Kind::Reserved, .cpus = setup.reserved});
    // A NodeResourceTopology may report CPUs as taken that no known pod holds.
    CpuSet unclaimed = setup.cpus.cpus - state.pools.sharedCpus;
    for (const CpuGroup& group : groups)
        unclaimed -= group.cpus;
    if (!unclaimed.empty())
        groups.push_back(
            {.kind = CpuGroup::Kind::Exclusive, .cpus = std::move(unclaimed), .podClass = PodClass::Guaranteed});
    CpuGroup& pool = groups.emplace_back(CpuGroup{.kind = CpuGroup::Kind::Pool, .cpus = state.pools.sharedCpus});
    for (const Resident& resident : node.residents) {
        if (const auto milli = sharedDemandOf(resident.pod, state.find(resident.pod.key))) {
            pool.pods.push_back(resident.pod.key);
            pool.demandMilli = saturatingAdd(pool.demandMilli, *milli);
        }
    }
    return groups;
}

/// The ledger records only each NUMA node's total, so this attributes it to pods: first to the blocks on that node
/// alone, then to wider blocks in the order in which they were charged.
void addMemoryShares(std::vector<MemoryShare>& shares, const State& state, const Setup& setup, const MemoryType& type) {
    Amounts unclaimed{};
    for (const int position : Positions{setup.numa.all}) {
        const NumaNode& node = setup.numa.at(position);
        unclaimed[position] = type.allocatable[position] - state.pools.memory.freeOn(position, type.name);
        const std::int64_t reserved = node.memory - node.hugepageBytes() - type.allocatable[position];
        if (type.name == resource::memory && reserved > 0)
            shares.push_back({node.id, Symbol(), type.name, reserved});
    }
    const auto claim = [&](Symbol pod, const Block& block) {
        std::int64_t bytes = block.bytes;
        for (const int position : Positions{block.nodes}) {
            const std::int64_t part = std::min(bytes, unclaimed[position]);
            if (part > 0)
                shares.push_back({setup.numa.at(position).id, pod, block.type, part});
            unclaimed[position] -= part;
            bytes -= part;
        }
    };
    for (const bool wide : {false, true})
        for (const auto& holder : state.holders)
            for (const Holding& holding : holder->holdings)
                for (const Block& block : holding.blocks)
                    if (block.type == type.name && (widthOf(block.nodes) > 1) == wide)
                        claim(holder->pod.key, block);
}

} // namespace

Occupancy occupancyOf(const State& state, const Setup& setup, const Node& node) {
    Occupancy occupancy{.groups = cpuGroupsOf(state, setup, node)};
    if (setup.config.staticMemory)
        for (const MemoryType& type : setup.memoryTypes)
            addMemoryShares(occupancy.memory, state, setup, type);
    for (const auto& holder : state.holders) {
        const Holding all = combined(holder->holdings);
        for (const int device : all.devices)
            occupancy.devices.push_back({setup.topology().devices[device].id, holder->pod.key});
    }
    return occupancy;
}

std::vector<Zone> zonesOf(const State& state, const Setup& setup) {
    std::vector<Zone> zones;
    zones.reserve(setup.numa.count);
    for (const int position : Positions{setup.numa.all}) {
        const NumaNode& node = setup.numa.at(position);
        Zone& zone = zones.emplace_back(Zone{.numaNode = node.id});
        const auto list = [&](Symbol name, std::int64_t capacity, std::int64_t allocatable, std::int64_t available) {
            if (capacity == 0)
                return;
            zone.capacity[name] = capacity;
            zone.allocatable[name] = allocatable;
            zone.available[name] = available;
        };
        if (const CpuSet usable = node.cpus - setup.reserved; setup.config.staticCpus)
            list(resource::cpu, node.cpus.size() * 1000, usable.size() * 1000,
                 usable.countIn(state.pools.sharedCpus) * 1000);
        if (setup.config.staticMemory)
            for (const MemoryType& type : setup.memoryTypes)
                list(type.name, type.capacity[position], type.allocatable[position],
                     state.pools.memory.freeOn(position, type.name));
        for (const auto& [name, ofResource] : setup.deviceKinds)
            list(name, ofResource.counts[position], ofResource.counts[position],
                 (setup.devicesOn(position, name) - state.pools.usedDevices).size());
    }
    return zones;
}

} // namespace numascape::kubelet
