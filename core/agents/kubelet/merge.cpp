#include "core/agents/kubelet/merge.h"

#include "core/agents/kubelet/overlap_rule.h"

namespace numascape::kubelet {
namespace {

Mask firstPreferred(std::span<const HintList> lists, const NumaLayout& numa, MaskSearch& search) {
    Mask nodes = numa.all;
    Mask required = 0;
    Mask best = 0;
    for (const HintList& list : lists) {
        nodes &= list.nodes;
        required |= list.required;
        for (const Mask group : list.groups)
            if (preferredByAll(lists, group, numa))
                best = search.earlierOf(best, group);
    }
    for (int width = 1; width <= widthOf(nodes); ++width) {
        SupplyRule rule(lists, required);
        bool possible = true;
        for (const HintList& list : lists) {
            if (width > list.idealWidth && list.idealSockets > 0)
                rule.confineToSockets(list.idealSockets, numa);
            else if (width != list.idealWidth)
                possible = false;
        }
        if (const Mask mask = possible ? search.first(rule, nodes, width) : 0)
            return search.earlierOf(best, mask);
    }
    return best;
}

/// The merged hint when no mask is preferred: the widest intersection of one mask from each list that is no wider than
/// the largest of the lists' narrowest masks; 0 if there is none. Upstream would fall back on a wider one, but need
/// not, since that narrowest mask, cut by the other lists' widest, is narrow enough.
Mask bestOverlap(std::span<const HintList> lists, const NumaLayout& numa, MaskSearch& search) {
    std::vector<const HintList*> plain;
    const HintList* grouped = nullptr;
    Mask common = numa.all;
    int limit = 0;
    for (const HintList& list : lists) {
        if (list.empty())
            continue;
        limit = std::max(limit, widthOf(narrowestHint(list, numa)));
        if (list.groups.empty()) {
            plain.push_back(&list);
            common &= list.nodes;
        } else {
            grouped = &list;
        }
    }

    Mask best = 0;
    const auto consider = [&](std::span<const HintList* const> open, Mask nodes, std::size_t spent) {
        const int width = std::min(limit, widthOf(nodes));
        if (width == 0 || width < widthOf(best))
            return;
        OverlapRule rule(open, nodes, search.budget(), spent);
        if (const Mask mask = search.first(rule, nodes, width))
            best = width > widthOf(best) ? mask : search.earlierOf(best, mask);
    };
    if (!grouped) {
        consider(plain, common, 0);
        return best;
    }
    // Each copy of that list picks a group or another mask. Unless groups overlap, all must pick alike.
    std::vector<const HintList*> all = plain;
    all.push_back(grouped);
    const auto pick = [&](const auto& again, Mask nodes, std::span<const Mask> groups, std::size_t spent) -> void {
        if (spent > 0)
            consider(plain, nodes, 0);
        if (spent == grouped->supplies.size())
            return;
        if (grouped->lists(grouped->nodes))
            consider(all, nodes & grouped->nodes, spent);
        for (std::size_t index = 0; index < groups.size(); ++index)
            if ((nodes & groups[index]) != 0)
                again(again, nodes & groups[index], groups.subspan(index + 1), spent + 1);
    };
    pick(pick, common, grouped->groups, 0);
    return best;
}

std::optional<TopologyHint> singleNode(std::span<const HintList> lists, const NumaLayout& numa) {
    for (const int position : Positions{numa.all})
        if (preferredByAll(lists, bitAt(position), numa))
            return TopologyHint{lists.empty() || numa.count == 1 ? 0 : bitAt(position), true};
    return std::nullopt;
}

} // namespace

bool preferredByAll(std::span<const HintList> lists, Mask mask, const NumaLayout& numa) {
    return std::ranges::all_of(lists, [&](const HintList& list) { return list.prefers(mask, numa); });
}

std::optional<TopologyHint> mergeHints(std::span<const HintList> lists, const NumaLayout& numa, TopologyPolicy policy,
                                       bool preferClosest) {
    if (policy == TopologyPolicy::SingleNumaNode)
        return singleNode(lists, numa);
    if (lists.empty())
        return TopologyHint{numa.all, true};
    MaskSearch search(numa, preferClosest);
    if (const Mask mask = firstPreferred(lists, numa, search))
        return TopologyHint{mask, true};
    if (policy == TopologyPolicy::Restricted)
        return std::nullopt;
    const Mask overlap = bestOverlap(lists, numa, search);
    return TopologyHint{overlap != 0 ? overlap : numa.all, false};
}

} // namespace numascape::kubelet
