#include "core/planning/latency/measured_machine.h"

#include <algorithm>
#include <tuple>

namespace numascape {
namespace {

NumaSet measuredNumaNodes(const Latencies::Memory& memory) {
    NumaSet ids;
    for (const auto& [ends, nanoseconds] : memory.nanoseconds)
        ids |= NumaSet{ends.first, ends.second};
    return ids;
}

} // namespace

bool liesWithin(const Latencies& latencies, const Topology& topology) {
    return topology.numaIds().contains(measuredNumaNodes(latencies.memory)) &&
           std::ranges::all_of(latencies.handovers.cpus, [&](int cpu) { return topology.cpus.contains(cpu); });
}

bool couldComeFrom(const Latencies& latencies, const Topology& topology) {
    const NumaSet measured = measuredNumaNodes(latencies.memory);
    const auto isLeftOut = [&](const NumaNode& numa) {
        return !numa.cpus.empty() && numa.memory > 0 && !measured.contains(numa.id);
    };
    if (!liesWithin(latencies, topology) || (!measured.empty() && std::ranges::any_of(topology.numaNodes, isLeftOut)))
        return false;
    // CPUs that count from 0 without a gap are a whole machine's. Any others were picked by hand.
    const std::vector<int>& cpus = latencies.handovers.cpus;
    return cpus.empty() || cpus.back() + 1 != std::ssize(cpus) || std::ssize(cpus) == topology.cpus.size();
}

Latencies merged(Latencies older, const Latencies& newer) {
    if (!newer.caches.levels.empty())
        older.caches = newer.caches;
    if (!newer.memory.nanoseconds.empty())
        older.memory = newer.memory;
    if (!newer.handovers.cpus.empty())
        older.handovers = newer.handovers;
    return older;
}

MachinePtr withLatencies(const Machine& machine, Latencies latencies) {
    auto topology = std::make_shared<Topology>(*machine.topology);
    topology->latencies = std::move(latencies);
    auto measured = std::make_shared<Machine>(machine);
    measured->topology = std::move(topology);
    return measured;
}

bool sameButForLatencies(const Topology& left, const Topology& right) {
    if (left.latencies == right.latencies)
        return left == right;
    Topology remeasured = left;
    remeasured.latencies = right.latencies;
    return remeasured == right;
}

bool atMostRemeasured(const MachinePtr& before, const MachinePtr& after) {
    if (before == after || !before || !after)
        return before == after;
    return before->topology->latencies != after->topology->latencies &&
           std::tie(before->agent, before->settings) == std::tie(after->agent, after->settings) &&
           sameButForLatencies(*before->topology, *after->topology);
}

} // namespace numascape
