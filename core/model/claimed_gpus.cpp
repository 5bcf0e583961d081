#include "core/model/claimed_gpus.h"

#include "core/model/device_claims.h"

#include <map>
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

void countStandingGpus(Cluster& cluster) {
    if (cluster.catalog->resourceClaims.empty())
        return;
    std::map<Symbol, std::vector<ClaimHold>> byPool;
    for (const auto& [key, claim] : cluster.catalog->resourceClaims)
        if (const DeviceAllocation* standing = standingAllocationOf(key, *cluster.catalog, *cluster.reservations))
            for (const AllocatedDevice& device : standing->devices)
                byPool[device.id.pool].push_back({.claim = key, .allocation = {cluster.catalog, standing}});
    for (NodePtr& node : cluster.nodes) {
        std::vector<ClaimHold> standing;
        for (const ResourceSlice& slice : node->spec->slices.all())
            if (const auto found = byPool.find(slice.poolOn(node->name())); found != byPool.end())
                standing.insert(standing.end(), found->second.begin(), found->second.end());
        if (standing.empty() && !node->hasStandingGpus)
            continue;
        Node counted = *node;
        counted.countGpus(standing);
        if (counted.requested != node->requested)
            node = std::make_shared<Node>(std::move(counted));
    }
}

} // namespace numascape
