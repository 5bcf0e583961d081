#include "core/planning/money/change_cost.h"
#include "core/planning/money/waste.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/summary.h"
#include "core/questions/json_values.h"
#include "core/questions/money_questions.h"
#include "core/questions/summary_question.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <set>
#include <utility>

namespace numascape {
namespace {

struct CostAnswer {
    struct OfChange {
        Phrase title;
        ChangeCost cost;
    };

    Summary summary; ///< With costs.
    std::vector<Waste> waste;
    std::vector<OfChange> changes;
    std::set<std::string> unpricedTypes;

    const Prices& prices() const { return summary.costs->prices(); }
    const Bill& total() const { return summary.costs->total(); }
    bool knowsUse() const { return summary.census->cluster()->catalog->use != nullptr; }
    Phrase money(std::optional<double> sum) const { return moneyOrNothing(prices(), sum); }
};

ReportTable costsOfGroups(const CostAnswer& answer) {
    const Summary& summary = answer.summary;
    const bool byPool = summary.by.kind == Grouping::Kind::Pool;
    const bool partly = answer.total().nodes.unpriced > 0;
    ReportTable table{"groups",
                      phrase("money", "Who pays"),
                      {headingOf(summary.by), byPool ? phrase("tables", "Nodes") : phrase("column", "Pods"),
                       phrase("money", "A month"), byPool ? phrase("money", "Idle") : phrase("money", "Share")}};
    if (answer.knowsUse())
        table.header.push_back(phrase("money", "Requested, not used"));
    if (partly)
        table.header.push_back(byPool ? phrase("money", "Nodes without a price")
                                      : phrase("money", "Pods without a price"));

    std::vector<std::pair<double, ReportTable::Row>> rows;
    const auto shareOfAll = [&](std::optional<double> sum) {
        const double all = answer.total().nodes.known;
        return sum && all > 0 ? Phrase(Percent{*sum / all}) : Phrase();
    };
    for (const Summary::Group& group : summary.groups) {
        const std::optional<double> cost = summary.costOf(group);
        const auto ifPriced = [&](double sum) { return cost ? answer.money(sum) : Phrase(); };
        const Bill bill = byPool ? summary.costs->of(*group.pool) : Bill();
        std::vector<Phrase> cells{group.name, byPool ? std::ssize(group.pool->nodes) : group.pods.running,
                                  answer.money(cost), byPool ? ifPriced(bill.idle) : shareOfAll(cost)};
        if (answer.knowsUse())
            cells.push_back(ifPriced(group.pods.cost.unused));
        if (partly)
            cells.emplace_back(byPool ? bill.nodes.unpriced : group.pods.cost.unpriced);
        rows.push_back({cost.value_or(-1), {std::move(cells)}});
    }
    if (const double idle = answer.total().idle; !byPool) {
        rows.push_back({idle, {{phrase("money", "(idle)"), {}, answer.money(idle), shareOfAll(idle)}, Tone::Muted}});
        rows.back().second.cells.resize(table.header.size());
    }
    sortKeepingTies(rows, [](const auto& row) { return -row.first; });
    for (auto& [cost, row] : rows)
        table.rows.push_back(std::move(row));
    return table;
}

ReportTable tableOfWaste(const CostAnswer& answer) {
    const bool gpus = answer.summary.allocatable.gpus > 0;
    ReportTable table{"waste",
                      phrase("money", "Waste"),
                      {phrase("money", "Pool or workload"), phrase("money", "What"), phrase("money", "A month"),
                       phrase("column", "CPUs"), phrase("column", "Memory")}};
    if (gpus)
        table.header.push_back(phrase("column", "GPUs"));
    for (const Waste& waste : answer.waste) {
        Amounts amounts = waste.amounts;
        amounts.cpuMilli = nearestMultiple(amounts.cpuMilli, amounts.cpuMilli >= 10'000 ? 1000 : 10);
        const Phrase what = waste.kind == Waste::Kind::Idle ? phrase("money", "idle") : phrase("money", "not used");
        table.rows.push_back({{waste.name, what, answer.money(waste.cost)}, Tone::Plain, waste.node, waste.pod});
        append(table.rows.back().cells, cellsOf(amounts, gpus));
    }
    return table;
}

ReportTable costsOfChanges(const CostAnswer& answer) {
    ReportTable table{
        "changes", phrase("refresh", "Your changes"), {phrase("brief", "Change"), phrase("money", "Cost")}};
    for (const auto& [title, cost] : answer.changes) {
        const Phrase words = describe(cost, answer.prices());
        table.rows.push_back({{title, words.empty() ? phrase("money", "no difference") : words}});
    }
    return table;
}

Chart chartOfWaste(const CostAnswer& answer) {
    constexpr std::size_t most = 8;
    Chart chart{.kind = Chart::Kind::StackedBars,
                .title = phrase("money", "Where most is wasted"),
                .yTitle = phrase("money", "%1 a month").with(answer.prices().currency),
                .series = {{phrase("money", "Idle")}, {phrase("money", "Requested, not used")}}};
    for (const Waste& waste : std::span(answer.waste).first(std::min(most, answer.waste.size()))) {
        const std::int64_t cost = std::llround(waste.cost);
        const bool idle = waste.kind == Waste::Kind::Idle;
        addCategory(chart, waste.name, {idle ? cost : 0, idle ? 0 : cost});
    }
    if (!answer.knowsUse())
        chart.series.pop_back();
    return chart;
}

Report costReport(const CostAnswer& answer) {
    const Bill& total = answer.total();
    const Prices& prices = answer.prices();
    Report report{.title = phrase("money", "What does it cost?"),
                  .headline = {costSentence(*answer.summary.costs)},
                  .tables = {costsOfGroups(answer), tableOfWaste(answer), costsOfChanges(answer)},
                  .charts = {chartOfWaste(answer)}};
    report.remarks.push_back(
        answer.knowsUse()
            ? Line{phrase("money", "Another %1 is requested and not used.").with(prices.money(total.unused))}
            : Line{phrase("money", "No use has been read, so what is requested and not used is unknown."),
                   Tone::Muted});
    if (total.nodes.unpriced > 0)
        warnInHeadline(report, phrase("money", "%n node(s) {has|have} no price: %1.", nullptr, total.nodes.unpriced)
                                   .with(listOf({answer.unpricedTypes.begin(), answer.unpricedTypes.end()})));
    report.assumptions = {
        phrase("money", "A node's cost is divided by weights: %1 for a CPU, %2 for a GiB of memory and %3 for a GPU.")
            .with(prices.weights.cpu, prices.weights.memory, prices.weights.gpu),
        phrase("money", "A pod pays for the larger of its request and its use. What is left is idle."),
        phrase("money", "A month has 730 hours. Storage, network and licences are not counted.")};
    if (answer.knowsUse() && answer.summary.census->cluster()->catalog->use->isSnapshot())
        report.assumptions.push_back(phrase("money", "Use is from one snapshot."));
    addCaveats(report, Caveats::ofRunningPods(*answer.summary.census->cluster()));
    return report;
}

Value costAnswerValue(const CostAnswer& answer) {
    const Summary& summary = answer.summary;
    const auto unusedValue = [&](double sum, bool priced) {
        return priced && answer.knowsUse() ? moneyValue(sum) : Value();
    };
    Value groups = Value::map();
    for (const Summary::Group& group : summary.groups) {
        Value entry = Value::map();
        setCostFields(entry, summary, &group);
        entry.add("unusedCost", unusedValue(group.pods.cost.unused, summary.costOf(group).has_value()));
        groups.add(group.name, std::move(entry));
    }
    Value total = Value::map();
    setCostFields(total, summary, nullptr);
    total.add("unusedCost", unusedValue(answer.total().unused, true));
    Value waste = Value::list();
    for (const Waste& each : answer.waste)
        waste.append(Value::map({{"kind", each.kind == Waste::Kind::Idle ? "idle" : "unused"},
                                 {"name", each.name},
                                 {"cost", moneyValue(each.cost)},
                                 {"amounts", amountsValue(each.amounts)}}));
    Value changes = Value::list();
    for (const auto& [title, cost] : answer.changes)
        changes.append(Value::map(
            {{"title", wordsValue(title)}, {"cost", moneyValue(cost.bill)}, {"claimed", moneyValue(cost.claimed)}}));
    return Value::map({{"currency", nameValue(answer.prices().currency)},
                       {"groups", std::move(groups)},
                       {"total", std::move(total)},
                       {"waste", std::move(waste)},
                       {"changes", std::move(changes)}});
}

Reply answerCost(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const Scenario& scenario = subject.scenario;
    const Grouping by = groupingFrom(arguments, "namespace");
    const NodePrices prices(scenario);
    const auto census = std::make_shared<const Census>(subject.cluster);
    const CostsPtr costs = costsOf(census, prices);
    if (!costs)
        throw InputError(phrase(
            "money", "No node has a price. Add a table of types or pools, with their prices per month or per hour."));
    const auto answer =
        std::make_shared<CostAnswer>(CostAnswer{summaryOf(census, by, costs), wasteOf(*census, *costs)});
    for (NodeIndex node = 0; node < subject.cluster->nodes.size(); ++node)
        if (!costs->billOf(node))
            answer->unpricedTypes.insert(typeOf(*subject.cluster->nodes[node]->spec));
    for (std::size_t index = todayIn(scenario); index < scenario.cursor; ++index) {
        progress.report(index, scenario.cursor);
        if (const Moment& moment = scenario.moments[index]; moment.inEffect())
            answer->changes.push_back({describe(moment.event), costOfChange(scenario.at(index), moment.after, prices)});
    }
    return {costReport(*answer), [answer] { return costAnswerValue(*answer); }};
}

std::vector<Setting::Choice> payerChoices(const Subject& subject) {
    std::vector<Setting::Choice> choices{{"namespace", phrase("column", "Namespace")},
                                         {"pool", phrase("column", "Pool")},
                                         {"workload", phrase("column", "Workload")}};
    for (const Symbol key : groupingLabels(Census(subject.cluster)))
        choices.push_back({"label:" + key.str(), phrase("money", "Label %1").with(key)});
    return choices;
}

} // namespace

Question costQuestion() {
    return {.command = "cost",
            .summary =
                phrase("command", "What does it cost? Divides the nodes' prices among teams, and ranks the waste."),
            .options = {{.name = "by",
                         .valueName = "GROUPS",
                         .help = phrase("command", "namespace (the default), pool, workload or label:KEY."),
                         .field = Option::Field::Choice,
                         .label = phrase("money", "Divide by"),
                         .choices = payerChoices}},
            .answer = answerCost};
}

} // namespace numascape
