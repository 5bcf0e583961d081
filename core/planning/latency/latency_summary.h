#pragma once

#include "core/model/phrase.h"
#include "core/model/topology.h"

#include <optional>
#include <utility>
#include <vector>

/// A machine's measurements, summed up for people.
namespace numascape {

/// The closest thing that two CPUs have in common.
enum class Nearness { SameCore, SameL3, SameSocket, OtherSocket };

Nearness nearnessOf(const Topology& topology, int cpu, int otherCpu);
Phrase titleOf(Nearness nearness);
/// As files spell it, such as "sameCore".
const char* keyOf(Nearness nearness);

/// "131 ns", and with one decimal below 10.
Phrase nanosecondsText(double nanoseconds);
/// Nothing where it was not measured.
std::optional<double> memoryLatency(const Topology& topology, int fromNumaId, int toNumaId);
/// By positions in `handovers.cpus`; 0 where it was not measured.
double handoverBetween(const Latencies::Handovers& handovers, std::size_t one, std::size_t other);
/// The least and the greatest of its figures.
std::pair<double, double> rangeOf(const Latencies::Handovers& handovers);
/// `figures` must not be empty.
double medianOf(std::vector<double> figures);

/// The median of the measurements of one kind.
struct Rung {
    std::string key; ///< For JSON, such as "l2" or "otherSocket".
    Phrase title;
    double nanoseconds = 0;
};
/// The caches, then memory from near to far.
std::vector<Rung> readRungs(const Topology& topology);
/// From the same core to another socket.
std::vector<Rung> handoverRungs(const Topology& topology);

/// Such as "measured with mlc"; empty without measurements.
Phrase creditOf(const Latencies& latencies);
/// A sentence for each reason not to trust the figures.
std::vector<Phrase> doubtsAbout(const Topology& topology);

} // namespace numascape
