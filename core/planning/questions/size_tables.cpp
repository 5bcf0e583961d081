#include "core/planning/questions/size_tables.h"

#include "core/planning/daemons.h"
#include "core/planning/load.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/sizing/option_figures.h"

#include <cmath>

namespace numascape {
namespace {

Phrase runwayCell(const SizeAnswer::Present* present) {
    if (!present)
        return {};
    if (!present->runsOutIn)
        return phrase("size", "not in 10 years");
    return *present->runsOutIn == 0 ? phrase("size", "now")
                                    : phrase("size", "in %n month(s)", nullptr, *present->runsOutIn);
}

/// Leaves out the columns in which no row has anything.
void dropEmptyColumns(ReportTable& table) {
    for (std::ptrdiff_t column = std::ssize(table.header) - 1; column >= 0; --column) {
        if (std::ranges::any_of(table.rows, [&](const ReportTable::Row& row) { return !row.cells[column].empty(); }))
            continue;
        table.header.erase(table.header.begin() + column);
        for (ReportTable::Row& row : table.rows)
            row.cells.erase(row.cells.begin() + column);
    }
}

bool hasPrices(const SizeAnswer& answer) {
    return !answer.query.prices.prices().empty() ||
           std::ranges::any_of(answer.query.types, [](const MachineType& type) { return type.price.has_value(); });
}

ReportTable poolTable(const SizeAnswer& answer) {
    const SizeAnswer::Option& best = answer.options.front();
    const bool retyped = changesTypes(answer, best);
    const bool drains = answer.removable && !retyped;
    const bool grows = answer.query.monthlyGrowth > 0;
    ReportTable table{"pools",
                      phrase("size", "Pools"),
                      {phrase("column", "Pool"), phrase("size", "Have"), phrase("size", "Need"), phrase("size", "Type"),
                       phrase("size", "Runs out"), phrase("size", "Limited by"), phrase("size", "Cost now"),
                       phrase("size", "Cost then"), phrase("size", "After draining")}};
    std::int64_t have = 0;
    std::int64_t drained = 0;
    for (const SizeAnswer::Pool& pool : best.pools) {
        const SizeAnswer::Present* present = answer.presentOf(pool.name);
        const std::int64_t left = pool.have - (present ? present->removable : 0);
        have += pool.have;
        drained += left;
        table.rows.push_back({{pool.name, pool.have, pool.need(), retyped ? Phrase(pool.type) : Phrase(),
                               grows ? runwayCell(present) : Phrase(), pool.why, moneyCell(answer, pool.costNow),
                               moneyCell(answer, pool.cost), drains ? Phrase(left) : Phrase()},
                              pool.need() > pool.have && !pool.isReplaced ? Tone::Warning : Tone::Plain});
    }
    if (best.pools.size() > 1)
        table.rows.push_back({{phrase("size", "All"),
                               have,
                               best.machines(),
                               {},
                               {},
                               {},
                               moneyCell(answer, best.costNow()),
                               moneyCell(answer, best.cost()),
                               drains ? Phrase(drained) : Phrase()}});
    dropEmptyColumns(table);
    return table;
}

Phrase useOf(const Usage& usage, std::int64_t Amounts::* field) {
    if (usage.allocatable.*field == 0)
        return {};
    return requestedShare(usage.requested.*field, usage.allocatable.*field);
}

ReportTable optionTable(const SizeAnswer& answer) {
    ReportTable table{"options",
                      phrase("size", "Options"),
                      {phrase("size", "Option"), phrase("column", "Pool"), phrase("size", "Type"),
                       phrase("size", "Need"), phrase("size", "Best order"), phrase("size", "Lower bound"),
                       phrase("size", "Cost"), phrase("size", "Pods left out"), phrase("size", "CPU use"),
                       phrase("size", "Memory use"), phrase("size", "GPU use"), phrase("size", "Unused CPUs"),
                       phrase("size", "Unused memory"), phrase("size", "Unused GPUs")}};
    for (const SizeAnswer::Option& option : answer.options) {
        for (const SizeAnswer::Pool& pool : option.pools) {
            const Amounts unused = pool.usage.allocatable.less(pool.usage.requested);
            const Tone complete =
                answer.options.size() > 1 && &option == &answer.options.front() ? Tone::Good : Tone::Plain;
            table.rows.push_back({{option.title, pool.name, pool.type, pool.need(), pool.machines.low, pool.lowerBound,
                                   moneyCell(answer, pool.cost),
                                   &pool == &option.pools.front() ? Phrase(option.leftOut.size()) : Phrase(),
                                   useOf(pool.usage, &Amounts::cpuMilli), useOf(pool.usage, &Amounts::memory),
                                   useOf(pool.usage, &Amounts::gpus), Millicores{unused.cpuMilli}, Bytes{unused.memory},
                                   pool.usage.allocatable.gpus > 0 ? Phrase(unused.gpus) : Phrase()},
                                  option.leftOut.empty() ? complete : Tone::Warning});
        }
    }
    dropEmptyColumns(table);
    return table;
}

ReportTable drainTable(const SizeAnswer& answer, const RemovableNodes& removable) {
    ReportTable table{"drain",
                      phrase("size", "Nodes to drain"),
                      {phrase("column", "Node"), phrase("column", "Pool"), phrase("size", "Zone"),
                       phrase("size", "Pods to move"), phrase("size", "Saving")}};
    const std::vector<std::optional<double>> prices = sizing::pricesOfNodes(answer.query, *answer.cluster);
    for (const SizeAnswer::Present& pool : answer.present) {
        for (const NodeIndex index : pool.nodes) {
            const Node& node = *answer.cluster->nodes[index];
            const Symbol zone = node.spec->labels.get(label::zone);
            if (std::ranges::binary_search(removable.nodes, node.name()))
                table.rows.push_back({{node.name(), pool.name, zone.empty() ? Phrase() : Phrase(zone),
                                       movablePodsOn(node).size(), moneyCell(answer, prices[index])},
                                      Tone::Plain,
                                      node.name()});
        }
    }
    if (!table.rows.empty())
        dropEmptyColumns(table);
    return table;
}

ReportTable heldTable(const RemovableNodes& removable) {
    ReportTable table{
        "held", phrase("size", "Held nodes"), {phrase("column", "Node"), phrase("size", "Why it cannot be drained")}};
    for (const auto& [node, why] : removable.kept)
        table.rows.push_back({{node, why}, Tone::Plain, node});
    return table;
}

ReportTable leftOutTable(const SizeAnswer::Option& option) {
    ReportTable table{"left-out",
                      phrase("size", "Pods left out"),
                      {phrase("column", "Pod"), phrase("size", "Cause"), phrase("column", "CPUs"),
                       phrase("column", "Memory"), phrase("column", "GPUs")}};
    for (const auto& [pod, cause] : option.leftOut) {
        table.rows.push_back({{pod.key, cause}, Tone::Warning, {}, pod.key});
        append(table.rows.back().cells, cellsOf(Amounts::of(pod.spec->request), true));
    }
    return table;
}

ReportTable unmetTable(const SizeAnswer::Option& option) {
    ReportTable table{"unmet",
                      phrase("size", "Unsafe losses"),
                      {phrase("size", "Loss"), phrase("column", "Stranded"), phrase("column", "First stranded pod"),
                       phrase("size", "Cause")}};
    for (const auto& [loss, pods, cause] : option.unmet)
        table.rows.push_back({{loss, pods.size(), pods.front().key, cause}, Tone::Bad, {}, pods.front().key});
    return table;
}

ReportTable trialTable(const SizeAnswer& answer) {
    ReportTable table{"types",
                      phrase("size", "Types tried"),
                      {phrase("column", "Pool"), phrase("size", "Type"), phrase("size", "Need"), phrase("size", "Cost"),
                       phrase("size", "Pods left out")}};
    const std::vector<SizeAnswer::Pool>& chosen = answer.options.front().pools;
    for (const SizeAnswer::Trial& trial : answer.trials) {
        const auto pool = std::ranges::find(chosen, trial.pool, &SizeAnswer::Pool::name);
        table.rows.push_back({{trial.pool, trial.type, trial.need, moneyCell(answer, trial.cost), trial.leftOut},
                              pool != chosen.end() && pool->type == trial.type ? Tone::Good : Tone::Plain});
    }
    return table;
}

} // namespace

Phrase moneyCell(const SizeAnswer& answer, std::optional<double> amount) {
    return hasPrices(answer) ? moneyOrNothing(answer.query.prices.prices(), amount) : Phrase();
}

bool changesTypes(const SizeAnswer& answer, const SizeAnswer::Option& option) {
    return std::ranges::any_of(option.pools, [&](const SizeAnswer::Pool& pool) {
        const SizeAnswer::Present* present = answer.presentOf(pool.name);
        return pool.isReplaced && (!present || present->type != pool.type);
    });
}

std::vector<ReportTable> sizeTables(const SizeAnswer& answer) {
    const SizeAnswer::Option& best = answer.options.front();
    std::vector<ReportTable> tables{poolTable(answer), leftOutTable(best), unmetTable(best)};
    if (answer.removable)
        tables.insert(tables.end(), {drainTable(answer, *answer.removable), heldTable(*answer.removable)});
    tables.insert(tables.end(), {trialTable(answer), optionTable(answer)});
    std::erase_if(tables, [](const ReportTable& table) { return table.rows.empty() && table.id != "drain"; });
    return tables;
}

std::vector<Chart> sizeCharts(const SizeAnswer& answer) {
    const SizeAnswer::Option& best = answer.options.front();
    const bool drains = answer.removable && !changesTypes(answer, best);
    Chart counts{.title = phrase("size", "Nodes in each pool"),
                 .yTitle = phrase("size", "Nodes"),
                 .series = {{phrase("size", "Have"), Tone::Muted}, {phrase("size", "Need"), Tone::Good}}};
    if (drains)
        counts.series.insert(counts.series.begin() + 1, {phrase("size", "After draining")});
    for (const SizeAnswer::Pool& pool : best.pools) {
        const SizeAnswer::Present* present = answer.presentOf(pool.name);
        if (drains)
            addCategory(counts, pool.name, {pool.have, pool.have - (present ? present->removable : 0), pool.need()});
        else
            addCategory(counts, pool.name, {pool.have, pool.need()});
    }
    std::vector<Chart> charts{std::move(counts)};

    const bool priced =
        std::ranges::all_of(answer.options, [](const auto& option) { return option.cost().has_value(); });
    const Phrase measure = priced ? phrase("size", "Cost") : phrase("size", "Nodes");
    Chart options{.title = phrase("size", "The options, best first"), .yTitle = measure, .series = {{measure}}};
    for (const SizeAnswer::Option& option : answer.options)
        addCategory(options,
                    option.leftOut.empty() ? option.title : phrase("size", "%1 (not all pods)").with(option.title),
                    {priced ? std::llround(option.cost().value()) : option.machines()});
    if (answer.options.size() > 1)
        charts.push_back(std::move(options));
    return charts;
}

NodeHeat removalHeat(const SizeAnswer& answer) {
    NodeHeat heat{.title = phrase("size", "Can go")};
    if (!answer.removable || answer.removable->nodes.empty())
        return heat;
    for (const NodePtr& node : answer.cluster->nodes) {
        if (std::ranges::binary_search(answer.removable->nodes, node->name()))
            heat.entries.push_back({node->name(), 1, phrase("size", "can go")});
        else if (answer.removable->kept.contains(node->name()))
            heat.entries.push_back({node->name(), 0, phrase("size", "held"), Tone::Warning});
        else
            heat.entries.push_back({node->name(), 0, phrase("size", "stays"), Tone::Muted});
    }
    return heat;
}

} // namespace numascape
