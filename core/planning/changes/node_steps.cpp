#include "core/planning/changes/node_steps.h"

#include "core/model/ranges.h"
#include "core/planning/changes/node_amendments.h"
#include "core/planning/changes/placer.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/daemons.h"
#include "core/planning/evictions.h"
#include "core/planning/lookup.h"
#include "core/planning/node_edits.h"
#include "core/planning/node_restart.h"
#include "core/planning/sorting.h"

#include <utility>

namespace numascape {
namespace {

std::set<NodeIndex> indexesOfNamed(const Engine& engine, std::span<const Symbol> names) {
    return setOf(names, [&](Symbol name) { return engine.indexOf(name); });
}

/// Empties the nodes' places in `nodes`, and hands their pods to the placer.
void removeNodesFrom(std::vector<NodePtr>& nodes, const std::set<NodeIndex>& leaving, Engine& engine, Placer& placer) {
    std::set<Symbol> names;
    for (const NodeIndex index : leaving) {
        const NodePtr node = std::exchange(nodes[index], nullptr);
        names.insert(node->name());
        for (const Resident& resident : node->residents)
            placer.displace(resident);
    }
    const PendingQueue::List pending = engine.queue().publish();
    for (const Pod& pod : *pending)
        if (names.contains(awaitedNode(pod)))
            placer.destroy({pod});
}

/// Puts the pods of a node back on its successor, as far as they may still run there.
void resettle(const Node& former, Engine& engine, Placer& placer) {
    const NodeIndex index = engine.indexOf(former.name());
    const auto mayStay = [&](const Pod& pod) {
        const Node& node = engine.node(index);
        const auto fits = [&](const Resources::Entry& asked) {
            const bool counted = node.allocatable.contains(asked.first) || former.allocatable.contains(asked.first);
            return !counted ||
                   saturatingAdd(node.requested.get(asked.first), asked.second) <= node.allocatable.get(asked.first);
        };
        return (pod.spec->selects(node.name(), node.spec->labels) ||
                !pod.spec->selects(former.name(), former.spec->labels)) &&
               std::ranges::all_of(pod.spec->request, fits);
    };
    for (const Resident& resident : former.residents) {
        if (resident.pod.spec->deleting)
            placer.noteDeleted(resident.pod.key);
        else if (staysWithNode(resident.pod))
            placer.startOn(resident.pod, index);
    }
    std::vector<Pod> movable = movablePodsOn(former);
    sortKeepingTies(movable, [](const Pod& pod) { return -std::int64_t{pod.spec->priority}; });
    for (const Pod& pod : movable)
        if (!mayStay(pod) || !engine.bind(pod, index, OnRefusal::TryNextNode).admitted())
            placer.displace(*former.find(pod.key));
}

std::set<NodeIndex> nodesToAmend(Engine& engine, const step::AmendNodes& step) {
    std::set<NodeIndex> chosen = indexesOfNamed(engine, step.nodes);
    if (step.pool.empty())
        return chosen;
    for (const NodeIndex index : requirePool(*engine.publish(), step.pool).nodes)
        if (step.type.empty() || step.type == typeOf(*engine.node(index).spec))
            chosen.insert(index);
    if (chosen.empty())
        throw InputError(phrase("planning", "the pool %1 has no node of the type %2").with(step.pool, step.type));
    return chosen;
}

} // namespace

ChangeResult applyChange(Engine& engine, const step::ChangePool& step) {
    const ClusterPtr before = engine.publish();
    const Pool pool = requirePool(*before, step.pool);
    const std::int64_t had = std::ssize(pool.nodes);
    const std::int64_t wanted = step.nodes.value_or(had);
    if (wanted < 0 || wanted > mostPoolNodes)
        throw InputError(phrase("planning", "a pool can have from 0 to %1 nodes").with(mostPoolNodes));
    Retyper retyper(*before, step.type);
    Placer placer(engine);
    placer.noteStuckPods();

    NodeStarter starter;
    const auto start = [&](const NodeSpec& spec) {
        return std::make_shared<Node>(starter.start(std::make_shared<NodeSpec>(retyper.retyped(spec))));
    };
    std::vector<NodePtr> nodes = before->nodes;
    removeNodesFrom(nodes, nodesToGiveUp(*before, pool, had - wanted), engine, placer);
    std::vector<NodePtr> replaced;
    for (const NodeIndex index : pool.nodes)
        if (nodes[index] && retyper.changes(*nodes[index]->spec))
            replaced.push_back(std::exchange(nodes[index], start(*nodes[index]->spec)));
    std::vector<NodeIndex> emptied;
    std::ranges::copy_if(pool.nodes, std::back_inserter(emptied),
                         [&](NodeIndex index) { return nodes[index] != before->nodes[index]; });
    const std::vector<NodeSpec> added = furtherNodes(*before, pool, wanted - had);
    std::ranges::transform(added, std::back_inserter(nodes), start);
    std::erase(nodes, nullptr);
    engine.setNodes(std::move(nodes));

    for (const NodePtr& former : replaced)
        resettle(*former, engine, placer);
    const std::vector<Pod> daemonSets = added.empty() ? std::vector<Pod>() : allDaemonSets(*before);
    for (const NodeSpec& spec : added) {
        const NodeIndex index = engine.indexOf(spec.name);
        for (const Pod& pod : daemonPodsFor(daemonSets, *engine.node(index).spec))
            if (!engine.find(pod.key))
                placer.startOn(pod, index);
    }
    ChangeResult result = placer.finish(had, wanted);
    if (!emptied.empty() && !before->catalog->disruptionBudgets.empty())
        if (const std::vector<BlockedPod> held = EvictionRules(*before).blockedOn(*before, emptied); !held.empty())
            result.budget = held.front().budgets.front();
    return result;
}

ChangeResult applyChange(Engine& engine, const step::Cordon& step) {
    return applyChange(engine,
                       step::AmendNodes{.nodes = step.nodes, .cordoned = step.cordoned, .placesPods = !step.cordoned});
}

ChangeResult applyChange(Engine& engine, const step::Drain& step) {
    const std::set<NodeIndex> chosen = indexesOfNamed(engine, step.nodes);
    const ClusterPtr before = engine.publish();
    const std::vector<BlockedPod> blocked =
        EvictionRules(*before).blockedOn(*before, std::vector(chosen.begin(), chosen.end()));
    const std::set<Symbol> staying = setOf(blocked, [](const BlockedPod& each) { return each.pod.key; });

    Placer placer(engine);
    std::set<NodeIndex> removed;
    std::vector<Symbol> cordoned;
    for (const NodeIndex index : chosen) {
        std::vector<Pod> leaving = movablePodsOn(engine.node(index));
        const bool emptied = std::erase_if(leaving, [&](const Pod& pod) { return staying.contains(pod.key); }) == 0;
        if (emptied && step.removesNodes) {
            removed.insert(index);
            continue;
        }
        cordoned.push_back(engine.node(index).name());
        engine.cordon(index);
        engine.evict(leaving, index);
        for (const Pod& pod : leaving)
            placer.displace(*before->nodes[index]->find(pod.key));
    }
    if (!removed.empty()) {
        std::vector<NodePtr> nodes = engine.nodes();
        removeNodesFrom(nodes, removed, engine, placer);
        std::erase(nodes, nullptr);
        engine.setNodes(std::move(nodes));
    }
    const auto exclude = [&](bool excluded) {
        for (const Symbol name : cordoned)
            engine.setExcluded(engine.indexOf(name), excluded);
    };
    exclude(true);
    ChangeResult result = placer.finish(std::ssize(chosen), std::ssize(chosen));
    exclude(false);
    result.blocked.assign(staying.begin(), staying.end());
    result.budget = blocked.empty() ? Symbol() : blocked.front().budgets.front();
    return result;
}

ChangeResult applyChange(Engine& engine, const step::AmendNodes& step) {
    const std::set<NodeIndex> chosen = nodesToAmend(engine, step);
    Placer placer(engine);
    if (step.placesPods)
        placer.noteStuckPods();
    NodeAmender amender(step);
    NodeStarter starter;
    std::vector<NodePtr> nodes = engine.nodes();
    for (const NodeIndex index : chosen) {
        RestartedNode restarted =
            restartNode(*nodes[index], amender.amended(*nodes[index]->spec), engine.catalog(), starter);
        const NodePtr former = std::exchange(nodes[index], std::move(restarted.node));
        for (Pod& pod : restarted.refused) {
            if (step.placesPods && isMovable(pod))
                placer.displace(*former->find(pod.key));
            else
                engine.queue().push(std::move(pod));
        }
    }
    engine.setNodes(std::move(nodes));

    for (const NodeIndex index : step.placesPods ? chosen : std::set<NodeIndex>()) {
        const NodePtr node = engine.nodes()[index];
        for (const Resident& resident : node->residents) {
            const Pod& pod = resident.pod;
            const auto evicts = [&](const Taint& taint) {
                return taint.effect == TaintEffect::NoExecute && !pod.spec->tolerates(taint);
            };
            if (pod.spec->mirror || std::ranges::none_of(step.addedTaints, evicts))
                continue;
            placer.take({pod, index});
            placer.displace(resident);
        }
    }
    return placer.finish(std::ssize(chosen), std::ssize(chosen));
}

} // namespace numascape
