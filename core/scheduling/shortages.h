#pragma once

#include "core/scheduling/plugin.h"

/// The words for a request against what a node has free.
namespace numascape::scheduling {

/// For a tile: "not enough CPU".
Phrase shortageBrief(Symbol name);
void noteDemand(Section& notes, Symbol name, std::int64_t request, std::int64_t used, std::int64_t allocatable,
                bool unmet);

} // namespace numascape::scheduling
