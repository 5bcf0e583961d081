#include "core/agents/katalyst/explanation_hints.h"

#include "core/agents/katalyst/grants.h"

namespace numascape::katalyst {
namespace {

/// How many groups the table shows besides the single NUMA nodes and the chosen groups.
constexpr int shownWideGroups = 2;

Phrase columnTitle(const HintList& list) {
    return list.resource == resource::netBandwidth ? phrase("katalyst", "NIC") : resource::title(list.resource);
}

Phrase hintCell(const HintList& list, Mask group) {
    if (const Hint* hint = list.find(group))
        return hint->preferred ? phrase("kubelet", "preferred") : phrase("kubelet", "possible");
    const auto covers = [group](const Hint& hint) { return hint.preferred && isWithin(group, hint.nodes); };
    if (list.resource == resource::netBandwidth && std::ranges::any_of(list.hints, covers))
        return phrase("katalyst", "in reach");
    return phrase("kubelet", "no");
}

std::vector<Mask> groupsToShow(const Setup& setup, std::span<const HintList> lists, const Merged& winners) {
    std::vector<Mask> shown;
    int wide = 0;
    for (const Mask group : setup.groups) {
        const auto prefers = [group](const HintList& list) { return list.find(group) && list.find(group)->preferred; };
        if (widthOf(group) == 1 || std::ranges::count(winners, group) > 0 ||
            (std::ranges::any_of(lists, prefers) && ++wide <= shownWideGroups))
            shown.push_back(group);
    }
    return shown;
}

void explainRoom(const Setup& setup, const Request& request, std::span<const HintList> lists, Trace& trace) {
    Table table{.header = {phrase("kubelet", "NUMA")},
                .rows = {{.cells = {phrase("kubelet", "needed")}, .tone = Tone::Muted}}};
    for (const int position : Positions{setup.nodes})
        table.rows.push_back({.cells = {phrase("kubelet", "free on %1").with(setup.numa.at(position).id)},
                              .spot = {.numaNodes = {setup.numa.at(position).id}}});
    for (const HintList& list : lists) {
        if (!list.rule)
            continue;
        table.header.push_back(columnTitle(list));
        auto row = table.rows.begin();
        row->cells.push_back(resource::amount(list.resource, list.rule->need));
        for (const int position : Positions{setup.nodes})
            (++row)->cells.push_back(resource::amount(list.resource, list.rule->free[position]));
    }
    if (table.header.size() > 1)
        trace.open(phrase("kubelet", "Room for %1").with(request.container->name)).table = std::move(table);
}

void explainNics(const Ledger& ledger, const Demand& demand, const Request& request, Trace& trace) {
    const Setup& setup = *ledger.setup;
    Table& table = trace.open(phrase("katalyst", "NICs for %1 Mbit/s").with(*request.bandwidth)).table;
    table.header = {phrase("katalyst", "NIC"), phrase("kubelet", "NUMA"), phrase("katalyst", "Free"),
                    phrase("katalyst", "Hint")};
    for (std::size_t nic = 0; nic < setup.nics.size(); ++nic) {
        const NicPort& port = setup.nics[nic];
        const NamespaceMatch match = matchNamespace(*port.nic, demand.namespaceType);
        const bool usable = isUsable(ledger, nic, demand, *request.bandwidth);
        Phrase verdict = match.preferred ? phrase("kubelet", "preferred") : phrase("kubelet", "possible");
        if (!usable)
            verdict = match.allowed ? phrase("katalyst", "too full") : phrase("katalyst", "wrong namespace");
        const NumaSet socketNodes = setup.numa.idsOf(port.socketNodes);
        table.rows.push_back({{port.nic->name, socketNodes, ledger.freeBandwidth(nic), std::move(verdict)},
                              usable ? Tone::Plain : Tone::Muted,
                              {.numaNodes = socketNodes}});
    }
}

Phrase mergeRule(TopologyPolicy policy) {
    switch (policy) {
    case TopologyPolicy::Numeric:
        return phrase("katalyst",
                      "Under numeric, CPU and memory take the same NUMA nodes, and the other sets must nest "
                      "with them. The first such combination wins, unless a later one is narrower or has a "
                      "preferred NIC or device.");
    case TopologyPolicy::BestEffort:
        return phrase("katalyst",
                      "Under best-effort, the narrowest set that every resource prefers wins; failing that, "
                      "an overlap of the hints.");
    case TopologyPolicy::SingleNumaNode:
        return phrase("katalyst", "Under single-numa-node, every resource must prefer the same one NUMA node.");
    default:
        return phrase("katalyst", "Under restricted, every resource must prefer the same set of NUMA nodes.");
    }
}

/// Why a rule does not list a group, in a sentence; empty if it does.
Phrase explainObstacle(const HintList& list, Mask group, const Setup& setup) {
    if (!list.rule)
        return {};
    const GroupRule& rule = *list.rule;
    switch (rule.obstacleOn(group, setup)) {
    case GroupRule::Obstacle::None:
        return {};
    case GroupRule::Obstacle::Short:
        return phrase("katalyst", "NUMA %1 has too little %2: %3 free, %4 needed.")
            .with(setup.numa.idsOf(group), resource::title(list.resource),
                  resource::amount(list.resource, sumOver(group, rule.free)),
                  resource::amount(list.resource, rule.need));
    case GroupRule::Obstacle::Occupied:
        return phrase("katalyst", "NUMA %1 already has a dedicated pod, and numa_exclusive needs it empty.")
            .with(setup.numa.idsOf(group & rule.occupied));
    default:
        return phrase("katalyst", "NUMA %1 has room, but is not a set that the request for %2 may use.")
            .with(setup.numa.idsOf(group), resource::title(list.resource));
    }
}

Line verdictOn(Mask node, const Setup& setup, std::span<const HintList> lists, Mask chosen) {
    if ((chosen & node) != 0)
        return {phrase("katalyst", "Chosen: the merge of the hints gave NUMA %1.").with(setup.numa.idsOf(chosen)),
                Tone::Good};
    for (const HintList& list : lists) {
        if (Phrase obstacle = explainObstacle(list, node, setup); !obstacle.empty())
            return {std::move(obstacle), Tone::Bad};
        const auto reaches = [node](const Hint& hint) { return hint.preferred && isWithin(node, hint.nodes); };
        if (list.resource == resource::netBandwidth && std::ranges::none_of(list.hints, reaches))
            return {phrase("katalyst", "Its socket has no usable NIC that the pod prefers."), Tone::Warning};
    }
    if (chosen == 0)
        return {phrase("katalyst", "It has room, but the topology policy accepts no combination with it."),
                Tone::Warning};
    return {phrase("katalyst", "It has room too, but NUMA %1 comes first.").with(setup.numa.idsOf(chosen)),
            Tone::Muted};
}

Phrase explainShortage(const Setup& setup, Symbol name, const GroupRule& rule) {
    const Mask usable = setup.nodes & ~rule.occupied;
    Phrase cause =
        rule.singleNode
            ? phrase("katalyst", "No single NUMA node has enough %1: %2 needed, and at most %3 free. Only a pod with "
                                 "numa_exclusive may span several.")
        : rule.occupied != 0
            ? phrase("katalyst",
                     "With numa_exclusive only NUMA nodes without a dedicated pod count, and no allowed set "
                     "of them has enough %1: %2 needed, %3 free in all.")
            : phrase("katalyst", "No allowed set of NUMA nodes has enough %1: %2 needed, %3 free in all.");
    const std::int64_t free = kubelet::greatestSum(usable, rule.free, rule.singleNode ? 1 : widthOf(usable));
    return std::move(cause).with(resource::title(name), resource::amount(name, rule.need),
                                 resource::amount(name, free));
}

} // namespace

Phrase explainFailedMerge(const Setup& setup, const std::string& container, std::span<const HintList> lists) {
    for (const HintList& list : lists)
        if (list.hints.empty() && list.rule)
            return explainShortage(setup, list.resource, *list.rule);
    return phrase("katalyst",
                  "Each request of %1 fits somewhere, but the policy %2 accepts no combination of those NUMA nodes.")
        .with(container, nameOf(setup.config.topologyPolicy));
}

void explainHints(const Ledger& ledger, const Demand& demand, const Request& request, std::span<const HintList> lists,
                  const std::optional<Merged>& merged, Trace& trace) {
    const Setup& setup = *ledger.setup;
    std::vector<HintList> telling;
    Merged winners;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const bool nics = lists[i].resource == resource::netBandwidth && demand.level != KatalystLevel::Invalid;
        if (lists[i].takesAny() || (!lists[i].rule && !nics))
            continue;
        telling.push_back(lists[i]);
        // `single-numa-node` drops the set on a machine of one NUMA node.
        if (merged && (*merged)[i] != 0)
            winners.push_back((*merged)[i]);
    }
    if (telling.empty())
        return;
    explainRoom(setup, request, telling, trace);
    if (telling.back().resource == resource::netBandwidth && !setup.nics.empty())
        explainNics(ledger, demand, request, trace);

    const Mask chosen = winners.empty() ? 0 : std::ranges::min(winners, {}, widthOf);
    Table& table = trace.open(phrase("katalyst", "Hints for %1").with(request.container->name)).table;
    table.header = {phrase("kubelet", "NUMA")};
    for (const HintList& list : telling)
        table.header.push_back(columnTitle(list));
    table.header.push_back(phrase("kubelet", "Merged"));
    for (const Mask group : groupsToShow(setup, telling, winners)) {
        const bool won = std::ranges::count(winners, group) > 0;
        Table::Row row{
            {setup.numa.idsOf(group)}, won ? Tone::Good : Tone::Plain, {.numaNodes = setup.numa.idsOf(group)}};
        for (const HintList& list : telling)
            row.cells.push_back(hintCell(list, group));
        row.cells.push_back(won ? phrase("kubelet", "chosen") : Phrase());
        table.rows.push_back(std::move(row));
    }
    trace.say(mergeRule(setup.config.topologyPolicy), Tone::Muted);

    // The NUMA nodes show the main container's verdicts, unless another container is refused.
    if (request.role == Role::Main || !merged || trace.numaVerdicts.empty())
        for (const int position : Positions{setup.nodes})
            trace.numaVerdicts[setup.numa.at(position).id] = verdictOn(bitAt(position), setup, telling, chosen);
}

Admission explainNoFit(const Ledger& ledger, const Demand& demand, const Request& request,
                       std::span<const HintList> lists, Trace* trace) {
    const Setup& setup = *ledger.setup;
    Admission refusal{.outcome = Admission::Outcome::Refused,
                      .reason = "TopologyAffinityError",
                      .message = "Resources cannot be allocated with Topology locality",
                      .brief = phrase("kubelet", "no NUMA fit")};
    const auto empty = std::ranges::find_if(lists, [](const HintList& list) { return list.hints.empty(); });
    if (empty == lists.end() || empty->rule) {
        refusal.cause = explainFailedMerge(setup, request.container->name, lists);
    } else if (GrantResult failure = qosLevelError(demand)) {
        refusal.brief = std::move(failure->brief);
        refusal.cause = std::move(failure->cause);
    } else if (empty->resource == resource::netBandwidth) {
        refusal.brief = phrase("katalyst", "no NIC fits");
        refusal.cause = phrase("katalyst", "No NIC that the pod may use has %1 Mbit/s free.").with(*request.bandwidth);
    } else {
        refusal.cause = phrase("katalyst", "Katalyst binds no pod on a machine whose CPUs do not divide evenly among "
                                           "its NUMA nodes, or its NUMA nodes among its sockets.");
    }
    if (trace)
        trace->say(refusal.cause, Tone::Bad);
    return refusal;
}

} // namespace numascape::katalyst
