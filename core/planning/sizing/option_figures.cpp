#include "core/planning/sizing/option_figures.h"

#include "core/model/ranges.h"
#include "core/model/workload.h"
#include "core/planning/daemons.h"

#include <algorithm>

namespace numascape::sizing {
namespace {

Phrase ruleOf(const Findings::Need& need, const Catalog& catalog) {
    return phrase("size", "%1 for %2").with(need.obstacle.brief, workloadOf(need.pod, catalog).name);
}

Phrase withLoss(Phrase cause, bool zone, const Promises& promises) {
    return (zone ? phrase("size", "%1, with a zone lost")
                 : phrase("size", "%1, with {a node|%n nodes} lost", nullptr, promises.spareNodes))
        .with(std::move(cause));
}

/// The rule that added nodes beyond the totals, or else the scarcest resource.
Phrase whySoMany(const Demand& demand, std::span<const NodePtr> nodes, const PoolSize& size,
                 const FleetDraft::Reinforcement* reinforcement) {
    const Promises& promises = demand.terms.promises;
    const PoolTotals::Strain strain = PoolTotals(promises, nodes).strain();
    const auto isControl = [](const NodePtr& node) { return isControlPlane(*node->spec); };
    if (!nodes.empty() && std::ranges::all_of(nodes, isControl))
        return phrase("size", "control plane");
    if (strain.resource.empty())
        return phrase("size", "no pods");
    // Some room always comes in pieces too small to use, which is not worth a name.
    constexpr double usualFill = 0.9;
    const auto binds = [&](const std::optional<Findings::Need>& need) {
        return need && !need->obstacle.isClosed && std::ssize(nodes) > size.lowerBound &&
               (!need->obstacle.isShortage || strain.share < usualFill);
    };
    const Catalog& catalog = *demand.start->catalog;
    if (reinforcement && binds(reinforcement->need) && !binds(size.packing.findings.need))
        return withLoss(ruleOf(*reinforcement->need, catalog), reinforcement->forZone, promises);
    if (binds(size.packing.findings.need)) {
        Phrase rule = ruleOf(*size.packing.findings.need, catalog);
        return reinforcement ? withLoss(std::move(rule), reinforcement->forZone, promises) : rule;
    }
    Phrase why = strain.resource == resource::pods ? phrase("size", "pods per node") : resource::title(strain.resource);
    if (promises.highestUse < 1 && Amounts::of({{strain.resource, 1}}) != Amounts{})
        why = phrase("size", "%1 at %2").with(std::move(why), Percent{promises.highestUse});
    using Loss = PoolTotals::Strain::Loss;
    return strain.loss == Loss::None ? why : withLoss(std::move(why), strain.loss == Loss::Zone, promises);
}

Phrase whyHomeless(const Layout& layout, const Pod& pod) {
    for (const PoolTask& task : layout.tasks)
        if (const Obstacle& obstacle = task.supply->verdictOn(pod).obstacle;
            !obstacle.isClosed && !obstacle.brief.empty())
            return causeOnEmptyNode(*task.supply, obstacle);
    return phrase("size", "its selectors and tolerations allow no pool");
}

std::vector<SizeAnswer::LeftOut> leftOutOf(const Layout& layout, const FleetDraft& draft) {
    std::unordered_set<Symbol> pending;
    for (const Pod& pod : *draft.state()->pending)
        pending.insert(pod.key);
    std::vector<SizeAnswer::LeftOut> leftOut;
    for (const PoolTask& task : layout.tasks) {
        for (Pod& daemon : task.daemonsCrowdedOut(task.nodesIn(draft.state()->nodes)))
            leftOut.push_back({std::move(daemon), phrase("size", "other pods fill its node")});
        for (const Tenant& tenant : task.tenants) {
            if (!pending.contains(tenant.pod.key))
                continue;
            const Phrase* cause = findIn(draft.findings.causes, tenant.pod.spec);
            leftOut.push_back({tenant.pod, cause ? *cause : phrase("size", "no node takes it when its turn comes")});
        }
    }
    for (const Tenant& tenant : layout.homeless)
        if (pending.contains(tenant.pod.key))
            leftOut.push_back({tenant.pod, whyHomeless(layout, tenant.pod)});
    return leftOut;
}

std::optional<double> givenPriceOf(const SizeQuery& query, const NodeSpec& node) {
    const auto given = std::ranges::find(query.types, typeNameOf(node), &MachineType::name);
    return given == query.types.end() ? std::nullopt : given->price;
}

/// A node costs what it does today, or what the pool's nodes of its type do; one of a new type goes by that type.
NodeCost costOf(std::span<const NodePtr> nodes, const PoolTask& task, const Cluster& today,
                std::span<const std::optional<double>> prices, const SizeQuery& query) {
    std::map<std::string, std::optional<double>> byType;
    for (const NodeIndex index : task.today)
        byType.try_emplace(typeOf(*today.nodes[index]->spec), prices[index]);
    NodeCost cost;
    for (const NodePtr& node : nodes) {
        const std::string type = typeOf(*node->spec);
        if (const std::optional<NodeIndex> own = today.indexOf(node->name());
            own && typeOf(*today.nodes[*own]->spec) == type)
            cost.add(prices[*own]);
        else if (const std::optional<double> given = givenPriceOf(query, *node->spec))
            cost.add(given);
        else
            cost.add(byType.contains(type) ? byType.at(type) : query.prices.ofType(type));
    }
    return cost;
}

} // namespace

std::vector<std::optional<double>> pricesOfNodes(const SizeQuery& query, const Cluster& cluster) {
    std::vector<std::optional<double>> prices = query.prices.byNode(cluster);
    for (NodeIndex index = 0; index < prices.size(); ++index)
        if (const std::optional<double> given = givenPriceOf(query, *cluster.nodes[index]->spec))
            prices[index] = given;
    return prices;
}

SizeAnswer::Option optionOf(const Demand& demand, const SizeQuery& query, const Layout& layout,
                            std::span<const PoolSize> sizes, const FleetDraft& draft) {
    const std::vector<std::optional<double>> prices = pricesOfNodes(query, *demand.start);
    SizeAnswer::Option option{.title = layout.title,
                              .leftOut = leftOutOf(layout, draft),
                              .unmet = draft.unmet,
                              .lossesPlayed = draft.lossesPlayed,
                              .steps = std::make_shared<std::vector<Step>>(draft.steps())};
    for (std::size_t position = 0; position < layout.tasks.size(); ++position) {
        const PoolTask& task = layout.tasks[position];
        const std::vector<NodePtr> nodes = task.nodesIn(draft.state()->nodes);
        const std::int64_t need = std::ssize(nodes);
        const FleetDraft::Reinforcement* reinforcement = findIn(draft.reinforcements, position);
        // Only the order that needs most is put to the losses.
        const std::int64_t low = demand.terms.promises.coverLosses() ? need : std::min(need, sizes[position].luckiest);
        SizeAnswer::Pool pool{.name = task.name,
                              .type = typeNameOf(task.supply->sites().front().model),
                              .have = std::ssize(task.today),
                              .machines = {low, need},
                              .lowerBound = std::min(low, sizes[position].lowerBound),
                              .why = whySoMany(demand, nodes, sizes[position], reinforcement),
                              .isReplaced = task.replaced};
        NodeCost now;
        for (const NodeIndex index : task.today)
            now.add(prices[index]);
        for (const NodePtr& node : nodes) {
            pool.usage += usageOf(*node);
            for (const Pod& pod : movablePodsOn(*node)) {
                ++pool.pods;
                pool.misdirected += draft.findings.misdirected.contains(pod.key) ? 1 : 0;
            }
        }
        pool.costNow = now.whole();
        pool.cost = costOf(nodes, task, *demand.start, prices, query).whole();
        option.pools.push_back(std::move(pool));
    }
    return option;
}

Caveats caveatsOf(const Demand& demand, const Layout& layout, const FleetDraft& draft) {
    const Catalog& catalog = *demand.start->catalog;
    Caveats all;
    for (const PoolTask& task : layout.tasks) {
        Caveats own;
        std::unordered_set<const PodSpec*> noted;
        for (const Tenant& tenant : task.tenants) {
            if (noted.insert(tenant.pod.spec.get()).second) {
                own.noteScheduling(*tenant.pod.spec, catalog);
                own.noteCandidate(tenant.pod, *task.supply->node(0, 0));
            }
        }
        for (const NodePtr& node : task.nodesIn(draft.state()->nodes)) {
            if (task.replaced || !demand.start->indexOf(node->name()))
                own.noteNewMachines(demand.impliedDaemonSets, *demand.start->catalog);
            for (const Pod& pod : movablePodsOn(*node))
                own.noteAdmission(pod, *node, {.grants = node->agent->grantsOf(pod)});
        }
        own.countAsMachineType(Symbol(typeNameOf(task.supply->sites().front().model)));
        all += own;
    }
    return all;
}

} // namespace numascape::sizing
