#pragma once

#include "core/planning/money/costs.h"

#include <string>
#include <vector>

namespace numascape {

/// Capacity that is paid for and does no work.
struct Waste {
    enum class Kind {
        Idle,   ///< In a pool: no pod requests or uses it.
        Unused, ///< A workload requests it, and is measured not to use it.
    };

    Kind kind = Kind::Idle;
    std::string name;
    double cost = 0; ///< For a month.
    Amounts amounts;
    Symbol node; ///< One that stands for it; likewise the pod.
    Symbol pod;
};

/// The dearest first. `costs` are those of the census.
std::vector<Waste> wasteOf(const Census& census, const Costs& costs);

} // namespace numascape
