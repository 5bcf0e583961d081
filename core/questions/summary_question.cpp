#include "core/questions/summary_question.h"

#include "core/model/counted.h"
#include "core/model/ranges.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/load.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/summary.h"
#include "core/questions/json_values.h"
#include "core/questions/money_questions.h"

#include <memory>

namespace numascape {
namespace {

Value usedValue(const UseTotal& used) {
    if (!used.known())
        return {};
    return Value::map({{"cpuMilli", valueOrNull(used.cpuMilli)}, {"memoryBytes", valueOrNull(used.memory)}});
}

void addUseRemarks(Report& report, const Summary& summary) {
    const auto& use = summary.census->cluster()->catalog->use;
    if (!use)
        return;
    for (const Symbol name : {resource::cpu, resource::memory})
        if (const auto used = summary.total.used.of(name))
            report.remarks.push_back({(name == resource::cpu ? phrase("summary", "CPUs in use: %1.")
                                                             : phrase("summary", "Memory in use: %1."))
                                          .with(resource::amount(name, *used))});
    append(report.assumptions, explainUse(*use, summary.total.used));
}

Value podTotalsValue(const PodTotals& pods) {
    return Value::map({{"pods", pods.running},
                       {"pending", pods.pending},
                       {"requested", amountsValue(pods.requested)},
                       {"used", usedValue(pods.used)},
                       {"cost", Value()}});
}

Value summaryValue(const Summary& summary) {
    Value groups = Value::map();
    for (const Summary::Group& group : summary.groups) {
        Value entry = podTotalsValue(group.pods);
        if (group.pool) {
            entry.add("nodes", group.pool->nodes.size());
            entry.add("type", group.pool->type);
            entry.add("allocatable", amountsValue(group.allocatable));
        }
        setCostFields(entry, summary, &group);
        groups.add(group.name, std::move(entry));
    }
    Value total = podTotalsValue(summary.total);
    if (const UseTotal& used = summary.total.used; used.known())
        total.add("use", Value::map({{"snapshot", summary.census->cluster()->catalog->use->isSnapshot()},
                                     {"measuredPods", used.measured},
                                     {"estimatedPods", used.estimated},
                                     {"unknownPods", used.unknown}}));
    setCostFields(total, summary, nullptr);
    total.add("nodes", summary.census->cluster()->nodes.size());
    total.add("allocatable", amountsValue(summary.allocatable));
    return Value::map({{"groups", std::move(groups)},
                       {"total", std::move(total)},
                       {"currency", summary.costs ? nameValue(summary.costs->prices().currency) : Value()}});
}

ReportTable tableOfGroups(const Summary& summary) {
    const bool byPool = summary.by.kind == Grouping::Kind::Pool;
    const bool withGpus = summary.allocatable.gpus > 0;
    ReportTable table{"groups", phrase("summary", "Most CPU first"), {headingOf(summary.by)}};
    if (byPool)
        append(table.header, {phrase("column", "Type"), phrase("tables", "Nodes"), phrase("column", "Pods")});
    else
        append(table.header, {phrase("column", "Pods"), phrase("column", "Pending")});
    append(table.header, {phrase("column", "CPU requests"), phrase("column", "CPU %"),
                          phrase("column", "Memory requests"), phrase("column", "Memory %")});
    if (withGpus)
        table.header.push_back(phrase("column", "GPU requests"));
    if (summary.total.used.known())
        append(table.header, {phrase("use", "CPU used"), phrase("use", "Memory used")});
    if (summary.costs)
        table.header.push_back(phrase("money", "Cost a month"));

    auto groups = mapped(summary.groups, [](const Summary::Group& group) { return &group; });
    sortKeepingTies(groups, [](const Summary::Group* group) { return -group->pods.requested.cpuMilli; });
    for (const Summary::Group* group : groups) {
        const Amounts& asked = group->pods.requested;
        const Amounts& whole = byPool ? group->allocatable : summary.allocatable;
        std::vector<Phrase> cells{group->name};
        if (byPool)
            append(cells, {group->pool->type, group->pool->nodes.size(), group->pods.running});
        else
            append(cells, {group->pods.running, group->pods.pending});
        append(cells, {Millicores{asked.cpuMilli}, requestedShare(asked.cpuMilli, whole.cpuMilli), Bytes{asked.memory},
                       requestedShare(asked.memory, whole.memory)});
        if (withGpus)
            cells.emplace_back(asked.gpus);
        if (summary.total.used.known())
            append(cells,
                   {amountUsed(group->pods.used, resource::cpu), amountUsed(group->pods.used, resource::memory)});
        if (summary.costs)
            cells.push_back(moneyOrNothing(summary.costs->prices(), summary.costOf(*group)));
        table.rows.push_back({std::move(cells)});
    }
    return table;
}

Report summaryReport(const Summary& summary) {
    const Cluster& cluster = *summary.census->cluster();
    const Amounts& asked = summary.total.requested;
    Report report{.title = phrase("summary", "Who asks for what?"), .tables = {tableOfGroups(summary)}};
    report.headline.text = phrase("summary", "%n running pod(s) on %1: %2 of %3 and %4 of %5 are requested.", nullptr,
                                  summary.total.running)
                               .with(phrase("summary", "%n node(s)", nullptr, std::ssize(cluster.nodes)),
                                     Millicores{asked.cpuMilli}, countedCpus(Millicores{summary.allocatable.cpuMilli}),
                                     Bytes{asked.memory}, Bytes{summary.allocatable.memory});
    if (summary.costs)
        report.remarks.push_back({costSentence(*summary.costs)});
    if (const std::int64_t unpriced = summary.costs ? summary.costs->total().nodes.unpriced : 0; unpriced > 0)
        report.remarks.push_back(
            {phrase("risks", "%n node(s) {has|have} no price, and {is|are} in none of the sums.", nullptr, unpriced),
             Tone::Warning});
    if (summary.total.pending > 0)
        report.remarks.push_back(
            {phrase("summary", "The requests of %n pending pod(s) are not counted.", nullptr, summary.total.pending)});
    if (summary.groups.size() == 1 && summary.groups.front().name == unlabelled)
        warnInHeadline(report, phrase("summary", "Nothing has the label %1.").with(summary.by.label));
    addUseRemarks(report, summary);
    addCaveats(report, Caveats::ofAllPods(cluster));
    return report;
}

Reply answerSummary(const Arguments& arguments, const Subject& subject, Progress& /*progress*/) {
    const auto census = std::make_shared<const Census>(subject.cluster);
    const auto summary = std::make_shared<const Summary>(
        summaryOf(census, groupingFrom(arguments, "pool"), costsOf(census, NodePrices(subject.scenario))));
    return {summaryReport(*summary), [summary] { return summaryValue(*summary); }};
}

} // namespace

Grouping groupingFrom(const Arguments& arguments, const char* fallback) {
    constexpr std::string_view labelPrefix = "label:";
    const std::string given = arguments.has("by") ? arguments.text("by") : fallback;
    if (given == "pool")
        return {Grouping::Kind::Pool};
    if (given == "namespace")
        return {Grouping::Kind::Namespace};
    if (given == "workload")
        return {Grouping::Kind::Workload};
    if (given.starts_with(labelPrefix) && given.size() > labelPrefix.size())
        return {Grouping::Kind::Label, Symbol(given.substr(labelPrefix.size()))};
    throw UsageError{phrase("summary", "--by takes pool, namespace, workload or label:KEY, not \"%1\"").with(given)};
}

Phrase headingOf(const Grouping& by) {
    switch (by.kind) {
    case Grouping::Kind::Pool:
        return phrase("column", "Pool");
    case Grouping::Kind::Namespace:
        return phrase("column", "Namespace");
    case Grouping::Kind::Workload:
        return phrase("column", "Workload");
    case Grouping::Kind::Label:
        break;
    }
    return by.label;
}

void setCostFields(Value& entry, const Summary& summary, const Summary::Group* group) {
    if (group && !group->pool) {
        entry.set("cost", moneyValue(summary.costOf(*group)));
        entry.set("unpricedPods", summary.costs ? group->pods.cost.unpriced : group->pods.running);
        return;
    }
    const std::size_t nodes = group ? group->pool->nodes.size() : summary.census->cluster()->nodes.size();
    const Bill bill = !summary.costs ? Bill() : group ? summary.costs->of(*group->pool) : summary.costs->total();
    entry.set("cost", moneyValue(bill.nodes.ofPriced()));
    entry.set("idleCost", bill.nodes.priced > 0 ? moneyValue(bill.idle) : Value());
    entry.set("unpricedNodes", static_cast<std::int64_t>(nodes) - bill.nodes.priced);
}

Question summaryQuestion() {
    return {.command = "summary",
            .summary = phrase("command", "Who asks for what? Adds up the pods by pool, namespace, workload or label."),
            .options = {{"by", "GROUPS", phrase("command", "pool (the default), namespace, workload or label:KEY.")}},
            .answer = answerSummary};
}

} // namespace numascape
