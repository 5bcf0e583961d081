#include "core/model/ranges.h"
#include "core/planning/questions/compare.h"
#include "core/planning/questions/report_parts.h"

namespace numascape {

namespace {

using Result = CompareAnswer::Result;

struct Measure {
    Phrase title;
    Range Result::* range;
    Symbol unit;
};

std::vector<Measure> measuresOf(const CompareAnswer& answer) {
    std::vector<Measure> measures{{phrase("compare", "Admitted"), &Result::admitted},
                                  {phrase("compare", "Aligned"), &Result::aligned},
                                  {phrase("compare", "Split"), &Result::split},
                                  {phrase("compare", "Pending"), &Result::pending},
                                  {phrase("column", "Sent to a refusing node"), &Result::misdirected},
                                  {phrase("compare", "Nodes used"), &Result::nodesUsed},
                                  {phrase("column", "Stranded CPUs"), &Result::strandedCpuMilli, resource::cpu},
                                  {phrase("column", "Stranded memory"), &Result::strandedMemory, resource::memory}};
    if (hasGpus(*answer.cluster))
        measures.push_back({phrase("column", "Stranded GPUs"), &Result::strandedGpus});
    return measures;
}

/// The results whose range reaches the low end of the best one, where more is better if `sign` is 1.
std::vector<const Result*> leadersIn(std::vector<const Result*> field, Range Result::* range, int sign) {
    const auto worstCase = [&](const Result* result) {
        return sign > 0 ? (result->*range).low : -(result->*range).high;
    };
    const auto bestCase = [&](const Result* result) {
        return sign > 0 ? (result->*range).high : -(result->*range).low;
    };
    const std::int64_t bar = worstCase(std::ranges::max(field, {}, worstCase));
    std::erase_if(field, [&](const Result* result) { return bestCase(result) < bar; });
    return field;
}

/// A winner is named only where its range is clear of the others': by pods admitted, then aligned, then nodes used.
/// `field` is left with those that lead.
Line compareHeadline(const CompareAnswer& answer, std::vector<const Result*>& field) {
    field = mapped(answer.results, [](const Result& result) { return &result; });
    const auto won = [&](Phrase text, const Range& range) {
        return Line{std::move(text).with(field.front()->title, describe(range), answer.pods.size()), Tone::Good};
    };
    if (field = leadersIn(field, &Result::admitted, 1); field.size() == 1)
        return won(phrase("compare", "\"%1\" admits the most pods: %2 of %3."), field.front()->admitted);
    if (field = leadersIn(field, &Result::aligned, 1); field.size() == 1)
        return won(phrase("compare", "\"%1\" admits as many pods as any, and aligns the most: %2."),
                   field.front()->aligned);
    if (field = leadersIn(field, &Result::nodesUsed, -1); field.size() == 1)
        return won(phrase("compare", "\"%1\" does as well as any, on the fewest nodes: %2."), field.front()->nodesUsed);
    if (field.size() == answer.results.size())
        return {phrase("compare", "No variant is clearly better in pods admitted, pods aligned or nodes used.")};
    const auto quote = [](const Result* result) { return phrase("compare", "\"%1\"").with(result->title); };
    return {
        phrase("compare", "These lead, with no clear difference between them: %1.").with(listOf(mapped(field, quote)))};
}

ReportTable sideBySide(const CompareAnswer& answer) {
    ReportTable table{"variants", phrase("compare", "Side by side"), {phrase("compare", "Measure")}};
    for (const Result& result : answer.results)
        table.header.push_back(result.title);
    for (const Measure& measure : measuresOf(answer)) {
        table.rows.push_back({{measure.title}});
        // Tenths of a CPU are enough, and "7.244" reads as thousands in some languages.
        const std::int64_t grain = measure.unit == resource::cpu ? 100 : 1;
        const auto coarse = [grain](std::int64_t amount) { return nearestMultiple(amount, grain); };
        for (const Result& result : answer.results) {
            const Range& range = result.*measure.range;
            table.rows.back().cells.push_back(describe(Range{coarse(range.low), coarse(range.high)}, measure.unit));
        }
    }
    return table;
}

Phrase describeFate(const CompareAnswer& answer, const Result& result, std::size_t position) {
    const CompareAnswer::Fate& fate = result.fates[position];
    using Kind = CompareAnswer::Fate::Kind;
    switch (fate.kind) {
    case Kind::Split:
        return phrase("compare", "split on %1").with(fate.node);
    case Kind::Shared:
        return phrase("compare", "shared CPUs on %1").with(fate.node);
    case Kind::Aligned:
        return phrase("compare", "aligned on %1").with(fate.node);
    case Kind::Pending:
        break;
    }
    const Phrase* cause = findIn(result.pendingCauses, answer.pods[position].spec);
    return cause ? phrase("compare", "pending: %1").with(*cause) : phrase("compare", "pending");
}

/// Those that fare otherwise come before those that only land elsewhere.
ReportTable changedPods(const CompareAnswer& answer) {
    ReportTable table{
        "changes", phrase("compare", "Pods that change, in the input's order"), {phrase("column", "Pod")}};
    for (const Result& result : answer.results)
        table.header.push_back(result.title);
    for (std::size_t position = 0; position < answer.pods.size(); ++position) {
        const CompareAnswer::Fate& usual = answer.results.front().fates[position];
        if (std::ranges::all_of(answer.results, [&](const Result& result) { return result.fates[position] == usual; }))
            continue;
        ReportTable::Row row{{answer.pods[position].key}, Tone::Muted, {}, answer.pods[position].key};
        for (const Result& result : answer.results) {
            row.cells.push_back(describeFate(answer, result, position));
            if (result.fates[position].kind != usual.kind)
                row.tone = Tone::Plain;
        }
        table.rows.push_back(std::move(row));
    }
    sortKeepingTies(table.rows, [](const ReportTable::Row& row) { return row.tone == Tone::Muted; });
    return table;
}

Chart outcomeChart(const CompareAnswer& answer) {
    using Kind = CompareAnswer::Fate::Kind;
    Chart chart{.kind = Chart::Kind::StackedBars,
                .title = phrase("compare", "How the pods fare, in the input's order"),
                .yTitle = phrase("column", "Pods"),
                .series = {{phrase("compare", "Aligned"), Tone::Good},
                           {phrase("compare", "On shared CPUs"), Tone::Muted},
                           {phrase("compare", "Split"), Tone::Warning},
                           {phrase("compare", "Pending"), Tone::Bad}}};
    for (const Result& result : answer.results) {
        const auto count = [&](Kind kind) {
            return std::ranges::count(result.fates, kind, &CompareAnswer::Fate::kind);
        };
        addCategory(chart, result.title,
                    {count(Kind::Aligned), count(Kind::Shared), count(Kind::Split), count(Kind::Pending)});
    }
    return chart;
}

NodeHeat changeHeat(const CompareAnswer& answer) {
    const Result& variant = answer.results[1];
    std::map<Symbol, std::pair<std::int64_t, std::int64_t>> counts;
    for (std::size_t position = 0; position < answer.pods.size(); ++position) {
        ++counts[answer.results.front().fates[position].node].first;
        ++counts[variant.fates[position].node].second;
    }
    NodeHeat heat{.title = phrase("compare", "Pods with \"%1\"").with(variant.title)};
    for (const NodePtr& node : answer.cluster->nodes) {
        const auto [before, after] = counts[node->name()];
        heat.entries.push_back({node->name(), static_cast<double>(after),
                                phrase("compare", "%1 → %n pod(s)", nullptr, after).with(before),
                                before == after ? Tone::Muted : Tone::Plain});
    }
    return heat;
}

std::vector<Step> stepsToAdopt(const CompareAnswer& answer, const Result& result) {
    std::vector<Step> steps = answer.stepsToEmpty();
    steps.insert(steps.end(), result.setUp.begin(), result.setUp.end());
    for (std::size_t position = 0; position < answer.pods.size(); ++position)
        if (!result.fates[position].node.empty())
            steps.emplace_back(step::Place{answer.pods[position].key, result.fates[position].node});
    return steps;
}

} // namespace

Report reportOf(const CompareAnswer& answer) {
    std::vector<const Result*> leaders;
    Report report{.title = phrase("compare", "Which setting is better?"),
                  .headline = compareHeadline(answer, leaders),
                  .assumptions = {phrase("compare", "Every running and pending pod is placed afresh. One that a node "
                                                    "refuses goes on to the next-best node."),
                                  describe(answer.orders)},
                  .tables = {sideBySide(answer), changedPods(answer)},
                  .charts = {outcomeChart(answer)},
                  .heat = changeHeat(answer)};
    if (!answer.pool.empty()) {
        report.title = phrase("compare", "Which setting is better for %1?").with(answer.pool);
        report.assumptions.front() =
            phrase("compare",
                   "The pods of %1, and the pending ones that it is open to, are placed afresh on its nodes alone. "
                   "One that a node refuses goes on to the next-best node. A scheduler's setting holds for all pools.")
                .with(answer.pool);
    }
    for (const Result* leader : leaders)
        if (leader->misdirected.high > 0)
            warnInHeadline(
                report,
                phrase("compare",
                       "With \"%1\", the real scheduler would send %2 {pod|pods} to a node that refuses {it|them}.",
                       nullptr, leader->misdirected.high)
                    .with(leader->title, describe(leader->misdirected)));
    addCaveats(report, answer.caveats);
    addClusterAssumptions(report, *answer.cluster);
    for (const Result& result : answer.results)
        if (result.booked)
            report.remarks.push_back(
                {phrase("compare", "With \"%1\", the CPUs are booked, but not pinned.").with(result.title),
                 Tone::Warning});
    const auto kept = std::make_shared<const CompareAnswer>(answer);
    for (const Result& result : std::span(kept->results).subspan(1)) {
        if (result.setUp.empty())
            report.remarks.push_back(
                {phrase("compare", "\"%1\" is how the cluster is set up already.").with(result.title), Tone::Muted});
        report.proposals.push_back({phrase("compare", "Switch to %1, and place every pod afresh")
                                        .with(phrase("compare", "\"%1\"").with(result.title)),
                                    [kept, &result] { return stepsToAdopt(*kept, result); }});
    }
    return report;
}

} // namespace numascape
