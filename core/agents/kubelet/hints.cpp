#include "core/agents/kubelet/hints.h"

#include "core/agents/kubelet/mask_search.h"
#include "core/model/ranges.h"
#include "core/model/resources.h"

namespace numascape::kubelet {

const Supply* HintList::shortageOn(Mask mask) const {
    return findIf(supplies, [mask](const Supply& supply) { return sumOver(mask, supply.free) < supply.need; });
}

bool HintList::lists(Mask mask) const {
    if (!isWithin(mask, nodes))
        return std::ranges::find(groups, mask) != groups.end();
    return mask != 0 && isWithin(required, mask) && !shortageOn(mask);
}

bool HintList::prefers(Mask mask, const NumaLayout& numa) const {
    return (widthOf(mask) == idealWidth || (idealSockets > 0 && numa.socketsTouchedBy(mask) == idealSockets)) &&
           lists(mask);
}

int idealWidthOf(const HintList& list, Mask nodes, const NumaLayout& numa) {
    SupplyRule rule({&list, 1}, 0, SupplyRule::Measure::Capacity);
    MaskSearch search(numa);
    int width = 1;
    // With a single resource, the sum of the largest capacities decides, so no search is needed.
    while (width < widthOf(nodes) &&
           !(list.supplies.size() == 1 ? rule.allows(0, nodes, width) : search.first(rule, nodes, width) != 0))
        ++width;
    return width;
}

Mask narrowestHint(const HintList& list, const NumaLayout& numa, Mask seed) {
    SupplyRule rule({&list, 1}, list.required | seed);
    MaskSearch search(numa);
    Mask best = search.narrowest(rule, list.nodes);
    for (const Mask group : list.groups)
        if (isWithin(seed, group))
            best = search.earlierOf(best, group);
    return best;
}

HintList cpuHints(const NumaLayout& numa, const CpuSet& available, const CpuSet& reusable, std::int64_t count,
                  bool alignBySocket) {
    HintList list{.nodes = numa.withCpus, .required = reusable.empty() ? 0 : numa.nodesOf(reusable)};
    Supply& supply = list.supplies.emplace_back();
    supply.resource = resource::cpu;
    supply.need = count;
    supply.capacity = &numa.cpuCounts;
    for (const int position : Positions{numa.withCpus}) {
        const CpuSet& cpus = numa.at(position).cpus;
        supply.free[position] = cpus.countIn(available) + cpus.countIn(reusable);
    }
    list.idealWidth = idealWidthOf(list, numa.withCpus, numa);
    if (const int nodesPerSocket = alignBySocket ? widthOf(numa.withCpus) / numa.socketCount : 0; nodesPerSocket > 0)
        list.idealSockets = (list.idealWidth + nodesPerSocket - 1) / nodesPerSocket;
    return list;
}

} // namespace numascape::kubelet
