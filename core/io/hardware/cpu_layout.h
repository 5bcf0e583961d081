#pragma once

#include "core/io/hardware/hardware.h"

#include <map>
#include <optional>

namespace numascape::io {

/// Where a CPU sits, in whatever numbers a source gives.
struct Seat {
    std::int64_t socket = 0;
    std::int64_t core = 0; ///< Need only be unique within its socket.
    std::optional<std::int64_t> l3;
};
using Seats = std::map<int, Seat>; ///< By CPU.

/// Sockets and L3 groups in the order of their numbers, cores in that of their lowest CPUs; no NUMA node yet.
Topology groupCpus(const Seats& seats);

enum class Numbering {
    Split,       ///< The first thread of every core, then all the siblings.
    Interleaved, ///< Siblings as in Split, but consecutive CPUs alternate between the sockets and NUMA nodes.
    Adjacent,    ///< A core's threads have consecutive numbers.
};

/// A regular machine. All counts but `threadsPerCore` are the machine's totals.
struct RegularLayout {
    int sockets = 1;
    int cores = 1;
    int threadsPerCore = 1;
    int numaNodes = 1;
    int l3Caches = 1;
    Numbering numbering = Numbering::Split;
};

/// Its NUMA nodes have the ids from 0, and as yet neither memory nor distances.
Topology layOut(const RegularLayout& layout);

/// The near one is between NUMA nodes of one socket, and the far one between all others.
void setDistances(Topology& topology, int nearDistance, int farDistance);

/// Gives each NUMA node 4Gi for each of its CPUs, and says so in `hardware`.
void assumeMemory(Topology& topology, Hardware& hardware);

/// Linux lists memory without CPUs of its own under those nearest to it. Each CPU stays with its lowest NUMA node.
void dropRepeatedCpus(std::vector<NumaNode>& numaNodes);

/// Throws InputError unless a number from a file can be a CPU's, or a NUMA node's.
int checkedCpu(std::int64_t number, int line = 0);
int checkedNumaId(std::int64_t number, int line = 0);
/// Throws InputError for more memory than sums of it could hold.
std::int64_t checkedBytes(double bytes, int line = 0);

} // namespace numascape::io
