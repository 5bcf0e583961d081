#include "core/planning/changes/shortfall.h"

#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/changes/node_steps.h"
#include "core/planning/changes/scale_trial.h"
#include "core/planning/claims/claim_trouble.h"
#include "core/planning/node_edits.h"
#include "core/planning/sorting.h"

#include <algorithm>

namespace numascape {
namespace {

std::int64_t waitingAmong(const Replicas& replicas) {
    return std::ranges::count_if(replicas.pods(), [](const Cluster::Located& each) { return !each.node; });
}

std::optional<Growth> growthOfPool(const Cluster& cluster, const Pool& pool, const Replicas& replicas,
                                   Progress& progress) {
    const auto grownBy = [&](std::int64_t more) {
        return Growth{{Symbol(pool.name), std::ssize(pool.nodes) + more}, more};
    };
    const auto waitingWith = [&](std::int64_t more) {
        progress.check();
        Engine engine(cluster);
        applyChange(engine, grownBy(more).step);
        return waitingAmong(Replicas(*engine.publish(), replicas.id()));
    };
    // The first nodes may go to other waiting pods, or to zones that the replicas cannot use.
    const std::int64_t patience =
        (std::ssize(*cluster.pending) - waitingAmong(replicas) + 1) * std::max<std::int64_t>(1, std::ssize(pool.zones));
    std::int64_t tooFew = 0;
    std::int64_t enough = 1;
    for (std::int64_t waited = waitingAmong(replicas);; enough *= 2) {
        if (std::ssize(pool.nodes) + enough > mostPoolNodes)
            return std::nullopt;
        const std::int64_t waiting = waitingWith(enough);
        if (waiting == 0)
            break;
        if (waiting >= waited && enough - tooFew >= patience)
            return std::nullopt;
        waited = waiting;
        tooFew = enough;
    }
    while (enough - tooFew > 1) {
        const std::int64_t middle = (tooFew + enough) / 2;
        (waitingWith(middle) == 0 ? enough : tooFew) = middle;
    }
    return grownBy(enough);
}

} // namespace

Phrase whyReplicasWait(const Cluster& cluster, const WorkloadId& workload) {
    const Replicas replicas(cluster, workload);
    if (waitingAmong(replicas) == 0)
        return {};
    const Pod& first = replicas.pods()[replicas.count() - waitingAmong(replicas)].pod;
    Engine engine(cluster);
    if (!first.spec->resourceClaims.empty())
        if (std::optional<ClaimTrouble> trouble = claimTroubleOf(first, cluster, engine.rank(first)))
            return std::move(trouble->cause);
    if (engine.schedule(first, OnRefusal::TryNextNode).node)
        return phrase("planning", "There is room for the next one, but it has not been placed yet.");
    return whyNoNodeTakes(engine, first);
}

std::optional<Growth> growthFor(const Cluster& cluster, const WorkloadId& workload, Progress& progress) {
    const Replicas replicas(cluster, workload);
    if (waitingAmong(replicas) == 0)
        return std::nullopt;
    const PodSpec& spec = *replicas.pods().back().pod.spec;
    std::vector<Pool> pools = poolsOf(cluster);
    std::erase_if(pools, [&](const Pool& pool) {
        return std::ranges::none_of(pool.nodes, [&](NodeIndex index) {
            const Node& node = *cluster.nodes[index];
            return isOpenTo(spec, *node.spec) && std::ranges::all_of(spec.request, [&](const Resources::Entry& asked) {
                       return asked.second <= node.allocatable.get(asked.first);
                   });
        });
    });
    std::vector<std::int64_t> onNode(cluster.nodes.size());
    for (const Cluster::Located& each : replicas.pods())
        if (each.node)
            ++onNode[*each.node];
    sortKeepingTies(
        pools, [&](const Pool& pool) { return -sumOf(pool.nodes, [&](NodeIndex index) { return onNode[index]; }); });
    for (const Pool& pool : pools)
        if (std::optional<Growth> growth = growthOfPool(cluster, pool, replicas, progress))
            return growth;
    return std::nullopt;
}

} // namespace numascape
