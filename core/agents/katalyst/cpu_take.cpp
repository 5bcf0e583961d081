#include "core/agents/katalyst/cpu_take.h"

namespace numascape::katalyst {
namespace {

using kubelet::CpuLayout;
using kubelet::CpuUnit;

struct CpuTaking {
    CpuTaking(const CpuSet& from, int count) : left(from), needed(std::min(count, from.size())) {}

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
void dealThreads(const CpuLayout& layout, CpuTaking& taking, std::size_t turn) {
    for (; taking.needed > 0; ++turn)
        if (const int cpu = (taking.left & layout.numaNodes[turn % layout.numaNodes.size()].cpus).first(); cpu >= 0)
            taking.take(cpu);
}

kubelet::Ranking rankedSockets(const CpuLayout& layout, const CpuSet& left) {
    kubelet::Ranking sockets;
    appendRanked(sockets, layout.sockets, left, left);
    return sockets;
}

kubelet::Ranking rankedCores(const CpuLayout& layout, const CpuSet& left) {
    kubelet::Ranking cores;
    for (const CpuUnit* socket : rankedSockets(layout, left))
        appendRanked(cores, layout.cores, socket->cpus & left, left);
    return cores;
}

} // namespace

CpuSet takeThreads(const CpuLayout& layout, const CpuSet& from, int count) {
    CpuTaking taking(from, count);
    dealThreads(layout, taking, 0);
    return from - taking.left;
}

CpuSet takeSpread(const CpuLayout& layout, const CpuSet& from, int count) {
    CpuTaking taking(from, count);
    // The largest core rather than the mean, so that cores of unequal size cannot overshoot.
    const int perCore = std::ranges::max_element(layout.cores, {}, &CpuUnit::size)->size;
    const std::size_t nodeCount = layout.numaNodes.size();
    std::vector<std::size_t> nextCore(nodeCount);
    std::size_t turn = 0;
    std::size_t afterLastTake = 0;
    for (; taking.needed >= perCore && turn - afterLastTake < nodeCount; ++turn) {
        const std::vector<int>& cores = layout.numaNodes[turn % nodeCount].cores;
        for (std::size_t& next = nextCore[turn % nodeCount]; next < cores.size();)
            if (taking.takeWhole(layout.cores[cores[next++]])) {
                afterLastTake = turn + 1;
                break;
            }
    }
    dealThreads(layout, taking, afterLastTake);
    return from - taking.left;
}

CpuSet takePacked(const CpuLayout& layout, const CpuSet& from, int count, Trace* trace) {
    CpuTaking taking(from, count);
    for (const CpuUnit* socket : rankedSockets(layout, taking.left))
        if (taking.takeWhole(*socket) && trace)
            trace->say(phrase("kubelet", "The whole of socket %1: CPUs %2.").with(socket->id, socket->cpus), Tone::Good,
                       {.cpus = socket->cpus});

    const CpuSet beforeCores = taking.left;
    int cores = 0;
    if (taking.needed > 0)
        for (const CpuUnit* core : rankedCores(layout, beforeCores))
            cores += taking.takeWhole(*core) ? 1 : 0;
    if (const CpuSet cpus = beforeCores - taking.left; trace && cores > 0)
        trace->say(phrase("kubelet", "%n whole core(s): CPUs %1.", nullptr, cores).with(cpus), Tone::Good,
                   {.cpus = cpus});

    const CpuSet beforeThreads = taking.left;
    if (taking.needed > 0)
        for (const CpuUnit* core : rankedCores(layout, beforeThreads))
            for (const int cpu : core->cpus& beforeThreads)
                if (taking.needed > 0)
                    taking.take(cpu);
    if (const CpuSet cpus = beforeThreads - taking.left; trace && !cpus.empty())
        trace->say(phrase("kubelet", "%n single thread(s), from half-used cores first: CPUs %1.", nullptr, cpus.size())
                       .with(cpus),
                   Tone::Good, {.cpus = cpus});
    return from - taking.left;
}

} // namespace numascape::katalyst
