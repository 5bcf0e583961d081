#include "core/planning/changes/node_amendments.h"

#include "core/model/pool.h"
#include "core/planning/lookup.h"
#include "core/planning/map_edits.h"
#include "core/planning/node_edits.h"

#include <set>

namespace numascape {
namespace {

bool sameTopology(const Machine& left, const Machine& right) {
    return left.topology == right.topology || *left.topology == *right.topology;
}

step::AmendNodes amendmentBetween(const NodeSpec& before, const NodeSpec& after) {
    step::AmendNodes amendment{.labels = editsBetween(before.labels, after.labels), .placesPods = false};
    const auto lacking = [](const NodeSpec& node) {
        return [&node](const Taint& taint) { return std::ranges::count(node.taints, taint) == 0; };
    };
    std::ranges::copy_if(before.taints, std::back_inserter(amendment.removedTaints), lacking(after));
    std::ranges::copy_if(after.taints, std::back_inserter(amendment.addedTaints), lacking(before));
    if (before.unschedulable != after.unschedulable)
        amendment.cordoned = after.unschedulable;
    if (before.machine == after.machine)
        return amendment;

    step::AmendNodes::Refit refit{.machine = after.machine};
    refit.settingsOnly = before.machine && after.machine && sameTopology(*before.machine, *after.machine) &&
                         before.machine->hardwareSource == after.machine->hardwareSource;
    refit.dropsAmounts = !before.statedAmounts().empty() && after.statedAmounts().empty();
    if (before.statedAllocatable && after.statedAllocatable)
        for (const auto& [name, amount] : *after.statedAllocatable)
            if (const std::int64_t more = amount - before.statedAllocatable->get(name); more != 0)
                refit.gain[name] = more;
    amendment.refit = std::move(refit);
    return amendment;
}

/// Moves to `steps` a step for each pool and type of which the amendment names every node.
void splitOffPools(step::AmendNodes& amendment, const Cluster& cluster, std::span<const Pool> pools,
                   std::vector<Step>& steps) {
    std::set<Symbol> named(amendment.nodes.begin(), amendment.nodes.end());
    amendment.nodes.clear();
    for (const Pool& pool : pools) {
        // Such a pool is named after its machine, so an earlier change may have named it.
        if (pool.label.empty() && pool.nodeTemplate.statedAmounts().empty())
            continue;
        std::map<std::string, std::vector<Symbol>> byType;
        for (const NodeIndex index : pool.nodes)
            byType[typeOf(*cluster.nodes[index]->spec)].push_back(cluster.nodes[index]->name());
        for (const auto& [type, names] : byType) {
            if (!std::ranges::all_of(names, [&](Symbol name) { return named.contains(name); }))
                continue;
            step::AmendNodes whole = amendment;
            whole.pool = Symbol(pool.name);
            whole.type = Symbol(type);
            steps.emplace_back(std::move(whole));
            for (const Symbol name : names)
                named.erase(name);
        }
    }
    amendment.nodes.assign(named.begin(), named.end());
}

} // namespace

NodeSpec NodeAmender::amended(NodeSpec node) {
    applyEdits(node.labels, step_.labels);
    for (const Taint& taint : step_.removedTaints)
        std::erase(node.taints, taint);
    for (const Taint& added : step_.addedTaints) {
        std::erase_if(node.taints,
                      [&](const Taint& taint) { return taint.key == added.key && taint.effect == added.effect; });
        node.taints.push_back(added);
    }
    node.unschedulable = step_.cordoned.value_or(node.unschedulable);
    if (!step_.refit)
        return node;
    if (step_.refit->dropsAmounts) {
        node.capacity = {};
        node.statedAllocatable.reset();
    }
    MachinePtr machine = machineFor(node.machine);
    return withMachine(std::move(node), std::move(machine), step_.refit->gain);
}

MachinePtr NodeAmender::machineFor(const MachinePtr& former) {
    const MachinePtr& given = step_.refit->machine;
    if (!step_.refit->settingsOnly || !former || !given || sameTopology(*former, *given))
        return given;
    MachinePtr& known = machines_[former->topology];
    if (!known) {
        Machine machine = *former;
        machine.agent = given->agent;
        machine.settings = given->settings;
        machine.settingsSource = given->settingsSource;
        known = std::make_shared<Machine>(std::move(machine));
    }
    return known;
}

std::vector<Step> amendmentsOf(const Cluster& cluster, const step::EditNodes& edit) {
    // Each amendment is compared with those before it, which pays only while they are few.
    constexpr std::size_t mostKinds = 256;
    std::vector<std::pair<step::AmendNodes, std::vector<Symbol>>> kinds;
    step::EditNodes rest;
    for (const NodeSpec& after : edit.nodes) {
        const NodeSpec& before = *cluster.nodes[requireNode(cluster, after.name)]->spec;
        step::AmendNodes amendment = amendmentBetween(before, after);
        const auto same = std::ranges::find(kinds, amendment, &decltype(kinds)::value_type::first);
        if (!sameButForMachine(NodeAmender(amendment).amended(before), after) ||
            (same == kinds.end() && kinds.size() == mostKinds))
            rest.nodes.push_back(after);
        else if (same == kinds.end())
            kinds.emplace_back(std::move(amendment), std::vector{after.name});
        else
            same->second.push_back(after.name);
    }
    std::vector<Step> steps;
    std::vector<Pool> pools;
    for (auto& [amendment, names] : kinds) {
        amendment.nodes = std::move(names);
        if (amendment.refit && pools.empty())
            pools = poolsOf(cluster);
        // A pool without a label is named after its nodes' size and taints, which another of these steps may change.
        const bool keepsPools = amendment.refit && !amendment.refit->dropsAmounts && amendment.labels.empty() &&
                                amendment.addedTaints.empty() && amendment.removedTaints.empty();
        if (amendment.refit && (keepsPools || std::ranges::none_of(pools, &Symbol::empty, &Pool::label)))
            splitOffPools(amendment, cluster, pools, steps);
    }
    // The pools come first, while they still have the names that they have in `cluster`.
    for (auto& [amendment, names] : kinds)
        if (!amendment.nodes.empty())
            steps.emplace_back(std::move(amendment));
    if (!rest.nodes.empty())
        steps.emplace_back(std::move(rest));
    return steps;
}

bool sameMachine(const MachinePtr& left, const MachinePtr& right) {
    const auto content = [](const Machine& m) {
        return std::tie(m.name, m.model, m.agent, m.settings, m.hardwareSource, m.settingsSource);
    };
    return left == right || (left && right && content(*left) == content(*right) && sameTopology(*left, *right));
}

bool sameButForMachine(NodeSpec left, const NodeSpec& right) {
    if (std::exchange(left.machine, right.machine) || right.machine)
        left.kubeletSettings = right.kubeletSettings;
    return left == right;
}

} // namespace numascape
