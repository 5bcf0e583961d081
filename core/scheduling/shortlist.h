#pragma once

#include "core/scheduling/cycle.h"
#include "core/scheduling/exclusions.h"
#include "core/scheduling/scheduler.h"
#include "core/scheduling/tournament.h"

namespace numascape::scheduling {

/// Nothing if some rule cannot tell.
std::optional<Basis> basisOf(const Cycle& cycle);

/// The best nodes for one pod and its replicas, kept current as pods come and go.
///
/// The answers of rules that read one node alone are cached, and asked for again only where a node changed. The other
/// rules cannot be cached, but they tell few nodes apart: those of one zone that hold as many replicas, say. So nodes
/// with equal equivalence keys share a Tournament of their cached totals, and those rules are asked once for each.
class Shortlist {
public:
    Shortlist(std::unique_ptr<Cycle> cycle, NodeIndex nodes, bool forRetries = false);

    const PodSpecPtr& spec() const { return cycle_->pod().spec; }
    bool isForRetries() const { return forRetries_; }
    /// True once excluding nodes and letting them in again has cost more than a second shortlist would. It then counts
    /// afresh.
    bool needsTwin();
    /// Becomes the shortlist of another pod, and takes its cycle, if few nodes have to be judged again for that.
    bool switchTo(std::unique_ptr<Cycle>& cycle, const Basis& basis);
    /// Queues a change to a node. False once catching up would cost more than starting again.
    bool note(NodeIndex node, std::span<const PodMove> moves);
    /// Updates the cached per-node results after pods came or went. Returns false if they must be rebuilt instead.
    bool catchUp();
    std::optional<NodeIndex> choose(const Scheduler::Choice& choice);

private:
    struct Place {
        Tournament* tournament = nullptr; ///< Null for a node that a filter turns down on its own account.
        Tournament::Seat seat = 0;
    };

    void sortRules();
    void judge(NodeIndex node);
    void unseat(NodeIndex node);
    Tournament& tournamentOf(NodeIndex node);
    void gatherContenders();
    NodeIndex draw(const Tournament::Lead& best, std::mt19937_64& dice) const;

    std::unique_ptr<Cycle> cycle_;
    std::vector<Filter*> nodeFilters_;
    std::vector<Filter*> clusterFilters_;
    std::vector<const Cycle::ActiveScorer*> nodeScorers_;
    std::vector<const Cycle::ActiveScorer*> relativeScorers_;

    std::map<std::vector<std::int64_t>, Tournament> tournaments_; ///< By equivalence key.
    std::vector<Place> places_;                                   ///< By NodeIndex.
    Exclusions excluded_;
    std::size_t flips_ = 0;
    bool forRetries_;
    std::vector<NodeIndex> changed_;
    std::vector<PodMove> moves_;

    // Scratch space, kept to save allocations. The last four have an item for each feasible Tournament.
    std::vector<std::int64_t> key_;
    std::vector<const Tournament*> contenders_;
    std::vector<EquivalentNodes> groups_;
    std::vector<Tournament::Lead> leads_;
    std::vector<std::int64_t> scores_;
};

} // namespace numascape::scheduling
