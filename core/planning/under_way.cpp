#include "core/planning/under_way.h"

#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"

#include <algorithm>

namespace numascape {
namespace {

/// The pods that must start anew. Those that are on a node still have it.
std::vector<Cluster::Located> podsUnderWay(const Cluster& cluster, const Spared& spared) {
    const Catalog& catalog = *cluster.catalog;
    std::vector<Cluster::Located> pods;
    const bool isReal = catalog.isOfRealCluster();
    for (NodeIndex index = 0; isReal && index < cluster.nodes.size(); ++index)
        if (const Node& node = *cluster.nodes[index];
            isDeparting(*node.spec) && !(spared.node && spared.node(*node.spec)))
            for (const Resident& resident : node.residents)
                if (isMovable(resident.pod) && !isLostWithNode(resident) && resident.pod.key != spared.pod)
                    pods.push_back({resident.pod, index});
    if (!spared.replacements && catalog.findGap(InputGap::Kind::Replacements))
        for (const Pod& pod : *cluster.pending)
            if (pod.key != spared.pod && catalog.gapHas(InputGap::Kind::Replacements, pod.key))
                pods.push_back({pod});
    return pods;
}

Settled settle(const Cluster& cluster, std::span<const Cluster::Located> pods) {
    Settled settled;
    Engine engine(cluster);
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        if (isDeparting(*cluster.nodes[index]->spec))
            engine.setExcluded(index, true);
    for (const auto& [pod, node] : pods) {
        if (!node)
            continue;
        engine.evict(pod, *node);
        engine.queue().push(pod);
        settled.steps.emplace_back(step::Remove{pod.key});
    }
    for (const Pod& pod : queueOrder(mapped(pods, &Cluster::Located::pod))) {
        if (const std::optional<NodeIndex> home = engine.schedule(pod, OnRefusal::TryNextNode).node) {
            engine.queue().erase(pod.key);
            settled.steps.emplace_back(step::Place{pod.key, engine.node(*home).name()});
            settled.placed.push_back(pod);
        } else {
            settled.leftPending.push_back(pod);
        }
    }
    settled.cluster = engine.publish();
    return settled;
}

} // namespace

Settled settleWhatIsUnderWay(const ClusterPtr& cluster, const Spared& spared) {
    const std::vector<Cluster::Located> pods = podsUnderWay(*cluster, spared);
    Settled settled = pods.empty() ? Settled() : settle(*cluster, pods);
    if (settled.steps.empty())
        settled.cluster = cluster;
    return settled;
}

std::vector<Step> stepsToSettleBefore(const Step& change, Engine& engine) {
    const auto* drain = std::get_if<step::Drain>(&change);
    const bool takesRoom =
        drain || std::holds_alternative<step::Scale>(change) || std::holds_alternative<step::Resize>(change) ||
        std::holds_alternative<step::MoveWorkload>(change) || std::holds_alternative<step::Deploy>(change) ||
        std::holds_alternative<step::ChangePool>(change);
    const auto departs = [](const NodePtr& node) { return isDeparting(*node->spec); };
    if (!takesRoom || !(engine.catalog().findGap(InputGap::Kind::Replacements) ||
                        (engine.catalog().isOfRealCluster() && std::ranges::any_of(engine.nodes(), departs))))
        return {};
    const std::set<Symbol> drained = drain ? std::set(drain->nodes.begin(), drain->nodes.end()) : std::set<Symbol>();
    return settleWhatIsUnderWay(engine.publish(),
                                {.node = [&](const NodeSpec& node) { return drained.contains(node.name); }})
        .steps;
}

bool rolloutHangs(const WorkloadId& workload, const Catalog& catalog) {
    return catalog.gapHas(InputGap::Kind::Rollouts, keyOf(workload.namespaceName, workload.name.str()));
}

Phrase describeHangingRollout() {
    return phrase(
        "check",
        "Its rollout would hang: no node takes a new pod while the old ones run. Make room, or set maxUnavailable.");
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
        return std::ranges::none_of(workload.pods, [&](const Cluster::Located& each) {
            return each.node && !indexAmong(former, now->nodes[*each.node]->name());
        });
    };
    std::vector<Symbol> hanging;
    for (const Workload& workload : workloadsOf(*now))
        if (rolloutHangs(workload.id, *now->catalog) && !workload.pods.empty() && hangs(workload))
            hanging.push_back(keyOf(workload.id.namespaceName, workload.id.name.str()));
    Catalog catalog = *now->catalog;
    catalog.setGap(InputGap::Kind::Rollouts, hanging);
    if (catalog.gaps != now->catalog->gaps)
        engine.setCatalog(std::move(catalog));
}

} // namespace numascape
