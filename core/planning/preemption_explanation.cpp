#include "core/planning/preemption_explanation.h"

#include "core/model/ranges.h"
#include "core/planning/daemons.h"
#include "core/planning/splits.h"
#include "core/planning/victims.h"

#include <algorithm>
#include <set>

namespace numascape {
namespace {

/// The real scheduler stops looking once it has this many candidates, or a tenth of the nodes.
constexpr std::size_t leastSampled = 100;

/// Empty if no test tells them apart.
Phrase advantageOf(const Candidate& winner, const Candidate& loser) {
    const auto test = std::ranges::mismatch(winner.cost, loser.cost).in1 - winner.cost.begin();
    switch (test) {
    case Candidate::BrokenBudgets:
        return phrase("preemption", "fewer of its victims break a disruption budget (%1 against %2)")
            .with(winner.cost[test], loser.cost[test]);
    case Candidate::HighestPriority:
        return phrase("preemption", "its most important victim has a lower priority (%1 against %2)")
            .with(winner.cost[test], loser.cost[test]);
    case Candidate::PrioritySum:
    case Candidate::VictimCount:
        if (winner.victims.size() < loser.victims.size())
            return phrase("preemption", "it has fewer victims (%1 against %2)")
                .with(winner.victims.size(), loser.victims.size());
        return phrase("preemption", "the priorities of its victims add up to less");
    case Candidate::RunningLongest:
        return phrase("preemption", "its most important victim started later, so less work is lost");
    default:
        return {};
    }
}

Phrase comparisonOf(const Cluster& cluster, const Candidate& winner, const Candidate& loser) {
    const Symbol won = cluster.nodes[winner.node]->name();
    const Symbol lost = cluster.nodes[loser.node]->name();
    Phrase advantage = advantageOf(winner, loser);
    if (advantage.empty())
        return phrase("preemption", "%1 and %2 tie, so a real scheduler may pick either.").with(won, lost);
    return phrase("preemption", "The scheduler prefers %1 to %2: %3.").with(won, lost, std::move(advantage));
}

/// The first few candidates, and the one in question.
Table candidateTable(const Judgement& judgement, NodeIndex own) {
    constexpr std::size_t mostListed = 4;
    Table table{.header = {phrase("column", "Node"), phrase("column", "Victims"), phrase("column", "Top priority"),
                           phrase("column", "Then")}};
    for (const Candidate& candidate : judgement.preemption.candidates) {
        if (table.rows.size() >= mostListed && candidate.node != own)
            continue;
        const bool admits = judgement.verdicts[candidate.node].kind == Verdict::Kind::Evicts;
        Phrase victims = candidate.victims.size();
        if (candidate.cost[Candidate::BrokenBudgets] > 0)
            victims = phrase("preemption", "%1, over budget").with(std::move(victims));
        table.rows.push_back({.cells = {judgement.cluster->nodes[candidate.node]->name(), std::move(victims),
                                        candidate.cost[Candidate::HighestPriority],
                                        admits ? phrase("preemption", "runs") : phrase("preemption", "refused")},
                              .tone = !table.rows.empty() ? Tone::Plain
                                      : admits            ? Tone::Good
                                                          : Tone::Bad});
    }
    return table;
}

Phrase budgetsBrokenBy(std::span<const Victim> victims) {
    const std::set<Symbol> budgets = setOf(victims, &Victim::budget);
    return listOf({budgets.begin(), budgets.end()});
}

} // namespace

std::vector<Line> fatesOf(std::span<const Victim> victims) {
    std::vector<Line> lines;
    const auto tell = [&](Tone tone, const auto& applies, const auto& sentence) {
        std::vector<Victim> some;
        std::ranges::copy_if(victims, std::back_inserter(some), applies);
        if (!some.empty())
            lines.push_back({sentence(some).with(namesOf(some), budgetsBrokenBy(some)), tone});
    };
    using Some = const std::vector<Victim>&;
    tell(
        Tone::Warning, [](const Victim& each) { return !each.budget.empty(); },
        [](Some) {
            return phrase(
                "preemption",
                "Evicting %1 breaks the disruption budget %2. The scheduler does so when nothing else makes room.");
        });
    tell(
        Tone::Warning, [](const Victim& each) { return hasNoController(each.pod) && isMovable(each.pod); },
        [](Some some) {
            return phrase("preemption", "%1 {has|have} no controller, so nothing brings {it|them} back.", nullptr,
                          std::ssize(some));
        });
    tell(
        Tone::Warning, [](const Victim& each) { return each.pod.spec->mirror; },
        [](Some some) {
            return phrase(
                "preemption",
                "%1 {is a static pod|are static pods}, which the kubelet keeps running, whatever the scheduler does.",
                nullptr, std::ssize(some));
        });
    tell(
        Tone::Plain, [](const Victim& each) { return each.pod.spec->deleting; },
        [](Some some) { return phrase("preemption", "%1 {is|are} ending already.", nullptr, std::ssize(some)); });
    tell(
        Tone::Plain, [](const Victim& each) { return replacementOf(each.pod, {}).has_value(); },
        [](Some some) {
            return phrase("preemption", "%1 would be evicted, and made again by {its controller|their controllers}.",
                          nullptr, std::ssize(some));
        });
    return lines;
}

Section explainVictims(const Pod& pod, const Node& node, const Candidate& candidate) {
    Section section{.title = phrase("preemption", "Why these pods"),
                    .table = {.header = {phrase("column", "Victim"), phrase("column", "Priority"),
                                         phrase("column", "If it stayed")}}};
    for (const Victim& victim : candidate.victims)
        section.table.rows.push_back({.cells = {victim.pod.shortName(), victim.pod.spec->priority, victim.obstacle},
                                      .spot = {.cpus = heldCpus(node.agent->grantsOf(victim.pod))}});
    section.lines.push_back(
        {phrase(
             "preemption",
             "%1 has priority %2. The scheduler takes off every pod below that, then puts back each one that still leaves room: the highest priority first, and of those the oldest.")
             .with(pod.shortName(), pod.spec->priority)});
    if (candidate.spared > 0)
        section.lines.push_back(
            {phrase("preemption", "%n pod(s) of lower priority can stay.", nullptr, candidate.spared)});
    std::ranges::move(fatesOf(candidate.victims), std::back_inserter(section.lines));
    return section;
}

Section explainChoiceOfNode(const Judgement& judgement, const Candidate& candidate) {
    const std::vector<Candidate>& all = judgement.preemption.candidates;
    const Cluster& cluster = *judgement.cluster;
    const bool chosen = all.front().node == candidate.node;
    Section section{.title = chosen ? phrase("preemption", "Why this node")
                                    : phrase("preemption", "Why the scheduler would pick another node")};
    if (all.size() == 1) {
        section.lines.push_back({phrase("preemption", "No node has room, and only here would evictions make some.")});
        return section;
    }
    section.table = candidateTable(judgement, candidate.node);
    section.lines.push_back({comparisonOf(cluster, all.front(), chosen ? all[1] : candidate)});
    const auto admits = [&](const Candidate& each) {
        return judgement.verdicts[each.node].kind == Verdict::Kind::Evicts;
    };
    if (const auto better = std::ranges::find_if(all, admits); better != all.begin() && better != all.end())
        section.lines.push_back(
            {phrase(
                 "preemption",
                 "It chooses by totals, and never asks the node. So it evicts on %1 for nothing, although evicting on %2 would work.")
                 .with(cluster.nodes[all.front().node]->name(), cluster.nodes[better->node]->name()),
             Tone::Bad});
    if (all.size() > leastSampled)
        section.lines.push_back(
            {phrase(
                 "preemption",
                 "Evictions would make room on %1 {node|nodes}. A real scheduler compares only some of so many, starting at random.",
                 nullptr, std::ssize(all))
                 .with(all.size()),
             Tone::Muted});
    return section;
}

} // namespace numascape
