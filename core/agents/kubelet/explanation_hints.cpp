#include "core/agents/kubelet/explanation_hints.h"

#include "core/agents/kubelet/explanation_phrases.h"

namespace numascape::kubelet {
namespace {

constexpr std::size_t mostHintRows = 6;
constexpr int mostSupplyRows = 8;
constexpr int mostNodesToCount = 12;

/// Short enough to head a narrow column.
Phrase headingOf(Symbol name) {
    if (name == resource::memory)
        return phrase("kubelet", "Memory");
    if (resource::isHugepages(name))
        return phrase("kubelet", "%1 pages").with(name.str().substr(name.str().find('-') + 1));
    if (name == resource::cpu || resource::isGpu(name))
        return resource::title(name);
    return name.str().substr(name.str().rfind('/') + 1);
}

int listsHolding(Mask mask, std::span<const HintList> lists) {
    return static_cast<int>(std::ranges::count_if(lists, [&](const HintList& list) { return list.lists(mask); }));
}

/// The chosen mask, each list's best, the masks most like the chosen one, the single nodes and the whole machine.
std::vector<Mask> masksWorthShowing(std::span<const HintList> lists, Mask chosen, const NumaLayout& numa) {
    std::vector<Mask> masks;
    const auto show = [&](Mask mask) {
        if (mask != 0 && masks.size() < mostHintRows && std::ranges::find(masks, mask) == masks.end())
            masks.push_back(mask);
    };
    show(chosen);
    for (const HintList& list : lists)
        show(narrowestHint(list, numa));
    show(numa.all);

    std::vector<Mask> rivals;
    if (widthOf(chosen) > 1)
        for (const int position : Positions{numa.all & ~chosen})
            if (const Mask swapped = (chosen ^ std::bit_floor(chosen)) | bitAt(position);
                listsHolding(swapped, lists) > 0)
                rivals.push_back(swapped);
    rivals.resize(std::min<std::size_t>(rivals.size(), 2));
    for (const int position : Positions{numa.all})
        rivals.push_back(bitAt(position));
    std::ranges::sort(rivals, {}, [&](Mask mask) { return std::pair(-listsHolding(mask, lists), mask); });
    std::ranges::for_each(rivals, show);
    std::ranges::sort(masks, {}, [](Mask mask) { return std::pair(widthOf(mask), mask); });
    return masks;
}

Phrase mergedCell(Mask mask, std::span<const HintList> lists, Mask chosen, const Setup& setup) {
    if (mask == chosen)
        return phrase("kubelet", "chosen");
    if (listsHolding(mask, lists) < std::ssize(lists))
        return phrase("kubelet", "no");
    const TopologyPolicy policy = setup.config.topologyPolicy;
    const bool allowed =
        policy == TopologyPolicy::BestEffort ||
        (preferredByAll(lists, mask, setup.numa) && (policy == TopologyPolicy::Restricted || widthOf(mask) == 1));
    return allowed ? phrase("kubelet", "runner-up") : phrase("kubelet", "not allowed");
}

/// The chosen nodes, and then those with the largest part of what is needed.
Mask nodesWorthShowing(std::span<const HintList> lists, Mask chosen, const NumaLayout& numa) {
    std::vector<std::pair<double, int>> ranked;
    for (const int position : Positions{numa.all}) {
        double merit = (chosen & bitAt(position)) != 0 ? 1e6 : 0;
        bool relevant = merit > 0;
        for (const HintList& list : lists) {
            for (const Supply& supply : list.supplies) {
                merit +=
                    std::min(1.0, static_cast<double>(supply.free[position]) / (static_cast<double>(supply.need) + 1));
                relevant = relevant || (*supply.capacity)[position] > 0;
            }
        }
        if (relevant || numa.count <= mostSupplyRows)
            ranked.emplace_back(-merit, position);
    }
    std::ranges::sort(ranked);
    Mask shown = 0;
    for (const auto& [merit, position] : ranked)
        if (widthOf(shown) < mostSupplyRows)
            shown |= bitAt(position);
    return shown;
}

} // namespace

Table hintTable(std::span<const HintList> lists, Mask chosen, const Setup& setup) {
    const NumaLayout& numa = setup.numa;
    Table table{.header = {phrase("kubelet", "NUMA")}};
    for (const HintList& list : lists)
        table.header.push_back(headingOf(list.supplies.back().resource)); // "memory" sorts after "hugepages"
    table.header.push_back(phrase("kubelet", "Merged"));
    for (const Mask mask : masksWorthShowing(lists, chosen, numa)) {
        Table::Row& row = table.rows.emplace_back();
        row.spot.numaNodes = numa.idsOf(mask);
        row.cells.emplace_back(row.spot.numaNodes);
        for (const HintList& list : lists)
            row.cells.push_back(list.prefers(mask, numa) ? phrase("kubelet", "preferred")
                                : list.lists(mask)       ? phrase("kubelet", "possible")
                                                         : phrase("kubelet", "no"));
        row.cells.push_back(mergedCell(mask, lists, chosen, setup));
        row.tone = mask == chosen ? Tone::Good : preferredByAll(lists, mask, numa) ? Tone::Plain : Tone::Muted;
    }
    return table;
}

Phrase hintCounts(std::span<const HintList> lists, const NumaLayout& numa) {
    if (numa.count > mostNodesToCount)
        return phrase("kubelet", "These are a few of the sets that %1 NUMA {node|nodes} can form.", nullptr, numa.count)
            .with(numa.count);
    int possible = 0;
    int preferred = 0;
    for (Mask mask = 1; mask <= numa.all; ++mask) {
        possible += listsHolding(mask, lists) == std::ssize(lists) ? 1 : 0;
        preferred += preferredByAll(lists, mask, numa) ? 1 : 0;
    }
    return phrase("kubelet", "Sets of NUMA nodes: %1 in all, %2 with room, %3 preferred throughout.")
        .with(numa.all, possible, preferred);
}

Table supplyTable(std::span<const HintList> lists, Mask chosen, const NumaLayout& numa) {
    Table table{.header = {phrase("kubelet", "NUMA")}, .rows = {{.cells = {phrase("kubelet", "needed")}}}};
    for (const HintList& list : lists) {
        for (const Supply& supply : list.supplies) {
            table.header.push_back(headingOf(supply.resource));
            table.rows.front().cells.push_back(bareAmount(supply.resource, supply.need));
        }
    }
    const auto addRow = [&](Phrase label, Mask nodes, Tone tone) {
        Table::Row row{{std::move(label)}, tone, {.numaNodes = numa.idsOf(nodes)}};
        for (const HintList& list : lists)
            for (const Supply& supply : list.supplies)
                row.cells.push_back(bareAmount(supply.resource, sumOver(nodes, supply.free)));
        table.rows.push_back(std::move(row));
    };
    const Mask shown = nodesWorthShowing(lists, chosen, numa);
    for (const int position : Positions{shown}) {
        const Mask node = bitAt(position);
        const bool roomy = std::ranges::none_of(lists, [&](const HintList& list) { return list.shortageOn(node); });
        addRow(phrase("kubelet", "free on %1").with(numa.at(position).id), node,
               isWithin(node, chosen) ? Tone::Good
               : roomy                ? Tone::Plain
                                      : Tone::Muted);
    }
    if (shown != numa.all)
        addRow(phrase("kubelet", "all others"), numa.all & ~shown, Tone::Muted);
    return table;
}

Line explainPassedOver(int position, const Phrase& who, std::span<const HintList> lists, Mask chosen,
                       const Setup& setup) {
    const NumaLayout& numa = setup.numa;
    const Mask node = bitAt(position);
    const auto because = [&](Phrase text, Tone tone) {
        return Line{std::move(text), tone, {.numaNodes = numa.idsOf(node)}};
    };
    const Tone obstacle = chosen == 0 ? Tone::Bad : Tone::Muted;
    for (const HintList& list : lists) {
        if (list.lists(node))
            continue;
        if (const Supply* supply = list.shortageOn(node);
            supply && (list.idealWidth == 1 || chosen == 0 || supply->free[position] == 0))
            return because(phrase("kubelet", "Too little room: %1 needs %2, and this NUMA node has %3 free.")
                               .with(who, countedAmount(supply->resource, supply->need),
                                     bareAmount(supply->resource, supply->free[position])),
                           obstacle);
        if (list.idealWidth > 1)
            continue;
        if (!isWithin(list.required, node))
            return because(phrase("kubelet", "It has room, but %1 has to stay on %2, where its init container was.")
                               .with(who, nodesNamed(list.required, numa)),
                           obstacle);
        return because(
            phrase("kubelet", "Its memory is tied to a group of NUMA nodes, so it cannot serve %1 alone.").with(who),
            obstacle);
    }
    if (chosen == 0)
        return because(phrase("kubelet", "It has room for %1, but the policy does not allow it.").with(who), obstacle);
    if (widthOf(chosen) > 1)
        return because(
            phrase("kubelet", "%1 needs several NUMA nodes, and %2 come first.").with(who, nodesNamed(chosen, numa)),
            Tone::Plain);
    return because(phrase("kubelet", "It has room for %1 too, but %2 comes first.").with(who, nodesNamed(chosen, numa)),
                   Tone::Plain);
}

} // namespace numascape::kubelet
