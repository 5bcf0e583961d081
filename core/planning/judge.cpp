#include "core/planning/judge.h"

#include "core/model/api_server.h"
#include "core/model/budget_standing.h"
#include "core/model/cluster_versions.h"
#include "core/model/ranges.h"
#include "core/planning/admission.h"
#include "core/planning/apply.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/parallel.h"
#include "core/planning/splits.h"
#include "core/planning/unknowns.h"
#include "core/planning/victims.h"

namespace numascape {

namespace {

/// Fewer probes than this are over before a second thread has started.
constexpr std::size_t probesPerBatch = 128;

void rankFeasibleNodes(Judgement& judgement) {
    const std::vector<Ranking::Entry>& entries = judgement.ranking.nodes;
    std::vector<NodeIndex>& order = judgement.order;
    const auto totalAt = [&](NodeIndex index) {
        const bool nominated = judgement.ranking.goesToNominated && index == judgement.ranking.best.front();
        return nominated ? INT64_MAX : entries[index].total;
    };
    auto sorted = mapped(order, [&](NodeIndex index) { return std::pair(-totalAt(index), index); });
    std::ranges::sort(sorted);
    for (std::size_t position = 0; position < order.size(); ++position) {
        order[position] = sorted[position].second;
        Verdict& verdict = judgement.verdicts[order[position]];
        verdict.rank = static_cast<int>(position) + 1;
        if (position > 0 && totalAt(order[position]) == totalAt(order[position - 1])) {
            Verdict& above = judgement.verdicts[order[position - 1]];
            verdict.rank = above.rank;
            verdict.tied = above.tied = true;
        }
    }
}

/// The agent's word on a feasible node, with what the pod's resource claims would get there.
Admission probeWithClaims(const Judgement& judgement, NodeIndex node) {
    Admission admission = probeScheduled(*judgement.cluster->nodes[node], judgement.pod, *judgement.cluster->catalog);
    if (!judgement.ranking.claims.empty())
        admission.claims = judgement.ranking.claims[node];
    return admission;
}

} // namespace

Verdict verdictOf(const Pod& pod, const Admission& admission, const Node& node, std::span<const Split> splits) {
    using Kind = Verdict::Kind;
    if (!admission.admitted())
        return {.kind = admission.outcome == Admission::Outcome::Refused ? Kind::Refused : Kind::Undecided,
                .reason = admission.reason,
                .brief = admission.brief};
    if (!splits.empty())
        return {.kind = Kind::Split, .brief = briefOf(splits.front().kind)};
    const bool unchecked =
        unknownsOf(pod, node, admission).leaveNumaUnchecked() ||
        std::ranges::any_of(claimAlignmentsOf(pod, admission.grants, admission.claims, node), &ClaimAlignment::unread);
    return {.kind = unchecked ? Kind::Unchecked : Kind::Admitted};
}

const Phrase& Judgement::briefOn(NodeIndex node) const {
    const Ranking::Entry& entry = ranking.nodes[node];
    return entry.feasible() || verdicts[node].evicts() ? verdicts[node].brief
                                                       : ranking.rejections[entry.rejection].brief;
}

std::optional<NodeIndex> Judgement::firstChoice() const {
    if (!order.empty())
        return order.front();
    return preemption.candidates.empty() ? std::nullopt : std::optional(preemption.candidates.front().node);
}

Caveats Judgement::caveatsOn(std::span<const NodeIndex> nodes) const {
    const Catalog& catalog = *cluster->catalog;
    Caveats caveats = Caveats::ofInput(catalog);
    caveats.note(ranking.unchecked);
    if (!running)
        caveats.notePendingPod(pod, catalog);
    if (firstChoice())
        caveats.noteScheduling(*pod.spec, catalog);
    for (const NodeIndex index : nodes) {
        if (ranking.nodes[index].feasible())
            caveats.noteCandidate(pod, *cluster->nodes[index]);
        if (!ranking.claims.empty() && verdicts[index].kind == Verdict::Kind::Unchecked)
            caveats.noteAdmission(pod, *cluster->nodes[index], probeWithClaims(*this, index));
        if (const Candidate* candidate = preemption.on(index)) {
            caveats.noteCandidate(pod, *vacated(*cluster->nodes[index], candidate->victims));
            for (const Victim& victim : candidate->victims)
                caveats.noteEviction(*victim.pod.spec, catalog);
        }
    }
    return caveats;
}

Judgement Judge::judge(const ClusterPtr& cluster, const Pod& draft) {
    const Pod pod = ApiServer(cluster->catalog->schedulerVersion).stored(draft);
    Judgement judgement{.pod = pod, .cluster = cluster};
    if (const auto found = cluster->findPod(pod.key); found && found->node) {
        judgement.cluster = applied(*cluster, std::array{Step{step::Remove{pod.key}}});
        judgement.running = true;
    }
    judgement.ranking = schedulerOn(judgement.cluster).rank(pod);

    const std::size_t count = cluster->nodes.size();
    for (NodeIndex index = 0; index < count; ++index)
        if (judgement.ranking.nodes[index].feasible())
            judgement.order.push_back(index);
    askAgents(judgement);
    judgement.verdicts.resize(count);
    const std::map<NodeIndex, Admission> witnessed = witnessedRefusalsOf(pod, *judgement.cluster);
    for (const NodeIndex index : judgement.order) {
        const Node& node = *judgement.cluster->nodes[index];
        Verdict& verdict = judgement.verdicts[index] = memos_[index].verdict;
        if (const Admission* refusal = findIn(witnessed, index); refusal && verdict.runs())
            verdict = verdictOf(pod, *refusal, node, {});
    }
    rankFeasibleNodes(judgement);
    if (judgement.ranking.preempting == Ranking::Preempting::Possible)
        judgeCandidates(judgement);
    return judgement;
}

void Judge::judgeCandidates(Judgement& judgement) {
    judgement.preemption = scheduler_->preempt(judgement.pod, judgement.ranking, budgets());
    const std::vector<Candidate>& candidates = judgement.preemption.candidates;
    inParallel(candidates.size(), probesPerBatch, [&](std::size_t item, std::size_t) {
        const Candidate& candidate = candidates[item];
        const std::int64_t count = std::ssize(candidate.victims);
        const NodePtr cleared = vacated(*judgement.cluster->nodes[candidate.node], candidate.victims);
        const Admission admission = probeScheduled(*cleared, judgement.pod, *judgement.cluster->catalog);
        judgement.verdicts[candidate.node] =
            admission.admitted()
                ? Verdict{.kind = Verdict::Kind::Evicts, .brief = phrase("judge", "evicts %n pod(s)", nullptr, count)}
                : Verdict{.kind = Verdict::Kind::EvictsInVain,
                          .reason = admission.reason,
                          .brief = phrase("judge", "evicts %1, then %2").with(count, admission.brief)};
    });
}

NodeReasoning Judge::explain(const Judgement& judgement, NodeIndex node) {
    return schedulerOn(judgement.cluster).explain(judgement.pod, node);
}

const std::set<KubernetesVersion>& Judge::kubeletVersionsIn(const ClusterPtr& cluster) {
    if (specs_.changedIn(cluster))
        kubeletVersions_ = kubeletVersionsOf(*cluster);
    return kubeletVersions_;
}

const BudgetStandings& Judge::budgets() {
    if (!budgets_)
        budgets_ = std::make_shared<BudgetStandings>(*scheduled_);
    return *budgets_;
}

Scheduler& Judge::schedulerOn(const ClusterPtr& cluster) {
    if (cluster != scheduled_) {
        // Should the new state throw, the scheduler is half way between the two, and is not used again.
        budgets_.reset();
        const bool usable = std::exchange(scheduled_, nullptr) != nullptr;
        if (usable)
            scheduler_->update(*cluster);
        else
            scheduler_.emplace(*cluster);
        scheduled_ = cluster;
    }
    return *scheduler_;
}

void Judge::askAgents(const Judgement& judgement) {
    const Pod& pod = judgement.pod;
    const std::vector<NodePtr>& nodes = judgement.cluster->nodes;
    memos_.resize(nodes.size());
    podNumber_ += std::exchange(lastPod_, pod) == pod ? 0 : 1;

    std::vector<NodeIndex> asked;
    std::vector<std::pair<NodeIndex, NodeIndex>> sameAsFirst;
    std::unordered_map<const Agent*, NodeIndex> emptyNodes;
    for (const NodeIndex index : judgement.order) {
        Memo& memo = memos_[index];
        if (memo.node != nodes[index])
            memo = {.node = nodes[index], .dependsOnScheduler = dependsOnScheduler(*nodes[index])};
        // What its claims get depends on more than the node, and on more than its Machine.
        if (!pod.spec->resourceClaims.empty()) {
            asked.push_back(index);
            continue;
        }
        if (memo.podNumber == podNumber_ && !memo.dependsOnScheduler)
            continue;
        // Empty nodes of one Machine share their agent, so one answers for all.
        const NodeIndex first =
            memo.node->residents.empty() ? emptyNodes.try_emplace(memo.node->agent.get(), index).first->second : index;
        if (first != index && nodes[first]->allocatable == memo.node->allocatable &&
            nodes[first]->spec->kubeletVersion == memo.node->spec->kubeletVersion)
            sameAsFirst.emplace_back(index, first);
        else
            asked.push_back(index);
    }

    inParallel(asked.size(), probesPerBatch, [&](std::size_t item, std::size_t) {
        Memo& memo = memos_[asked[item]];
        const Node& node = *memo.node;
        const Admission admission = probeWithClaims(judgement, asked[item]);
        std::vector<Split> splits;
        if (admission.admitted() && node.topology())
            splits = findSplits(pod, admission.grants, *node.topology(), [&memo] {
                if (!memo.pinned)
                    memo.pinned = pinnedCpus(memo.node->agent->occupancy(*memo.node));
                return *memo.pinned;
            });
        addClaimSplits(splits, pod, admission.grants, admission.claims, node);
        memo.verdict = verdictOf(pod, admission, node, splits);
        memo.podNumber = podNumber_;
    });
    for (const auto& [index, first] : sameAsFirst) {
        memos_[index].verdict = memos_[first].verdict;
        memos_[index].podNumber = podNumber_;
    }
}

} // namespace numascape
