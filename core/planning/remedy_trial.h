#pragma once

#include "core/planning/engine.h"
#include "core/planning/remedies.h"

namespace numascape {

using Found = std::optional<Remedy>;

/// Tries changes for one pod on one node, and keeps those that work.
class RemedyTrial {
public:
    RemedyTrial(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress);

    /// False where the pod runs in one piece as it is.
    bool needed() const { return needed_; }
    /// Whether it runs already, so that a remedy must make it whole.
    bool onlySplit() const { return onlySplit_; }
    const Pod& pod() const { return pod_; }
    /// Both are without the pod on any node.
    const Cluster& cluster() const { return *base_; }
    const Node& node() const { return *base_->nodes[index_]; }

    /// A quick test, by the agent alone, that a remedy must pass.
    bool agentAccepts(const PodSpecPtr& spec, const Node& variant) const;
    /// Applies `changes` to a copy, and has both judges place the pod there with `spec`. Nothing if they do not, or
    /// if a change other than a removal turns another pod out.
    Found attempt(Phrase action, const PodSpecPtr& spec, std::vector<Step> changes = {});
    /// For steps that end with the placement.
    Remedy remedyOf(Phrase action, std::vector<Step> steps) const;

private:
    bool cures(const Pod& tried, const Admission& admission, const Node& host) const;

    ClusterPtr cluster_;
    Pod pod_;
    ClusterPtr base_;
    NodeIndex index_;
    Progress& progress_;
    Engine engine_;
    Engine::Checkpoint start_;
    bool needed_ = true;
    bool onlySplit_ = false;
    bool pinned_ = false;
};

} // namespace numascape
