#include "ui/tools/lessons/goal.h"

#include "core/planning/node_edits.h"
#include "ui/commands/forms/scheduler_dialog.h"

#include <algorithm>
#include <map>
#include <utility>

namespace numascape::ui {
namespace {

bool hasSameHardware(const Node& before, const Node& after) {
    const Topology* hardware = before.topology();
    const Topology* present = after.topology();
    return (hardware == present || (hardware && present && *hardware == *present)) &&
           before.spec->capacity == after.spec->capacity &&
           before.spec->statedAllocatable.has_value() == after.spec->statedAllocatable.has_value();
}

bool statesWhatItsSettingsGive(const NodeSpec& was, const NodeSpec& is) {
    return is.statedAllocatable == was.statedAllocatable ||
           is.statedAllocatable ==
               withMachine(was, is.machine, allocatableGain(was, *is.machine, is.kubeletVersion)).statedAllocatable;
}

bool changesOnlyAsAllowed(const Goal& goal, const Node& before, const Node& after) {
    if (!hasSameHardware(before, after))
        return false;
    const NodeSpec& was = *before.spec;
    const NodeSpec& is = *after.spec;
    if (was.machine && (was.machine->agent != is.machine->agent || was.machine->settings != is.machine->settings))
        return goal.maySetNodes && statesWhatItsSettingsGive(was, is);
    return before.allocatable == after.allocatable &&
           (goal.maySetNodes || (was.labels == is.labels && was.taints == is.taints &&
                                 was.unschedulable == is.unschedulable && was.kubeletVersion == is.kubeletVersion));
}

Phrase objectionToNodes(const Goal& goal, const Cluster& start, const Cluster& now) {
    if (now.nodes.size() > start.nodes.size() && !goal.mayAddNodes)
        return phrase("guide", "This task allows no new node.");
    for (const NodePtr& before : start.nodes)
        if (const NodePtr after = now.findNode(before->name()); !after || !changesOnlyAsAllowed(goal, *before, *after))
            return phrase("guide", "%1 must stay as it was.").with(before->name());
    return {};
}

std::map<Symbol, Cluster::Located> podsByKey(const Cluster& cluster) {
    std::map<Symbol, Cluster::Located> pods;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        for (const Resident& resident : cluster.nodes[index]->residents)
            pods[resident.pod.key] = {resident.pod, index};
    for (const Pod& pod : *cluster.pending)
        pods[pod.key] = {pod};
    return pods;
}

template <typename Test>
bool hasStep(std::span<const Moment> moments, const Test& test) {
    return std::ranges::any_of(moments, [&](const Moment& moment) { return std::ranges::any_of(*moment.steps, test); });
}

/// Only a moment in which the scheduler preempts can have evicted it.
bool wasEvicted(Symbol key, const Scenario& given, const Attempt& attempt) {
    const auto runsIn = [key](const Cluster& cluster) {
        const std::optional<Cluster::Located> found = cluster.findPod(key);
        return found && found->node;
    };
    const auto takesItOff = [key](const Step& step) {
        const auto* removal = std::get_if<step::Remove>(&step);
        return removal && removal->pod == key;
    };
    using enum Event::Kind;
    bool evicted = false;
    for (bool ran = runsIn(*given.at(attempt.kept)); const Moment& moment : attempt.moments) {
        const Event::Kind kind = moment.event.kind;
        if (std::exchange(ran, runsIn(*moment.after)) && !ran)
            evicted = (kind == Preempted || kind == PreemptedInVain || kind == PreemptedForMany) &&
                      !hasStep({&moment, 1}, takesItOff);
    }
    return evicted;
}

Phrase objectionToPods(const Goal& goal, const Scenario& given, const Attempt& attempt, const Cluster& now) {
    const auto present = podsByKey(now);
    for (const auto& [key, before] : podsByKey(*given.current())) {
        const auto after = present.find(key);
        const bool gone = after == present.end();
        const bool stopped = before.node && (gone || !after->second.node);
        if (stopped && goal.mayEvict && wasEvicted(key, given, attempt))
            continue;
        if (gone || (key != goal.editablePod && *after->second.pod.spec != *before.pod.spec))
            return phrase("guide", "%1 must stay as it was.").with(before.pod.shortName());
        if (stopped)
            return phrase("guide", "%1 has to run again.").with(before.pod.shortName());
    }
    return {};
}

Phrase objectionTo(const Goal& goal, const Scenario& given, const Scenario& reached) {
    const Attempt attempt(given, reached);
    if (attempt.imports)
        return phrase("guide", "This task allows nothing from other files.");
    const Cluster& start = *given.current();
    const Cluster& now = *reached.current();
    if (Phrase objection = objectionToNodes(goal, start, now); !objection.empty())
        return objection;
    if (!goal.maySetScheduler && effectiveProfiles(*start.catalog) != effectiveProfiles(*now.catalog))
        return phrase("guide", "The scheduler must stay as it was.");
    return objectionToPods(goal, given, attempt, now);
}

} // namespace

Attempt::Attempt(const Scenario& given, const Scenario& reached) {
    while (kept < std::min(given.cursor, reached.cursor) && given.moments[kept].after == reached.moments[kept].after)
        ++kept;
    for (std::size_t index = kept; index < reached.cursor; ++index)
        if (reached.moments[index].inEffect())
            moments.push_back(reached.moments[index]);
    imports = given.start != reached.start || hasStep(moments, [](const Step& step) {
                  return std::holds_alternative<step::PutNodes>(step) || std::holds_alternative<step::AddObjects>(step);
              });
}

Standing standingOf(const Goal& goal, const Scenario& given, const Scenario& reached) {
    // Check the rules first: they ensure that the nodes which the facts name still exist.
    if (Phrase objection = objectionTo(goal, given, reached); !objection.empty())
        return {.objection = std::move(objection)};
    for (const Fact& fact : goal.facts)
        if (!holds(fact, reached.current()))
            return {.lack = lackOf(fact, reached.current())};
    return {.solved = true};
}

Standing standingOf(const StageGoal& goal, const StageState& attempt) {
    Phrase lack = lackOf(goal, attempt);
    return {.solved = lack.empty(), .lack = std::move(lack)};
}

} // namespace numascape::ui
