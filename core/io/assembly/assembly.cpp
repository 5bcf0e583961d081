#include "core/io/assembly/assembly.h"

#include "core/agents/node_changes.h"
#include "core/io/inference/budget_counts.h"
#include "core/io/inference/changes.h"
#include "core/io/inference/gaps.h"
#include "core/io/inference/inference.h"
#include "core/io/inference/latency_files.h"
#include "core/io/inference/ownership.h"
#include "core/io/inference/unseen_use.h"
#include "core/model/api_server.h"
#include "core/model/claimed_gpus.h"

namespace numascape::io {
namespace {

void releaseRetired(const std::unordered_set<Symbol>& retired, std::vector<NodePtr>& nodes) {
    if (retired.empty())
        return;
    for (NodePtr& node : nodes) {
        std::vector<Pod> leaving;
        for (const Resident& resident : node->residents)
            if (retired.contains(resident.pod.key))
                leaving.push_back(resident.pod);
        if (!leaving.empty())
            node = releasePods(*node, leaving);
    }
}

} // namespace

SpecsByKey specsByKey(const Cluster& cluster) {
    SpecsByKey specs;
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            specs[resident.pod.key] = resident.pod.spec;
    for (const Pod& pod : *cluster.pending)
        specs[pod.key] = pod.spec;
    return specs;
}

ClusterPtr assemble(const Assembly& assembly) {
    NodePlans plans = planNodes(assembly);
    Catalog catalog = buildCatalog(assembly);
    inferHardware(assembly, plans);
    matchSlices(catalog, plans);
    inferSchedulers(assembly, plans, catalog);
    inferVersions(assembly, plans, catalog);
    reportSettings(assembly, plans);
    inferSettings(assembly, plans);
    assignLatencies(assembly, plans);

    Ownership ownership(assembly.inventory);
    std::vector<ArrivingPod> pods = gatherPods(assembly, catalog, plans, ownership);
    ApiServer server(catalog.schedulerVersion);
    for (ArrivingPod& arriving : pods)
        if (server.changes(*arriving.pod.spec))
            arriving.pod = server.stored(arriving.pod);
    if (!assembly.isSaved())
        ownership.addOwnersTo(catalog);

    auto cluster = std::make_shared<Cluster>();
    cluster->pending =
        std::make_shared<std::vector<Pod>>(distributePods(assembly, catalog, pods, ownership.retired(), plans));
    if (!assembly.isSaved())
        inferOwners(assembly, plans, catalog);
    cluster->nodes = buildNodes(assembly, plans, catalog);
    cluster->reservations = assembly.base.reservations;
    for (const auto& [origin, saved] : assembly.inventory.all<ReservationsObject>())
        cluster->reservations = std::make_shared<std::vector<Reservation>>(saved.all);
    if (!assembly.isSaved()) {
        matchAttachments(*cluster, catalog);
        countQuotas(assembly, *cluster, catalog);
        findStuckRollouts(assembly, ownership.surges(), *cluster, catalog);
    }
    // Before format 4, what claimed devices take of a quota was put down to no pod.
    if (assembly.savedFormat() == 3)
        countQuotas(assembly, *cluster, catalog);
    releaseRetired(ownership.retired(), cluster->nodes);
    if (!assembly.isSaved()) {
        countBudgets(assembly, *cluster, catalog);
        findGaps(assembly, ownership, *cluster, catalog);
        holdClaims(assembly, cluster->nodes, catalog);
    }
    cluster->catalog = std::make_shared<Catalog>(server.stored(std::move(catalog)));
    allocateUncheckedClaims(assembly, *cluster);
    countStandingGpus(*cluster);
    // A manifest that ends pods makes room that the real scheduler never saw.
    if (!assembly.isSaved() && ownership.retired().empty())
        compareVerdicts(assembly, *cluster);
    if (auto steps = gatherSteps(assembly, *cluster))
        assembly.loaded.timeline = std::move(steps);
    summarise(assembly, *cluster);
    return settleVersions(assembly, cluster);
}

} // namespace numascape::io
