#pragma once

#include "core/model/node.h"

namespace numascape::ui {

/// Amounts that are asked of some part of a node, against what that part has.
struct Load {
    std::array<std::int64_t, podClassCount> cpuByClass{}; ///< Millicores.
    std::int64_t cpu = 0;
    std::int64_t cpuCapacity = 0;
    std::int64_t memory = 0;
    std::int64_t memoryCapacity = 0;

    void addCpu(PodClass podClass, std::int64_t millicores);
};

/// Where a node's requests lie: pinned to one NUMA node, or floating over all of them.
struct NumaLoads {
    struct Cell {
        int numaNode = 0;
        Load pinned;      ///< Its capacity is what the system's reservations leave.
        int freeCpus = 0; ///< Neither reserved nor any pod's own.
    };

    std::vector<Cell>
        cells;     ///< Without NUMA nodes that have neither CPUs nor memory; empty if the hardware is unknown.
    Load floating; ///< Its capacity is what the pinned pods leave.
};

/// The whole node by its totals. With a namespace, only its pods count.
Load loadOf(const Node& node, Symbol namespaceName);
NumaLoads numaLoadsOf(const Node& node, Symbol namespaceName);

/// 0 where there is no capacity.
double fractionOf(std::int64_t amount, std::int64_t capacity);

} // namespace numascape::ui
