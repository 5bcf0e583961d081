#pragma once

#include "core/model/id_set.h"

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace numascape {

/// What was measured on a machine, in nanoseconds. It never holds an estimate, and no verdict reads it.
/// Each of its three parts may be empty, and may come from another tool.
struct Latencies {
    enum class Doubt {
        VirtualMachine,
        Noise,
        SmallBuffer, ///< A cache may have served some of the reads from memory.
    };
    struct Source {
        std::string name; ///< The tool that measured.
        std::set<Doubt> doubts;
        bool operator==(const Source&) const = default;
    };

    /// A read that a cache serves.
    struct Caches {
        struct Level {
            int level = 1;
            std::int64_t bytes = 0;
            double nanoseconds = 0;
            bool operator==(const Level&) const = default;
        };
        Source source;
        std::vector<Level> levels;
        bool operator==(const Caches&) const = default;
    };
    /// A read that misses every cache.
    struct Memory {
        Source source;
        std::map<std::pair<int, int>, double> nanoseconds; ///< By the NUMA ids of the reader and of the memory.
        bool operator==(const Memory&) const = default;
    };
    /// The way of a cache line from one CPU to another.
    struct Handovers {
        static constexpr int cpuLimit = 1024;

        Source source;
        std::vector<int> cpus; ///< Ascending.
        /// A row for each of `cpus`, with a figure for each CPU before it; 0 where there is none.
        std::vector<std::vector<double>> nanoseconds;
        bool operator==(const Handovers&) const = default;
    };

    Caches caches;
    Memory memory;
    Handovers handovers;

    bool empty() const { return caches.levels.empty() && memory.nanoseconds.empty() && handovers.cpus.empty(); }
    bool operator==(const Latencies&) const = default;
};

} // namespace numascape
