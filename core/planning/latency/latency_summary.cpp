#include "core/planning/latency/latency_summary.h"

#include "core/model/ranges.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace numascape {
namespace {

enum class MemoryPlace { Own, SameSocket, OtherSocket, WithoutCpus };

MemoryPlace placeOfMemory(const Topology& topology, const NumaNode& reader, const NumaNode& memory) {
    if (reader.id == memory.id)
        return MemoryPlace::Own;
    if (reader.cpus.empty() || memory.cpus.empty())
        return MemoryPlace::WithoutCpus;
    return nearnessOf(topology, reader.cpus.first(), memory.cpus.first()) == Nearness::OtherSocket
               ? MemoryPlace::OtherSocket
               : MemoryPlace::SameSocket;
}

Rung memoryRung(MemoryPlace place, bool isOnlyOne) {
    switch (place) {
    case MemoryPlace::Own:
        return {"localMemory", isOnlyOne ? phrase("latency", "Memory") : phrase("latency", "Memory nearby")};
    case MemoryPlace::SameSocket:
        return {"sameSocketMemory", phrase("latency", "Other memory of the socket")};
    case MemoryPlace::OtherSocket:
        return {"otherSocketMemory", phrase("latency", "Memory of another socket")};
    case MemoryPlace::WithoutCpus:
        break;
    }
    return {"cpulessMemory", phrase("latency", "Memory without CPUs")};
}

std::map<Nearness, double> handoverMedians(const Topology& topology) {
    const Latencies::Handovers& handovers = topology.latencies.handovers;
    std::map<Nearness, std::vector<double>> groups;
    for (std::size_t row = 0; row < handovers.cpus.size(); ++row)
        for (std::size_t column = 0; column < row; ++column)
            if (const double figure = handovers.nanoseconds[row][column]; figure > 0)
                groups[nearnessOf(topology, handovers.cpus[row], handovers.cpus[column])].push_back(figure);
    std::map<Nearness, double> medians;
    for (auto& [nearness, figures] : groups)
        medians[nearness] = medianOf(std::move(figures));
    return medians;
}

/// The threads of one core share its first cache, so on real hardware they are by far the quickest pair.
bool belieTheCores(const Topology& topology) {
    const std::map<Nearness, double> medians = handoverMedians(topology);
    return medians.size() > 1 && medians.contains(Nearness::SameCore) &&
           medians.at(Nearness::SameCore) > 0.8 * std::next(medians.begin())->second;
}

std::array<const Latencies::Source*, 3> sourcesOf(const Latencies& latencies) {
    return {&latencies.caches.source, &latencies.memory.source, &latencies.handovers.source};
}

} // namespace

Nearness nearnessOf(const Topology& topology, int cpu, int otherCpu) {
    if (!topology.cpus.contains(cpu) || !topology.cpus.contains(otherCpu))
        return Nearness::OtherSocket;
    const Topology::Place& one = topology.places[cpu];
    const Topology::Place& other = topology.places[otherCpu];
    if (one.core == other.core)
        return Nearness::SameCore;
    if (one.socket != other.socket)
        return Nearness::OtherSocket;
    return one.l3 >= 0 && one.l3 == other.l3 ? Nearness::SameL3 : Nearness::SameSocket;
}

Phrase titleOf(Nearness nearness) {
    switch (nearness) {
    case Nearness::SameCore:
        return phrase("latency", "Same core");
    case Nearness::SameL3:
        return phrase("latency", "Same L3 cache");
    case Nearness::SameSocket:
        return phrase("latency", "Same socket");
    case Nearness::OtherSocket:
        break;
    }
    return phrase("latency", "Other socket");
}

const char* keyOf(Nearness nearness) {
    static constexpr std::array keys{"sameCore", "sameL3", "sameSocket", "otherSocket"};
    return keys[static_cast<std::size_t>(nearness)];
}

Phrase nanosecondsText(double nanoseconds) {
    return phrase("latency", "%1 ns")
        .with(nanoseconds < 10 ? std::round(nanoseconds * 10) / 10 : std::round(nanoseconds));
}

std::optional<double> memoryLatency(const Topology& topology, int fromNumaId, int toNumaId) {
    const double* figure = findIn(topology.latencies.memory.nanoseconds, {fromNumaId, toNumaId});
    return figure ? std::optional(*figure) : std::nullopt;
}

double handoverBetween(const Latencies::Handovers& handovers, std::size_t one, std::size_t other) {
    return one == other ? 0 : handovers.nanoseconds[std::max(one, other)][std::min(one, other)];
}

std::pair<double, double> rangeOf(const Latencies::Handovers& handovers) {
    double least = 0;
    double most = 0;
    for (const std::vector<double>& row : handovers.nanoseconds) {
        for (const double figure : row) {
            if (figure > 0 && (least == 0 || figure < least))
                least = figure;
            most = std::max(most, figure);
        }
    }
    return {least, most};
}

double medianOf(std::vector<double> figures) {
    std::ranges::sort(figures);
    return (figures[(figures.size() - 1) / 2] + figures[figures.size() / 2]) / 2;
}

std::vector<Rung> readRungs(const Topology& topology) {
    std::map<MemoryPlace, std::vector<double>> groups;
    for (const NumaNode& reader : topology.numaNodes)
        for (const NumaNode& memory : topology.numaNodes)
            if (const std::optional<double> figure = memoryLatency(topology, reader.id, memory.id))
                groups[placeOfMemory(topology, reader, memory)].push_back(*figure);

    std::vector<Rung> rungs;
    rungs.reserve(topology.latencies.caches.levels.size() + groups.size());
    for (const Latencies::Caches::Level& cache : topology.latencies.caches.levels)
        rungs.push_back({'l' + std::to_string(cache.level),
                         phrase("latency", "L%1 cache, %2").with(cache.level, Bytes{cache.bytes}), cache.nanoseconds});
    for (auto& [place, figures] : groups) {
        rungs.push_back(memoryRung(place, topology.numaNodes.size() == 1));
        rungs.back().nanoseconds = medianOf(std::move(figures));
    }
    return rungs;
}

std::vector<Rung> handoverRungs(const Topology& topology) {
    return mapped(handoverMedians(topology),
                  [](const auto& median) { return Rung{keyOf(median.first), titleOf(median.first), median.second}; });
}

Phrase creditOf(const Latencies& latencies) {
    if (latencies.empty())
        return {};
    std::set<std::string> tools;
    for (const Latencies::Source* source : sourcesOf(latencies))
        if (!source->name.empty())
            tools.insert(source->name);
    return tools.empty() ? phrase("latency", "measured latencies")
                         : phrase("latency", "measured with %1").with(listOf({tools.begin(), tools.end()}));
}

std::vector<Phrase> doubtsAbout(const Topology& topology) {
    using enum Latencies::Doubt;
    std::set<Latencies::Doubt> doubts;
    for (const Latencies::Source* source : sourcesOf(topology.latencies))
        doubts.insert(source->doubts.begin(), source->doubts.end());

    std::vector<Phrase> sentences;
    if (doubts.contains(VirtualMachine))
        sentences.push_back(phrase("latency", "This is a virtual machine. Its cores and caches may not be the real "
                                              "ones, and its host may move them at any time."));
    if (doubts.contains(Noise))
        sentences.push_back(phrase("latency", "The timings were unsteady, as when other programs are running. "
                                              "Measure again while the computer is idle."));
    if (doubts.contains(SmallBuffer))
        sentences.push_back(phrase("latency", "The L3 cache is large enough to have served some of the reads from "
                                              "memory, so memory may be slower than shown."));
    if (belieTheCores(topology))
        sentences.push_back(phrase("latency", "The threads of one core are no closer than other CPUs here, so the "
                                              "measured CPUs may be numbered differently from this hardware's."));
    return sentences;
}

} // namespace numascape
