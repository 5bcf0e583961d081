#include "core/scheduling/kube/unchecked.h"

#include "core/scheduling/snapshot.h"

#include <array>

namespace numascape::scheduling::kube {
namespace {

/// Whether taking pods off the node might change the answer.
bool dependsOnPods(const Rejection& rejection) {
    static constexpr std::array fixed{"NodeUnschedulable", "TaintToleration", "NodeAffinity", "VolumeBinding"};
    return std::ranges::count(fixed, rejection.plugin) == 0;
}

bool mightPreempt(const PodSpec& spec, Snapshot& snapshot, const Ranking& ranking) {
    return std::ranges::any_of(snapshot.pods().groups(), [&](const PodIndex::Group& group) {
        return group.spec->priority < spec.priority &&
               std::ranges::any_of(
                   group.places,
                   [&](PodIndex::Group::Place place) {
                       return dependsOnPods(ranking.rejections[ranking.nodes[place.node].rejection]);
                   });
    });
}

} // namespace

void notePreemption(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    if (mightPreempt(*pod.spec, snapshot, ranking))
        ranking.unchecked.push_back(phrase("scheduler", "preemption of pods with a lower priority"));
}

} // namespace numascape::scheduling::kube
