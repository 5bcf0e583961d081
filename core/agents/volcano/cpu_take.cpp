#include "core/agents/volcano/cpu_take.h"

namespace numascape::volcano {

namespace {

/// A take in progress.
struct CpuAccumulator {
    CpuSet left;
    std::int64_t need = 0;
    CpuSet taken;

    /// Takes all of `cpus` that is left, however little is needed.
    CpuSet takeAll(const CpuSet& cpus) {
        CpuSet got = cpus & left;
        left -= got;
        taken |= got;
        need -= got.size();
        return got;
    }

    void takeSingly(const CpuSet& cpus) {
        for (const int cpu : cpus& left)
            if (need > 0)
                takeAll({cpu});
    }
};

std::vector<const CoreMap::CoreId*> threadOrder(const CoreMap& map, const CpuAccumulator& accumulator) {
    using Keys = std::array<int, 4>;
    const auto anyLess = [](const Keys& one, const Keys& other) {
        return !std::ranges::equal(one, other, std::greater_equal{});
    };
    // Upstream's comparison, "any key is less", is no strict weak order. Only the same insertion sort gives its result.
    std::vector<const CoreMap::CoreId*> order;
    std::vector<Keys> keysInOrder;
    for (const CoreMap::CoreId& core : map.coreIds) {
        const CpuSet& home = map.topology->sockets[core.home];
        const int free = core.cpus.countIn(accumulator.left);
        if (free == 0)
            continue;
        const Keys keys{-home.countIn(accumulator.taken), home.countIn(accumulator.left), free, core.home};
        auto place = std::ssize(order);
        while (place > 0 && anyLess(keys, keysInOrder[place - 1]))
            --place;
        order.insert(order.begin() + place, &core);
        keysInOrder.insert(keysInOrder.begin() + place, keys);
    }
    return order;
}

/// The cores that `wanted` accepts, by `keysOf`; ties stay in the machine's order.
template <typename Wanted, typename KeysOf>
std::vector<const CpuSet*> coresBy(const Topology& topology, Wanted wanted, KeysOf keysOf) {
    std::vector<const CpuSet*> cores;
    for (const CpuSet& core : topology.cores)
        if (wanted(core))
            cores.push_back(&core);
    std::ranges::sort(cores, {}, [&](const CpuSet* core) {
        const Topology::Place& place = topology.places[core->first()];
        return std::pair(keysOf(*core, place.socket), place.core);
    });
    return cores;
}

} // namespace

CoreMap::CoreMap(TopologyPtr machine, const std::vector<int>& stated)
    : topology(std::move(machine)), perSocket(topology->cpus.size() / static_cast<int>(topology->sockets.size())),
      perCore(topology->cpus.size() / static_cast<int>(topology->cores.size())) {
    std::vector<int> ranks(topology->sockets.size());
    std::map<int, CpuSet> byId;
    for (std::size_t position = 0; position < topology->cores.size(); ++position) {
        const CpuSet& core = topology->cores[position];
        byId[stated.empty() ? ranks[topology->places[core.first()].socket]++ : stated[position]] |= core;
    }
    for (const auto& [id, cpus] : byId)
        coreIds.push_back({id, cpus, topology->places[cpus.first()].socket});
}

CpuSet takeAsCoded(const CoreMap& map, const CpuSet& pool, std::int64_t count, std::vector<TakeStep>* steps) {
    if (count > pool.size())
        return {};
    using Unit = TakeStep::Unit;
    const std::vector<CpuSet>& sockets = map.topology->sockets;
    CpuAccumulator accumulator{pool, count};
    const auto record = [&](Unit unit, int id, CpuSet cpus) {
        if (steps && !cpus.empty())
            steps->push_back({unit, id, std::move(cpus)});
    };

    for (int socket = 0; socket < std::ssize(sockets) && accumulator.need >= map.perSocket; ++socket)
        if (pool.contains(socket))
            record(Unit::Socket, socket, accumulator.takeAll(sockets[socket]));

    const CpuSet beforeCores = accumulator.left;
    for (const CpuSet& socket : sockets) {
        const CpuSet freeHere = socket & beforeCores;
        for (const CoreMap::CoreId& core : map.coreIds)
            if (accumulator.need >= map.perCore && beforeCores.contains(core.id) && core.cpus.intersects(freeHere))
                record(Unit::Core, core.id, accumulator.takeAll(core.cpus));
    }

    if (accumulator.need > 0) {
        const CpuSet beforeThreads = accumulator.taken;
        for (const CoreMap::CoreId* core : threadOrder(map, accumulator))
            accumulator.takeSingly(core->cpus);
        record(Unit::Threads, 0, accumulator.taken - beforeThreads);
    }
    return accumulator.taken;
}

CpuSet takeAsIntended(const CoreMap& map, const CpuSet& pool, std::int64_t count) {
    if (count > pool.size())
        return {};
    const Topology& topology = *map.topology;
    CpuAccumulator accumulator{pool, count};
    const auto isWhole = [&](const CpuSet& unit) { return accumulator.left.contains(unit); };
    const auto isNeeded = [&](const CpuSet& unit, int usualSize) {
        return accumulator.need >= std::max(usualSize, unit.size());
    };

    for (const CpuSet& socket : topology.sockets)
        if (isWhole(socket) && isNeeded(socket, map.perSocket))
            accumulator.takeAll(socket);

    std::vector<int> wholeCores(topology.sockets.size());
    for (const CpuSet& core : topology.cores)
        wholeCores[topology.places[core.first()].socket] += isWhole(core) ? 1 : 0;
    const auto fullestSocket = [&](const CpuSet&, int socket) { return std::pair(wholeCores[socket], socket); };
    for (const CpuSet* core : coresBy(topology, isWhole, fullestSocket))
        if (isNeeded(*core, map.perCore))
            accumulator.takeAll(*core);

    const auto isOfUse = [&](const CpuSet& core) { return accumulator.need > 0 && core.intersects(accumulator.left); };
    const auto tightestFit = [&](const CpuSet& core, int socket) {
        const CpuSet& around = topology.sockets[socket];
        return std::array{-around.countIn(accumulator.taken), around.countIn(accumulator.left),
                          core.countIn(accumulator.left), socket};
    };
    for (const CpuSet* core : coresBy(topology, isOfUse, tightestFit))
        accumulator.takeSingly(*core);
    return accumulator.taken;
}

} // namespace numascape::volcano
