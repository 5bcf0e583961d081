#include "core/planning/sizing/obstacle.h"

#include "core/planning/node_edits.h"

#include <algorithm>

namespace numascape::sizing {

Obstacle obstacleOf(Engine& engine, const Pod& pod, const Placement& placement,
                    const std::function<bool(NodeIndex)>& counts) {
    if (placement.refusedBy)
        return {placement.admission.brief.empty() ? Phrase(placement.admission.reason) : placement.admission.brief};
    const Ranking ranking = engine.rank(pod);
    if (ranking.forbidden)
        return {ranking.forbidden->brief};
    if (!ranking.obstacle.empty())
        return {ranking.obstacle};
    std::vector<std::int64_t> rejected(ranking.rejections.size());
    for (NodeIndex index = 0; index < ranking.nodes.size(); ++index)
        if (counts(index) && !ranking.nodes[index].feasible() && isOpenTo(*pod.spec, *engine.node(index).spec))
            ++rejected[ranking.nodes[index].rejection];
    const auto commonest = std::ranges::max_element(rejected);
    if (commonest == rejected.end() || *commonest == 0)
        return {.brief = phrase("size", "its selectors and tolerations allow no such node"), .isClosed = true};
    const Rejection& rejection = ranking.rejections[commonest - rejected.begin()];
    return {rejection.brief, rejection.plugin == "NodeResourcesFit"};
}

} // namespace numascape::sizing
