#include "core/planning/evictions.h"

#include "core/planning/daemons.h"

#include <algorithm>
#include <set>

namespace numascape {
namespace {

bool letsGo(const BudgetStanding& standing, Readiness readiness) {
    const bool isMet = standing.healthy >= standing.desired && standing.desired > 0;
    return standing.allowed() > 0 ||
           (readiness == Readiness::Unready && (standing.budget->alwaysAllowsUnhealthy || isMet));
}

Phrase whyHeldBy(const BudgetStanding& standing) {
    if (standing.broken)
        return phrase("drain", "the budget %1 allows nothing, since it covers a Job's, a DaemonSet's or a static pod")
            .with(standing.key);
    if (standing.expected == 0)
        return phrase("drain", "the budget %1 expects no pods, and so allows nothing").with(standing.key);
    return phrase("drain", "the budget %1 needs %n ready pod(s), and has %2", nullptr, standing.desired)
        .with(standing.key, standing.healthy);
}

} // namespace

std::vector<BlockedPod> EvictionRules::blockedAmong(std::span<const Resident> asked, Replacement replacement) const {
    std::vector<const Resident*> waiting;
    for (const Resident& resident : asked)
        if (isMovable(resident.pod) && !standings_.covering(resident.pod.spec).empty())
            waiting.push_back(&resident);
    std::ranges::sort(waiting, {}, [](const Resident* resident) { return resident->pod.key; });

    std::map<std::size_t, BudgetStanding> changed;
    const auto standingAt = [&](std::size_t position) -> BudgetStanding& {
        return changed.try_emplace(position, standings_.all()[position]).first->second;
    };
    for (std::size_t next = 0; next < waiting.size();) {
        const Resident* resident = waiting[next++];
        if (!resident)
            continue;
        const std::span<const std::size_t> budgets = standings_.covering(resident->pod.spec);
        const Readiness readiness = readinessOf(*resident, *catalog_);
        if (readiness != Readiness::Starting && (budgets.size() > 1 || !letsGo(standingAt(budgets.front()), readiness)))
            continue;
        waiting[next - 1] = nullptr;
        const bool returns = replacement == Replacement::AtOnce && !hasNoController(resident->pod);
        const int gain = (returns ? 1 : 0) - (readiness == Readiness::Ready ? 1 : 0);
        for (const std::size_t position : budgets)
            standingAt(position).healthy += gain;
        if (gain > 0) // Only a further ready pod can free one that was passed over.
            next = 0;
    }

    std::erase(waiting, nullptr);
    std::vector<BlockedPod> blocked;
    for (const Resident* resident : waiting) {
        BlockedPod& held = blocked.emplace_back(BlockedPod{resident->pod});
        const std::span<const std::size_t> budgets = standings_.covering(held.pod.spec);
        for (const std::size_t position : budgets)
            held.budgets.push_back(standings_.all()[position].key);
        held.why = budgets.size() == 1 ? whyHeldBy(standingAt(budgets.front()))
                                       : phrase("drain", "no pod is evicted that several budgets cover: %1")
                                             .with(listOf({held.budgets.begin(), held.budgets.end()}));
    }
    return blocked;
}

std::vector<BlockedPod> EvictionRules::blockedOn(const Cluster& cluster, std::span<const NodeIndex> nodes) const {
    if (standings_.all().empty())
        return {};
    std::vector<Resident> asked;
    for (const NodeIndex index : nodes)
        std::ranges::copy(cluster.nodes[index]->residents, std::back_inserter(asked));
    return blockedAmong(asked);
}

std::vector<Pod> EvictionRules::evictableOn(const Node& node) const {
    std::vector<Pod> pods;
    for (const Resident& resident : node.residents)
        if (isMovable(resident.pod) && blockedAmong({&resident, 1}).empty())
            pods.push_back(resident.pod);
    return pods;
}

void EvictionRules::noteCaveats(const Pod& pod, Caveats& caveats) const {
    caveats.noteEviction(*pod.spec, *catalog_);
    caveats.noteReplacement(*pod.spec, *catalog_);
    for (const std::size_t position : standings_.covering(pod.spec))
        if (standings_.all()[position].isGuessed())
            caveats.noteGuessedBudget(standings_.all()[position].key);
}

std::vector<Symbol> budgetsOf(std::span<const BlockedPod> blocked) {
    std::set<Symbol> keys;
    for (const BlockedPod& each : blocked)
        keys.insert(each.budgets.begin(), each.budgets.end());
    return {keys.begin(), keys.end()};
}

Phrase nameBudgets(std::span<const Symbol> budgets) {
    if (budgets.size() == 1)
        return phrase("drain", "the disruption budget %1").with(budgets[0]);
    if (budgets.size() == 2)
        return phrase("drain", "the disruption budgets %1 and %2").with(budgets[0], budgets[1]);
    return phrase("drain", "the disruption budget %1 and %n other(s)", nullptr, std::ssize(budgets) - 1)
        .with(budgets[0]);
}

std::vector<Pod> podsLeaving(std::span<const NodePtr> nodes, std::span<const NodeIndex> lost) {
    std::vector<Pod> leaving;
    for (const NodeIndex index : lost)
        std::ranges::move(movablePodsOn(*nodes[index]), std::back_inserter(leaving));
    return queueOrder(leaving);
}

void evacuate(Engine& engine, std::span<const NodeIndex> lost) {
    for (const NodeIndex index : lost) {
        engine.cordon(index);
        engine.evict(movablePodsOn(engine.node(index)), index);
    }
}

} // namespace numascape
