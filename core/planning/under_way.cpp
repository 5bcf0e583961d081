#include "core/planning/under_way.h"

#include "core/model/pool.h"
#include "core/model/workload.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"

#include <algorithm>

namespace numascape {
namespace {

/// Gives the pods that were taken off, and are in the queue now.
std::vector<Pod> emptyDepartingNodes(Engine& engine, std::span<const NodeIndex> nodes, std::vector<Step>& steps) {
    std::vector<Pod> taken;
    step::AmendNodes cordon{.cordoned = true};
    for (const NodeIndex index : nodes) {
        cordon.nodes.push_back(engine.node(index).name());
        engine.cordon(index);
        for (const Resident& resident : std::vector(engine.node(index).residents)) {
            if (!isMovable(resident.pod) || isLostWithNode(resident))
                continue;
            engine.evict(resident.pod, index);
            engine.queue().push(taken.emplace_back(resident.pod));
            steps.emplace_back(step::Remove{resident.pod.key});
        }
    }
    if (!nodes.empty())
        steps.emplace_back(std::move(cordon));
    return taken;
}

} // namespace

Settled settleWhatIsUnderWay(const ClusterPtr& cluster, const Spared& spared) {
    Settled settled{cluster};
    const Catalog& catalog = *cluster->catalog;
    std::vector<NodeIndex> departing;
    for (NodeIndex index = 0; catalog.isOfRealCluster() && index < cluster->nodes.size(); ++index)
        if (const Node& node = *cluster->nodes[index];
            isDeparting(*node.spec) && !(spared.node && spared.node(*node.spec)) && !node.find(spared.pod))
            departing.push_back(index);
    if (departing.empty() && !catalog.findGap(InputGap::Kind::Replacements))
        return settled;

    Engine engine(*cluster);
    std::vector<Pod> waiting = emptyDepartingNodes(engine, departing, settled.steps);
    std::ranges::copy_if(*cluster->pending, std::back_inserter(waiting), [&](const Pod& pod) {
        return pod.key != spared.pod && catalog.gapHas(InputGap::Kind::Replacements, pod.key);
    });
    for (const Pod& pod : queueOrder(waiting)) {
        if (const std::optional<NodeIndex> home = engine.schedule(pod, OnRefusal::TryNextNode).node) {
            engine.queue().erase(pod.key);
            settled.steps.emplace_back(step::Place{pod.key, engine.node(*home).name()});
            ++settled.placed;
        } else {
            settled.leftPending.push_back(pod);
        }
    }
    if (!settled.steps.empty())
        settled.cluster = engine.publish();
    return settled;
}

void recheckRollouts(Engine& engine, std::span<const NodePtr> former) {
    const ClusterPtr now = engine.publish();
    const auto isNew = [&](NodeIndex index) {
        const std::optional<NodeIndex> old = indexAmong(former, now->nodes[index]->name());
        return !old || former[*old]->allocatable != now->nodes[index]->allocatable;
    };
    const auto hangs = [&](const Workload& workload) {
        const Pod surge = makePod(workload.id.name.str() + "-surge", workload.pods.back().pod.spec);
        const Ranking ranking = engine.rank(surge);
        for (NodeIndex index = 0; index < now->nodes.size(); ++index)
            if (ranking.nodes[index].feasible() && isNew(index))
                return false;
        return std::ranges::none_of(workload.pods, [&](const auto& each) { return each.node && isNew(*each.node); });
    };
    std::vector<Symbol> hanging;
    for (const Workload& workload : workloadsOf(*now))
        if (const Symbol key = keyOf(workload.id.namespaceName, workload.id.name.str());
            now->catalog->gapHas(InputGap::Kind::Rollouts, key) && !workload.pods.empty() && hangs(workload))
            hanging.push_back(key);
    Catalog catalog = *now->catalog;
    catalog.setGap(InputGap::Kind::Rollouts, hanging);
    if (catalog.gaps != now->catalog->gaps)
        engine.setCatalog(std::move(catalog));
}

} // namespace numascape
