#pragma once

#include "core/planning/engine.h"
#include "core/planning/remedies.h"
#include "core/planning/splits.h"

namespace numascape {

using Found = std::optional<Remedy>;

/// The same remedy, with a sentence on what it needs or gives up. `price` may be empty.
Found atPrice(Found found, const Phrase& price);

/// What a pod that runs on the node has there.
Admission holdingsOf(const Pod& pod, const Node& node);
/// Whether the agent pins CPUs for the pod, or it claims some.
bool hasOwnCpus(const Pod& pod, const Admission& admission, const Node& node);

/// Tries changes for one pod on one node, and keeps those that work.
class RemedyTrial {
public:
    RemedyTrial(const ClusterPtr& cluster, const Pod& pod, Symbol node, Progress& progress);

    /// False where the pod runs in one piece as it is.
    bool needed() const { return needed_; }
    /// Whether it runs already, so that a remedy must make it whole.
    bool onlySplit() const { return !splits_.empty(); }
    const std::vector<Split>& splits() const { return splits_; }
    const Pod& pod() const { return pod_; }
    /// Both are without the pod on any node.
    const Cluster& cluster() const { return *base_; }
    const Node& node() const { return *base_->nodes[index_]; }

    /// The node under other settings of its agent, which no other node gets. Throws InputError if it would not start.
    NodeSpec nodeWith(const Value& settings) const;

    /// A quick test, by the agent and the pod's claims alone, that a remedy must pass.
    bool agentAccepts(const PodSpecPtr& spec, const Node& variant);
    /// Applies `changes` to a copy, and has both judges place the pod there with `spec`. Nothing if they do not, or
    /// if a change other than a removal turns another pod out.
    Found attempt(Phrase action, const PodSpecPtr& spec, std::vector<Step> changes = {});
    /// For steps that end with the placement.
    Remedy remedyOf(Phrase action, std::vector<Step> steps) const;

private:
    /// These two ask the engine in its present state.
    Admission probe(const Pod& tried, const Node& host);
    bool cures(const Pod& tried, const Node& host);

    ClusterPtr cluster_;
    Pod pod_;
    ClusterPtr base_;
    NodeIndex index_;
    Progress& progress_;
    Engine engine_;
    Engine::Checkpoint start_;
    bool needed_ = true;
    std::vector<Split> splits_;
    bool pinned_ = false;
};

} // namespace numascape
