#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling {

/// A profile's rules, made for one pod. It judges the plain way, node by node.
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

    Cycle(const Profile& profile, Pod pod, ClusterView& view);
    /// The rules refer to the pod that is kept here.
    Cycle(const Cycle&) = delete;

    const Pod& pod() const { return pod_; }
    std::span<const ActiveFilter> filters() const { return filters_; }
    std::span<const ActiveScorer> scorers() const { return scorers_; }

    Ranking rank();
    NodeReasoning explain(NodeIndex node);

private:
    std::vector<Peers> filterAll(Ranking& ranking);
    void scoreAll(std::span<const Peers> feasible, Ranking& ranking);
    bool explainFilters(NodeIndex node, NodeReasoning& reasoning);

    const Profile& profile_;
    Pod pod_;
    ClusterView& view_;
    std::vector<ActiveFilter> filters_;
    std::vector<ActiveScorer> scorers_;
};

/// Fills `scores` with the normalised score of each of `feasible`, before the weight.
ScoreRange scoreFeasible(Scorer& scorer, std::span<const Peers> feasible, std::vector<std::int64_t>& scores);

/// What a score adds to a node's total.
inline std::int64_t contribution(std::int64_t score, const ScoreColumn& column) {
    return score == Ranking::noScore ? 0 : score * column.weight;
}

} // namespace numascape::scheduling
