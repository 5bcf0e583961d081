#pragma once

#include "core/model/node.h"

namespace numascape {

/// One pod's part of what the node has requested under `resource::claimedGpus`. A GPU that several pods share, whole or
/// in partitions, counts for the first of them, so that the parts add up.
std::int64_t claimedGpusOf(Symbol podKey, const Node& node);

} // namespace numascape
