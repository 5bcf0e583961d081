#include "core/model/change_phrase.h"
#include "core/planning/load.h"
#include "core/planning/money/plan.h"
#include "core/planning/questions/report_parts.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace numascape {
namespace {

using PlanFigures = DiffAnswer::Figures;

template <typename Unit, typename Number>
Phrase fromTo(Number before, Number after) {
    return before == after ? Phrase(Unit{after}) : changePhrase(Unit{before}, Unit{after});
}

Phrase nodesPhrase(std::int64_t count) {
    return phrase("summary", "%n node(s)", nullptr, count);
}

std::vector<Phrase> actionsOf(const PlanAnswer& answer) {
    const bool measured = std::ranges::all_of(
        answer.resized, [](const PlanAnswer::Resized& row) { return row.busyCpu || row.peakMemory; });
    const std::int64_t resized = std::ssize(answer.resized);
    std::vector<Phrase> actions;
    if (resized > 0)
        actions.push_back(measured ? phrase("brief", "right-size %n workload(s)", nullptr, resized)
                                   : phrase("brief", "resize %n workload(s)", nullptr, resized));
    if (!answer.removed.empty())
        actions.push_back(phrase("brief", "remove %n node(s)", nullptr, std::ssize(answer.removed)));
    if (answer.added > 0)
        actions.push_back(phrase("brief", "add %n node(s)", nullptr, answer.added));
    if (answer.retyped > 0)
        actions.push_back(phrase("brief", "give %n node(s) another type", nullptr, answer.retyped));
    if (!answer.others.empty())
        actions.push_back(actions.empty()
                              ? phrase("brief", "make %n change(s)", nullptr, std::ssize(answer.others))
                              : phrase("brief", "make %n other change(s)", nullptr, std::ssize(answer.others)));
    return actions;
}

Line planHeadline(const PlanAnswer& answer) {
    const std::vector<Phrase> actions = actionsOf(answer);
    if (actions.empty())
        return {phrase("brief", "No change is planned.")};
    const double extra = answer.diff.extraCost.value_or(0);
    const Money sum = answer.prices.money(std::abs(extra));
    const Phrase lead = extra < 0   ? phrase("brief", "Save %1 a month: %2.").with(sum, listOf(actions))
                        : extra > 0 ? phrase("brief", "For %1 more a month: %2.").with(sum, listOf(actions))
                                    : phrase("brief", "The plan: %1.").with(listOf(actions));
    const std::int64_t before = answer.diff.total.before.pending;
    const std::int64_t pending = answer.diff.total.after.pending;
    const bool strands = std::ranges::any_of(answer.diff.workloads, [](const DiffAnswer::Row& workload) {
        return workload.after.pending > workload.before.pending;
    });
    const Phrase outcome =
        strands        ? phrase("brief", "%n pod(s) would then find no node.", nullptr, pending)
        : pending == 0 ? phrase("brief", "Every pod then has a node.")
        : pending == before
            ? phrase("brief", "Every pod that moves finds a node; %n {pod stays|pods stay} pending, as today.", nullptr,
                     pending)
            : phrase("brief", "Every pod that moves finds a node; %n {pod stays|pods stay} pending, against %1 today.",
                     nullptr, pending)
                  .with(before);
    return {phrase("remedies", "%1 %2").with(lead, outcome), strands ? Tone::Bad : Tone::Good};
}

std::vector<KeyFigure> keyFiguresOf(const PlanAnswer& answer, bool changed) {
    const Prices& prices = answer.prices;
    const auto figureOf = [&](Phrase title, const PlanAnswer::State& state) -> KeyFigure {
        const Phrase nodes = nodesPhrase(std::ssize(state.cluster->nodes));
        if (state.cost.priced == 0 && (state.cost.unpriced > 0 || prices.empty()))
            return {std::move(title), nodes, phrase("money", "cost unknown")};
        return {std::move(title), describeCost(state.cost, prices), phrase("brief", "a month, for %1").with(nodes)};
    };
    std::vector<KeyFigure> figures{figureOf(phrase("brief", "Today"), answer.today)};
    if (!changed)
        return figures;
    figures.push_back(figureOf(phrase("diff", "After"), answer.after));
    if (prices.empty())
        return figures;
    if (!answer.diff.extraCost) {
        figures.push_back(
            {phrase("brief", "Saving"), phrase("money", "unknown"), phrase("brief", "some nodes have no price")});
        return figures;
    }
    const double extra = *answer.diff.extraCost;
    const double today = answer.today.cost.whole().value_or(0);
    const Money yearly = prices.money(12 * std::abs(extra));
    figures.push_back(
        {extra > 0 ? phrase("brief", "Extra cost") : phrase("brief", "Saving"), prices.money(std::abs(extra)),
         extra == 0  ? phrase("brief", "the nodes cost the same")
         : today > 0 ? phrase("brief", "a month (%1), or %2 a year").with(Percent{std::abs(extra) / today}, yearly)
                     : phrase("brief", "a month, or %1 a year").with(yearly),
         extra < 0 ? Tone::Good : Tone::Plain});
    return figures;
}

ReportTable planTotals(const PlanAnswer& answer, bool changed) {
    const bool used = answer.after.used.known();
    const bool gpus = answer.diff.total.before.allocatable.gpus + answer.diff.total.after.allocatable.gpus > 0;
    ReportTable table{plan_table::totals,
                      changed ? phrase("brief", "Today and after") : phrase("brief", "Today"),
                      {{}, phrase("tables", "Nodes"), phrase("column", "Pending")}};
    append(table.header, {phrase("brief", "CPU requested"), phrase("diff", "Memory requested")});
    if (used)
        append(table.header, {phrase("brief", "CPU used"), phrase("brief", "Memory used")});
    if (gpus)
        table.header.push_back(phrase("brief", "GPUs requested"));
    if (answer.today.idle)
        table.header.push_back(phrase("brief", "Idle, a month"));
    const auto add = [&](Phrase name, const PlanAnswer::State& state, const PlanFigures& all) {
        const auto share = [&](std::optional<std::int64_t> part, std::int64_t Amounts::* field) {
            return part ? Phrase(requestedShare(*part, all.allocatable.*field)) : Phrase();
        };
        std::vector<Phrase> cells{std::move(name), all.nodes, all.pending,
                                  share(all.requested.cpuMilli, &Amounts::cpuMilli),
                                  share(all.requested.memory, &Amounts::memory)};
        if (used)
            append(cells, {share(state.used.cpuMilli, &Amounts::cpuMilli), share(state.used.memory, &Amounts::memory)});
        if (gpus)
            cells.push_back(share(all.requested.gpus, &Amounts::gpus));
        if (answer.today.idle)
            cells.push_back(moneyOrNothing(answer.prices, state.idle));
        table.rows.push_back({std::move(cells)});
    };
    add(phrase("brief", "Today"), answer.today, answer.diff.total.before);
    if (changed)
        add(phrase("diff", "After"), answer.after, answer.diff.total.after);
    return table;
}

ReportTable planWorkloads(const PlanAnswer& answer) {
    const bool used =
        std::ranges::any_of(answer.resized, [](const auto& row) { return row.busyCpu || row.peakMemory; });
    const bool priced = std::ranges::any_of(answer.resized, [](const auto& row) { return row.freed.has_value(); });
    ReportTable table{plan_table::workloads,
                      phrase("brief", "New requests, for each pod"),
                      {phrase("diff", "Workload"), phrase("column", "Pods"), phrase("column", "CPUs")}};
    if (used)
        table.header.push_back(phrase("brief", "CPUs used"));
    table.header.push_back(phrase("column", "Memory"));
    if (used)
        table.header.push_back(phrase("brief", "Memory used"));
    if (priced)
        table.header.push_back(phrase("brief", "Room freed"));
    for (const PlanAnswer::Resized& row : answer.resized) {
        std::vector<Phrase> cells{row.key, row.replicas, fromTo<Millicores>(row.before.cpuMilli, row.after.cpuMilli)};
        if (used)
            cells.push_back(row.busyCpu ? Phrase(Millicores{nearestMultiple(*row.busyCpu, 10)}) : Phrase());
        cells.push_back(fromTo<Bytes>(row.before.memory, row.after.memory));
        if (used)
            cells.push_back(row.peakMemory ? Phrase(Bytes{*row.peakMemory}) : Phrase());
        if (priced)
            cells.push_back(moneyOrNothing(answer.prices, row.freed));
        table.rows.push_back({std::move(cells), Tone::Plain, {}, row.pod});
    }
    return table;
}

/// The pools whose nodes change; or all of them, where nothing is planned.
ReportTable planPools(const PlanAnswer& answer, bool changed) {
    const Census today(answer.today.cluster);
    const Census after(answer.after.cluster);
    const Prices& prices = answer.prices;
    ReportTable table{plan_table::pools,
                      changed ? phrase("brief", "Pools that change") : phrase("diff", "Pools"),
                      {phrase("diff", "Pool"), phrase("column", "Type"), phrase("tables", "Nodes"),
                       phrase("brief", "CPU requested"), phrase("diff", "Memory requested")}};
    if (!prices.empty())
        table.header.push_back(phrase("money", "A month"));
    for (const DiffAnswer::Row& row : answer.diff.pools) {
        const Pool* was = today.findPool(row.name);
        const Pool* is = after.findPool(row.name);
        const bool retyped = was && is && was->type != is->type;
        if (changed && !retyped && row.before.nodes == row.after.nodes &&
            row.before.allocatable == row.after.allocatable)
            continue;
        const auto shares = [&](std::int64_t Amounts::* field) {
            const auto in = [field](const PlanFigures& all) {
                return Phrase(requestedShare(all.requested.*field, all.allocatable.*field));
            };
            return changed && was && is ? changePhrase(in(row.before), in(row.after)) : in(is ? row.after : row.before);
        };
        std::vector<Phrase> cells{row.name, retyped ? changePhrase(was->type, is->type) : Phrase((is ? is : was)->type),
                                  fromTo<std::int64_t>(row.before.nodes, row.after.nodes), shares(&Amounts::cpuMilli),
                                  shares(&Amounts::memory)};
        if (!prices.empty())
            cells.push_back(!changed ? moneyOrNothing(prices, row.costAfter)
                            : row.costBefore && row.costAfter
                                ? Phrase(prices.difference(*row.costAfter - *row.costBefore))
                                : Phrase());
        table.rows.push_back({std::move(cells), Tone::Plain, row.node});
    }
    return table;
}

ReportTable planOthers(const PlanAnswer& answer) {
    const bool alone = answer.resized.empty() && answer.removed.empty() && answer.added + answer.retyped == 0;
    ReportTable table{plan_table::others,
                      alone ? phrase("brief", "Changes") : phrase("brief", "Other changes"),
                      {phrase("brief", "Change"), phrase("brief", "Effect")}};
    if (!answer.prices.empty())
        table.header.push_back(phrase("money", "Cost"));
    for (const PlanAnswer::Other& other : answer.others) {
        table.rows.push_back(
            {{other.title, other.effect.text}, other.effect.tone == Tone::Bad ? Tone::Bad : Tone::Plain});
        if (!answer.prices.empty())
            table.rows.back().cells.push_back(describe(other.cost, answer.prices));
    }
    return table;
}

ReportTable planNodes(const PlanAnswer& answer) {
    ReportTable table{plan_table::nodes,
                      phrase("brief", "Nodes to remove"),
                      {phrase("column", "Node"), phrase("diff", "Pool"), phrase("column", "Type")}};
    if (!answer.prices.empty())
        table.header.push_back(phrase("money", "A month"));
    for (const PlanAnswer::Removed& node : answer.removed) {
        table.rows.push_back({{node.name, node.pool, node.type}, Tone::Plain, node.name});
        if (!answer.prices.empty())
            table.rows.back().cells.push_back(moneyOrNothing(answer.prices, node.price));
    }
    return table;
}

/// Every figure as a plain number in a cell of its own.
ReportTable planSpreadsheet(const PlanAnswer& answer) {
    ReportTable table{.id = "figures",
                      .title = phrase("diff", "All figures"),
                      .header = {phrase("diff", "Kind"), phrase("diff", "Name"), phrase("compare", "Measure"),
                                 phrase("brief", "Today"), phrase("diff", "After")},
                      .forSpreadsheets = true};
    const Phrase cost = phrase("money", "Cost a month");
    const auto money = [&](std::optional<double> sum) { return moneyOrNothing(answer.prices, sum); };
    const auto addNodes = [&](const Phrase& kind, const DiffAnswer::Row& row) {
        table.rows.push_back({{kind, row.name, phrase("tables", "Nodes"), row.before.nodes, row.after.nodes}});
        table.rows.push_back({{kind, row.name, cost, money(row.costBefore), money(row.costAfter)}});
    };
    addNodes(phrase("map", "Cluster"), answer.diff.total);
    for (const DiffAnswer::Row& pool : answer.diff.pools)
        addNodes(phrase("diff", "Pool"), pool);
    for (const PlanAnswer::Resized& row : answer.resized) {
        const Phrase kind = phrase("diff", "Workload");
        table.rows.push_back({{kind, row.key, phrase("brief", "CPUs of a pod"), Millicores{row.before.cpuMilli},
                               Millicores{row.after.cpuMilli}}});
        table.rows.push_back(
            {{kind, row.key, phrase("brief", "Memory of a pod"), Bytes{row.before.memory}, Bytes{row.after.memory}}});
    }
    for (const PlanAnswer::Removed& node : answer.removed)
        table.rows.push_back({{phrase("column", "Node"), node.name, cost, money(node.price), money(0)}});
    return table;
}

} // namespace

Report reportOf(const PlanAnswer& answer) {
    const bool changed = !actionsOf(answer).empty();
    Report report{.title = phrase("brief", "The plan"),
                  .headline = planHeadline(answer),
                  .tables = {planWorkloads(answer), planPools(answer, changed), planOthers(answer), planNodes(answer),
                             planTotals(answer, changed), planSpreadsheet(answer)},
                  .figures = keyFiguresOf(answer, changed),
                  .risks = risksOf(answer),
                  .standsAlone = true};
    // The main table must have rows.
    std::ranges::rotate(report.tables, std::ranges::find_if(report.tables, [](const ReportTable& table) {
                            return !table.rows.empty();
                        }));
    const auto isMarked = [](const Line& risk) { return risk.tone == Tone::Bad || risk.tone == Tone::Warning; };
    if (const std::int64_t marked = std::ranges::count_if(report.risks, isMarked); changed && marked > 0)
        warnInHeadline(report, phrase("brief", "Weigh the %n marked risk(s) first.", nullptr, marked));
    addCaveats(report, answer.diff.caveats);
    if (changed)
        report.assumptions.push_back(
            phrase("brief",
                   "Every change was played pod by pod on a model of the cluster. The real cluster was not touched."));
    if (std::ranges::any_of(answer.resized, [](const PlanAnswer::Resized& row) { return row.freed.has_value(); }))
        report.assumptions.push_back(phrase(
            "brief", "Room freed is what the smaller requests are worth a month. It is saved only where nodes go."));
    if (answer.today.idle)
        report.assumptions.push_back(phrase(
            "brief", "Idle is what no pod requests or uses. Costs are those of the nodes alone, at the prices given."));
    addClusterAssumptions(report, *answer.after.cluster);
    return report;
}

} // namespace numascape
