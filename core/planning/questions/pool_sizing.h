#pragma once

#include "core/planning/questions/size.h"

namespace numascape {

struct SizedPool {
    SizeAnswer::Pool pool;
    std::vector<Pod> leftOut;
    Caveats caveats;
};

/// Finds, by placing them, how many machines of one type these pods need. Each must fit such a machine when alone.
SizedPool sizePool(const SizeAnswer& plan, std::size_t type, const std::vector<Pod>& pods, Progress& progress);

} // namespace numascape
