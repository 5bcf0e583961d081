#pragma once

#include "core/model/budget_standing.h"
#include "core/scheduling/plugin.h"
#include "core/scheduling/preemption.h"

namespace numascape::scheduling {

/// Finds the pods that kube-scheduler's DefaultPreemption would evict. It remembers what it found for the last spec,
/// so that a replica's search visits only the nodes that have changed. Make it anew when the rules must be.
class VictimSearch {
public:
    /// Tries every node whose rejection is curable.
    Preemption everywhere(const Profile& profile, const Pod& pod, const Ranking& ranking, Snapshot& snapshot,
                          const BudgetStandings& budgets);
    /// On one node that the pod does not fit, with each victim's obstacle.
    static std::optional<Candidate> explained(const Profile& profile, const Pod& pod, NodeIndex node,
                                              Snapshot& snapshot, const BudgetStandings& budgets);

private:
    struct Memo {
        NodePtr node;
        std::optional<Candidate> found;
        bool underBudget = false; ///< Then it also depends on pods on other nodes.
    };

    PodSpecPtr spec_;
    std::vector<std::int64_t> allowances_; ///< By budget.
    std::vector<Memo> memos_;              ///< By NodeIndex.
};

} // namespace numascape::scheduling
