#include "ui/tools/lessons/goal.h"

#include <unordered_map>

namespace numascape::ui {
namespace {

Phrase objectionToNodes(const Goal& goal, const Cluster& start, const Cluster& now) {
    if (now.nodes.size() > start.nodes.size() && !goal.mayAddNodes)
        return phrase("guide", "This task allows no new node.");
    for (const NodePtr& before : start.nodes) {
        const NodePtr after = now.findNode(before->name());
        const Topology* hardware = before->topology();
        const Topology* present = after ? after->topology() : nullptr;
        if (!after || (hardware != present && (!hardware || !present || *hardware != *present)))
            return phrase("guide", "%1 must stay as it was.").with(before->name());
        if (hardware && !goal.maySetNodes &&
            (before->spec->machine->agent != after->spec->machine->agent ||
             before->spec->machine->settings != after->spec->machine->settings))
            return phrase("guide", "%1 must stay as it was.").with(before->name());
    }
    return {};
}

std::unordered_map<Symbol, Cluster::Located> podsByKey(const Cluster& cluster) {
    std::unordered_map<Symbol, Cluster::Located> pods;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        for (const Resident& resident : cluster.nodes[index]->residents)
            pods[resident.pod.key] = {resident.pod, index};
    for (const Pod& pod : *cluster.pending)
        pods[pod.key] = {pod};
    return pods;
}

Phrase objectionToPods(const Goal& goal, const Cluster& start, const Cluster& now) {
    const auto present = podsByKey(now);
    for (const auto& [key, before] : podsByKey(start)) {
        const auto after = present.find(key);
        if (after == present.end() || (key != goal.editablePod && *after->second.pod.spec != *before.pod.spec))
            return phrase("guide", "%1 must stay as it was.").with(before.pod.shortName());
        if (before.node && !after->second.node)
            return phrase("guide", "%1 has to run again.").with(before.pod.shortName());
    }
    return {};
}

} // namespace

Standing standingOf(const Goal& goal, const Cluster& start, const ClusterPtr& now) {
    Phrase objection = objectionToNodes(goal, start, *now);
    if (objection.empty())
        objection = objectionToPods(goal, start, *now);
    if (objection.empty() && !goal.maySetScheduler && start.catalog->schedulers != now->catalog->schedulers)
        objection = phrase("guide", "The scheduler must stay as it was.");
    // Check the rules first: they ensure that the pods and nodes which the facts name still exist.
    const bool solved =
        objection.empty() && std::ranges::all_of(goal.facts, [&](const Fact& fact) { return holds(fact, now); });
    return {solved, std::move(objection)};
}

} // namespace numascape::ui
