#include "core/agents/kubelet/explanation_refusals.h"

#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/explanation_phrases.h"
#include "core/agents/kubelet/mask_search.h"
#include "core/agents/kubelet/merge.h"

namespace numascape::kubelet {
namespace {

/// The resource that is shortest when only `width` NUMA nodes may serve the request.
const Supply& scarcestOf(const HintList& list, int width, const NumaLayout& numa) {
    return *std::ranges::min_element(list.supplies, {}, [&](const Supply& supply) {
        return static_cast<double>(greatestSum(numa.all, supply.free, width) + 1) /
               (static_cast<double>(supply.need) + 1);
    });
}

bool hasRoomOn(int width, const HintList& list, const NumaLayout& numa) {
    SupplyRule rule({&list, 1}, 0);
    return MaskSearch(numa).first(rule, numa.all, width) != 0;
}

/// The first init container that holds some of the list's resource.
Phrase initContainerBehind(const HintList& list, const Setup& setup, const PodSpec& pod, const Holdings& holdings) {
    const DeviceKind* devices = setup.deviceKinds.find(list.supplies.front().resource);
    for (std::size_t index = 0; index < holdings.size(); ++index) {
        const Holding& held = holdings[index];
        const Mask nodes = devices ? setup.nodesOf(held.devices & devices->devices) : setup.numa.nodesOf(held.cpus);
        if (isPlainInitContainer(pod, index) && (nodes & list.required) != 0)
            return containerAt(pod, index).name;
    }
    return {};
}

Phrase explainInitContainerReuse(const Phrase& who, const HintList& list, const Phrase& init, const NumaLayout& numa) {
    const Supply& supply = list.supplies.front();
    if (list.shortageOn(list.required))
        return phrase("kubelet", "The init container %1 was placed first, on %2, and %3 has to stay there to reuse "
                                 "what it was given. But %3 needs %4 and can have only %5 there. Room elsewhere does "
                                 "not count.")
            .with(init, nodesNamed(list.required, numa), who, needsOf(list), sumOver(list.required, supply.free));
    return phrase("kubelet", "The init container %1 was spread over %2, and %3 has to stay there to reuse what it was "
                             "given. But %3 would fit on fewer NUMA nodes, and the policy allows only the fewest.")
        .with(init, nodesNamed(list.required, numa), who);
}

Phrase explainMemoryGroups(const Phrase& who, const HintList& list, const NumaLayout& numa) {
    return phrase("kubelet", "%1 needs %2, and enough is free. But other memory is already pinned to %3 in a "
                             "different grouping, and the Memory Manager never lets a NUMA node belong to two groups.")
        .with(who, needsOf(list), nodesNamed(numa.all & ~list.nodes, numa));
}

Phrase explainFragmentation(const Phrase& who, const HintList& list, const std::string& policy,
                            const NumaLayout& numa) {
    const Supply& supply = scarcestOf(list, list.idealWidth, numa);
    return (list.idealWidth == 1
                ? phrase("kubelet", "%1 needs %2 on one NUMA node, because the policy is %3. The machine has enough "
                                    "free, but not in one place: %4.")
                : phrase(
                      "kubelet",
                      "%1 needs %2 on just %5 NUMA {node|nodes}, because the policy is %3. The machine has enough free, but too scattered: %4.",
                      nullptr, list.idealWidth))
        .with(who, needsOf(list), policy, freeByNode(supply, numa), list.idealWidth);
}

/// Each list has a preferred mask, but no two are the same.
Phrase explainNoCommonMask(const Phrase& who, std::span<const HintList> lists, const std::string& policy,
                           const NumaLayout& numa) {
    const auto [narrow, wide] = std::ranges::minmax_element(lists, {}, &HintList::idealWidth);
    if (narrow->idealWidth != wide->idealWidth)
        return phrase("kubelet", "The policy %1 wants each resource of %2 on the fewest NUMA nodes possible, and all "
                                 "on the same ones. That cannot be: the fewest is %3 for %4, but %5 for %6.")
            .with(policy, who, narrow->idealWidth, needsOf(*narrow), wide->idealWidth, needsOf(*wide));
    std::vector<Phrase> places;
    for (const HintList& list : lists) {
        Mask fitting = 0;
        for (const int position : Positions{numa.all})
            if (list.prefers(bitAt(position), numa))
                fitting |= bitAt(position);
        const Mask shown = fitting != 0 ? fitting : narrowestHint(list, numa);
        places.push_back(phrase("kubelet", "%1 on %2").with(needsOf(list), nodesNamed(shown, numa)));
    }
    return phrase("kubelet", "The policy %1 wants all that %2 needs in the same place, but no place has room for it "
                             "all. There is room for %3.")
        .with(policy, who, listOf(std::move(places)));
}

} // namespace

Phrase explainTooFew(const Phrase& who, Symbol name, std::int64_t need, std::int64_t free) {
    if (free >= need)
        return phrase("kubelet", "Enough CPUs are free for %1, but the kubelet drew on NUMA nodes that have too few.")
            .with(who);
    return phrase("kubelet", "%1 needs %2 of its own, but the whole machine has only %3 free to hand out.")
        .with(who, countedAmount(name, need), bareAmount(name, free));
}

Phrase explainNotAligned(const Phrase& who, std::span<const HintList> lists, const Setup& setup, const PodSpec& pod,
                         const Holdings& holdings) {
    const NumaLayout& numa = setup.numa;
    const std::string policy = nameOf(setup.config.topologyPolicy);
    for (const HintList& list : lists) {
        if (const Supply& supply = list.supplies.front(); list.empty())
            return explainTooFew(who, supply.resource, supply.need, sumOver(numa.all, supply.free));
        if (list.idealWidth > 1 && setup.config.topologyPolicy == TopologyPolicy::SingleNumaNode)
            return phrase("kubelet", "%1 needs %2. No NUMA node has that much even when it is empty, and the policy "
                                     "single-numa-node allows only one.")
                .with(who, needsOf(list));
    }
    for (const HintList& list : lists) {
        if (mergeHints({&list, 1}, numa, TopologyPolicy::Restricted, false))
            continue;
        if (!hasRoomOn(list.idealWidth, list, numa))
            return explainFragmentation(who, list, policy, numa);
        return list.required != 0
                   ? explainInitContainerReuse(who, list, initContainerBehind(list, setup, pod, holdings), numa)
                   : explainMemoryGroups(who, list, numa);
    }
    return explainNoCommonMask(who, lists, policy, numa);
}

Phrase explainNoMemory(const Phrase& who, const HintList& hints, Mask aligned, const MemoryLedger& ledger,
                       const NumaLayout& numa) {
    if (hints.empty() || aligned == 0) {
        if (const Supply* supply = hints.shortageOn(numa.all))
            return explainTooFew(who, supply->resource, supply->need, sumOver(numa.all, supply->free));
        if (hasRoomOn(1, hints, numa))
            return explainMemoryGroups(who, hints, numa);
        return phrase("kubelet", "%1 needs %2, and no single NUMA node has that much free: %3. Nor can it be spread "
                                 "over several: other memory is already pinned to %4, and the Memory Manager never "
                                 "lets a NUMA node belong to two groups.")
            .with(who, needsOf(hints), freeByNode(scarcestOf(hints, 1, numa), numa),
                  nodesNamed(numa.all & ~hints.nodes, numa));
    }
    if (const Supply* supply = hints.shortageOn(aligned))
        return phrase("kubelet", "%1 needs %2, but the Topology Manager chose %3, with only %4 free. The Memory "
                                 "Manager found no wider group of NUMA nodes that it may use.")
            .with(who, countedAmount(supply->resource, supply->need), nodesNamed(aligned, numa),
                  Bytes{sumOver(aligned, supply->free)});
    return phrase("kubelet", "The Topology Manager chose %2 for %1. But other memory is already pinned to %3 in a "
                             "different grouping, and the Memory Manager never lets a NUMA node belong to two groups.")
        .with(who, nodesNamed(aligned, numa), nodesNamed(ledger.inOtherGroups(aligned), numa));
}

Phrase explainNotWholeCores(const Phrase& who, std::int64_t count, const CpuSet& sharedCpus, const Setup& setup) {
    const Phrase asked = countedAmount(resource::cpu, count);
    const int perCore = setup.cpus.perCore;
    if (count % perCore != 0)
        return phrase(
                   "kubelet",
                   "%1 asks for %2, but full-pcpus-only hands out whole cores of %3 {CPU|CPUs} each. It would have to ask for a multiple of %3.",
                   nullptr, perCore)
            .with(who, asked, perCore);
    const int usable = (sharedCpus - setup.reservedCores).size();
    const CpuSet siblings = (setup.reservedCores - setup.reserved) & sharedCpus;
    if (siblings.empty() || count > usable + siblings.size())
        return explainTooFew(who, resource::cpu, count, usable);
    return phrase(
               "kubelet",
               "%1 asks for %2, but full-pcpus-only hands out whole cores, and those hold only %3 free {CPU|CPUs}. The reserved CPUs %4 take part of a core each, so their siblings %5 cannot be used.",
               nullptr, usable)
        .with(who, asked, usable, setup.reserved & setup.cpus.wholeCoresOf(siblings), siblings);
}

} // namespace numascape::kubelet
