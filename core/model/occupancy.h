#pragma once

#include "core/model/phrase.h"
#include "core/model/qos.h"

namespace numascape {

/// CPUs that serve one purpose. Groups may overlap; where they do, the earlier one is drawn.
struct CpuGroup {
    enum class Kind {
        Reserved,  ///< Kept for the system.
        Exclusive, ///< One pod's own.
        Booked,    ///< Set aside for one pod in a scheduler's ledger, but not pinned.
        Pool,      ///< Shared by `pods`.
        Idle,      ///< Closed to the pools, and nobody's.
    };

    Kind kind = Kind::Pool;
    CpuSet cpus;
    std::string name;                        ///< Of a pool: upstream's name, or "" for the only shared pool.
    std::vector<Symbol> pods;                ///< Keys of the pods that run here; one for Exclusive and Booked.
    PodClass podClass = PodClass::Burstable; ///< What colours it.
    std::int64_t demandMilli = 0;            ///< Of a pool: what its pods request.
};

struct MemoryShare {
    int numaNode = 0;
    Symbol pod;  ///< Empty for what the system reserves.
    Symbol type; ///< "memory" or "hugepages-SIZE".
    std::int64_t bytes = 0;
};

struct DeviceUse {
    std::string id; ///< A Device's id or a Nic's name.
    Symbol pod;
};

/// Who holds what on one node, in terms that the views draw without knowing the agent.
/// Memory that is requested but has no share here is pinned to no NUMA node.
struct Occupancy {
    std::vector<CpuGroup> groups;
    std::vector<MemoryShare> memory;
    std::vector<DeviceUse> devices;
};

} // namespace numascape
