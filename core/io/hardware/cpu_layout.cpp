#include "core/io/hardware/cpu_layout.h"

#include "core/model/input_error.h"
#include "core/model/quantity.h"
#include "core/model/ranges.h"

namespace numascape::io {

namespace {

template <typename Key>
std::vector<CpuSet> setsOf(const std::map<Key, CpuSet>& groups) {
    return mapped(groups, [](const auto& group) { return group.second; });
}

} // namespace

Topology groupCpus(const Seats& seats) {
    std::map<std::int64_t, CpuSet> sockets;
    std::map<std::int64_t, CpuSet> l3Caches;
    std::map<std::pair<std::int64_t, std::int64_t>, CpuSet> cores;
    for (const auto& [cpu, seat] : seats) {
        sockets[seat.socket].insert(cpu);
        cores[{seat.socket, seat.core}].insert(cpu);
        if (seat.l3)
            l3Caches[*seat.l3].insert(cpu);
    }
    Topology result{.sockets = setsOf(sockets), .l3Caches = setsOf(l3Caches), .cores = setsOf(cores)};
    std::ranges::sort(result.cores, {}, &CpuSet::first);
    return result;
}

Topology layOut(const RegularLayout& layout) {
    Seats seats;
    std::vector<NumaNode> numaNodes(layout.numaNodes);
    for (int core = 0; core < layout.cores; ++core) {
        const auto among = [&](int parts) { return core * parts / layout.cores; };
        const int socket = among(layout.sockets);
        int numa = among(layout.numaNodes);
        int first = core;
        if (layout.numbering == Numbering::Interleaved) {
            numa = numa % (layout.numaNodes / layout.sockets) * layout.sockets + socket;
            first = core % (layout.cores / layout.numaNodes) * layout.numaNodes + numa;
        }
        numaNodes[numa].id = numa;
        for (int thread = 0; thread < layout.threadsPerCore; ++thread) {
            const int cpu = layout.numbering == Numbering::Adjacent ? first * layout.threadsPerCore + thread
                                                                    : first + thread * layout.cores;
            seats[cpu] = {socket, core, among(layout.l3Caches)};
            numaNodes[numa].cpus.insert(cpu);
        }
    }
    Topology topology = groupCpus(seats);
    topology.numaNodes = std::move(numaNodes);
    return topology;
}

void setDistances(Topology& topology, int nearDistance, int farDistance) {
    for (NumaNode& from : topology.numaNodes) {
        from.distances.clear();
        for (const NumaNode& to : topology.numaNodes) {
            const bool neighbours = std::ranges::any_of(topology.sockets, [&](const CpuSet& socket) {
                return socket.intersects(from.cpus) && socket.intersects(to.cpus);
            });
            const int remote = neighbours ? nearDistance : farDistance;
            from.distances.push_back(from.id == to.id ? 10 : remote);
        }
    }
}

void assumeMemory(Topology& topology, Hardware& hardware) {
    constexpr std::int64_t perCpu = 4 * gibibyte;
    for (NumaNode& node : topology.numaNodes)
        node.memory = node.cpus.size() * perCpu + node.hugepageBytes();
    hardware.memoryAssumed = true;
    hardware.assumed.push_back(
        phrase("hardware", "The memory is not stated: %1 for each CPU, unless a Node gives its own.")
            .with(Bytes{perCpu}));
}

void dropRepeatedCpus(std::vector<NumaNode>& numaNodes) {
    CpuSet taken;
    for (NumaNode& node : numaNodes) {
        node.cpus -= taken;
        taken |= node.cpus;
    }
}

int checkedCpu(std::int64_t number, int line) {
    if (number < 0 || number >= CpuSet::idLimit)
        throw InputError(phrase("hardware", "CPU numbers must be below %1").with(CpuSet::idLimit), line);
    return static_cast<int>(number);
}

int checkedNumaId(std::int64_t number, int line) {
    if (number < 0 || number >= Topology::numaIdLimit)
        throw InputError(phrase("hardware", "NUMA node numbers must be below %1").with(Topology::numaIdLimit), line);
    return static_cast<int>(number);
}

std::int64_t checkedBytes(double bytes, int line) {
    constexpr std::int64_t limit = std::int64_t{1} << 50;
    if (bytes > limit)
        throw InputError(phrase("hardware", "an amount of memory is above the limit of %1").with(Bytes{limit}), line);
    return static_cast<std::int64_t>(bytes);
}

} // namespace numascape::io
