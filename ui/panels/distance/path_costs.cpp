#include "ui/panels/distance/path_costs.h"

#include "core/planning/distance.h"
#include "core/planning/latency/latency_summary.h"

#include <algorithm>
#include <cmath>

namespace numascape::ui {

PathCosts::PathCosts(const Topology& topology, Target target)
    : topology_(topology), measured_(target == Target::Memory && !topology.latencies.memory.nanoseconds.empty()) {}

std::optional<double> PathCosts::between(int from, int to) const {
    if (measured_)
        return memoryLatency(topology_, from, to);
    return relativeDistance(topology_, from, to);
}

QString PathCosts::figure(int from, int to) const {
    const std::optional<double> cost = between(from, to);
    return cost ? QString::number(qRound(*cost)) : QStringLiteral("?");
}

Phrase PathCosts::label(int from, int to) const {
    const std::optional<double> cost = between(from, to);
    if (!cost)
        return measured_ ? phrase("distance", "not measured") : phrase("distance", "distance unknown");
    return measured_ ? nanosecondsText(*cost) : phrase("distance", "distance %1").with(*cost);
}

std::optional<double> PathCosts::secondsOfTrip(int from, int to) const {
    constexpr double secondsPerNanosecond = 0.025;
    constexpr double secondsPerDistance = 0.2;
    const std::optional<double> cost = between(from, to);
    if (!cost || *cost <= 0)
        return std::nullopt;
    return *cost * (measured_ ? secondsPerNanosecond : secondsPerDistance);
}

std::vector<int> PathCosts::sampleTargets(int from) const {
    constexpr std::size_t most = 4;
    std::vector<int> ids;
    for (const NumaNode& numa : topology_.numaNodes)
        if (numa.memory > 0)
            ids.push_back(numa.id);
    std::ranges::sort(ids, {}, [&](int to) { return std::pair(between(from, to).value_or(HUGE_VAL), to); });
    if (ids.size() <= most)
        return ids;
    return {ids[0], ids[1], ids[ids.size() / 2], ids.back()};
}

} // namespace numascape::ui
