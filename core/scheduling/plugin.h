#pragma once

#include "core/scheduling/node_loops.h"
#include "core/scheduling/ranking.h"
#include "core/scheduling/snapshot.h"

/// What a scheduler is made of. A plugin makes a Filter or a Scorer for one pod; each reads the Snapshot, which
/// outlives it and is kept current under it. Most override only the pure functions.
namespace numascape::scheduling {

/// What a rule's answer for one node depends on. The narrower it is, the more can be cached between pods.
enum class Scope {
    None,     ///< The answer is the same on every node; such a filter passes them all.
    Node,     ///< That node alone: its pods and its agent.
    Feasible, ///< A raw score from that node alone, normalised over the feasible nodes.
    Cluster,  ///< Also the pods on other nodes. Such a rule overrides `appendEquivalenceKey` and `update`.
};

/// What the cached answers of a pod's rules rest on, apart from what `askAlikeOfNodes` compares. Where two pods have
/// the same `sources`, their answers and equivalence keys differ on the `marked` nodes at most.
struct Basis {
    std::vector<const void*> sources;
    std::vector<NodeIndex> marked;
};

/// What tells nodes apart for some rules: those give the same answer to all nodes that agree in the `traits` and are
/// not `marked`, whatever runs on them.
struct Likeness {
    Traits traits;
    std::vector<NodeIndex> marked;

    void clear() {
        traits.clear();
        marked.clear();
    }
};

/// The totals of some consecutive nodes, few enough to stay in the processor's first cache.
struct Stripe {
    static constexpr std::size_t longest = 1024;

    NodeIndex first = 0;
    std::span<std::int64_t> totals;
};

/// A plugin's state for one pod, as kube-scheduler's PreFilter or PreScore computes it. It is used for the pod's
/// replicas too, so no verdict may depend on the pod's name, nor on a label of it that no selector reads.
class Rule {
public:
    virtual ~Rule() = default;
    virtual Scope scope() const { return Scope::Node; }
    /// Appends numbers that describe the node. The rule must give nodes with equal keys the same answer, whatever
    /// happens on other nodes, since only one of them is asked.
    virtual void appendEquivalenceKey(NodeIndex /*node*/, std::vector<std::int64_t>& /*key*/) const {}
    /// False if the rule cannot tell. One of a narrower scope than Cluster overrides this if it reads the pod's images,
    /// labels, owner or namespace.
    virtual bool appendBasis(Basis& /*basis*/) const { return scope() != Scope::Cluster; }
    /// A pod gets a Sweep, and so is placed much quicker, if each of its rules overrides one of the next two.
    /// False if the rule cannot tell. While `update` returns true, the traits must stay the same.
    virtual bool appendLikeness(Likeness& /*likeness*/) const { return false; }
    /// For a rule that overrides `Filter::strike` or `Scorer::addScores`: all that it reads of the pod. Two rules of
    /// one stage that append the same must give the same answer on every node.
    virtual bool appendInputs(std::vector<std::int64_t>& /*key*/) const { return false; }
    /// Updates the rule's counts after pods came to a node or left it. Returns false if the rule must be made anew
    /// instead, because its scope or the meaning of its keys has changed.
    virtual bool update(const PodMove& /*move*/) { return true; }
};

/// How a node fails a filter; nodes with the same code share one Rejection. Where the reason names the node, make the
/// node's index part of the code.
using FailureCode = std::uint64_t;
inline constexpr FailureCode noFailure = 0;

class Filter : public Rule {
public:
    /// `notes` is null in whole-cluster passes. A failure adds a line in Tone::Bad: its cause, with the numbers.
    virtual FailureCode check(NodeIndex node, Section* notes) = 0;
    /// The reasons and the brief, for a node on which `check` gave `failure`.
    virtual Rejection rejection(FailureCode failure, NodeIndex node) = 0;
    /// As `update`, for a move that is only tried out and then undone: kube-scheduler's AddPod and RemovePod.
    virtual void suppose(const PodMove& move) { update(move); }
    /// Sets the total of each node that fails `check` to `struckOut`. Asked only if `appendInputs` succeeds; false if
    /// it cannot after all.
    virtual bool strike(Stripe /*stripe*/) const { return false; }
};

/// Feasible nodes with equal equivalence keys: one that stands for all, and how many they are.
struct EquivalentNodes {
    NodeIndex node = 0;
    std::uint32_t count = 1;
};

/// Of the raw scores of the feasible nodes that have one.
struct ScoreRange {
    std::int64_t lowest = INT64_MAX;
    std::int64_t highest = INT64_MIN;
};

/// `sums` is null in whole-cluster passes. Rows go there by `addSum`; the row for the weight is added afterwards.
class Scorer : public Rule {
public:
    /// Before the weight. Ranking::noScore leaves the score out on this node.
    virtual std::int64_t score(NodeIndex node, Section* sums) = 0;
    /// A scorer that overrides this has the scope Feasible or Cluster. `raw` may be Ranking::noScore.
    virtual std::int64_t normalise(std::int64_t raw, ScoreRange /*range*/, Section* /*sums*/) const { return raw; }
    /// Shows a scorer of the scope Cluster the feasible nodes before it scores any, as PreScore does.
    virtual void preScore(std::span<const EquivalentNodes> /*feasible*/) {}
    /// Whether it is left out for now. One that always is for this pod is not made at all.
    virtual bool skips() const { return false; }
    /// Adds the weighted `score`, which is from 0 to 100, to each total. Asked only if `appendInputs` succeeds; false
    /// if it cannot after all.
    virtual bool addScores(Stripe /*stripe*/, std::uint32_t /*weight*/) { return false; }
};

/// One row of a scorer's arithmetic, in short cells: "CPU", "(16 − 5) × 100 ÷ 16", "68".
inline void addSum(Section& sums, Phrase what, Phrase sum, Phrase result) {
    sums.table.rows.push_back({.cells = {std::move(what), std::move(sum), std::move(result)}});
}

/// The row that gives the score itself.
inline void addScore(Section& sums, Phrase sum, std::int64_t score) {
    addSum(sums, phrase("scheduler", "Score"), std::move(sum), score);
}

/// The rows of a normalised score: the range, then `sum`; or one row if the feasible nodes do not differ.
inline void addNormalised(Section& sums, ScoreRange range, Phrase sum, std::int64_t score) {
    if (range.lowest == range.highest)
        sum = phrase("scheduler", "all nodes that pass tie");
    else
        addSum(sums, phrase("scheduler", "Range"), phrase("scheduler", "over the nodes that pass"),
               phrase("scheduler", "%1 to %2").with(range.lowest, range.highest));
    addScore(sums, std::move(sum), score);
}

inline Phrase productOf(std::int64_t left, std::int64_t right) {
    return phrase("scheduler", "%1 × %2").with(left, right);
}

inline void addNote(Section& notes, Phrase text, Tone tone = Tone::Muted) {
    notes.lines.push_back({.text = std::move(text), .tone = tone});
}

/// These give null for a pod that the plugin skips. The pod, and the maker itself, outlive what is made.
using FilterMaker = std::function<std::unique_ptr<Filter>(const Pod&, Snapshot&)>;
using ScorerMaker = std::function<std::unique_ptr<Scorer>(const Pod&, Snapshot&)>;
/// The maker of a rule that needs no arguments and skips no pod.
template <typename Made>
std::unique_ptr<Made> makeRule(const Pod& pod, Snapshot& snapshot) {
    return std::make_unique<Made>(pod, snapshot);
}

/// Adds to a finished Ranking: `details`, `captions`, `unchecked`, or a `message` in other words.
using Finisher = std::function<void(const Pod&, Snapshot&, Ranking&)>;

/// Runs when no node is feasible, and adds to the Ranking what evicting pods might do about that.
using PostFilter = std::function<void(const Pod&, Snapshot&, Ranking&)>;
/// Runs when a pod with claims is bound, and gives what it holds from then on. The cluster does not hold the pod yet.
using Reserve = std::function<std::vector<Reservation>(const Pod&, NodeIndex, const Cluster&)>;

/// One configured scheduler. Its stages stand in the order in which they run.
struct Profile {
    struct FilterStage {
        std::string plugin; ///< Upstream's name.
        Phrase title;
        FilterMaker make;
    };
    struct ScoreStage {
        ScoreColumn column;
        ScorerMaker make;
    };

    std::vector<FilterStage> filters; ///< In order; the first that fails gives a node's reasons.
    std::vector<PostFilter> postFilters;
    std::vector<ScoreStage> scorers;
    Finisher finish; ///< May be null.
    std::vector<Reserve> reserves;
    bool honoursNominations = false;
};

/// How many nodes give each reason, in bytewise order: "1 Insufficient cpu, 2 Too many pods".
std::string countedReasons(const Ranking& ranking);
/// kube-scheduler's "0/3 nodes are available: WHY."
std::string unavailableMessage(const Ranking& ranking, const std::string& why);

} // namespace numascape::scheduling
