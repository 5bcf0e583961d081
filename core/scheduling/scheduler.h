#pragma once

#include "core/scheduling/preemption.h"
#include "core/scheduling/ranking.h"
#include "core/scheduling/scheduler_kind.h"

#include <random>

namespace numascape {

class BudgetStandings;

/// Filters and scores nodes for a pod, with the indexes and caches that make it quick on one cluster. It serves one
/// thread at a time.
class Scheduler {
public:
    struct Choice {
        /// By NodeIndex, or null: nodes to pass over. They still take part in normalising the scores.
        const std::vector<bool>* excluded = nullptr;
        /// Draws among tied nodes, as the real scheduler does. Null: the first by name.
        std::mt19937_64* dice = nullptr;
        /// `excluded` also has the nodes that have refused the pod. It may change which of the tied nodes is drawn.
        bool isRetry = false;
    };

    /// Throws InputError for a profile that cannot be used.
    explicit Scheduler(const Cluster& cluster, std::span<const SchedulerKind> kinds = schedulerKinds());
    Scheduler(Scheduler&&) noexcept;
    Scheduler& operator=(Scheduler&&) noexcept;
    ~Scheduler();

    /// Catches up with any other state. It is quick where few nodes differ.
    void update(const Cluster& cluster);
    /// Catches up with one node whose pods or agent changed.
    void update(NodeIndex index, NodePtr node);
    void update(const ReservationsPtr& reservations);
    void updateNominees(const std::vector<Pod>& nominees);

    /// `pod` must be on no node.
    Ranking rank(const Pod& pod);
    /// A node of `rank(pod).best`, much quicker over a run of pods that share a spec.
    std::optional<NodeIndex> choose(const Pod& pod, const Choice& choice);
    NodeReasoning explain(const Pod& pod, NodeIndex node);
    /// `ranking` is the pod's in the present state, and says that preempting is possible.
    Preemption preempt(const Pod& pod, const Ranking& ranking, const BudgetStandings& budgets);
    /// Whether the pod's scheduler evicts pods at all.
    bool preempts(const Pod& pod) const;
    /// Whom such a scheduler would evict from one node whose rejection is curable, whether or not it has need to.
    std::optional<Candidate> victimsOn(const Pod& pod, NodeIndex node, const BudgetStandings& budgets);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The pods that a scheduler would try, in the order that it would try them.
std::vector<Pod> queueOrder(std::span<const Pod> pending);

} // namespace numascape
