#pragma once

#include "core/model/budget_standing.h"
#include "core/planning/engine.h"

namespace numascape {

/// A pod that the eviction API will not let go.
struct BlockedPod {
    Pod pod;
    std::vector<Symbol> budgets; ///< The keys of those that cover it; at least one.
    Phrase why;                  ///< A clause that names them.
};

/// The eviction API's rules in one state of a cluster. It serves one thread.
class EvictionRules {
public:
    enum class Replacement {
        AtOnce, ///< An evicted pod that has a controller is ready elsewhere before the next is asked for.
        Later,
    };

    explicit EvictionRules(const Cluster& cluster) : catalog_(cluster.catalog), standings_(cluster) {}

    /// Those that stay when all are asked to leave, in order of key. DaemonSet and static pods are never asked.
    std::vector<BlockedPod> blockedAmong(std::span<const Resident> asked,
                                         Replacement replacement = Replacement::AtOnce) const;
    /// The same for a drain of these nodes.
    std::vector<BlockedPod> blockedOn(const Cluster& cluster, std::span<const NodeIndex> nodes) const;
    /// The movable pods of the node that could each be evicted, if no other were.
    std::vector<Pod> evictableOn(const Node& node) const;
    /// Notes what is unknown about the pod's eviction.
    void noteCaveats(const Pod& pod, Caveats& caveats) const;

private:
    std::shared_ptr<const Catalog> catalog_;
    BudgetStandings standings_;
};

/// Each once, sorted.
std::vector<Symbol> budgetsOf(std::span<const BlockedPod> blocked);
/// Such as "the disruption budget shop/db". `budgets` must not be empty.
Phrase nameBudgets(std::span<const Symbol> budgets);

/// The pods of these nodes that would start again elsewhere, in the order of the scheduler's queue.
std::vector<Pod> podsLeaving(std::span<const NodePtr> nodes, std::span<const NodeIndex> lost);
/// Cordons the nodes, and takes those pods off, whatever their budgets.
void evacuate(Engine& engine, std::span<const NodeIndex> lost);

} // namespace numascape
