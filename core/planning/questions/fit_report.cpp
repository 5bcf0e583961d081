#include "core/model/counted.h"
#include "core/model/ranges.h"
#include "core/planning/pod_edits.h"
#include "core/planning/questions/fit.h"
#include "core/planning/questions/report_parts.h"

#include <numeric>

namespace numascape {

namespace {

Phrase nameOfMix(const FitQuery& query) {
    if (query.mix.size() == 1)
        return query.mix.front().pod.shortName();
    return listOf(mapped(query.mix, [](const FitQuery::Part& part) {
        return phrase("report", "%1 × %2").with(part.count, part.pod.shortName());
    }));
}

Line fitHeadline(const FitAnswer& answer) {
    const std::int64_t count = answer.admitted;
    Phrase text;
    if (answer.capped)
        text = phrase("fit", "At least %n more pod(s) would run; counting stopped there.", nullptr, count);
    else if (answer.forbidden)
        text = phrase("fit", "%n more pod(s) would run; the API server refuses the next: %1.", nullptr, count)
                   .with(answer.forbidden->brief);
    else if (answer.scheduler > count)
        text = phrase("fit", "%n more pod(s) would run, though the scheduler alone would bind %1.", nullptr, count)
                   .with(answer.scheduler);
    else
        text = phrase("fit", "%n more pod(s) would run.", nullptr, count);
    return {std::move(text), count == 0 ? Tone::Bad : answer.scheduler > count ? Tone::Warning : Tone::Good};
}

Phrase describeStranded(const Amounts& left, bool withGpus) {
    const Phrase cpus = left.cpuMilli % 1000 == 0 ? phrase("kubelet", "%n CPU(s)", nullptr, left.cpuMilli / 1000)
                                                  : countedCpus({left.cpuMilli});
    if (!withGpus)
        return phrase("fit", "Left stranded: %1 and %2 of memory.").with(cpus, Bytes{left.memory});
    return phrase("fit", "Left stranded: %1, %2 of memory and %3.")
        .with(cpus, Bytes{left.memory}, phrase("kubelet", "%n GPU(s)", nullptr, left.gpus));
}

Tone toneOfFit(const FitAnswer::OnNode& entry) {
    if (entry.refuses)
        return Tone::Warning;
    return entry.admitted > 0 ? Tone::Plain : Tone::Muted;
}

ReportTable fitByNodeTable(const FitAnswer& answer, bool gpus) {
    ReportTable table{"nodes",
                      phrase("fit", "Node by node"),
                      {phrase("column", "Node"), phrase("column", "Scheduler binds"), phrase("column", "Would run"),
                       phrase("column", "Limit"), phrase("column", "Stranded CPUs"),
                       phrase("column", "Stranded memory")}};
    if (gpus)
        table.header.push_back(phrase("column", "Stranded GPUs"));
    std::vector<NodeIndex> order(answer.nodes.size());
    std::iota(order.begin(), order.end(), 0);
    sortKeepingTies(order, [&](NodeIndex index) {
        return std::pair(-answer.nodes[index].admitted, -answer.nodes[index].scheduler);
    });
    for (const NodeIndex index : order) {
        const FitAnswer::OnNode& entry = answer.nodes[index];
        const Symbol name = answer.cluster->nodes[index]->name();
        std::vector<Phrase> cells{
            name, entry.scheduler, entry.admitted,
            entry.refuses ? phrase("verdict", "refused with %1: %2").with(entry.reason, entry.limit) : entry.limit};
        append(cells, cellsOf(entry.stranded, gpus));
        table.rows.push_back({std::move(cells), toneOfFit(entry), name});
    }
    return table;
}

/// Tells phrases apart, in any language: "taint gpu" is another limit than "taint dedicated".
std::string wordsIn(const Phrase& text) {
    std::string words;
    if (const auto* sentence = std::get_if<Phrase::Template>(&text.content))
        words = sentence->english;
    if (const auto* name = std::get_if<std::string>(&text.content))
        words = *name;
    for (const Phrase& operand : text.operands)
        words.append("\n").append(wordsIn(operand));
    return words;
}

Chart limitsChart(const FitAnswer& answer) {
    std::map<std::string, std::pair<std::int64_t, Phrase>> byReason;
    for (const FitAnswer::OnNode& entry : answer.nodes)
        if (!entry.limit.empty())
            ++byReason.try_emplace(wordsIn(entry.limit), 0, entry.limit).first->second.first;
    auto limits = mapped(byReason, [](const auto& reason) { return reason.second; });
    sortKeepingTies(limits, [](const auto& counted) { return -counted.first; });
    Chart chart{.title = phrase("fit", "What limits the nodes"),
                .yTitle = phrase("column", "Nodes"),
                .series = {{phrase("column", "Nodes")}}};
    for (const auto& [count, words] : limits)
        addCategory(chart, words, {count});
    return chart;
}

void addCurve(Report& report, const FitAnswer& answer) {
    ReportTable table{
        "curve",
        phrase("fit", "Count against pod size"),
        {phrase("fit", "CPUs per pod"), phrase("column", "Scheduler binds"), phrase("column", "Would run")}};
    Chart chart{.kind = Chart::Kind::Lines,
                .title = table.title,
                .xTitle = table.header[0],
                .yTitle = phrase("column", "Pods"),
                .series = {{table.header[1], Tone::Muted}, {table.header[2], Tone::Good}}};
    for (const FitAnswer::Point& point : answer.curve) {
        table.rows.push_back({{Millicores{point.cpuMilli}, point.scheduler, point.admitted},
                              point.admitted < point.scheduler ? Tone::Warning : Tone::Plain});
        chart.xs.push_back(static_cast<double>(point.cpuMilli) / 1000);
        chart.series[0].values.push_back(static_cast<double>(point.scheduler));
        chart.series[1].values.push_back(static_cast<double>(point.admitted));
    }
    for (const int size : commonNumaSizes(*answer.cluster))
        chart.marks.push_back({static_cast<double>(size), phrase("fit", "one NUMA node")});
    report.tables.push_back(std::move(table));
    report.charts.push_back(std::move(chart));
}

std::vector<Step> stepsToAddCopies(const FitAnswer& answer) {
    PodCopier copier(*answer.cluster);
    step::AddPods copies;
    std::vector<Step> steps(1);
    for (const NodeIndex index : answer.placements) {
        copies.pods.push_back(copier.copyOf(answer.podAt(std::ssize(copies.pods))));
        steps.emplace_back(step::Place{copies.pods.back().key, answer.cluster->nodes[index]->name()});
    }
    steps.front() = std::move(copies);
    return steps;
}

} // namespace

Report reportOf(const FitAnswer& answer) {
    const bool gpus = hasGpus(*answer.cluster);
    Report report{.title = phrase("fit", "How many more of %1 fit?").with(nameOfMix(answer.query)),
                  .headline = fitHeadline(answer),
                  .tables = {fitByNodeTable(answer, gpus)},
                  .heat = {.title = phrase("fit", "More pods that would run")}};
    addCaveats(report, answer.caveats);
    if (answer.forbidden)
        report.remarks.push_back({answer.forbidden->cause, Tone::Warning});
    else if (!answer.obstacle.empty())
        report.remarks.push_back({answer.obstacle, Tone::Bad});
    if (const auto& second = answer.withEvictions; second && second->evicted > 0)
        report.remarks.push_back(
            {phrase("fit", "With preemption %1 would run. That relies on evicting %n pod(s) of lower priority.",
                    nullptr, second->evicted)
                 .with(second->admitted),
             Tone::Warning});
    else if (second)
        report.remarks.push_back({phrase("fit", "Preemption would make room for no more."), Tone::Muted});
    if (answer.query.mix.size() > 1) {
        report.remarks.push_back(
            {phrase("fit", "That is %n whole set(s).", nullptr, answer.admitted / answer.podsPerSet())});
        report.assumptions.push_back(phrase("fit", "The pods of the mix are placed in turn, until one finds no node."));
    }
    if (!answer.forbidden)
        report.remarks.push_back({describeStranded(answer.stranded, gpus)});
    report.assumptions.push_back(phrase("fit", "Pending pods are not placed first."));
    addClusterAssumptions(report, *answer.cluster);

    // Where even the smallest size fits nowhere, there is no curve to draw.
    if (answer.curve.size() > 1)
        addCurve(report, answer);
    if (!answer.forbidden)
        report.charts.push_back(limitsChart(answer));
    for (NodeIndex index = 0; index < answer.nodes.size(); ++index) {
        const FitAnswer::OnNode& entry = answer.nodes[index];
        Phrase caption = entry.admitted > 0 ? phrase("fit", "%n more", nullptr, entry.admitted) : entry.limit;
        if (entry.scheduler > entry.admitted)
            caption = phrase("fit", "%1 more, not %2").with(entry.admitted, entry.scheduler);
        report.heat.entries.push_back({answer.cluster->nodes[index]->name(), static_cast<double>(entry.admitted),
                                       std::move(caption), toneOfFit(entry)});
    }
    if (answer.admitted > 0)
        report.proposals.push_back({phrase("event", "Add %n pod(s)", nullptr, answer.admitted),
                                    [answer] { return stepsToAddCopies(answer); }});
    return report;
}

} // namespace numascape
