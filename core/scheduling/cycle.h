#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling {

/// One pod's scheduling cycle under one profile. It asks every rule about every node, and caches nothing.
class Cycle {
public:
    struct ActiveFilter {
        std::unique_ptr<Filter> rule;
        const Profile::FilterStage* stage;
    };
    struct ActiveScorer {
        std::unique_ptr<Scorer> rule;
        const ScoreColumn* column;
    };

    Cycle(const Profile& profile, Pod pod, Snapshot& snapshot);
    /// The rules refer to the pod that is kept here.
    Cycle(const Cycle&) = delete;

    const Pod& pod() const { return pod_; }
    std::span<const ActiveFilter> filters() const { return filters_; }
    std::span<const ActiveScorer> scorers() const { return scorers_; }

    /// Lets every rule follow the moves. Returns false if the cycle must be made anew instead.
    bool update(std::span<const PodMove> moves);

    Ranking rank();
    /// The pod's nominated node, if it passes the filters.
    std::optional<NodeIndex> feasibleNominatedNode();
    NodeReasoning explain(NodeIndex node);

private:
    std::vector<EquivalentNodes> filterAll(Ranking& ranking);
    void scoreAll(std::span<const EquivalentNodes> feasible, Ranking& ranking);
    bool explainFilters(NodeIndex node, NodeReasoning& reasoning);

    const Profile& profile_;
    Pod pod_;
    Snapshot& snapshot_;
    std::vector<ActiveFilter> filters_;
    std::vector<ActiveScorer> scorers_;
};

/// Fills `scores` with the normalised score of each of `feasible`, before the weight.
ScoreRange scoreFeasible(Scorer& scorer, std::span<const EquivalentNodes> feasible, std::vector<std::int64_t>& scores);

/// What a score adds to a node's total.
inline std::int64_t contribution(std::int64_t score, const ScoreColumn& column) {
    return score == Ranking::noScore ? 0 : score * column.weight;
}

bool passesAll(std::span<Filter* const> filters, NodeIndex node);
/// For scorers of the scope Node.
std::int64_t totalOf(std::span<const Cycle::ActiveScorer* const> scorers, NodeIndex node);

} // namespace numascape::scheduling
