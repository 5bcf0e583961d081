#include "core/planning/pending_cause.h"

#include "core/planning/claims/claim_trouble.h"
#include "core/planning/node_edits.h"
#include "core/scheduling/shortages.h"

#include <algorithm>
#include <numeric>

namespace numascape {

Line pendingCauseOf(const Judgement& judgement) {
    const Ranking& ranking = judgement.ranking;
    if (ranking.forbidden)
        return {ranking.forbidden->brief, Tone::Bad};
    const std::optional<NodeIndex> first = judgement.firstChoice();
    if (!first || judgement.verdicts[*first].runs())
        if (const std::optional<ClaimTrouble> trouble = claimTroubleOf(judgement.pod, *judgement.cluster, ranking);
            trouble && ranking.preempting != Ranking::Preempting::Waiting)
            return {trouble->brief, first ? Tone::Warning : Tone::Bad};
    if (!ranking.obstacle.empty())
        return {ranking.obstacle, Tone::Bad};
    if (!judgement.order.empty()) {
        const Verdict& best = judgement.verdicts[judgement.order.front()];
        if (best.runs())
            return {phrase("pending", "not placed yet; there is room for one"), Tone::Muted};
        return {phrase("pending", "the best node: %1").with(best.brief), Tone::Bad};
    }
    if (ranking.preempting == Ranking::Preempting::Waiting)
        return {phrase("pending", "waits for the pods that it evicted from %1").with(judgement.pod.nominatedNode()),
                Tone::Warning};
    if (first) {
        const Verdict& verdict = judgement.verdicts[*first];
        return {phrase("pending", "no room, so it %1").with(verdict.brief),
                verdict.kind == Verdict::Kind::Evicts ? Tone::Warning : Tone::Bad};
    }
    const PodSpec& spec = *judgement.pod.spec;
    std::vector<std::int64_t> rejected(ranking.rejections.size());
    Resources nodesShortOf;
    for (NodeIndex index = 0; index < ranking.nodes.size(); ++index) {
        const Node& node = *judgement.cluster->nodes[index];
        if (ranking.nodes[index].feasible() || !isOpenTo(spec, *node.spec))
            continue;
        ++rejected[ranking.nodes[index].rejection];
        for (const auto& [name, amount] : spec.request)
            if (amount > 0 && amount > node.allocatable.get(name) - node.requested.get(name))
                ++nodesShortOf[name];
    }
    const std::int64_t open = std::reduce(rejected.begin(), rejected.end());
    if (open == 0)
        return {phrase("pending", "no node is open to it"), Tone::Bad};
    const auto commonest = std::ranges::max_element(rejected);
    Phrase brief = ranking.rejections[commonest - rejected.begin()].brief;
    std::int64_t nodes = *commonest;
    // A rejection's brief names only the first resource that is short, and another may be short on more nodes.
    for (const auto& [name, count] : nodesShortOf)
        if (count > nodes) {
            brief = scheduling::shortageBrief(name);
            nodes = count;
        }
    return {nodes == open ? phrase("pending", "%1 on its %n node(s)", nullptr, open).with(brief)
                          : phrase("pending", "%1 on %2 of its %n node(s)", nullptr, open).with(brief, nodes),
            Tone::Bad};
}

std::optional<NodeIndex> mostTellingNode(const Judgement& judgement) {
    if (const std::optional<NodeIndex> first = judgement.firstChoice())
        return first;
    return claimTroubleOf(judgement.pod, *judgement.cluster, judgement.ranking).value_or(ClaimTrouble()).node;
}

} // namespace numascape
