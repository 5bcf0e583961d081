#include "core/planning/rollouts.h"

#include "core/model/workload.h"
#include "core/planning/engine.h"

#include <algorithm>

namespace numascape {

FinishedRollouts finishRollouts(const ClusterPtr& cluster, Symbol passedOver) {
    FinishedRollouts finished{cluster};
    const Catalog& catalog = *cluster->catalog;
    const InputGap* gap = catalog.findGap(InputGap::Kind::Replacements);
    if (!gap)
        return finished;
    Engine engine(*cluster);
    for (const Pod& pod : queueOrder(*cluster->pending)) {
        const WorkloadId workload = workloadOf(pod, catalog);
        if (pod.key == passedOver ||
            !std::ranges::binary_search(gap->names, keyOf(workload.namespaceName, workload.name.str())))
            continue;
        if (const std::optional<NodeIndex> home = engine.schedule(pod, OnRefusal::TryNextNode).node) {
            engine.queue().erase(pod.key);
            finished.steps.emplace_back(step::Place{pod.key, engine.node(*home).name()});
        } else {
            finished.leftPending.push_back(pod);
        }
    }
    if (!finished.steps.empty())
        finished.cluster = engine.publish();
    return finished;
}

} // namespace numascape
