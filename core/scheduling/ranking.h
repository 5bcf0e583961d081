#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// Why a filter turned a node down. Nodes that fail alike share one.
struct Rejection {
    std::string plugin;
    std::vector<std::string> reasons; ///< In upstream's words.
    Phrase brief;                     ///< In two or three words, for a tile: "not enough CPU".
    bool curable = false;             ///< Evicting pods from the node might end it.
};

/// Why the API server does not create a pod.
struct Forbidden {
    std::string message;  ///< In upstream's words.
    Phrase brief;         ///< In two or three words.
    Phrase cause;         ///< In a sentence.
    Table figures;        ///< May be empty.
    bool byQuota = false; ///< It would be created, were less of a quota used.
};

struct ScoreColumn {
    std::string plugin; ///< Upstream's name.
    Phrase title;       ///< For people: "Resources fit".
    std::int64_t weight = 1;
};

/// The scheduler's view of one pod on every node.
struct Ranking {
    /// What the PostFilter stage makes of a pod that no node takes.
    enum class Preempting {
        No,       ///< Some node is feasible, the scheduler never preempts, or no pod is there to evict.
        Never,    ///< The pod's policy forbids it.
        Waiting,  ///< Its victims are still ending on its nominated node.
        Possible, ///< `Scheduler::preempt` may find victims.
    };
    struct Entry {
        std::int32_t rejection = -1; ///< Position in `rejections`; -1 on a feasible node.
        std::int64_t total = 0;
        bool feasible() const { return rejection < 0; }
    };
    /// A score that a plugin leaves out on one node.
    static constexpr std::int64_t noScore = INT64_MIN;

    std::vector<Entry> nodes; ///< By NodeIndex.
    std::vector<Rejection> rejections;
    std::vector<ScoreColumn> columns; ///< Without the plugins that skip the pod.
    std::vector<std::int64_t> scores; ///< Weighted; read them through `score`.
    std::vector<NodeIndex> best;      ///< All that tie at the top, by name.
    bool goesToNominated = false;     ///< `best` is the pod's nominated node, whatever the others score.
    Preempting preempting = Preempting::No;
    std::string message; ///< The scheduler's sentence, where no node is feasible.
    /// Where nothing was judged at all (no such profile, a gated pod), or scheduler and agents cannot work together:
    /// what is wrong and what to do, in a sentence.
    Phrase obstacle;
    bool profileMissing = false;
    std::optional<Forbidden> forbidden; ///< If that is the obstacle.
    /// What the verdict also depends on, but is not modelled or not in the input.
    std::vector<Phrase> unchecked;
    /// By NodeIndex, or empty: a kind's further fields of a node in `explain -o json`.
    std::vector<Value> details;
    /// By NodeIndex, or empty: what the pod's resource claims would get on each feasible node.
    std::vector<std::vector<ClaimHold>> claims;
    /// By NodeIndex, or empty: what a tile shows in place of the total, such as "12 more fit".
    std::vector<Phrase> captions;

    std::int64_t score(NodeIndex node, std::size_t column) const { return scores[node * columns.size() + column]; }
};

/// The scheduler's reasoning on one node.
struct NodeReasoning {
    Section filters; ///< Each filter that ran and what it found; the one that failed says why, with its numbers.
    Phrase cause;    ///< That failure in a plain sentence; empty on a feasible node.
    /// By column, on a feasible node: the plugin's arithmetic in real numbers, as a table of three cells a row
    /// (what, the sum written out, the result).
    std::vector<Section> scores;
};

} // namespace numascape
