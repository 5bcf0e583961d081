#pragma once

#include "core/model/node_specs_watch.h"
#include "core/planning/caveats.h"
#include "core/planning/scenario.h"
#include "core/planning/splits.h"
#include "core/scheduling/scheduler.h"

namespace numascape {

/// Both judges' word on one node.
struct Verdict {
    enum class Kind {
        Admitted,
        Split,        ///< Admitted, but across NUMA nodes, away from its memory or devices, or on half cores.
        Unchecked,    ///< Admitted, but it matters where things are on the node, and that is unknown.
        Refused,      ///< It passes the scheduler, and the node's agent refuses.
        Undecided,    ///< It passes the scheduler, and the agent's answer cannot be given.
        Infeasible,   ///< The scheduler turns the node down.
        Evicts,       ///< No node passes the scheduler. It would make room here by evicting pods, and the agent admits.
        EvictsInVain, ///< The same, but the agent does not admit the pod even then.
    };

    Kind kind = Kind::Infeasible;
    int rank = 0; ///< By the scheduler's total, from 1; tied nodes share one. 0 where infeasible.
    bool tied = false;
    std::string reason; ///< The agent's, in upstream's words.
    Phrase brief;       ///< Unless it is Admitted, Unchecked or Infeasible: the cause in two or three words.

    bool runs() const { return kind == Kind::Admitted || kind == Kind::Split || kind == Kind::Unchecked; }
    bool evicts() const { return kind == Kind::Evicts || kind == Kind::EvictsInVain; }
};

/// The agent's word alone, unranked.
Verdict verdictOf(const Pod& pod, const Admission& admission, const Node& node, std::span<const Split> splits);

/// One pod against every node.
struct Judgement {
    Pod pod;
    ClusterPtr cluster; ///< What was judged: without the pod, if it was running.
    bool running = false;
    Ranking ranking;
    std::vector<Verdict> verdicts; ///< By NodeIndex.
    std::vector<NodeIndex> order;  ///< The feasible nodes, best first, then by name.
    Preemption preemption;

    /// Where the scheduler would send the pod, if need be by evicting others.
    std::optional<NodeIndex> firstChoice() const;
    /// The cause on one node in two or three words, whichever judge gave it; empty where all is well.
    const Phrase& briefOn(NodeIndex node) const;
    /// What could change the verdicts on these nodes.
    Caveats caveatsOn(std::span<const NodeIndex> nodes) const;
};

/// One pod on one node, with every reason.
struct Preview {
    Pod pod;
    NodePtr before;
    NodePtr after; ///< Without the victims, and with the pod if the agent admits it.
    Verdict::Kind kind = Verdict::Kind::Infeasible;
    Line headline; ///< The answer and its cause, in a sentence or two.
    NodeReasoning scheduler;
    Admission admission;
    bool witnessed = false;   ///< `admission` is a refusal that the input records, and that the model does not explain.
    Trace trace;              ///< Why this QoS class, then the agent's reasoning, then any split.
    std::vector<Line> splits; ///< What is not aligned.
    Split::Kind firstSplit{}; ///< The kind of the first of `splits`.
    std::vector<Victim> victims;
    std::vector<Section> preemption; ///< Why these victims, and why this node.
    std::vector<Section> devices;    ///< Which devices its resource claims get, and why no others.

    bool needsRemedies() const {
        return kind != Verdict::Kind::Admitted && kind != Verdict::Kind::Unchecked && !witnessed;
    }
};

/// Judges without changing anything. It keeps its indexes between calls, and serves one thread at a time.
class Judge {
public:
    /// A running pod is judged as if it were first taken off its node; a pod that the cluster lacks, as pending.
    Judgement judge(const ClusterPtr& cluster, const Pod& draft);
    Preview preview(const Judgement& judgement, NodeIndex node);
    /// Only the scheduler's part of that.
    NodeReasoning explain(const Judgement& judgement, NodeIndex node);
    /// Why a running pod holds what it does: the reasoning of the moment that placed it, or of its replay where it was
    /// running from the start. `before` and `after` are both the node as it is now.
    Preview recall(const Scenario& scenario, const Cluster::Located& running);

private:
    /// What is known of the node at one index, for as long as it is the same node.
    struct Memo {
        NodePtr node;
        std::optional<CpuSet> pinned;
        bool dependsOnScheduler = false;
        std::uint64_t podNumber = 0; ///< Of the one that `verdict` is about.
        Verdict verdict;
    };

    Scheduler& schedulerOn(const ClusterPtr& cluster);
    void askAgents(const Judgement& judgement);
    /// Of the cluster that the scheduler is on.
    const BudgetStandings& budgets();
    void judgeCandidates(Judgement& judgement);
    /// Why the pod evicts nobody from a node that turns it down, where a reader might expect it to. Else empty.
    Phrase whyNoVictims(const Judgement& judgement, NodeIndex node);
    const std::set<KubernetesVersion>& kubeletVersionsIn(const ClusterPtr& cluster);

    ClusterPtr scheduled_;
    std::optional<Scheduler> scheduler_;
    std::shared_ptr<const BudgetStandings> budgets_;
    std::vector<Memo> memos_;
    Pod lastPod_;
    std::uint64_t podNumber_ = 0; ///< Of `lastPod_`. Threads that copied the pod itself would fight over its counter.
    NodeSpecsWatch specs_;
    std::set<KubernetesVersion> kubeletVersions_;
};

} // namespace numascape
