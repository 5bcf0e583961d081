#include "core/scheduling/kube/plugins.h"

#include <algorithm>

namespace numascape::scheduling::kube {
namespace {

bool isCurable(const Ranking& ranking, NodeIndex node) {
    return ranking.rejections[ranking.nodes[node].rejection].curable;
}

bool outranksAnyone(const PodSpec& spec, Snapshot& snapshot, const Ranking& ranking) {
    const auto curable = [&](PodIndex::Group::Place place) { return isCurable(ranking, place.node); };
    return std::ranges::any_of(snapshot.pods().groups(), [&](const PodIndex::Group& group) {
        return group.spec->priority < spec.priority && std::ranges::any_of(group.places, curable);
    });
}

bool waitsForVictims(const Pod& pod, const Snapshot& snapshot, const Ranking& ranking) {
    const std::optional<NodeIndex> node =
        pod.nominatedNode().empty() ? std::nullopt : snapshot.indexOf(pod.nominatedNode());
    return node && isCurable(ranking, *node) &&
           std::ranges::any_of(snapshot.node(*node).residents, [&](const Resident& resident) {
               return resident.pod.spec->preempted && resident.pod.spec->priority < pod.spec->priority;
           });
}

/// The search for victims takes long and is seldom wanted, so it is left to `Scheduler::preempt`.
void decideOnPreempting(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    using Preempting = Ranking::Preempting;
    if (outranksAnyone(*pod.spec, snapshot, ranking))
        ranking.preempting = pod.spec->neverPreempts                   ? Preempting::Never
                             : waitsForVictims(pod, snapshot, ranking) ? Preempting::Waiting
                                                                       : Preempting::Possible;
}

} // namespace

PluginKind defaultPreemption() {
    return {.name = "DefaultPreemption",
            .title = phrase("scheduler", "Preemption"),
            .help = phrase("scheduler", "Makes room for a pod that no node takes, by evicting pods of lower priority."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.postFilter = decideOnPreempting}; }};
}

} // namespace numascape::scheduling::kube
