#include "core/planning/sizing/pool_totals.h"

#include "core/model/pool.h"
#include "core/planning/daemons.h"

#include <algorithm>
#include <cmath>

namespace numascape::sizing {
namespace {

/// How many GPUs the claims of the node's pods of one sort hold. No request tells, since devices may be shared.
std::int64_t gpusClaimedOn(const Node& node, bool (*isOfSort)(const Pod&)) {
    std::vector<ClaimHold> holds = node.claims;
    std::erase_if(holds, [&](const ClaimHold& hold) { return !isOfSort(node.find(hold.pod)->pod); });
    return node.gpusOf(holds);
}

} // namespace

PoolTotals::PoolTotals(const Promises& promises, std::span<const NodePtr> nodes) : promises_(promises) {
    for (const NodePtr& node : nodes) {
        addNode(*node);
        for (const Resident& resident : node->residents)
            if (isMovable(resident.pod))
                addPod(resident.pod);
        if (!node->claims.empty())
            demand_[resource::claimedGpus] += gpusClaimedOn(*node, isMovable);
    }
}

void PoolTotals::addPod(const Pod& pod) {
    demand_ += pod.spec->request;
    ++demand_[resource::pods];
}

void PoolTotals::count(const Node& node, double sign) {
    if (takesNoPods(*node.spec))
        return;
    Resources taken;
    for (const Resident& resident : node.residents) {
        if (staysWithNode(resident.pod)) {
            taken += resident.pod.spec->request;
            ++taken[resource::pods];
        }
    }
    if (!node.claims.empty())
        taken[resource::claimedGpus] = gpusClaimedOn(node, staysWithNode);
    const Symbol zone = node.spec->labels.get(label::zone);
    for (const auto& [name, amount] : node.allocatable) {
        if (amount == 0)
            continue;
        const bool capped = name == resource::cpu || name == resource::memory || resource::isGpu(name);
        const double own =
            (capped ? promises_.highestUse : 1) * static_cast<double>(amount) - static_cast<double>(taken.get(name));
        Room& room = room_[name];
        room.all += sign * own;
        room.largest = std::max(room.largest, own);
        if (!zone.empty())
            room.byZone[zone] += sign * own;
    }
}

PoolTotals::Strain PoolTotals::strain() const {
    Strain worst;
    for (const auto& [name, room] : room_) {
        const auto wanted = static_cast<double>(demand_.get(name));
        if (wanted <= 0)
            continue;
        const double ofNodes = promises_.spareNodes * room.largest;
        double ofZone = 0;
        for (const auto& [zone, amount] : room.byZone)
            ofZone = promises_.loseZone ? std::max(ofZone, amount) : 0;
        const double left = room.all - std::max(ofNodes, ofZone);
        if (const double share = left > 0 ? wanted / left : HUGE_VAL; share > worst.share)
            worst = {name, share,
                     ofZone > ofNodes ? Strain::Loss::Zone
                     : ofNodes > 0    ? Strain::Loss::Nodes
                                      : Strain::Loss::None};
    }
    return worst;
}

bool PoolTotals::hold() const {
    // The margin keeps an exact fit from being rounded up.
    return strain().share <= 1 + 1e-9;
}

} // namespace numascape::sizing
