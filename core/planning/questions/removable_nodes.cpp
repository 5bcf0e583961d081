#include "core/planning/questions/removable_nodes.h"

#include "core/planning/apply.h"
#include "core/planning/sizing/draining.h"
#include "core/planning/sizing/layouts.h"
#include "core/planning/sizing/packing.h"

namespace numascape {

std::vector<Step> RemovableNodes::steps() const {
    if (nodes.empty())
        return {};
    return {step::Drain{nodes, true}};
}

RemovableNodes findRemovableNodes(const ClusterPtr& cluster, const Promises& promises, Progress& progress) {
    const sizing::Demand demand = sizing::demandOf(cluster, {.promises = promises}, progress);
    RemovableNodes found{.after = cluster};
    if (demand.changesZones) // No drain makes a fleet in one zone outlast its loss.
        return found;
    const sizing::Layout layout = sizing::poolsAsTheyAre(demand, {});
    std::vector<Symbol> candidates;
    for (const sizing::PoolTask& task : layout.tasks) {
        sizing::Consolidation consolidation = sizing::consolidate(demand, *demand.start, task, progress);
        candidates.insert(candidates.end(), consolidation.spare.begin(), consolidation.spare.end());
        found.kept.merge(consolidation.held);
    }
    const sizing::Drained drained = sizing::drainAway(demand, layout, std::move(candidates), progress);
    found.nodes = drained.nodes;
    found.limitedByUse = drained.limitedByUse;
    found.after = demand.setUp.empty() ? drained.afterDrain : applied(*cluster, found.steps());
    return found;
}

} // namespace numascape
