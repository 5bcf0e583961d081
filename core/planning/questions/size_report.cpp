#include "core/planning/daemons.h"
#include "core/planning/load.h"
#include "core/planning/questions/new_machines.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/questions/size.h"

namespace numascape {

namespace {

Phrase shoppingList(const SizeAnswer& answer, const SizeAnswer::Option& option) {
    std::vector<Phrase> items;
    items.reserve(option.pools.size());
    for (const SizeAnswer::Pool& pool : option.pools)
        items.push_back(phrase("report", "%1 × %2").with(pool.machines.high, answer.query.types[pool.type].name));
    return listOf(std::move(items));
}

Line sizeHeadline(const SizeAnswer& answer) {
    const SizeAnswer::Option& best = answer.options.front();
    if (best.machines() == 0)
        return {phrase("size", "None of these machines would run any of the pods."), Tone::Bad};
    Phrase text = best.cost ? phrase("size", "Buy %1, at a cost of %2.").with(shoppingList(answer, best), *best.cost)
                            : phrase("size", "Buy %1.").with(shoppingList(answer, best));
    if (best.leftOut.empty())
        return {std::move(text), Tone::Good};
    return {
        phrase("size", "%1 Even so, %n pod(s) would not run.", nullptr, std::ssize(best.leftOut)).with(std::move(text)),
        Tone::Warning};
}

Phrase useOf(const Usage& usage, std::int64_t Amounts::* field) {
    if (usage.allocatable.*field == 0)
        return {};
    return requestedShare(usage.requested.*field, usage.allocatable.*field);
}

ReportTable optionTable(const SizeAnswer& answer) {
    bool gpus = false;
    bool prices = false;
    for (const SizeAnswer::Option& option : answer.options) {
        for (const SizeAnswer::Pool& pool : option.pools) {
            gpus |= pool.usage.allocatable.gpus > 0;
            prices |= answer.query.types[pool.type].price.has_value();
        }
    }
    ReportTable table{
        "options",
        phrase("size", "The options, best first"),
        {phrase("size", "Option"), phrase("size", "Buy"), phrase("size", "Best order"), phrase("size", "Lower bound")}};
    if (prices)
        table.header.push_back(phrase("size", "Cost"));
    append(table.header, {phrase("size", "Pods left out"), phrase("size", "CPU use"), phrase("size", "Memory use"),
                          phrase("size", "Unused CPUs"), phrase("size", "Unused memory")});
    if (gpus)
        append(table.header, {phrase("size", "Unused GPUs"), phrase("size", "GPU use")});
    for (const SizeAnswer::Option& option : answer.options) {
        for (const SizeAnswer::Pool& pool : option.pools) {
            const MachineType& type = answer.query.types[pool.type];
            std::vector<Phrase> cells{option.pools.size() > 1 ? phrase("size", "mix: %1").with(type.name)
                                                              : Phrase(type.name),
                                      pool.machines.high, pool.machines.low, pool.lowerBound};
            if (prices)
                cells.push_back(type.price ? Phrase(*type.price * static_cast<double>(pool.machines.high)) : Phrase());
            append(cells, {&pool == &option.pools.front() ? Phrase(option.leftOut.size()) : Phrase(),
                           useOf(pool.usage, &Amounts::cpuMilli), useOf(pool.usage, &Amounts::memory)});
            append(cells, cellsOf(pool.usage.allocatable.less(pool.usage.requested), gpus));
            if (gpus)
                cells.push_back(useOf(pool.usage, &Amounts::gpus));
            const Tone complete = &option == &answer.options.front() ? Tone::Good : Tone::Plain;
            table.rows.push_back({std::move(cells), option.leftOut.empty() ? complete : Tone::Warning});
        }
    }
    return table;
}

Phrase noteLeftOut(const Phrase& name, const SizeAnswer::Option& option) {
    return option.leftOut.empty() ? name : phrase("size", "%1 (not all pods)").with(name);
}

void addSizeCharts(Report& report, const SizeAnswer& answer) {
    Chart counts{.title = phrase("size", "Machines needed"),
                 .yTitle = phrase("size", "Machines"),
                 .series = {{phrase("size", "Lower bound"), Tone::Muted},
                            {phrase("size", "Best order")},
                            {phrase("size", "Buy"), Tone::Good}}};
    Chart costs{.title = phrase("size", "Cost"), .series = {{phrase("size", "Cost")}}};
    for (const SizeAnswer::Option& option : answer.options) {
        std::int64_t bound = 0;
        std::int64_t low = 0;
        for (const SizeAnswer::Pool& pool : option.pools) {
            bound += pool.lowerBound;
            low += pool.machines.low;
        }
        const Phrase title = noteLeftOut(answer.titleOf(option), option);
        addCategory(counts, title, {bound, low, option.machines()});
        if (option.cost && costs.categories.size() < Chart::categoryLimit) {
            costs.categories.push_back(title);
            costs.series.front().values.push_back(*option.cost);
        }
    }
    report.charts.push_back(std::move(counts));
    if (!costs.categories.empty())
        report.charts.push_back(std::move(costs));
}

std::vector<Phrase> sizeAssumptions(const SizeAnswer& answer) {
    const SizeQuery& query = answer.query;
    std::vector<Phrase> lines{
        phrase("size",
               "%n pod(s), the running and pending ones times %1, {is|are} placed on new "
               "machines, after DaemonSets and reservations.",
               nullptr, answer.pods)
            .with(query.growth),
        phrase(
            "size",
            "Placing starts on as many machines as the totals need, and one is added whenever a pod finds no room, as a cluster autoscaler does."),
        describe(query.orders)};
    if (query.highestUse < 1)
        lines.push_back(phrase("size", "At most %1 of the CPUs, memory and GPUs are requested, even after the losses.")
                            .with(Percent{query.highestUse}));
    if (query.spareNodes > 0)
        lines.push_back(phrase("size", "%n machine(s) of each type may be lost.", nullptr, query.spareNodes));
    if (query.loseZone)
        lines.push_back(phrase("size", "One of %1 zones may be lost; the pods are placed without %2.")
                            .with(answer.zones.size(), answer.zones.back()));
    if (std::ranges::any_of(answer.options, &SizeAnswer::Option::asToday))
        lines.push_back(
            phrase("size", "In the mix, running pods keep their type of machine, and others get the cheapest."));
    else if (answer.options.size() > query.types.size())
        lines.push_back(phrase("size", "In the mix, each pod is kept to the type that serves it cheapest."));
    if (std::ranges::any_of(query.types, [](const MachineType& type) { return !type.price; }))
        lines.push_back(
            phrase("size", "Without a price for every type, the options are ranked by the capacity bought."));
    for (const MachineType& type : query.types)
        if (const MachinePtr& machine = type.model.machine;
            machine && (machine->hardwareAssumed() || machine->settingsAssumed()))
            lines.push_back(phrase("size", "The hardware or the settings of type %1 are assumed.").with(type.name));
    return lines;
}

std::vector<Step> stepsToBuy(const SizeAnswer& answer, const SizeAnswer::Option& option) {
    step::RemoveNodes old;
    for (const NodePtr& node : answer.cluster->nodes)
        old.nodes.push_back(node->name());
    std::vector<Step> steps{std::move(old), step::AddPods{answer.grown}};
    for (const Pod& pod : *answer.cluster->pending)
        if (staysWithNode(pod))
            steps.emplace_back(step::DeletePod{pod.key});
    for (const SizeAnswer::Pool& pool : option.pools) {
        const std::vector<NodeSpec> nodes = NewMachines(answer, pool.type).specs(pool.survivors);
        steps.emplace_back(step::AddNodes{nodes});
        for (const NodeSpec& node : nodes)
            for (const Pod& pod : daemonPodsFor(answer.impliedDaemonSets, node))
                steps.insert(steps.end(), {step::AddPods{{pod}}, step::Place{pod.key, node.name}});
        for (const auto& [pod, node] : pool.placements)
            steps.emplace_back(step::Place{pod.key, node});
    }
    return steps;
}

} // namespace

Report reportOf(const SizeAnswer& answer) {
    Report report{.title = phrase("size", "What should we buy?"),
                  .headline = sizeHeadline(answer),
                  .assumptions = sizeAssumptions(answer),
                  .tables = {optionTable(answer)}};
    const SizeAnswer::Option& best = answer.options.front();
    std::int64_t misdirected = 0;
    for (const SizeAnswer::Pool& pool : best.pools)
        misdirected += pool.misdirected;
    addMisdirected(report, misdirected);
    addCaveats(report, answer.caveats);
    if (!best.leftOut.empty()) {
        ReportTable table{
            "left-out",
            phrase("size", "Pods left out"),
            {phrase("column", "Pod"), phrase("column", "CPUs"), phrase("column", "Memory"), phrase("column", "GPUs")}};
        for (const Pod& pod : best.leftOut) {
            table.rows.push_back({{pod.key}, Tone::Warning, {}, pod.key});
            append(table.rows.back().cells, cellsOf(Amounts::of(pod.spec->request), true));
        }
        report.tables.push_back(std::move(table));
    }
    addSizeCharts(report, answer);

    const auto kept = std::make_shared<const SizeAnswer>(answer);
    for (const SizeAnswer::Option& option : kept->options)
        if (option.machines() > 0)
            report.proposals.push_back(
                {phrase("size", "Replace the nodes with %1").with(noteLeftOut(shoppingList(answer, option), option)),
                 [kept, &option] { return stepsToBuy(*kept, option); }});
    return report;
}

} // namespace numascape
