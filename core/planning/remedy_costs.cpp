#include "core/planning/remedy_costs.h"

#include "core/model/ranges.h"
#include "core/planning/daemons.h"
#include "core/planning/splits.h"

#include <algorithm>
#include <map>

namespace numascape {

namespace {

/// The worse first; a pod counts under its worst.
enum class Loss { Stopped, Unowned, OwnCpus, PinnedMemory, Alignment, Repinned };

bool pinsMemory(std::span<const Grant> grants) {
    return std::ranges::any_of(grants, [](const Grant& grant) { return !grant.memoryNodes.empty(); });
}

std::optional<Loss> lossOf(const Pod& pod, const Node& old, const Cluster& after, NodeIndex index) {
    const Node* home = after.nodes[index].get();
    if (!home->find(pod.key)) {
        const std::optional<NodeIndex> elsewhere = after.findPod(pod.key).value_or(Cluster::Located()).node;
        if (!elsewhere)
            return Loss::Stopped;
        if (hasNoController(pod))
            return Loss::Unowned;
        home = after.nodes[*elsewhere].get();
    }
    const std::vector<Grant> had = old.agent->grantsOf(pod);
    const std::vector<Grant> has = home->agent->grantsOf(pod);
    if (!heldCpus(had).empty() && heldCpus(has).empty())
        return Loss::OwnCpus;
    if (pinsMemory(had) && !pinsMemory(has))
        return Loss::PinnedMemory;
    if (findSplits(pod, had, old).empty() && !findSplits(pod, has, *home).empty())
        return Loss::Alignment;
    if (home->name() == old.name() && heldCpus(had) != heldCpus(has))
        return Loss::Repinned;
    return std::nullopt;
}

Phrase describeLoss(Loss loss, std::span<const Pod> pods) {
    const std::int64_t count = std::ssize(pods);
    const Phrase who = count == 1 ? Phrase(pods.front().shortName())
                                  : phrase("remedies", "%1 other {pod|pods}", nullptr, count).with(count);
    switch (loss) {
    case Loss::Stopped:
        return phrase("remedies", "%1 no longer {runs|run}.", nullptr, count).with(who);
    case Loss::Unowned:
        return phrase("remedies", "%1 {has|have} no controller, and must be created again by hand.", nullptr, count)
            .with(who);
    case Loss::OwnCpus:
        return phrase("remedies", "%1 {loses its|lose their} own CPUs.", nullptr, count).with(who);
    case Loss::PinnedMemory:
        return phrase("remedies", "%1 {loses its|lose their} pinned memory.", nullptr, count).with(who);
    case Loss::Alignment:
        return phrase("remedies", "%1 {is|are} then split.", nullptr, count).with(who);
    case Loss::Repinned:
        break;
    }
    return phrase("remedies", "%1 {gets|get} other CPUs.", nullptr, count).with(who);
}

} // namespace

std::vector<Phrase> costsToOthers(const Cluster& before, const Cluster& after, NodeIndex index, Symbol helpedPod) {
    const Node& old = *before.nodes[index];
    std::map<Loss, std::vector<Pod>> losers;
    for (const Resident& resident : old.residents)
        if (const auto loss = resident.pod.key == helpedPod ? std::nullopt : lossOf(resident.pod, old, after, index))
            losers[*loss].push_back(resident.pod);
    std::vector<Phrase> costs = mapped(losers, [](const auto& each) { return describeLoss(each.first, each.second); });
    if (const NumaSet full = numaNodesShortOfMemory(*after.nodes[index]) - numaNodesShortOfMemory(old); !full.empty())
        costs.push_back(phrase("remedies", "The pods on NUMA %1 then request more memory than it has.").with(full));
    return costs;
}

} // namespace numascape
