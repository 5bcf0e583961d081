#include "core/planning/sizing/packing.h"

#include "core/model/pool.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/daemons.h"
#include "core/planning/evictions.h"
#include "core/planning/questions/machine_types.h"
#include "core/planning/sorting.h"

#include <utility>

namespace numascape::sizing {
namespace {

/// Empty if the node may be drained.
Phrase whatHolds(const Node& node, const EvictionRules& rules) {
    if (isControlPlane(*node.spec))
        return phrase("size", "it belongs to the control plane");
    if (const std::vector<BlockedPod> blocked = rules.blockedAmong(node.residents); !blocked.empty())
        return blocked.front().why;
    for (const Resident& resident : node.residents)
        if (isMovable(resident.pod) && hasNoController(resident.pod))
            return phrase("size", "%1 has no controller to bring it back").with(resident.pod.key);
    return {};
}

/// Places the pods that do not run yet, as far as today's nodes take them. Gives the rest.
std::vector<Tenant> admitNewcomers(Engine& engine, const PoolTask& task, Findings& findings, Progress& progress) {
    std::vector<Tenant> others;
    for (const Tenant& tenant : task.tenants)
        if (tenant.state == Tenant::State::Waits ||
            (tenant.state == Tenant::State::Fits &&
             !engine.bind(tenant.pod, engine.indexOf(tenant.home), OnRefusal::TryNextNode).admitted()))
            others.push_back(tenant);
    std::vector<Tenant> stuck;
    for (const Tenant& tenant : others) {
        progress.check();
        const Placement placement = engine.schedule(tenant.pod, OnRefusal::TryNextNode);
        if (!placement.node)
            stuck.push_back(tenant);
        else if (placement.refusedBy)
            findings.misdirected.insert(tenant.pod.key);
    }
    return stuck;
}

/// Tries to empty each node once, with the others that are left as the only places to go.
class Emptying {
public:
    Emptying(Engine& engine, const PoolTask& task, const Promises& promises)
        : engine_(engine), totals_(promises, task.nodesIn(engine.nodes())) {}

    bool tryNode(NodeIndex index) {
        const NodePtr node = engine_.nodes()[index];
        totals_.removeNode(*node);
        if ((takesNoPods(*node->spec) || totals_.hold()) && moveAway(index))
            return true;
        totals_.addNode(*node);
        return false;
    }

private:
    bool moveAway(NodeIndex index) {
        // Room only shrinks, so a kind of pod that keeps failing is not tried on every node that has one.
        constexpr int mostFailures = 3;
        const std::vector<Pod> leaving = podsLeaving(engine_.nodes(), {&index, 1});
        if (std::ranges::any_of(leaving, [&](const Pod& pod) { return failures_[pod.spec.get()] >= mostFailures; }))
            return false;
        const Engine::Checkpoint before = engine_.checkpoint();
        engine_.setExcluded(index, true);
        engine_.evict(leaving, index);
        const auto stuck = std::ranges::find_if(
            leaving, [&](const Pod& pod) { return !engine_.schedule(pod, OnRefusal::TryNextNode).node; });
        if (stuck == leaving.end())
            return true;
        ++failures_[stuck->spec.get()];
        engine_.rollback(before);
        return false;
    }

    Engine& engine_;
    PoolTotals totals_;
    std::unordered_map<const PodSpec*, int> failures_;
};

/// The pods that can be placed afresh, and the empty nodes to begin on.
struct FreshStart {
    std::vector<Tenant> tied; ///< To their node of today, so they go first.
    std::vector<Tenant> free; ///< Replicas side by side.
    std::vector<NodePtr> nodes;
    Packing hopeless; ///< It has no nodes, and tells of the other pods.
};

void sortTenants(const PoolTask& task, FreshStart& start, std::set<Symbol>& indispensable, Progress& progress) {
    NodeSupply& supply = *task.supply;
    for (const Tenant& tenant : task.tenants) {
        progress.check();
        if (const NodeSupply::Verdict& verdict = supply.verdictOn(tenant.pod); verdict.kind) {
            start.free.push_back(tenant);
        } else if (supply.fitsAtHome(tenant)) {
            start.tied.push_back(tenant);
            indispensable.insert(tenant.home);
        } else {
            ++start.hopeless.leftOut;
            start.hopeless.findings.causes[tenant.pod.spec] = causeOnEmptyNode(supply, verdict.obstacle);
        }
    }
    std::unordered_map<const PodSpec*, std::size_t> turns;
    sortKeepingTies(start.free, [&](const Tenant& tenant) {
        return turns.try_emplace(tenant.pod.spec.get(), turns.size()).first->second;
    });
}

FreshStart prepare(const Demand& demand, const PoolTask& task, Progress& progress) {
    NodeSupply& supply = *task.supply;
    FreshStart start;
    std::set<Symbol> indispensable;
    for (const NodeIndex index : task.today)
        if (const NodeSpec& node = *demand.start->nodes[index]->spec; isControlPlane(node))
            indispensable.insert(node.name);
    sortTenants(task, start, indispensable, progress);

    // Each kind of node begins with what its own pods add up to, and the pool with what the losses take besides.
    std::map<std::size_t, PoolTotals> byKind;
    const auto totalsOf = [&](std::size_t kind) -> PoolTotals& {
        return byKind.try_emplace(kind, Promises{demand.terms.promises.highestUse}).first->second;
    };
    PoolTotals all(demand.terms.promises);
    for (const auto* tenants : {&start.tied, &start.free}) {
        for (const Tenant& tenant : *tenants) {
            totalsOf(task.kindOf(tenant)).addPod(tenant.pod);
            all.addPod(tenant.pod);
        }
    }
    for (const Symbol name : indispensable) {
        start.nodes.push_back(supply.emptied(name));
        if (const std::optional<std::size_t> site = supply.siteOf(name))
            totalsOf(supply.sites()[*site].kind).addNode(*start.nodes.back());
    }
    Stock stock(supply, start.nodes);
    for (auto& [kind, totals] : byKind)
        std::ranges::move(stock.topUp(totals, kind), std::back_inserter(start.nodes));
    for (const NodePtr& node : start.nodes)
        all.addNode(*node);
    std::ranges::move(stock.topUp(all), std::back_inserter(start.nodes));
    return start;
}

/// Pods that all need one zone, say, leave empty the nodes that the totals put in the others.
void dropUnused(std::vector<NodePtr>& nodes, const Promises& promises) {
    PoolTotals totals(promises, nodes);
    std::erase_if(nodes, [&](const NodePtr& node) {
        if (isControlPlane(*node->spec) || !movablePodsOn(*node).empty())
            return false;
        totals.removeNode(*node);
        const bool unused = totals.hold();
        if (!unused)
            totals.addNode(*node);
        return unused;
    });
}

Packing packAfresh(const Demand& demand, const Cluster& state, const PoolTask& task, const FreshStart& start, int order,
                   Progress& progress) {
    std::vector<Pod> pods;
    std::unordered_map<Symbol, const Tenant*> byKey;
    for (const Tenant& tenant : start.free)
        byKey[pods.emplace_back(tenant.pod).key] = &tenant;
    const Arrival arrival = arrivalOrder(std::move(pods), demand.terms.orders, order);
    std::vector<Tenant> queue = start.tied;
    for (const Pod& pod : arrival.pods)
        queue.push_back(*byKey.at(pod.key));

    Autoscaler scaler(state, task, start.nodes, {.dice = arrival.dice, .reuses = false});
    Packing packing = start.hopeless;
    packing.leftOut += std::ssize(scaler.placeAll(queue, progress));
    packing.nodes = scaler.nodes();
    packing.findings.merge(scaler.findings());
    dropUnused(packing.nodes, demand.terms.promises);
    // Only now is it known how many GPUs the claims take.
    if (std::ranges::any_of(packing.nodes, [](const NodePtr& node) { return !node->claims.empty(); })) {
        PoolTotals totals(demand.terms.promises, packing.nodes);
        std::ranges::move(Stock(*task.supply, packing.nodes).topUp(totals), std::back_inserter(packing.nodes));
    }
    return packing;
}

std::pair<std::int64_t, std::size_t> burdenOf(const Packing& packing) {
    return {packing.leftOut, packing.nodes.size()};
}

} // namespace

Phrase causeOnEmptyNode(const NodeSupply& supply, const Obstacle& obstacle) {
    return obstacle.isClosed ? obstacle.brief
                             : phrase("size", "%1, even on an empty %2")
                                   .with(obstacle.brief, typeNameOf(supply.sites().front().model));
}

Consolidation consolidate(const Demand& demand, const Cluster& state, const PoolTask& task, Progress& progress) {
    Consolidation result;
    Packing& packing = result.packing;
    Engine engine(state);
    task.seat(engine, task.nodesIn(state.nodes));
    const std::vector<Tenant> stuck = admitNewcomers(engine, task, packing.findings, progress);

    Emptying emptying(engine, task, demand.terms.promises);
    for (const NodeIndex index : orderOfGivingUp(*demand.start, task.today)) {
        progress.check();
        const Node& node = *demand.start->nodes[index];
        if (Phrase hold = whatHolds(node, *demand.evictions); !hold.empty())
            result.held[node.name()] = std::move(hold);
        else if (emptying.tryNode(engine.indexOf(node.name())))
            result.spare.push_back(node.name());
    }
    packing.nodes = task.nodesIn(engine.nodes());
    const std::unordered_set<Symbol> gone(result.spare.begin(), result.spare.end());
    std::erase_if(packing.nodes, [&](const NodePtr& node) { return gone.contains(node->name()); });

    if (!stuck.empty()) {
        Autoscaler scaler(*engine.publish(), task, packing.nodes, {});
        packing.leftOut = std::ssize(scaler.placeAll(stuck, progress));
        packing.nodes = scaler.nodes();
        packing.findings.merge(scaler.findings());
    }
    if (const Promises& promises = demand.terms.promises; promises.coverLosses() || promises.highestUse < 1) {
        PoolTotals totals(promises, packing.nodes);
        std::ranges::move(Stock(*task.supply, packing.nodes).topUp(totals), std::back_inserter(packing.nodes));
    }
    packing.leftOut += std::ssize(task.daemonsCrowdedOut(packing.nodes));
    std::unordered_set<Symbol> inUse;
    for (const NodePtr& node : packing.nodes)
        inUse.insert(node->name());
    std::erase_if(result.spare, [&](Symbol name) { return inUse.contains(name); });
    return result;
}

PoolSize sizePool(const Demand& demand, const Cluster& state, const PoolTask& task, Progress& progress) {
    const FreshStart start = prepare(demand, task, progress);
    PoolSize size{.lowerBound = std::ssize(start.nodes), .luckiest = INT64_MAX};
    std::optional<Packing> seen;
    if (!task.replaced) {
        Consolidation consolidation = consolidate(demand, state, task, progress);
        seen = std::move(consolidation.packing);
        size.spare = std::move(consolidation.spare);
        size.held = std::move(consolidation.held);
    }
    size.packing = start.hopeless;
    size.packing.nodes = start.nodes;
    const auto seenWillDo = [&] { return seen && burdenOf(*seen) <= burdenOf(size.packing); };
    for (int order = 0; order < demand.terms.orders.count && !seenWillDo(); ++order) {
        Packing packing = packAfresh(demand, state, task, start, order, progress);
        size.luckiest = std::min(size.luckiest, std::ssize(packing.nodes));
        if (order == 0 || burdenOf(packing) > burdenOf(size.packing))
            size.packing = std::move(packing);
    }
    if (seenWillDo()) {
        if (size.packing.findings.need)
            seen->findings.need = size.packing.findings.need;
        size.packing = *std::move(seen);
    }
    return size;
}

} // namespace numascape::sizing
