#pragma once

#include "core/model/cluster.h"

#include <span>
#include <unordered_map>

namespace numascape {

/// A pod that was placed in the scenario is ready, whatever the input said of its name.
Readiness readinessOf(const Resident& resident, const Catalog& catalog);

/// Whether the disruption controller can ask such a controller for its replicas. Jobs, DaemonSets and Nodes have none.
bool hasReplicaCount(const Owner& controller);

/// What the disruption controller would make of a budget.
struct BudgetStanding {
    Symbol key;                               ///< "namespace/name".
    const DisruptionBudget* budget = nullptr; ///< In the catalog.
    std::int64_t pods = 0;                    ///< Covered, controlled and not terminating.
    std::int64_t expected = 0;
    std::int64_t desired = 0;
    std::int64_t healthy = 0;
    bool broken = false; ///< It needs a replica count that one of its pods' controllers lacks.

    std::int64_t allowed() const { return expected > 0 ? std::max<std::int64_t>(healthy - desired, 0) : 0; }
    /// What the scheduler reads when it preempts: the figure in the status, until the budget's pods change.
    std::int64_t reported() const {
        const bool unchanged = pods == budget->counted.pods && healthy == budget->counted.healthy;
        return budget->status && unchanged ? budget->status->disruptionsAllowed : allowed();
    }
    /// Whether the figures rest on replica counts that were not read.
    bool isGuessed() const;
};

/// The standing of every budget in one state. It visits the pods once, and not at all if there is no budget.
class BudgetStandings {
public:
    /// `catalog` must outlive it.
    BudgetStandings(const Catalog& catalog, std::span<const NodePtr> nodes, std::span<const Pod> pending);
    explicit BudgetStandings(const Cluster& cluster)
        : BudgetStandings(*cluster.catalog, cluster.nodes, *cluster.pending) {}

    /// In order of key.
    const std::vector<BudgetStanding>& all() const { return standings_; }
    /// The positions in `all()` of the budgets that cover such pods, by the eviction API's rule, where an empty
    /// selector covers the whole namespace. It remembers its answers, so it is for one thread.
    std::span<const std::size_t> covering(const PodSpecPtr& spec) const;

private:
    std::vector<BudgetStanding> standings_;
    std::unordered_map<Symbol, std::vector<std::size_t>> byNamespace_;
    mutable std::unordered_map<PodSpecPtr, std::vector<std::size_t>> bySpec_;
};

} // namespace numascape
