#pragma once

#include "core/scheduling/cluster_view.h"
#include "core/scheduling/ranking.h"

/// What a scheduler is made of. A plugin makes a Filter or a Scorer for one pod; each reads the ClusterView, which
/// outlives it and is kept current under it. Most override only the pure functions.
namespace numascape::scheduling {

/// What a rule's answer for a node depends on, which decides what may be remembered between pods.
enum class Reach {
    Nothing,  ///< It is the same on every node; such a filter passes them all.
    Node,     ///< That node alone: its pods and its agent.
    Feasible, ///< A raw score from that node alone, normalised over the feasible nodes.
    Cluster,  ///< Also the pods on other nodes. Such a rule overrides `likeness` and `follow`.
};

/// Also serves the replicas of the pod that it was made for. So no verdict may depend on the pod's name, nor on a label
/// of it that no selector reads.
class Rule {
public:
    virtual ~Rule() = default;
    virtual Reach reach() const { return Reach::Node; }
    /// Appends the node's marks. Nodes with the same marks must be treated alike, whatever happens on other nodes.
    virtual void likeness(NodeIndex /*node*/, std::vector<std::int64_t>& /*marks*/) const {}
    /// Takes note of pods that came or went. False if its reach or its likenesses no longer hold, and it must be
    /// remade.
    virtual bool follow(const PodMove& /*move*/) { return true; }
};

/// How a node fails a filter; nodes with the same Fault share one Rejection. Where the reason names the node, make the
/// node's index part of it.
using Fault = std::uint64_t;
inline constexpr Fault noFault = 0;

class Filter : public Rule {
public:
    /// `notes` is null in whole-cluster passes. A failure adds a line in Tone::Bad: its cause, with the numbers.
    virtual Fault check(NodeIndex node, Section* notes) = 0;
    /// The reasons and the brief, for a node on which `check` gave `fault`.
    virtual Rejection rejection(Fault fault, NodeIndex node) = 0;
};

/// Feasible nodes that are alike, and one of them.
struct Peers {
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
    /// A scorer that overrides this has the reach Feasible or Cluster. `raw` may be Ranking::noScore.
    virtual std::int64_t normalise(std::int64_t raw, ScoreRange /*range*/, Section* /*sums*/) const { return raw; }
    /// Shows a scorer of the reach Cluster the feasible nodes, before it scores any.
    virtual void survey(std::span<const Peers> /*feasible*/) {}
    /// Whether it is left out for now. One that always is for this pod is not made at all.
    virtual bool skips() const { return false; }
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
using FilterMaker = std::function<std::unique_ptr<Filter>(const Pod&, ClusterView&)>;
using ScorerMaker = std::function<std::unique_ptr<Scorer>(const Pod&, ClusterView&)>;
/// The maker of a rule that needs no arguments and skips no pod.
template <typename Made>
std::unique_ptr<Made> makeRule(const Pod& pod, ClusterView& view) {
    return std::make_unique<Made>(pod, view);
}

/// Adds to a finished Ranking: `details`, `captions`, `unchecked`, or a `message` in other words.
using Finisher = std::function<void(const Pod&, ClusterView&, Ranking&)>;

/// One configured scheduler.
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
    std::vector<ScoreStage> scorers;
    Finisher finish; ///< May be null.
};

/// How many nodes give each reason, in bytewise order: "1 Insufficient cpu, 2 Too many pods".
std::string countedReasons(const Ranking& ranking);
/// kube-scheduler's "0/3 nodes are available: WHY."
std::string unavailableMessage(const Ranking& ranking, const std::string& why);

} // namespace numascape::scheduling
