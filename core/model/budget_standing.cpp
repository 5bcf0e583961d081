#include "core/model/budget_standing.h"

#include <algorithm>

namespace numascape {
namespace {

bool needsReplicas(const DisruptionBudget& budget) {
    return budget.maxUnavailable || (budget.minAvailable && budget.minAvailable->isPercent);
}

std::int64_t podsAmong(const DisruptionBudget::Amount& amount, std::int64_t expected) {
    return amount.isPercent ? (amount.value * expected + 99) / 100 : amount.value;
}

/// On entry, `expected` is the number of covered pods.
void workOutFigures(BudgetStanding& standing) {
    const DisruptionBudget& budget = *standing.budget;
    const std::int64_t replicas =
        std::max<std::int64_t>(budget.counted.replicas + standing.pods - budget.counted.pods, 0);
    standing.broken = needsReplicas(budget) && (standing.broken || budget.counted.broken);
    if (budget.status && standing.pods == budget.counted.pods && replicas == budget.status->expectedPods) {
        standing.expected = budget.status->expectedPods;
        standing.desired = budget.status->desiredHealthy;
        standing.broken &= standing.expected == 0;
    } else if (standing.broken || (!budget.minAvailable && !budget.maxUnavailable)) {
        standing.expected = 0;
    } else if (budget.maxUnavailable) {
        standing.expected = replicas;
        standing.desired = std::max<std::int64_t>(replicas - podsAmong(*budget.maxUnavailable, replicas), 0);
    } else {
        standing.expected = needsReplicas(budget) ? replicas : standing.expected;
        standing.desired = podsAmong(*budget.minAvailable, replicas);
    }
}

} // namespace

Readiness readinessOf(const Resident& resident, const Catalog& catalog) {
    if (resident.provenance == Provenance::Placed)
        return Readiness::Ready;
    const auto stated = catalog.readiness.find(resident.pod.key);
    return stated == catalog.readiness.end() ? Readiness::Ready : stated->second;
}

bool hasReplicaCount(const Owner& controller) {
    return controller.kind != "Job" && controller.kind != "DaemonSet" && controller.kind != "Node";
}

bool BudgetStanding::isGuessed() const {
    return budget->counted.guessed && needsReplicas(*budget) && !broken;
}

BudgetStandings::BudgetStandings(const Catalog& catalog, std::span<const NodePtr> nodes, std::span<const Pod> pending) {
    if (catalog.disruptionBudgets.empty())
        return;
    for (const auto& [key, budget] : catalog.disruptionBudgets) {
        byNamespace_[budget.namespaceName].push_back(standings_.size());
        standings_.push_back({.key = key, .budget = &budget});
    }
    const auto count = [&](const Pod& pod, const Resident* resident) {
        const PodSpec& spec = *pod.spec;
        for (const std::size_t position : covering(pod.spec)) {
            BudgetStanding& standing = standings_[position];
            ++standing.expected;
            standing.broken |= !hasReplicaCount(spec.owner);
            standing.pods += !spec.deleting && !spec.owner.kind.empty() ? 1 : 0;
            standing.healthy +=
                resident && !spec.deleting && readinessOf(*resident, catalog) == Readiness::Ready ? 1 : 0;
        }
    };
    for (const NodePtr& node : nodes)
        for (const Resident& resident : node->residents)
            count(resident.pod, &resident);
    for (const Pod& pod : pending)
        count(pod, nullptr);
    std::ranges::for_each(standings_, workOutFigures);
}

std::span<const std::size_t> BudgetStandings::covering(const PodSpecPtr& spec) const {
    const auto candidates = byNamespace_.find(spec->namespaceName);
    if (candidates == byNamespace_.end())
        return {};
    const auto [known, isNew] = bySpec_.try_emplace(spec);
    if (isNew)
        for (const std::size_t position : candidates->second)
            if (const auto& selector = standings_[position].budget->selector;
                selector && selector->matches(spec->labels))
                known->second.push_back(position);
    return known->second;
}

} // namespace numascape
