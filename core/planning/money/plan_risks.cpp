#include "core/model/ranges.h"
#include "core/planning/money/plan.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/sorting.h"

#include <algorithm>
#include <utility>

namespace numascape {
namespace {

using Risks = std::vector<Line>;

void addPodRisks(Risks& risks, const PlanAnswer& answer) {
    const DiffAnswer::Figures& today = answer.diff.total.before;
    const DiffAnswer::Figures& after = answer.diff.total.after;
    if (after.pending > today.pending)
        risks.push_back({phrase("risks", "%n pod(s) would find no node, against %1 today.", nullptr, after.pending)
                             .with(today.pending),
                         Tone::Bad});
    if (answer.blocked > 0)
        risks.push_back(
            {phrase("risks",
                    "Disruption budgets keep %n pod(s) from being evicted, so {its node stays|their nodes stay}.",
                    nullptr, answer.blocked),
             Tone::Bad});
    if (!answer.brokenBudget.empty())
        risks.push_back({phrase("risks", "The disruption budget %1 forbids draining some of the nodes that go. Loosen "
                                         "it first, or its pods are stopped by force.")
                             .with(answer.brokenBudget),
                         Tone::Bad});
    if (answer.unowned > 0)
        risks.push_back(
            {phrase("risks",
                    "%n pod(s) on the nodes to remove {has|have} no controller, and must be started again by hand.",
                    nullptr, answer.unowned),
             Tone::Warning});
    if (answer.misdirected > 0)
        risks.push_back({phrase("risks", "The scheduler would first send %n pod(s) to a node that refuses {it|them}.",
                                nullptr, answer.misdirected),
                         Tone::Warning});
    if (const auto refused = std::ssize(answer.today.cluster->catalog->refusedPods); refused > 0)
        risks.push_back({phrase("risks", "Kubelets have already refused %n pod(s); Check says why.", nullptr, refused),
                         Tone::Warning});
    if (after.split > today.split)
        risks.push_back({phrase("risks", "%n more pod(s) would be split across NUMA nodes, and may run slower.",
                                nullptr, after.split - today.split),
                         Tone::Warning});
    const std::int64_t restarted = sumOf(answer.resized, &PlanAnswer::Resized::replicas);
    if (restarted > 0 && answer.moved > 0)
        risks.push_back(
            {phrase(
                 "risks",
                 "Pods restart: %1 for their new requests, and up to %2 to leave the nodes that go. Change the requests first.")
                 .with(restarted, answer.moved)});
    else if (restarted + answer.moved > 0)
        risks.push_back({phrase("risks", "%n pod(s) {restarts|restart}.", nullptr, restarted + answer.moved)});
}

void addLossRisks(Risks& risks, const PlanAnswer& answer) {
    const std::int64_t unsafeToday = answer.diff.total.before.unsafeNodes;
    const std::int64_t unsafe = answer.diff.total.after.unsafeNodes;
    const std::int64_t misdirected = std::max(answer.diff.misdirectedByLoss, answer.after.misdirectedByZone);
    if (misdirected > 0)
        risks.push_back({describeMisdirectedByLoss(misdirected), Tone::Warning});
    if (unsafe == 0 && answer.diff.misdirectedByLoss == 0 && !answer.after.cluster->nodes.empty())
        risks.push_back({phrase("risks", "Any one node can fail, and all its pods find another."), Tone::Good});
    else if (unsafe == unsafeToday && unsafe > 0)
        risks.push_back(
            {phrase("risks", "As today, %n node(s) {has|have} a pod that would find no other node after a failure.",
                    nullptr, unsafe)});
    else if (unsafe > 0)
        risks.push_back(
            {phrase("risks", "%n node(s) would have a pod that finds no other node after a failure, against %1 today.",
                    nullptr, unsafe)
                 .with(unsafeToday),
             unsafe > unsafeToday ? Tone::Warning : Tone::Plain});

    const std::int64_t stranded = answer.after.strandedByZone;
    const std::int64_t strandedToday = answer.today.strandedByZone;
    if (answer.zones < 2 || answer.after.cluster->nodes.empty() ||
        (stranded == 0 && answer.after.misdirectedByZone > 0))
        return;
    if (stranded == 0)
        risks.push_back({phrase("risks", "A whole zone can fail, and all its pods find another node."), Tone::Good});
    else if (stranded == strandedToday)
        risks.push_back({phrase("risks", "As today, up to %n pod(s) would find no node if a whole zone failed.",
                                nullptr, stranded)});
    else
        risks.push_back(
            {phrase("risks", "If a whole zone failed, up to %n pod(s) would find no node, against %1 today.", nullptr,
                    stranded)
                 .with(strandedToday),
             stranded > strandedToday ? Tone::Warning : Tone::Plain});
}

void addTightPools(Risks& risks, const PlanAnswer& answer) {
    constexpr double tight = 0.85;
    const auto fullness = [](const DiffAnswer::Figures& pool) {
        double most = 0;
        for (const auto field : {&Amounts::cpuMilli, &Amounts::memory})
            if (pool.allocatable.*field > 0)
                most = std::max(most, static_cast<double>(pool.requested.*field) /
                                          static_cast<double>(pool.allocatable.*field));
        return most;
    };
    std::vector<Phrase> pools;
    for (const DiffAnswer::Row& pool : answer.diff.pools)
        if (const double after = fullness(pool.after); after > tight && after > fullness(pool.before) + 0.01)
            pools.push_back(phrase("risks", "%1 (%2 requested)").with(pool.name, Percent{after}));
    if (!pools.empty())
        risks.push_back(
            {phrase("risks", "Little room is left for growth in %1.").with(listOf(std::move(pools))), Tone::Warning});
}

void addOverusedNodes(Risks& risks, const PlanAnswer& answer) {
    const Catalog& catalog = *answer.after.cluster->catalog;
    const auto isWorse = [&](const NodePtr& node) {
        if (!isOverused(*node, catalog))
            return false;
        const NodePtr today = answer.today.cluster->findNode(node->name());
        return !today || !isOverused(*today, catalog) || node->residents.size() > today->residents.size();
    };
    if (const auto after = std::ranges::count_if(answer.after.cluster->nodes, isWorse); after > 0)
        risks.push_back(
            {phrase("risks", "%n node(s) would have less CPU or memory than {its|their} pods were measured to use.",
                    nullptr, after),
             Tone::Bad});
}

void addAutoscalers(Risks& risks, const PlanAnswer& answer) {
    std::vector<Phrase> keys;
    for (const PlanAnswer::Resized& row : answer.resized)
        if (row.autoscaled)
            keys.emplace_back(row.key);
    if (!keys.empty())
        risks.push_back(
            {phrase("risks", "An autoscaler goes by the requests of these, and would change their replicas: %1.")
                 .with(listOf(std::move(keys))),
             Tone::Warning});
}

void addUseRisks(Risks& risks, const PlanAnswer& answer) {
    std::vector<Phrase> starved;
    std::vector<Phrase> unmeasured;
    bool shrinks = false;
    for (const PlanAnswer::Resized& row : answer.resized) {
        const bool lessCpu = row.after.cpuMilli < row.before.cpuMilli;
        const bool lessMemory = row.after.memory < row.before.memory;
        if ((lessCpu && !row.busyCpu) || (lessMemory && !row.peakMemory))
            unmeasured.emplace_back(row.key);
        else if ((lessCpu && row.after.cpuMilli < row.busyCpu) || (lessMemory && row.after.memory < row.peakMemory))
            starved.emplace_back(row.key);
        shrinks |= (lessCpu && row.busyCpu) || (lessMemory && row.peakMemory);
    }
    if (!starved.empty())
        risks.push_back({phrase("risks", "These would request less than they were measured to use: %1.")
                             .with(listOf(std::move(starved))),
                         Tone::Bad});
    if (!unmeasured.empty())
        risks.push_back({phrase("risks", "These would request less, but their use was not measured: %1.")
                             .with(listOf(std::move(unmeasured))),
                         Tone::Warning});
    if (!shrinks)
        return;
    const MeasuredUse& use = *answer.after.cluster->catalog->use;
    constexpr std::int64_t hour = 3600;
    constexpr std::int64_t day = 24 * hour;
    const std::int64_t span = use.to - use.from;
    if (use.isSnapshot())
        risks.push_back(
            {phrase(
                 "risks",
                 "The new requests rest on one snapshot of use, which misses peaks. Confirm them against a week or two of history first."),
             Tone::Warning});
    else
        risks.push_back({phrase("risks", "The new requests rest on %1 of measured use. A busier season is not in it.")
                             .with(span >= 2 * day ? phrase("risks", "%n day(s)", nullptr, (span + day / 2) / day)
                                                   : phrase("risks", "%n hour(s)", nullptr, (span + hour - 1) / hour)),
                         span < 6 * day ? Tone::Warning : Tone::Plain});
}

void addMoneyRisks(Risks& risks, const PlanAnswer& answer) {
    if (answer.lapsed > 0)
        risks.push_back(
            {phrase("risks", "%n change(s) no longer {applies|apply}, and {is|are} left out.", nullptr, answer.lapsed),
             Tone::Warning});
    const std::int64_t unpriced = std::max(answer.today.cost.unpriced, answer.after.cost.unpriced);
    if (!answer.prices.empty() && unpriced > 0)
        risks.push_back(
            {phrase("risks", "%n node(s) {has|have} no price, and {is|are} in none of the sums.", nullptr, unpriced),
             Tone::Warning});
    if (answer.diff.extraCost.value_or(0) < 0)
        risks.push_back(
            {phrase("risks", "Nodes that are owned, or reserved for a term, save money only once they are given up.")});
}

} // namespace

std::vector<Line> risksOf(const PlanAnswer& answer) {
    Risks risks;
    addOverusedNodes(risks, answer);
    addUseRisks(risks, answer);
    addAutoscalers(risks, answer);
    addPodRisks(risks, answer);
    addLossRisks(risks, answer);
    addTightPools(risks, answer);
    addMoneyRisks(risks, answer);
    sortKeepingTies(risks, [](const Line& risk) {
        return risk.tone == Tone::Bad ? 0 : risk.tone == Tone::Warning ? 1 : risk.tone == Tone::Good ? 3 : 2;
    });
    return risks;
}

} // namespace numascape
