#include "core/model/claimed_gpus.h"

#include <span>

namespace numascape {

std::int64_t claimedGpusOf(Symbol podKey, const Node& node) {
    const std::span<const ClaimHold> holds = node.claims;
    std::int64_t gpus = 0;
    for (std::size_t index = 0; index < holds.size(); ++index)
        if (holds[index].pod == podKey)
            gpus += node.gpusOf(holds.first(index + 1)) - node.gpusOf(holds.first(index));
    return gpus;
}

} // namespace numascape
