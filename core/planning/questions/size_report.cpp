#include "core/model/ranges.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/questions/size.h"
#include "core/planning/questions/size_tables.h"

namespace numascape {

namespace {

Phrase shoppingList(const SizeAnswer::Option& option) {
    std::vector<std::pair<std::string, std::int64_t>> counts;
    for (const SizeAnswer::Pool& pool : option.pools) {
        const auto known = std::ranges::find(counts, pool.type, &std::pair<std::string, std::int64_t>::first);
        (known == counts.end() ? counts.emplace_back(pool.type, 0) : *known).second += pool.need();
    }
    std::vector<Phrase> items;
    for (const auto& [type, count] : counts)
        if (count > 0)
            items.push_back(phrase("report", "%1 × %2").with(count, type));
    return listOf(std::move(items));
}

std::int64_t nodesToday(const SizeAnswer::Option& option) {
    return sumOf(option.pools, &SizeAnswer::Pool::have);
}

bool keepsCounts(const SizeAnswer::Option& option) {
    return std::ranges::all_of(option.pools, [](const SizeAnswer::Pool& pool) { return pool.need() == pool.have; });
}

/// A price that comes with a type may be for any period.
bool isMonthly(const SizeQuery& query) {
    return std::ranges::none_of(query.types, [](const MachineType& type) { return type.price.has_value(); });
}

Phrase countSentence(const SizeAnswer& answer, const SizeAnswer::Option& best) {
    constexpr std::size_t longestList = 3;
    const std::int64_t have = nodesToday(best);
    if (have == 0 || (changesTypes(answer, best) && best.pools.size() <= longestList))
        return phrase("size", "Buy %1.").with(shoppingList(best));
    if (changesTypes(answer, best))
        return phrase("size", "With other types, you need %n node(s), and have %1.", nullptr, best.machines())
            .with(have);
    if (keepsCounts(best))
        return phrase("size", "You need {the node|the %n nodes} that you have.", nullptr, have);
    return phrase("size", "You need %n node(s), and have %1.", nullptr, best.machines()).with(have);
}

Line sizeHeadline(const SizeAnswer& answer) {
    const SizeAnswer::Option& best = answer.options.front();
    if (best.machines() == 0 && !best.leftOut.empty())
        return {
            phrase("size", "None of these machines would run any of the pods: %1.").with(best.leftOut.front().cause),
            Tone::Bad};
    Phrase text = countSentence(answer, best);
    const Phrase now =
        nodesToday(best) > 0 && best.costNow() != best.cost() ? moneyCell(answer, best.costNow()) : Phrase();
    if (const Phrase then = moneyCell(answer, best.cost()); !then.empty()) {
        const Phrase cost = isMonthly(answer.query) ? phrase("size", "%1 a month").with(then) : then;
        text = now.empty() ? phrase("size", "%1 That costs %2.").with(std::move(text), cost)
                           : phrase("size", "%1 That costs %2, against %3 now.").with(std::move(text), cost, now);
    }
    return {std::move(text), Tone::Good};
}

void addShortcomings(Report& report, const SizeAnswer::Option& best) {
    if (!best.leftOut.empty() && best.machines() > 0)
        warnInHeadline(report, phrase("size", "Even so, %n pod(s) would not run, {namely|such as} %1: %2.", nullptr,
                                      std::ssize(best.leftOut))
                                   .with(best.leftOut.front().pod.key, best.leftOut.front().cause));
    if (!best.unmet.empty()) {
        const UnmetPromise& first = best.unmet.front();
        warnInHeadline(report,
                       phrase("size", "No number of nodes makes %n {loss|losses} safe. Losing %1 strands %2: %3.",
                              nullptr, std::ssize(best.unmet))
                           .with(first.loss, first.pods.front().key, first.cause));
    }
    addMisdirected(report, sumOf(best.pools, &SizeAnswer::Pool::misdirected));
}

void addDrainRemarks(Report& report, const SizeAnswer& answer, const RemovableNodes& removable) {
    const SizeAnswer::Option& best = answer.options.front();
    const std::int64_t count = std::ssize(removable.nodes);
    if (count == 0 && best.machines() < nodesToday(best))
        report.remarks.push_back(
            {phrase("size", "That takes a fresh start: no node can be drained away as the pods lie now.")});
    if (count == 0)
        return;
    NodeCost saving;
    for (const SizeAnswer::Present& pool : answer.present)
        saving.add(pool.saving);
    Phrase text = best.isDrained ? phrase("size", "Draining gets there: %n node(s) can go.", nullptr, count)
                                 : phrase("size", "That is for a fresh start. By draining alone, %n node(s) can go.",
                                          nullptr, count);
    if (best.isDrained && answer.addedAfterDrain > 0)
        text = phrase("size", "%n node(s) can be drained away.", nullptr, count);
    if (const Phrase money = moneyCell(answer, saving.whole()); !money.empty())
        text = phrase("size", "%1 That saves %2.").with(std::move(text), money);
    if (answer.addedAfterDrain > 0)
        text = phrase("size", "%1 Waiting pods or the margins then still need %n new node(s).", nullptr,
                      answer.addedAfterDrain)
                   .with(std::move(text));
    if (const Phrase cost = moneyCell(answer, answer.costAfterDrain); answer.addedAfterDrain > 0 && !cost.empty())
        text = phrase("size", "%1 With those, the nodes cost %2.").with(std::move(text), cost);
    report.remarks.push_back({std::move(text)});
}

void addRunwayRemarks(Report& report, const SizeAnswer& answer) {
    std::vector<Phrase> full;
    const SizeAnswer::Present* next = nullptr;
    for (const SizeAnswer::Present& pool : answer.present) {
        if (pool.runsOutIn == 0)
            full.emplace_back(pool.name);
        else if (pool.runsOutIn && (!next || pool.runsOutIn < next->runsOutIn))
            next = &pool;
    }
    const Percent rate{answer.query.monthlyGrowth};
    if (!full.empty())
        report.remarks.push_back(
            {phrase("size",
                    "%1 {has|have} run out already: as the pods lie now, there is no room for those that wait, "
                    "or for the margins.",
                    nullptr, std::ssize(full))
                 .with(listOf(full)),
             Tone::Warning});
    if (next)
        report.remarks.push_back(
            {(full.empty()
                  ? phrase("size", "At %1 a month, %2 runs out first, in %n month(s).", nullptr, *next->runsOutIn)
                  : phrase("size", "At %1 a month, %2 runs out next, in %n month(s).", nullptr, *next->runsOutIn))
                 .with(rate, next->name)});
    else if (full.empty() && !answer.present.empty())
        report.remarks.push_back({phrase("size", "At %1 a month, no pool runs out within 10 years.").with(rate)});
}

std::vector<Phrase> sizeAssumptions(const SizeAnswer& answer) {
    const SizeQuery& query = answer.query;
    const Promises& promises = query.promises;
    std::vector<Phrase> lines{
        phrase("size",
               "%n pod(s) {is|are} placed after DaemonSets and reservations. Each pool is sized for the pods that it "
               "runs or would run today.",
               nullptr, answer.pods),
        phrase(
            "size",
            "A fresh start begins on as many nodes as the totals need, and adds one whenever a pod finds no room, as a "
            "cluster autoscaler does. It never asks for more than today's placement, once compacted, is seen to need."),
        describe(query.orders)};
    if (query.growth != 1)
        lines.insert(lines.begin(),
                     phrase("size", "The running and pending pods are multiplied by %1.").with(query.growth));
    if (promises.highestUse < 1)
        lines.push_back(
            phrase("size", "At most %1 of each pool's CPUs, memory and GPUs are requested, even after a loss.")
                .with(Percent{promises.highestUse}));
    if (promises.spareNodes > 0)
        lines.push_back(phrase("size", "%n node(s) of any pool may be lost.", nullptr, promises.spareNodes));
    if (promises.spareNodes > 1)
        lines.push_back(
            phrase("size",
                   "In a large pool, only the loss of each zone's fullest nodes is tried, and not that of every set."));
    if (promises.loseZone)
        lines.push_back(phrase("size", "Any one of %1 {zone|zones} may be lost.", nullptr, std::ssize(answer.zones))
                            .with(answer.zones.size()));
    if (query.monthlyGrowth > 0)
        lines.push_back(phrase("size",
                               "A pool runs out when today's nodes, with copies of its pods added month by month, "
                               "no longer run them all with these margins."));
    if (query.monthlyGrowth > 0 && !answer.cluster->catalog->quotas.empty())
        lines.push_back(phrase("size", "ResourceQuotas are taken to be raised from month to month."));
    if (!query.catalogue.empty())
        lines.push_back(
            phrase("size",
                   "Of %n priced type(s), each pool tries up to %1 of its own cloud and architecture, where totals "
                   "promise a saving. A CPU or a GPU counts the same on any type.",
                   nullptr, std::ssize(query.catalogue))
                .with(SizeQuery::mostTypesTried));
    if (answer.options.size() > 1 &&
        std::ranges::any_of(answer.options, [](const auto& option) { return !option.cost(); }))
        lines.push_back(
            phrase("size", "Without a price for every type, the options are ranked by the capacity bought."));
    for (const MachineType& type : query.types)
        if (const MachinePtr& machine = type.model.machine;
            machine && (machine->hardwareAssumed() || machine->settingsAssumed()))
            lines.push_back(phrase("size", "The hardware or the settings of type %1 are assumed.").with(type.name));
    return lines;
}

Proposal proposalOf(const SizeAnswer& answer, const SizeAnswer::Option& option) {
    Phrase title = phrase("size", "Start afresh on %n node(s)", nullptr, option.machines());
    if (option.isDrained && keepsCounts(option))
        title = phrase("size", "Place the pending pods");
    else if (option.isDrained)
        title = phrase("size", "Change the pools to %n node(s)", nullptr, option.machines());
    else if (changesTypes(answer, option))
        title = option.pools.size() == 1
                    ? phrase("size", "Replace the nodes with %1").with(shoppingList(option))
                    : phrase("size", "Start afresh on %n node(s): %1", nullptr, option.machines()).with(option.title);
    if (!option.leftOut.empty())
        title = phrase("size", "%1 (not all pods)").with(std::move(title));
    return {std::move(title), [steps = option.steps] { return *steps; }};
}

/// The first is the advice, which is what --save applies; so where that is to change nothing, there are none.
std::vector<Proposal> sizeProposals(const SizeAnswer& answer) {
    if (answer.options.front().steps->empty())
        return {};
    std::vector<Proposal> proposals;
    std::vector<Step> drain = answer.removable ? answer.removable->steps() : std::vector<Step>();
    if (!drain.empty())
        drain.insert(drain.begin(), answer.beforeDrain.begin(), answer.beforeDrain.end());
    for (const SizeAnswer::Option& option : answer.options) {
        const bool isBest = &option == &answer.options.front();
        const bool isJustTheDrain = option.isDrained && option.steps->size() == drain.size();
        if (!isJustTheDrain && !option.steps->empty() && (isBest || option.machines() > 0))
            proposals.push_back(proposalOf(answer, option));
        if (isBest && !drain.empty())
            proposals.push_back(
                {phrase("size", "Drain and remove %n node(s)", nullptr, std::ssize(answer.removable->nodes)),
                 [drain] { return drain; }});
    }
    return proposals;
}

} // namespace

Report reportOf(const SizeAnswer& answer) {
    const SizeAnswer::Option& best = answer.options.front();
    Report report{.title = phrase("size", "What should we buy?"),
                  .headline = sizeHeadline(answer),
                  .assumptions = sizeAssumptions(answer),
                  .tables = sizeTables(answer),
                  .charts = sizeCharts(answer),
                  .heat = removalHeat(answer)};
    if (best.machines() > 0 || best.leftOut.empty())
        report.proposals = sizeProposals(answer);
    addShortcomings(report, best);
    addCaveats(report, answer.caveats);
    if (!answer.query.catalogue.empty() && !changesTypes(answer, best))
        report.remarks.push_back({phrase("size", "No other type with a price was found to cost less.")});
    if (answer.removable)
        addDrainRemarks(report, answer, *answer.removable);
    if (answer.query.monthlyGrowth > 0)
        addRunwayRemarks(report, answer);
    if (best.lossesPlayed > 0 && best.unmet.empty())
        report.remarks.push_back(
            {phrase("size", "%n {loss was|losses were} played on this fleet, and none strands a pod.", nullptr,
                    best.lossesPlayed),
             Tone::Muted});
    else if (!answer.query.promises.coverLosses() && best.machines() > 0)
        report.remarks.push_back({phrase("size", "No room is kept for the loss of a node or a zone."), Tone::Muted});
    return report;
}

} // namespace numascape
