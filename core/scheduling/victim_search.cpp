#include "core/scheduling/victim_search.h"

#include "core/scheduling/dry_run.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace numascape::scheduling {
namespace {

/// A pod that has no start time is the latest.
std::int64_t startOrder(std::uint32_t startTime) {
    return startTime == 0 ? UINT32_MAX : startTime;
}

/// `left` and `right` are residents of one node. Pods that were placed in the scenario started in order of arrival.
bool isMoreImportant(const Resident* left, const Resident* right) {
    const auto weightOf = [](const Resident* resident) {
        return std::tuple(-std::int64_t{resident->pod.spec->priority}, startOrder(resident->startTime),
                          resident->provenance == Provenance::Placed);
    };
    if (weightOf(left) != weightOf(right))
        return weightOf(left) < weightOf(right);
    if (left->provenance == Provenance::Placed)
        return left < right;
    return std::pair(left->pod.spec->namespaceName, left->pod.name()) <
           std::pair(right->pod.spec->namespaceName, right->pod.name());
}

/// Unlike an eviction, preemption passes over budgets without a selector's terms, and pods without labels.
bool countsAgainst(const Pod& pod, const DisruptionBudget& budget) {
    return !budget.selector->empty() && !pod.spec->labels.empty() &&
           !(budget.status &&
             std::ranges::any_of(budget.status->disruptedPods, [&](Symbol name) { return name == pod.name(); }));
}

/// The pods of lower priority on one node, in the order in which they are put back.
class Suspects {
public:
    struct Suspect {
        const Resident* resident;
        Symbol budget;
    };

    Suspects(const Node& node, std::int32_t priority, const BudgetStandings& budgets) {
        for (const Resident& resident : node.residents)
            if (resident.pod.spec->priority < priority)
                all.push_back({&resident});
        std::ranges::sort(all, isMoreImportant, &Suspect::resident);
        std::map<std::size_t, std::int64_t> taken;
        for (Suspect& suspect : all)
            for (const std::size_t position : budgets.covering(suspect.resident->pod.spec))
                if (const BudgetStanding& standing = budgets.all()[position];
                    countsAgainst(suspect.resident->pod, *standing.budget) && ++taken[position] > standing.reported())
                    suspect.budget = standing.key;
        underBudget = !taken.empty();
        if (underBudget)
            std::ranges::sort(all, [](const Suspect& left, const Suspect& right) {
                return left.budget.empty() != right.budget.empty() ? right.budget.empty()
                                                                   : isMoreImportant(left.resident, right.resident);
            });
    }

    std::vector<Suspect> all;
    bool underBudget = false;
};

std::array<std::int64_t, Candidate::TestCount> costOf(std::span<const Victim> victims) {
    std::array<std::int64_t, Candidate::TestCount> cost{};
    for (const Victim& victim : victims) {
        cost[Candidate::BrokenBudgets] += victim.budget.empty() ? 0 : 1;
        cost[Candidate::PrioritySum] += std::int64_t{victim.pod.spec->priority} - INT32_MIN;
    }
    cost[Candidate::HighestPriority] = victims.front().pod.spec->priority;
    cost[Candidate::VictimCount] = std::ssize(victims);
    cost[Candidate::RunningLongest] = -startOrder(victims.front().startTime);
    return cost;
}

std::optional<Candidate> candidateOn(NodeIndex node, const Suspects& suspects, std::int32_t priority, DryRun& run,
                                     bool withObstacles) {
    if (suspects.all.empty())
        return std::nullopt;
    DryRun::Trial trial(run, node);
    trial.takeOffBelow(priority);
    if (!trial.passes())
        return std::nullopt;
    std::vector<std::pair<const Resident*, Victim>> evicted;
    for (const auto& [resident, budget] : suspects.all) {
        trial.add(*resident);
        Rejection why;
        if (trial.passes(withObstacles ? &why : nullptr))
            continue;
        trial.takeBack();
        evicted.emplace_back(resident, Victim{resident->pod, resident->startTime, budget, std::move(why.brief)});
    }
    if (evicted.empty())
        return std::nullopt;
    std::ranges::sort(evicted, isMoreImportant, [](const auto& each) { return each.first; });
    Candidate candidate{.node = node, .spared = std::ssize(suspects.all) - std::ssize(evicted)};
    for (auto& [resident, victim] : evicted)
        candidate.victims.push_back(std::move(victim));
    candidate.cost = costOf(candidate.victims);
    return candidate;
}

} // namespace

Preemption VictimSearch::everywhere(const Profile& profile, const Pod& pod, const Ranking& ranking, Snapshot& snapshot,
                                    const BudgetStandings& budgets) {
    DryRun run(profile, pod, snapshot);
    const bool lasts = !run.readsOtherNodes() && !pod.spec->hasClaims() && pod.nominatedNode().empty();
    if (!lasts || spec_ != pod.spec)
        memos_.assign(snapshot.size(), {});
    spec_ = lasts ? pod.spec : nullptr;
    std::vector<std::int64_t> allowances;
    std::ranges::transform(budgets.all(), std::back_inserter(allowances), &BudgetStanding::reported);
    if (std::exchange(allowances_, allowances) != allowances)
        std::ranges::replace_if(memos_, &Memo::underBudget, Memo());

    Preemption preemption;
    for (NodeIndex index = 0; index < snapshot.size(); ++index) {
        if (!ranking.rejections[ranking.nodes[index].rejection].curable)
            continue;
        Memo& memo = memos_[index];
        if (const NodePtr node = snapshot.nodes()[index]; memo.node != node) {
            const Suspects suspects(*node, pod.spec->priority, budgets);
            memo = {node, candidateOn(index, suspects, pod.spec->priority, run, false), suspects.underBudget};
        }
        if (memo.found)
            preemption.candidates.push_back(*memo.found);
    }
    std::ranges::sort(preemption.candidates, {}, [](const Candidate& each) { return std::tie(each.cost, each.node); });
    preemption.places.assign(snapshot.size(), -1);
    for (std::int32_t place = 0; const Candidate& candidate : preemption.candidates)
        preemption.places[candidate.node] = place++;
    return preemption;
}

std::optional<Candidate> VictimSearch::explained(const Profile& profile, const Pod& pod, NodeIndex node,
                                                 Snapshot& snapshot, const BudgetStandings& budgets) {
    const NodePtr real = snapshot.nodes()[node];
    DryRun run(profile, pod, snapshot);
    return candidateOn(node, Suspects(*real, pod.spec->priority, budgets), pod.spec->priority, run, true);
}

} // namespace numascape::scheduling
