#pragma once

#include "core/scheduling/cycle.h"
#include "core/scheduling/exclusions.h"
#include "core/scheduling/kept_totals.h"
#include "core/scheduling/scheduler.h"

namespace numascape::scheduling {

/// The best nodes for a pod that shares nothing with those before it, and for the replicas that follow it at once.
///
/// Rules that read amounts run over all nodes in one pass of flat arrays. The other rules are asked once for each class
/// of nodes that they cannot tell apart, and once for each node that they have marked, such as the hosts of the pod's
/// replicas. Unlike a Shortlist it costs little to start, but not every rule can work that way.
class Sweep {
public:
    /// Null while it serves no pod.
    const PodSpec* spec() const { return cycle_ ? cycle_->pod().spec.get() : nullptr; }
    /// Takes the cycle, if all its rules allow. Either way, the last pod is forgotten.
    bool start(std::unique_ptr<Cycle>& cycle, Snapshot& snapshot);
    void stop() { cycle_.reset(); }
    /// Queues a change to a node, or forgets the pod once starting again would be quicker.
    void note(NodeIndex node, std::span<const PodMove> moves);
    /// Follows the queued changes. Returns false if it must start again instead.
    bool catchUp();
    std::optional<NodeIndex> choose(const Scheduler::Choice& choice);
    /// How many nodes each choice has to judge one by one.
    std::size_t marked() const { return marked_.size(); }

private:
    /// A class or a marked node that passes the filters.
    struct Contender {
        std::optional<NodeClasses::Id> id; ///< Nothing for a marked node.
        std::int64_t best;                 ///< In `totals_`. Negative if no node may win.
        std::int64_t total;                ///< With the scores that go by class.
    };

    bool sortRules(const Cycle& cycle);
    bool fillTotals();
    bool passOverAll();
    std::int64_t totalOn(NodeIndex node) const;
    void takeOutMarked();
    void judge(NodeIndex node);
    void add(NodeIndex node, std::int64_t amount);
    Standing standingOfClass(NodeClasses::Id id);
    void gatherContenders();
    void collectTies(std::size_t contender, bool onlyFirst);

    std::unique_ptr<Cycle> cycle_;
    std::vector<Filter*> nodeFilters_;
    std::vector<Filter*> classFilters_;
    std::vector<const Cycle::ActiveScorer*> nodeScorers_;
    std::vector<const Cycle::ActiveScorer*> classScorers_;
    KeptTotals::Key key_; ///< The inputs of the rules that go by node.
    Likeness likeness_;
    std::shared_ptr<const NodeClasses> classes_;

    /// By NodeIndex: what the rules that go by node give. Less `passedOver` for an excluded node, and struck out once
    /// more for a marked one, which so is hidden from its class.
    Column totals_;
    std::vector<std::optional<Standing>> standings_; ///< By block; nothing where a total has changed.
    std::vector<NodeIndex> marked_;
    std::vector<bool> isMarked_;
    Exclusions excluded_;
    std::vector<NodeIndex> changed_;
    std::vector<PodMove> moves_;
    KeptTotals kept_;

    // Scratch space, kept to save allocations. The first three have an item for each contender.
    std::vector<Contender> contenders_;
    std::vector<EquivalentNodes> groups_;
    std::vector<std::int64_t> scores_;
    std::vector<NodeIndex> ties_;
};

} // namespace numascape::scheduling
