#pragma once

#include "core/model/topology.h"

/// How Volcano picks `count` CPUs of a pool. Both takes give nothing if the pool is too small.
namespace numascape::volcano {

/// The CPUs as Volcano sees them. It knows a core by Linux's core id alone, which repeats from socket to socket.
struct CoreMap {
    struct CoreId {
        int id = 0;
        CpuSet cpus;  ///< On every socket.
        int home = 0; ///< The socket of the lowest of them.
    };

    /// `stated` has an id for each core, or is empty: then a core's id is its rank within its socket.
    CoreMap(TopologyPtr machine, const std::vector<int>& stated);

    TopologyPtr topology;
    std::vector<CoreId> coreIds; ///< Ascending.
    int perSocket = 1;
    int perCore = 1;
};

struct TakeStep {
    enum class Unit { Socket, Core, Threads };

    Unit unit = Unit::Threads;
    int id = 0; ///< Of the socket or the core.
    CpuSet cpus;
};

/// What upstream returns, which may be more than `count`. Where it means to ask whether a socket or a core is wholly
/// free, it asks whether the CPU of the same number is. `steps` may be null.
CpuSet takeAsCoded(const CoreMap& map, const CpuSet& pool, std::int64_t count, std::vector<TakeStep>* steps = nullptr);

/// What upstream's comments describe: whole sockets, then whole cores, then the threads that break the fewest cores.
CpuSet takeAsIntended(const CoreMap& map, const CpuSet& pool, std::int64_t count);

} // namespace numascape::volcano
