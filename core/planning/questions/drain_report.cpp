#include "core/planning/daemons.h"
#include "core/planning/questions/drain.h"
#include "core/planning/questions/report_parts.h"

namespace numascape {

namespace {

void addDrainAssumptions(Report& report, const Cluster& cluster) {
    report.assumptions.push_back(phrase("drain", "Room is sought for every pod but a DaemonSet's or a static one, "
                                                 "ahead of the pending pods."));
    if (!cluster.catalog->disruptionBudgets.empty())
        report.assumptions.push_back(phrase(
            "drain",
            "A pod is blocked if its disruption budget would hold it even with every replacement ready at once."));
    addClusterAssumptions(report, cluster);
}

void addUnowned(Report& report, std::int64_t pods) {
    if (pods > 0)
        warnInHeadline(report,
                       phrase("drain",
                              "%n pod(s) {has|have} no controller, and would be gone until created again by hand.",
                              nullptr, pods));
}

/// Null for a pod that is not blocked.
const BlockedPod* findBlocked(const DrainAnswer& answer, const Pod& pod) {
    const auto found =
        std::ranges::lower_bound(answer.blocked, pod.key, {}, [](const BlockedPod& each) { return each.pod.key; });
    return found != answer.blocked.end() && found->pod.key == pod.key ? &*found : nullptr;
}

ReportTable fateTable(const DrainAnswer& answer) {
    ReportTable table{
        "pods",
        phrase("drain", "Where the pods go"),
        {phrase("column", "Pod"), phrase("column", "From"), phrase("column", "To"), phrase("column", "Result")}};
    for (const DrainAnswer::Fate& fate : answer.fates) {
        Line result{phrase("drain", "moved")};
        const BlockedPod* blocked = findBlocked(answer, fate.pod);
        const Symbol to = blocked ? Symbol() : fate.to;
        if (blocked && fate.to.empty())
            result = {phrase("drain", "blocked: %1. It would also be stranded: %2").with(blocked->why, fate.why),
                      Tone::Bad};
        else if (blocked)
            result = {phrase("drain", "blocked: %1").with(blocked->why), Tone::Bad};
        else if (fate.to.empty())
            result = {phrase("drain", "stranded: %1").with(fate.why), Tone::Bad};
        else if (hasNoController(fate.pod))
            result = {phrase("drain", "deleted: it has no controller, but would fit there"), Tone::Warning};
        else if (!fate.why.empty())
            result = {phrase("verdict", "admitted, but split: %1").with(fate.why), Tone::Warning};
        else if (fate.misdirected)
            result = {phrase("drain", "moved, but the scheduler's first choice refuses it"), Tone::Warning};
        table.rows.push_back({{fate.pod.key, fate.from, to, std::move(result.text)},
                              result.tone,
                              to.empty() ? fate.from : to,
                              fate.pod.key});
    }
    sortKeepingTies(table.rows, [](const ReportTable::Row& row) { return -static_cast<int>(row.tone); });
    return table;
}

void addArrivals(Report& report, const DrainAnswer& answer) {
    std::map<Symbol, std::int64_t> arriving;
    std::map<Symbol, std::int64_t> stranded;
    for (const NodeIndex index : answer.nodes)
        stranded[answer.cluster->nodes[index]->name()] = 0;
    std::map<Symbol, std::int64_t> blocked;
    for (const DrainAnswer::Fate& fate : answer.fates) {
        if (findBlocked(answer, fate.pod))
            ++blocked[fate.from];
        else if (fate.to.empty() || !hasNoController(fate.pod))
            ++(fate.to.empty() ? stranded[fate.from] : arriving[fate.to]);
    }

    report.heat.title = phrase("drain", "Pods that arrive");
    for (const auto& [node, count] : arriving)
        report.heat.entries.push_back(
            {node, static_cast<double>(count), phrase("drain", "+%n pod(s)", nullptr, count)});
    for (const auto& [node, count] : stranded) {
        if (count > 0)
            report.heat.entries.push_back({node, 0, phrase("drain", "%n stranded", nullptr, count), Tone::Bad});
        else if (blocked.contains(node))
            report.heat.entries.push_back({node, 0, phrase("drain", "%n blocked", nullptr, blocked[node]), Tone::Bad});
        else
            report.heat.entries.push_back({node, 0, phrase("drain", "drained"), Tone::Muted});
    }
    std::ranges::sort(report.heat.entries, {}, &NodeHeat::Entry::node);

    std::vector<std::pair<Symbol, std::int64_t>> busiest(arriving.begin(), arriving.end());
    sortKeepingTies(busiest, [](const auto& counted) { return -counted.second; });
    Chart chart{.title = report.heat.title, .yTitle = phrase("column", "Pods"), .series = {{phrase("column", "Pods")}}};
    for (const auto& [node, count] : busiest)
        addCategory(chart, node, {count});
    if (!busiest.empty())
        report.charts.push_back(std::move(chart));
}

std::vector<Step> stepsToDrain(const DrainAnswer& answer) {
    step::EditNodes cordon;
    for (const NodeIndex index : answer.nodes)
        cordon.nodes.emplace_back(*answer.cluster->nodes[index]->spec).unschedulable = true;
    std::vector<Step> steps{std::move(cordon)};
    for (const DrainAnswer::Fate& fate : answer.fates)
        if (!findBlocked(answer, fate.pod))
            steps.emplace_back(step::Remove{fate.pod.key});
    for (const DrainAnswer::Fate& fate : answer.fates)
        if (!fate.to.empty() && !hasNoController(fate.pod) && !findBlocked(answer, fate.pod))
            steps.emplace_back(step::Place{fate.pod.key, fate.to});
    return steps;
}

void addAnswerWithEvictions(Report& report, const DrainAnswer& answer, const Phrase& what) {
    const WithEvictions& second = *answer.withEvictions;
    const std::int64_t victims = std::ssize(second.evictions);
    if (victims > 0)
        report.remarks.push_back(
            {(second.stranded.empty()
                  ? phrase("drain",
                           "With preemption none is stranded, but %n pod(s) of lower priority would be evicted.",
                           nullptr, victims)
                  : phrase("drain",
                           "With preemption, %n pod(s) of lower priority would be evicted, and %1 still stranded.",
                           nullptr, victims))
                 .with(second.stranded.size()),
             Tone::Warning});
    addEvictions(report, second);
    // The second answer counts on every pod leaving and coming back.
    if (victims == 0 || !answer.unowned().empty() || !answer.blocked.empty())
        return;
    report.proposals.push_back(
        {phrase("drain", "Drain %1, and evict %n pod(s)", nullptr, victims).with(what), [answer] {
             std::vector<Step> steps = stepsToDrain(answer);
             std::erase_if(steps, [](const Step& each) { return std::holds_alternative<step::Place>(each); });
             std::ranges::copy(answer.withEvictions->steps, std::back_inserter(steps));
             return steps;
         }});
}

Tone toneOfLoss(const LossAnswer::Loss& loss) {
    if (!loss.stranded.empty())
        return Tone::Bad;
    return loss.misdirected + loss.unowned > 0 || !loss.blocked.empty() ? Tone::Warning : Tone::Plain;
}

Phrase captionOfLoss(const LossAnswer::Loss& loss) {
    if (!loss.stranded.empty())
        return phrase("drain", "%n stranded", nullptr, std::ssize(loss.stranded));
    if (!loss.blocked.empty())
        return phrase("drain", "%n blocked", nullptr, std::ssize(loss.blocked));
    return loss.misdirected > 0 ? phrase("drain", "%1 refused at first").with(loss.misdirected)
                                : phrase("drain", "can be lost");
}

/// Adds the budgets to the headline and to the table of losses, if any blocks a drain.
void addBlockedLosses(Report& report, const LossAnswer& answer) {
    std::vector<BlockedPod> blocked;
    std::int64_t held = 0;
    for (const LossAnswer::Loss& loss : answer.losses) {
        std::ranges::copy(loss.blocked, std::back_inserter(blocked));
        held += loss.blocked.empty() ? 0 : 1;
    }
    if (held == 0)
        return;
    ReportTable& table = report.tables.front();
    if (answer.losses.front().stranded.empty()) {
        report.headline = {phrase("drain", "Whichever one fails, there is room elsewhere for its pods.")};
        table.header.pop_back(); // The first stranded pod.
        for (ReportTable::Row& row : table.rows)
            row.cells.pop_back();
    }
    warnInHeadline(report, phrase("drain", "%1 of %2 cannot be drained, because of %3.")
                               .with(held, answer.losses.size(), nameBudgets(budgetsOf(blocked))));
    constexpr std::ptrdiff_t afterStranded = 2;
    table.header.insert(table.header.begin() + afterStranded, phrase("column", "Blocked"));
    table.header.push_back(phrase("column", "Disruption budget"));
    for (std::size_t row = 0; row < answer.losses.size(); ++row) {
        const std::vector<Symbol> budgets = budgetsOf(answer.losses[row].blocked);
        std::vector<Phrase>& cells = table.rows[row].cells;
        cells.emplace(cells.begin() + afterStranded, answer.losses[row].blocked.size());
        cells.push_back(listOf({budgets.begin(), budgets.end()}));
    }

    Chart& chart = report.charts.front();
    Chart::Series staying{phrase("column", "Blocked"), Tone::Warning};
    for (std::size_t row = 0; row < chart.categories.size(); ++row) {
        double& moved = chart.series.back().values[row];
        moved -= staying.values.emplace_back(std::min(moved, static_cast<double>(answer.losses[row].blocked.size())));
    }
    chart.series.insert(chart.series.end() - 1, std::move(staying));
}

} // namespace

Report reportOf(const DrainAnswer& answer) {
    const Phrase what = answer.nodes.size() == 1 ? Phrase(answer.cluster->nodes[answer.nodes.front()]->name())
                                                 : phrase("drain", "%n node(s)", nullptr, std::ssize(answer.nodes));
    const std::int64_t pods = std::ssize(answer.fates);
    const std::int64_t unowned = std::ssize(answer.unowned());
    Report report{.title = phrase("drain", "Can we lose %1?").with(what), .tables = {fateTable(answer)}};
    if (const std::int64_t stranded = answer.stranded(); stranded > 0)
        report.headline = {phrase("drain", "No: %1 of %n pod(s) would be stranded.", nullptr, pods).with(stranded),
                           Tone::Bad};
    else if (!answer.blocked.empty())
        report.headline = {phrase("drain", "No: there is room elsewhere, but the drain would never finish."),
                           Tone::Bad};
    else if (pods == 0)
        report.headline = {phrase("drain", "Yes: no pod has to move."), Tone::Good};
    else if (unowned > 0)
        report.headline = {phrase("drain", "There is room elsewhere for {its pod|all %n pods}.", nullptr, pods)};
    else
        report.headline = {phrase("drain", "Yes: %n pod(s) would move, and none is stranded.", nullptr, pods),
                           Tone::Good};
    if (!answer.blocked.empty())
        warnInHeadline(report, phrase("drain", "%n pod(s) {is|are} blocked by %1.", nullptr, std::ssize(answer.blocked))
                                   .with(nameBudgets(budgetsOf(answer.blocked))));
    addUnowned(report, unowned);
    addMisdirected(report, answer.misdirected());
    addCaveats(report, answer.caveats);
    if (!answer.staying.empty())
        report.remarks.push_back({phrase("drain", "%n DaemonSet, static or ending pod(s) {stays|stay} behind.", nullptr,
                                         std::ssize(answer.staying)),
                                  Tone::Muted});
    addDrainAssumptions(report, *answer.cluster);
    addArrivals(report, answer);
    Phrase action =
        answer.blocked.empty() ? phrase("drain", "Drain %1") : phrase("drain", "Drain %1, except for the blocked pods");
    report.proposals.push_back({std::move(action).with(what), [answer] { return stepsToDrain(answer); }});
    if (answer.withEvictions)
        addAnswerWithEvictions(report, answer, what);
    return report;
}

Report reportOf(const LossAnswer& answer) {
    const bool byNode = answer.query.groupLabel.empty();
    const Phrase moved = phrase("column", "Moved");
    const Phrase stranded = phrase("column", "Stranded");
    Report report{.title = byNode ? phrase("drain", "Can we lose any one node?")
                                  : phrase("drain", "Can we lose any one %1?").with(answer.query.groupLabel),
                  .heat = {.title = phrase("drain", "Pods stranded if it is lost"), .moreIsBetter = false}};
    ReportTable table{"losses",
                      phrase("drain", "Worst first"),
                      {byNode ? phrase("column", "Node") : Phrase(answer.query.groupLabel), stranded, moved,
                       phrase("column", "Sent to a refusing node"), phrase("column", "First stranded pod")}};
    Chart chart{.kind = Chart::Kind::StackedBars,
                .title = table.title,
                .yTitle = phrase("column", "Pods"),
                .series = {{stranded, Tone::Bad}, {moved, Tone::Good}}};
    std::int64_t unsafe = 0;
    std::int64_t unowned = 0;
    const std::int64_t misdirected = answer.mostMisdirected();
    if (misdirected > 0)
        chart.series.push_back({phrase("column", "Sent to a refusing node"), Tone::Warning});
    for (const LossAnswer::Loss& loss : answer.losses) {
        const std::int64_t count = std::ssize(loss.stranded);
        const Symbol first = count > 0 ? loss.stranded.front().key : Symbol();
        unsafe += count > 0 ? 1 : 0;
        unowned += loss.unowned;
        table.rows.push_back({{loss.name, count, loss.moved, loss.misdirected, first},
                              toneOfLoss(loss),
                              answer.cluster->nodes[loss.nodes.front()]->name(),
                              first});
        if (const std::int64_t refused = std::min(loss.misdirected, loss.moved); misdirected > 0)
            addCategory(chart, loss.name, {count, loss.moved - refused, refused});
        else
            addCategory(chart, loss.name, {count, loss.moved});
        for (const NodeIndex index : loss.nodes)
            report.heat.entries.push_back({answer.cluster->nodes[index]->name(), static_cast<double>(count),
                                           captionOfLoss(loss), toneOfLoss(loss)});
    }
    std::ranges::sort(report.heat.entries, {}, &NodeHeat::Entry::node);
    report.tables.push_back(std::move(table));
    report.charts.push_back(std::move(chart));

    const LossAnswer::Loss& worst = answer.losses.front();
    if (unsafe > 0)
        report.headline = {phrase("drain", "No: %1 of %2 cannot be lost. The worst, %3, strands %n pod(s).", nullptr,
                                  std::ssize(worst.stranded))
                               .with(unsafe, answer.losses.size(), worst.name),
                           Tone::Bad};
    else
        report.headline = {unowned > 0 ? phrase("drain", "Whichever one is lost, there is room elsewhere for its pods.")
                                       : phrase("drain", "Yes: whichever one is lost, no pod is stranded."),
                           Tone::Good};
    addBlockedLosses(report, answer);
    addUnowned(report, unowned);
    addMisdirected(report, misdirected, describeMisdirectedByLoss(misdirected));
    addCaveats(report, answer.caveats);
    if (const auto proven = std::ranges::count(answer.losses, true, &LossAnswer::Loss::proven); proven > 0)
        report.assumptions.push_back(phrase(
            "drain",
            "In %n case(s) so many other nodes take each pod that none can be stranded or refused, so the pods were not placed one by one.",
            nullptr, proven));
    addDrainAssumptions(report, *answer.cluster);
    return report;
}

} // namespace numascape
