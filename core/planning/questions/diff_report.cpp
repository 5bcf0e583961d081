#include "core/model/change_phrase.h"
#include "core/planning/questions/diff.h"
#include "core/planning/questions/report_parts.h"

#include <ranges>

namespace numascape {

namespace {

/// One column of the comparison.
struct DiffMeasure {
    Phrase title;
    std::int64_t (*of)(const DiffAnswer::Figures&);
    Symbol unit;
    bool lessIsBetter = false;
    bool optional = false; ///< A page leaves it out where it has nothing to tell.
};

using MeasuredFigures = const DiffAnswer::Figures&;

std::vector<DiffMeasure> poolMeasures(const DiffAnswer& answer) {
    std::vector<DiffMeasure> measures{
        {phrase("tables", "Nodes"), [](MeasuredFigures it) { return it.nodes; }},
        {phrase("column", "Pods"), [](MeasuredFigures it) { return it.pods; }},
        {phrase("diff", "Free CPUs"), [](MeasuredFigures it) { return it.headroom.cpuMilli; }, resource::cpu},
        {phrase("diff", "Free memory"), [](MeasuredFigures it) { return it.headroom.memory; }, resource::memory}};
    if (answer.total.before.allocatable.gpus + answer.total.after.allocatable.gpus > 0)
        measures.push_back(
            {phrase("diff", "Free GPUs"), [](MeasuredFigures it) { return it.headroom.gpus; }, {}, false, true});
    measures.push_back({phrase("diff", "Split pods"), [](MeasuredFigures it) { return it.split; }, {}, true, true});
    if (answer.query.withLosses)
        measures.push_back(
            {phrase("diff", "Nodes we cannot lose"), [](MeasuredFigures it) { return it.unsafeNodes; }, {}, true});
    return measures;
}

DiffMeasure pendingMeasure() {
    return {phrase("compare", "Pending"), [](MeasuredFigures it) { return it.pending; }, {}, true};
}

std::vector<DiffMeasure> workloadMeasures() {
    return {
        {phrase("diff", "Running"), [](MeasuredFigures it) { return it.pods; }},
        pendingMeasure(),
        {phrase("diff", "CPUs requested"), [](MeasuredFigures it) { return it.requested.cpuMilli; }, resource::cpu},
        {phrase("diff", "Memory requested"), [](MeasuredFigures it) { return it.requested.memory; }, resource::memory},
        {phrase("diff", "Split pods"), [](MeasuredFigures it) { return it.split; }, {}, true, true}};
}

/// The smallest difference that shows in such an amount. Large amounts of CPU lose their fractions.
std::int64_t grainOf(Symbol unit, std::int64_t amount) {
    if (unit == resource::cpu)
        return amount >= 20'000 ? 1000 : 100;
    std::int64_t power = 1;
    while (unit == resource::memory && amount / power >= 1024)
        power *= 1024;
    return std::max<std::int64_t>(1, power / (amount / power < 10 ? 100 : 10));
}

/// "150", or "150 → 85".
Phrase changeIn(const DiffMeasure& measure, const DiffAnswer::Row& row) {
    const auto rounded = [&](std::int64_t amount) { return nearestMultiple(amount, grainOf(measure.unit, amount)); };
    const std::int64_t before = rounded(measure.of(row.before));
    const std::int64_t after = rounded(measure.of(row.after));
    if (before == after)
        return resource::amount(measure.unit, after);
    return changePhrase(resource::amount(measure.unit, before), resource::amount(measure.unit, after));
}

bool gotWorse(const DiffMeasure& measure, const DiffAnswer::Row& row) {
    return measure.lessIsBetter && measure.of(row.after) > measure.of(row.before);
}

void addDiffRow(ReportTable& table, Phrase name, const DiffAnswer::Row& row, std::span<const DiffMeasure> measures) {
    ReportTable::Row line{{std::move(name)}, row.changed() ? Tone::Plain : Tone::Muted, row.node, row.pod};
    for (const DiffMeasure& measure : measures) {
        line.cells.push_back(changeIn(measure, row));
        if (gotWorse(measure, row))
            line.tone = Tone::Warning;
    }
    table.rows.push_back(std::move(line));
}

std::vector<DiffMeasure> tellingMeasures(std::vector<DiffMeasure> measures, std::span<const DiffAnswer::Row> rows) {
    std::erase_if(measures, [&](const DiffMeasure& measure) {
        return measure.optional && std::ranges::none_of(rows, [&](const DiffAnswer::Row& row) {
                   return measure.of(row.before) != measure.of(row.after) ||
                          (measure.lessIsBetter && measure.of(row.after) > 0);
               });
    });
    return measures;
}

ReportTable diffTable(ReportTable table, std::span<const DiffAnswer::Row> rows, std::span<const DiffMeasure> measures) {
    for (const DiffMeasure& measure : measures)
        table.header.push_back(measure.title);
    for (const DiffAnswer::Row& row : rows)
        addDiffRow(table, row.name, row, measures);
    return table;
}

/// Adds a column to a table that has a line for each of the rows, and perhaps a last one for the total.
void addCostColumn(ReportTable& table, const DiffAnswer& answer, std::span<const DiffAnswer::Row> rows) {
    const Prices& prices = answer.query.prices.prices();
    if (prices.empty())
        return;
    const auto sum = [&](std::optional<double> cost) {
        return cost ? Phrase(prices.money(*cost)) : phrase("money", "unknown");
    };
    table.header.insert(table.header.begin() + 2, phrase("money", "Cost a month"));
    for (std::size_t at = 0; at < table.rows.size(); ++at) {
        const DiffAnswer::Row& row = at < rows.size() ? rows[at] : answer.total;
        std::vector<Phrase>& cells = table.rows[at].cells;
        cells.insert(cells.begin() + 2, row.costBefore == row.costAfter
                                            ? sum(row.costAfter)
                                            : changePhrase(sum(row.costBefore), sum(row.costAfter)));
    }
}

/// Every figure as a plain number in a cell of its own.
ReportTable figuresTable(const DiffAnswer& answer) {
    ReportTable table{.id = "figures",
                      .title = phrase("diff", "All figures"),
                      .header = {phrase("diff", "Kind"), phrase("diff", "Name"), phrase("compare", "Measure"),
                                 phrase("diff", "Before"), phrase("diff", "After")},
                      .forSpreadsheets = true};
    const auto add = [&](const Phrase& kind, std::span<const DiffAnswer::Row> rows,
                         const std::vector<DiffMeasure>& measures) {
        const Prices& prices = answer.query.prices.prices();
        const auto sum = [&](std::optional<double> cost) { return moneyOrNothing(prices, cost); };
        for (const DiffAnswer::Row& row : rows)
            if (!prices.empty())
                table.rows.push_back(
                    {{kind, row.name, phrase("money", "Cost a month"), sum(row.costBefore), sum(row.costAfter)},
                     Tone::Plain,
                     row.node,
                     row.pod});
        for (const DiffAnswer::Row& row : rows)
            for (const DiffMeasure& measure : measures)
                table.rows.push_back(
                    {{kind, row.name, measure.title, resource::amount(measure.unit, measure.of(row.before)),
                      resource::amount(measure.unit, measure.of(row.after))},
                     Tone::Plain,
                     row.node,
                     row.pod});
    };
    std::vector<DiffMeasure> ofCluster = poolMeasures(answer);
    ofCluster.push_back(pendingMeasure());
    add(phrase("map", "Cluster"), {&answer.total, 1}, ofCluster);
    add(phrase("diff", "Pool"), answer.pools, poolMeasures(answer));
    add(phrase("diff", "Workload"), answer.workloads, workloadMeasures());
    return table;
}

Line diffHeadline(const DiffAnswer& answer) {
    if (answer.workloads.empty() && std::ranges::none_of(answer.pools, &DiffAnswer::Row::changed))
        return {
            phrase("diff", "Nothing differs between %1 and %2.").with(answer.query.beforeName, answer.query.afterName)};
    const DiffAnswer::Figures& before = answer.total.before;
    const DiffAnswer::Figures& after = answer.total.after;
    const auto count = [](std::int64_t was, std::int64_t is) { return was == is ? Phrase(is) : changePhrase(was, is); };
    std::vector<Phrase> parts{
        phrase("diff", "%1 {node|nodes}", nullptr, after.nodes).with(count(before.nodes, after.nodes)),
        phrase("diff", "%1 {pod|pods} running", nullptr, after.pods).with(count(before.pods, after.pods)),
        phrase("diff", "%1 pending").with(count(before.pending, after.pending))};
    if (before.split != after.split)
        parts.push_back(phrase("diff", "%1 split").with(count(before.split, after.split)));
    if (before.unsafeNodes != after.unsafeNodes)
        parts.push_back(phrase("diff", "%1 {node|nodes} that we cannot lose", nullptr, after.unsafeNodes)
                            .with(count(before.unsafeNodes, after.unsafeNodes)));
    if (const double extra = answer.extraCost.value_or(0); extra != 0)
        parts.push_back(phrase("money", "%1 a month").with(answer.query.prices.prices().difference(extra)));
    const bool worse =
        after.pending > before.pending || after.split > before.split || after.unsafeNodes > before.unsafeNodes;
    const Phrase figures = phrase("diff", "%1.").with(listOf(std::move(parts)));
    const auto stops = [](const DiffAnswer::Row& row) {
        return row.before.pods > 0 && row.after.pods == 0 && row.after.pending > 0;
    };
    if (const auto first = std::ranges::find_if(answer.workloads, stops); first != answer.workloads.end())
        return {phrase("diff", "%1 %n workload(s) would not run at all, {namely|such as} %2.", nullptr,
                       std::ranges::count_if(answer.workloads, stops))
                    .with(figures, first->name),
                Tone::Bad};
    return {figures, worse ? Tone::Warning : Tone::Plain};
}

Chart headroomChart(const DiffAnswer& answer) {
    Chart chart{.title = phrase("diff", "Free CPUs"),
                .series = {{phrase("diff", "Before"), Tone::Muted}, {phrase("diff", "After")}}};
    // A few CPUs keep their tenths, as in the table.
    const auto shown = [](std::int64_t milli) {
        return static_cast<double>(nearestMultiple(milli, milli < 100'000 ? 100 : 1000)) / 1000;
    };
    for (const DiffAnswer::Row& pool : answer.pools | std::views::take(Chart::categoryLimit)) {
        chart.categories.emplace_back(pool.name);
        chart.series.front().values.push_back(shown(pool.before.headroom.cpuMilli));
        chart.series.back().values.push_back(shown(pool.after.headroom.cpuMilli));
    }
    return chart;
}

} // namespace

Report reportOf(const DiffAnswer& answer) {
    const std::vector<DiffMeasure> measures = tellingMeasures(poolMeasures(answer), answer.pools);
    ReportTable pools = diffTable({"pools", phrase("diff", "Pools"), {phrase("diff", "Pool")}}, answer.pools, measures);
    if (answer.pools.size() > 1)
        addDiffRow(pools, phrase("diff", "All pools"), answer.total, measures);
    Report report{
        .title =
            phrase("diff", "Before and after: from %1 to %2").with(answer.query.beforeName, answer.query.afterName),
        .headline = diffHeadline(answer),
        .assumptions = {phrase("diff", "Free capacity is what no pod requests, on nodes that are not cordoned.")},
        .tables = {std::move(pools),
                   diffTable({"workloads", phrase("diff", "Workloads that changed"), {phrase("diff", "Workload")}},
                             answer.workloads, tellingMeasures(workloadMeasures(), answer.workloads)),
                   figuresTable(answer)},
        .charts = {headroomChart(answer)}};
    addCostColumn(report.tables[0], answer, answer.pools);
    addCostColumn(report.tables[1], answer, answer.workloads);
    if (answer.query.withLosses)
        report.assumptions.push_back(
            phrase("diff", "We cannot lose a node if one of its pods would find no other node (N+1)."));
    addMisdirected(report, answer.misdirectedByLoss, describeMisdirectedByLoss(answer.misdirectedByLoss));
    addCaveats(report, answer.caveats);
    addClusterAssumptions(report, *answer.cluster);
    return report;
}

} // namespace numascape
