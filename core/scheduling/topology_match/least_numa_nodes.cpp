#include "core/scheduling/topology_match/least_numa_nodes.h"

#include "core/agents/kubelet/undecided.h"
#include "core/scheduling/topology_match/zone_scores.h"

namespace numascape::scheduling::zones {
namespace {

constexpr int unknownDistance = 255;

struct NarrowestGroup {
    Mask nodes = 0;    ///< 0 if none fits.
    bool near = false; ///< No group of its size, fitting or not, is closer together.
};

std::int64_t distanceWithin(const Topology& topology, Mask group) {
    std::int64_t sum = 0;
    for (const int from : Positions{group}) {
        const std::vector<int>& distances = topology.numaNodes[from].distances;
        sum += distances.empty() ? std::int64_t{unknownDistance} * widthOf(group) : sumOver(group, distances);
    }
    return sum;
}

NarrowestGroup narrowestGroup(const ZoneTable& table, const Resources& requests, kubelet::Budget& budget) {
    // Upstream takes a zone into a group only if it names every resource that is asked for.
    Mask usable = table.nodes;
    for (const auto& [name, need] : requests)
        usable &= table.find(name) ? table.find(name)->listed : 0;
    const auto fits = [&](Mask group) {
        return kubelet::isWithin(group, usable) && std::ranges::all_of(requests, [&](const auto& request) {
                   return table.available(request.first, group) >= request.second;
               });
    };
    if (usable == 0 || !fits(usable))
        return {};

    for (int size = 1;; ++size) {
        Mask best = 0;
        std::int64_t bestDistance = INT64_MAX;
        std::int64_t leastDistance = INT64_MAX;
        forEachGroup(table.nodes, size, [&](Mask group) {
            budget.spend(size * size);
            const std::int64_t distance = distanceWithin(*table.topology, group);
            leastDistance = std::min(leastDistance, distance);
            if (distance < bestDistance && fits(group)) {
                best = group;
                bestDistance = distance;
            }
        });
        if (best != 0)
            return {best, bestDistance == leastDistance};
    }
}

std::int64_t scoreByWidth(ZoneTable& table, std::span<const Claim> claims, std::int64_t step, Section* sums) {
    kubelet::Budget budget;
    int widest = 0;
    bool allNear = true;
    for (const Claim& claim : claims) {
        if (std::ranges::none_of(claim.requests, [&](const auto& request) { return table.find(request.first); }))
            continue;
        const auto [nodes, near] = narrowestGroup(table, claim.requests, budget);
        if (nodes == 0) {
            if (sums)
                addScore(*sums, phrase("zones", "no NUMA nodes hold %1").with(claim.name), 0);
            return 0;
        }
        if (sums)
            addSum(*sums, claim.name,
                   (near ? phrase("zones", "NUMA %1, as close as can be") : phrase("zones", "NUMA %1, not the closest"))
                       .with(table.idsOf(nodes)),
                   widthOf(nodes));
        widest = std::max(widest, widthOf(nodes));
        allNear = allNear && near;
        table.subtract(claim.requests, nodes);
    }
    const std::int64_t bonus = widest > 0 && allNear ? step / 2 : 0;
    const std::int64_t score = topScore - step * widest + bonus;
    if (sums) {
        addScore(*sums, phrase("zones", "100 − %1 × %2 + %3").with(step, widest, bonus), score);
        addNote(*sums,
                phrase("zones", "Each NUMA node of the widest set costs %1; sets that are as close as can be win "
                                "back %2.")
                    .with(step, step / 2));
    }
    return score;
}

} // namespace

std::int64_t leastNumaNodesScore(ZoneTable& table, std::span<const Claim> claims, std::int64_t numaNodeLimit,
                                 Section* sums) {
    try {
        return scoreByWidth(table, claims, topScore / std::max<std::int64_t>(numaNodeLimit, 1), sums);
    } catch (const kubelet::Undecided&) {
        if (sums)
            addNote(*sums,
                    phrase("zones", "There are too many sets of NUMA nodes to compare, so this score is left out."),
                    Tone::Warning);
        return Ranking::noScore;
    }
}

} // namespace numascape::scheduling::zones
