#include "ui/panels/node/blocks.h"

namespace numascape::ui::nodeview {
namespace {

struct Span {
    Unit unit;
    CpuSet cpus;
};

/// Lists sockets, NUMA nodes, then caches: the order in which they nest when they have the same CPUs.
std::vector<Span> spansOf(const Topology& topology) {
    std::vector<Span> spans;
    const auto add = [&](Unit::Level level, int id, const CpuSet& cpus) {
        if (!cpus.empty())
            spans.push_back({{level, id}, cpus});
    };
    for (int id = 0; id < std::ssize(topology.sockets); ++id)
        add(Unit::Level::Socket, id, topology.sockets[id]);
    for (const NumaNode& numa : topology.numaNodes)
        add(Unit::Level::Numa, numa.id, numa.cpus);
    const CpuSet inNumaNodes = topology.cpusOf(topology.numaIds());
    for (const CpuSet& socket : topology.sockets)
        add(Unit::Level::NoNuma, 0, socket - inNumaNodes);
    for (int id = 0; id < std::ssize(topology.l3Caches); ++id)
        add(Unit::Level::L3, id, topology.l3Caches[id]);
    return spans;
}

/// Takes the first span with all that overlap it, directly or through others, and returns the one that covers them all.
/// If none does, it returns a NUMA node among them, so that NUMA nodes are never drawn in parts.
std::vector<Span>::const_iterator outermost(const std::vector<Span>& spans) {
    CpuSet reach = spans.front().cpus;
    for (CpuSet known; known != reach;) {
        known = reach;
        for (const Span& span : spans)
            if (span.cpus.intersects(reach))
                reach |= span.cpus;
    }
    auto found = std::ranges::find(spans, reach, &Span::cpus);
    if (found == spans.end())
        found = std::ranges::find_if(
            spans, [&](const Span& span) { return span.unit.standsForNuma() && span.cpus.intersects(reach); });
    return found == spans.end() ? spans.begin() : found;
}

std::vector<CpuSet> coresIn(const Topology& topology, const CpuSet& cpus) {
    std::vector<CpuSet> cores;
    for (CpuSet left = cpus; !left.empty(); left -= cores.back()) {
        const int core = topology.places[left.first()].core;
        cores.push_back(core < 0 ? CpuSet{left.first()} : topology.cores[core] & cpus);
    }
    return cores;
}

void foldOnlyChild(Block& block, Folding folding) {
    if (folding == Folding::None || block.children.size() != 1)
        return;
    if (folding == Folding::Caches && block.children.front().units.front().level != Unit::Level::L3)
        return;
    Block child = std::move(block.children.front());
    const auto place = child.units.front().standsForNuma() ? child.units.begin() + 1 : child.units.begin();
    child.units.insert(place, block.units.front());
    block = std::move(child);
}

std::vector<Block> nest(const Topology& topology, std::vector<Span> spans, Folding folding) {
    std::vector<Block> blocks;
    while (!spans.empty()) {
        const auto outer = outermost(spans);
        Block block{.units = {outer->unit}, .cpus = outer->cpus};
        spans.erase(outer);

        std::vector<Span> inner;
        CpuSet uncovered = block.cpus;
        for (Span& span : spans) {
            if (!span.cpus.intersects(block.cpus))
                continue;
            inner.push_back({span.unit, span.cpus & block.cpus});
            uncovered -= span.cpus;
            span.cpus -= block.cpus;
        }
        std::erase_if(spans, [](const Span& span) { return span.cpus.empty(); });

        block.children = nest(topology, std::move(inner), folding);
        if (block.children.empty())
            block.cores = coresIn(topology, block.cpus);
        else if (!uncovered.empty())
            block.children.push_back({.cpus = uncovered, .cores = coresIn(topology, uncovered)});
        foldOnlyChild(block, folding);
        blocks.push_back(std::move(block));
    }
    return blocks;
}

bool hasDevicesOn(const Topology& topology, std::optional<int> numaId) {
    const auto isThere = [&](const auto& device) { return device.numaNode == numaId; };
    return std::ranges::any_of(topology.devices, isThere) || std::ranges::any_of(topology.nics, isThere);
}

} // namespace

std::vector<Block> cpuBlocks(const Topology& topology, Folding folding) {
    return nest(topology, spansOf(topology), folding);
}

NumaSet emptyNumaNodes(const Topology& topology) {
    NumaSet ids;
    for (const NumaNode& numa : topology.numaNodes)
        if (numa.cpus.empty() && numa.memory == 0 && !hasDevicesOn(topology, numa.id))
            ids.insert(numa.id);
    return ids;
}

std::vector<Block> blocksWithoutCpus(const Topology& topology, const std::set<std::optional<int>>& devicePlaces) {
    NumaSet empty = emptyNumaNodes(topology);
    for (const std::optional<int>& place : devicePlaces)
        if (place)
            empty -= NumaSet{*place};
    std::vector<Block> blocks;
    for (const NumaNode& numa : topology.numaNodes)
        if (numa.cpus.empty() && !empty.contains(numa.id))
            blocks.push_back({.units = {{Unit::Level::Numa, numa.id}}});
    if (!empty.empty())
        blocks.push_back({.units = {{Unit::Level::EmptyNuma}}});
    if (devicePlaces.contains(std::nullopt))
        blocks.push_back({.units = {{Unit::Level::NoNuma}}});
    return blocks;
}

} // namespace numascape::ui::nodeview
