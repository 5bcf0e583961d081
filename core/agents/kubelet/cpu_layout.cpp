#include "core/agents/kubelet/cpu_layout.h"

namespace numascape::kubelet {
namespace {

/// Gathers the cores into units by the id that `idOf` gives for a core and its place.
template <typename IdOf>
std::vector<CpuUnit> groupCores(const std::vector<CpuUnit>& cores, const Topology& topology, IdOf idOf) {
    std::map<int, CpuUnit> byId;
    for (std::size_t position = 0; position < cores.size(); ++position) {
        const CpuUnit& core = cores[position];
        const int id = idOf(core, topology.places[core.id]);
        CpuUnit& unit = byId[id];
        unit.id = id;
        unit.cpus |= core.cpus;
        unit.size += core.size;
        unit.cores.push_back(static_cast<int>(position));
    }
    std::vector<CpuUnit> units;
    units.reserve(byId.size());
    for (auto& [id, unit] : byId)
        units.push_back(std::move(unit));
    return units;
}

CpuSet wholeUnitsOf(const std::vector<CpuUnit>& units, const CpuSet& some) {
    CpuSet whole;
    for (const CpuUnit& unit : units)
        if (unit.cpus.intersects(some))
            whole |= unit.cpus;
    return whole;
}

} // namespace

void appendSorted(SortedUnits& sorted, const std::vector<CpuUnit>& units, const CpuSet& within,
                  const CpuSet& available) {
    const auto start = std::ssize(sorted);
    for (const CpuUnit& unit : units)
        if (unit.cpus.intersects(within))
            sorted.push_back(&unit);
    std::ranges::sort(sorted.begin() + start, sorted.end(), {},
                      [&](const CpuUnit* unit) { return std::pair(unit->cpus.countIn(available), unit->id); });
}

CpuLayout::CpuLayout(const Topology& topology) : cpus(topology.cpus) {
    using Place = Topology::Place;
    std::map<int, int> coresInNode;
    for (const CpuSet& core : topology.cores) {
        cores.push_back({.id = core.first(), .cpus = core, .size = core.size()});
        ++coresInNode[topology.places[core.first()].numa];
    }
    std::ranges::sort(cores, {}, &CpuUnit::id);
    sockets = groupCores(cores, topology, [](const CpuUnit&, const Place& place) { return place.socket; });
    numaNodes = groupCores(cores, topology, [&](const CpuUnit&, const Place& place) {
        return place.numa < 0 ? -1 : topology.numaNodes[place.numa].id;
    });
    l3Caches = groupCores(cores, topology, [&](const CpuUnit& core, const Place& place) {
        const bool seen = place.l3 >= 0 && topology.l3Caches[place.l3].size() != coresInNode[place.numa] * core.size;
        return seen ? place.l3 : place.socket;
    });
    perCore = cpus.size() / static_cast<int>(cores.size());
    equalCores = std::ranges::all_of(cores, [&](const CpuUnit& core) { return core.size == perCore; });
    perSocket = cpus.size() / static_cast<int>(sockets.size());
    perL3 = cpus.size() / static_cast<int>(l3Caches.size());
}

SortedUnits CpuLayout::sortAvailable(const std::vector<CpuUnit>& level, const CpuSet& available,
                                     std::pmr::memory_resource* memory) const {
    const std::vector<CpuUnit>& outerLevel = socketsAreOuter() ? sockets : numaNodes;
    SortedUnits outer(memory);
    outer.reserve(outerLevel.size());
    appendSorted(outer, outerLevel, available, available);
    if (&level == &outerLevel)
        return outer;
    SortedUnits inner(memory);
    inner.reserve(level.size());
    // On a lopsided machine an inner unit can lie in two outer ones; it is listed once.
    CpuSet unlisted = available;
    for (const CpuUnit* unit : outer) {
        appendSorted(inner, level, unit->cpus & unlisted, available);
        for (const CpuUnit* listed : inner)
            unlisted -= listed->cpus;
    }
    return inner;
}

CpuSet CpuLayout::wholeCoresOf(const CpuSet& some) const {
    return wholeUnitsOf(cores, some);
}

CpuSet CpuLayout::wholeSocketsOf(const CpuSet& some) const {
    return wholeUnitsOf(sockets, some);
}

} // namespace numascape::kubelet
