#include "core/agents/katalyst/cpu_take.h"

namespace numascape::katalyst {
namespace {

using kubelet::CpuLayout;
using kubelet::CpuUnit;

struct CpuAccumulator {
    CpuAccumulator(const CpuSet& from, int count) : left(from), needed(std::min(count, from.size())) {}

    void take(int cpu) {
        left.erase(cpu);
        --needed;
    }
    bool isWhole(const CpuUnit& unit) const {
        return std::ranges::all_of(unit.cpus, [&](int cpu) { return left.contains(cpu); });
    }
    /// False if the unit is not whole, or larger than what is needed.
    bool takeWhole(const CpuUnit& unit) {
        if (unit.size > needed || !isWhole(unit))
            return false;
        left -= unit.cpus;
        needed -= unit.size;
        return true;
    }

    CpuSet left;
    int needed;
};

/// Goes round from the NUMA node at `turn` until nothing more is needed.
void dealThreads(const CpuLayout& layout, CpuAccumulator& accumulator, std::size_t turn) {
    for (; accumulator.needed > 0; ++turn)
        if (const int cpu = (accumulator.left & layout.numaNodes[turn % layout.numaNodes.size()].cpus).first();
            cpu >= 0)
            accumulator.take(cpu);
}

kubelet::SortedUnits rankedSockets(const CpuLayout& layout, const CpuSet& left) {
    kubelet::SortedUnits sockets;
    appendSorted(sockets, layout.sockets, left, left);
    return sockets;
}

kubelet::SortedUnits rankedCores(const CpuLayout& layout, const CpuSet& left) {
    kubelet::SortedUnits cores;
    for (const CpuUnit* socket : rankedSockets(layout, left))
        appendSorted(cores, layout.cores, socket->cpus & left, left);
    return cores;
}

} // namespace

CpuSet takeThreads(const CpuLayout& layout, const CpuSet& from, int count) {
    CpuAccumulator accumulator(from, count);
    dealThreads(layout, accumulator, 0);
    return from - accumulator.left;
}

CpuSet takeSpread(const CpuLayout& layout, const CpuSet& from, int count) {
    CpuAccumulator accumulator(from, count);
    // The largest core rather than the mean, so that cores of unequal size cannot overshoot.
    const int perCore = std::ranges::max_element(layout.cores, {}, &CpuUnit::size)->size;
    const std::size_t nodeCount = layout.numaNodes.size();
    std::vector<std::size_t> nextCore(nodeCount);
    std::size_t turn = 0;
    std::size_t afterLastTake = 0;
    for (; accumulator.needed >= perCore && turn - afterLastTake < nodeCount; ++turn) {
        const std::vector<int>& cores = layout.numaNodes[turn % nodeCount].cores;
        for (std::size_t& next = nextCore[turn % nodeCount]; next < cores.size();)
            if (accumulator.takeWhole(layout.cores[cores[next++]])) {
                afterLastTake = turn + 1;
                break;
            }
    }
    dealThreads(layout, accumulator, afterLastTake);
    return from - accumulator.left;
}

CpuSet takePacked(const CpuLayout& layout, const CpuSet& from, int count, Trace* trace) {
    CpuAccumulator accumulator(from, count);
    for (const CpuUnit* socket : rankedSockets(layout, accumulator.left))
        if (accumulator.takeWhole(*socket) && trace)
            trace->say(phrase("kubelet", "The whole of socket %1: CPUs %2.").with(socket->id, socket->cpus), Tone::Good,
                       {.cpus = socket->cpus});

    const CpuSet beforeCores = accumulator.left;
    int cores = 0;
    if (accumulator.needed > 0)
        for (const CpuUnit* core : rankedCores(layout, beforeCores))
            cores += accumulator.takeWhole(*core) ? 1 : 0;
    if (const CpuSet cpus = beforeCores - accumulator.left; trace && cores > 0)
        trace->say(phrase("kubelet", "%n whole core(s): CPUs %1.", nullptr, cores).with(cpus), Tone::Good,
                   {.cpus = cpus});

    const CpuSet beforeThreads = accumulator.left;
    if (accumulator.needed > 0)
        for (const CpuUnit* core : rankedCores(layout, beforeThreads))
            for (const int cpu : core->cpus& beforeThreads)
                if (accumulator.needed > 0)
                    accumulator.take(cpu);
    if (const CpuSet cpus = beforeThreads - accumulator.left; trace && !cpus.empty())
        trace->say(
            phrase("kubelet", "%n single thread(s), from half-used cores first: {CPU|CPUs} %1.", nullptr, cpus.size())
                .with(cpus),
            Tone::Good, {.cpus = cpus});
    return from - accumulator.left;
}

} // namespace numascape::katalyst
