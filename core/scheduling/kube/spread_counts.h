#pragma once

#include "core/scheduling/kube/domain_tally.h"
#include "core/scheduling/plugin.h"

namespace numascape::scheduling::kube {

/// The constraints of one stage that hold for a pod.
struct SpreadPlan {
    std::vector<SpreadConstraint> constraints;
    bool defaulted = false;   ///< They come from the profile, with the selector of the pod's Services and controller.
    bool needsAllKeys = true; ///< False for kube-scheduler's built-in defaults.
};

/// A profile's constraints for pods that have none of their own.
class SpreadDefaults {
public:
    explicit SpreadDefaults(const Value& args);
    /// `required` picks DoNotSchedule, as against ScheduleAnyway.
    SpreadPlan planFor(const PodSpec& spec, bool required, Snapshot& snapshot) const;

private:
    std::vector<SpreadConstraint> constraints_;
    bool builtIn_;
};

/// The nodes whose pods a constraint counts. That is decided once for each class of nodes that are alike in it.
class IncludedNodes {
public:
    /// Those that have the keys that the plan needs.
    IncludedNodes(const SpreadPlan& plan, Snapshot& snapshot) : IncludedNodes(plan, nullptr, nullptr, snapshot) {}
    /// Those of them that the constraint's policies for node affinity and taints let in.
    IncludedNodes(const SpreadPlan& plan, const SpreadConstraint& constraint, const PodSpec& spec, Snapshot& snapshot);

    bool contains(NodeIndex node) const { return all_ || byClass_[classes_->classOf(node)]; }
    /// In each, the nodes have the same `peers` under every key of the plan.
    const NodeClasses& classes() const { return *classes_; }

private:
    /// Each pod may be null: the one that must select a node, and the one that must tolerate it.
    IncludedNodes(const SpreadPlan& plan, const PodSpec* selecting, const PodSpec* tolerating, Snapshot& snapshot);

    std::shared_ptr<const NodeClasses> classes_;
    std::vector<bool> byClass_;
    bool all_ = true;
};

/// One constraint's matching pods, by domain.
class SpreadCount {
public:
    SpreadCount(const SpreadConstraint& stated, Symbol namespaceName, const Domains& domains, IncludedNodes included,
                Snapshot& snapshot);

    const SpreadConstraint& constraint() const { return constraint_; }
    const DomainTally& tally() const { return tally_; }
    const IncludedNodes& included() const { return included_; }
    /// Whether the move changed a count.
    bool update(const PodMove& move);
    /// The same for a dry run, in which kube-scheduler goes by the selector alone: even terminating pods count.
    bool suppose(const PodMove& move);

private:
    bool counts(const PodSpec& other) const;
    bool countsOn(NodeIndex node, const PodSpec& other) const;

    SpreadConstraint constraint_;
    Symbol namespaceName_;
    DomainTally tally_;
    IncludedNodes included_;
    const Snapshot* snapshot_;
    bool readsBoundLabels_;
};

std::unique_ptr<Filter> makeSpreadFilter(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot);
std::unique_ptr<Scorer> makeSpreadScorer(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot);

} // namespace numascape::scheduling::kube
