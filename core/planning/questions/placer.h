#pragma once

#include "core/planning/questions/caveats.h"
#include "core/scheduling/scheduler.h"

#include <set>

namespace numascape {

struct Placement {
    std::optional<NodeIndex> node;
    bool misdirected = false; ///< The scheduler's first choice refuses the pod.
    Admission admission;      ///< On `node`; where there is none, the first choice's refusal, if there was one.
};

/// Places pods as a planner wants them placed: where an agent refuses, the pod goes on to the next-best node, and the
/// refusal leaves no trace. It changes its own copy of the nodes and no pending list, and serves one thread at a time.
class Placer {
public:
    explicit Placer(const Cluster& cluster, const std::optional<std::mt19937_64>& dice = std::nullopt);

    Placement place(const Pod& pod);
    /// Why `place` found no node, in a sentence.
    Phrase whyNot(const Pod& pod, const Placement& placement);
    void replace(NodeIndex index, NodePtr node);
    /// A closed node is passed over.
    void setClosed(NodeIndex index, bool closed);
    bool isClosed(NodeIndex index) const { return closed_[index]; }
    /// `place` does this itself.
    void noteCaveats(const Pod& pod, bool placed);
    /// Puts back every node that changed.
    void rewind();

    const Cluster& cluster() const { return cluster_; }
    const NodePtr& node(NodeIndex index) const { return cluster_.nodes[index]; }
    const std::optional<std::mt19937_64>& dice() const { return dice_; }
    Scheduler& scheduler() { return scheduler_; }
    /// Of the pods that it has tried.
    const Caveats& caveats() const { return caveats_; }

private:
    /// The nodes that need not be asked again about pods of one spec.
    struct Refusals {
        PodSpecPtr spec;
        std::vector<bool> passedOver;
        std::size_t changesSeen = 0;
    };

    std::vector<bool>& passedOverFor(const PodSpecPtr& spec);
    /// A node that has changed may answer otherwise.
    void catchUp(Refusals& known) const;

    std::vector<NodePtr> start_;
    Cluster cluster_;
    Scheduler scheduler_;
    std::optional<std::mt19937_64> dice_;
    std::vector<bool> closed_;
    std::size_t closedCount_ = 0;
    std::vector<NodeIndex> changes_; ///< Since the start or the last `rewind`.
    std::vector<Refusals> refusals_;
    Caveats caveats_;
    std::set<std::int32_t> prioritiesLeftOut_;
    bool claimsNoted_ = false;
    std::size_t volumesNoted_ = 0;
};

} // namespace numascape
