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

/// One constraint's matching pods, by domain.
class SpreadCount {
public:
    /// `included` is by NodeIndex: the nodes whose pods count.
    SpreadCount(const SpreadConstraint& stated, Symbol namespaceName, const Domains& domains,
                std::vector<bool> included, Snapshot& snapshot);

    const SpreadConstraint& constraint() const { return constraint_; }
    const DomainTally& tally() const { return tally_; }
    bool includes(NodeIndex node) const { return included_[node]; }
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
    std::vector<bool> included_;
    const Snapshot* snapshot_;
    bool readsBoundLabels_;
};

/// By NodeIndex: whether the node has the keys that the plan needs.
std::vector<bool> nodesWithKeys(const SpreadPlan& plan, Snapshot& snapshot);
/// Those of `nodes` that the constraint's policies for node affinity and taints let in.
std::vector<bool> includedNodes(std::vector<bool> nodes, const SpreadConstraint& constraint, const PodSpec& spec,
                                const Snapshot& snapshot);

std::unique_ptr<Filter> makeSpreadFilter(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot);
std::unique_ptr<Scorer> makeSpreadScorer(const SpreadPlan& plan, const PodSpec& spec, Snapshot& snapshot);

} // namespace numascape::scheduling::kube
