#include "core/io/inference/budget_counts.h"

#include "core/model/budget_standing.h"
#include "core/model/workload.h"

#include <algorithm>

namespace numascape::io {
namespace {

/// What one budget covers.
struct Coverage {
    std::map<WorkloadId, std::int64_t> podsByController;
    bool broken = false;
    bool hasStoredPods = false;
};

/// A ReplicaSet stands for its Deployment, and any other controller for itself.
WorkloadId scaledControllerOf(const Pod& pod, const Catalog& catalog) {
    const PodSpec& spec = *pod.spec;
    return spec.owner.kind == "ReplicaSet" ? workloadOf(pod, catalog)
                                           : WorkloadId{spec.namespaceName, spec.owner.name, spec.owner.kind};
}

std::vector<Coverage> coverageOf(const Inventory& inventory, const Cluster& cluster, const Catalog& catalog,
                                 const BudgetStandings& standings) {
    std::vector<Coverage> all(standings.all().size());
    const auto add = [&](const Pod& pod, bool counts) {
        for (const std::size_t position : standings.covering(pod.spec)) {
            all[position].broken |= !hasReplicaCount(pod.spec->owner);
            if (!pod.spec->owner.kind.empty())
                all[position].podsByController[scaledControllerOf(pod, catalog)] += counts ? 1 : 0;
        }
    };
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            add(resident.pod, !resident.pod.spec->deleting);
    for (const Pod& pod : *cluster.pending)
        add(pod, !pod.spec->deleting);
    for (const auto& [origin, pod] : inventory.all<PodObject>()) {
        if (pod.phase != PodObject::Phase::Active)
            add({pod.key, pod.content.spec}, false);
        for (const std::size_t position : standings.covering(pod.content.spec))
            all[position].hasStoredPods |= origin.stored;
    }
    return all;
}

} // namespace

void countBudgets(const Assembly& assembly, const Cluster& cluster, Catalog& catalog) {
    if (catalog.disruptionBudgets.empty())
        return;
    const Inventory& inventory = assembly.inventory;
    std::map<WorkloadId, const Entry<WorkloadObject>*> workloads;
    for (const Entry<WorkloadObject>& entry : inventory.all<WorkloadObject>())
        if (entry.content.kind != WorkloadObject::Kind::Pod)
            workloads[{entry.content.namespaceName, entry.content.name, entry.content.kindName()}] = &entry;
    const BudgetStandings standings(catalog, cluster.nodes, *cluster.pending);
    const std::vector<Coverage> coverage = coverageOf(inventory, cluster, catalog, standings);

    for (std::size_t position = 0; position < coverage.size(); ++position) {
        const BudgetStanding& standing = standings.all()[position];
        if (!inventory.find<DisruptionBudget>(standing.key) && !coverage[position].hasStoredPods)
            continue;
        DisruptionBudget::Count count{
            .pods = standing.pods, .broken = coverage[position].broken, .healthy = standing.healthy};
        bool rescaled = false; // By a manifest, of which the budget's status cannot know.
        for (const auto& [id, pods] : coverage[position].podsByController) {
            const auto read = workloads.find(id);
            const bool isRead = read != workloads.end() && !read->second->content.groups.empty();
            const bool isManifest = isRead && coverage[position].hasStoredPods && !read->second->origin.stored;
            // A manifest without a replica count leaves it as it is.
            const bool statesCount = isRead && (!isManifest || read->second->content.statesReplicas);
            count.replicas += statesCount ? read->second->content.groups.front().count : pods;
            count.guessed |= !isRead;
            rescaled |= isManifest;
        }
        DisruptionBudget& budget = catalog.disruptionBudgets.at(standing.key);
        if (budget.status && !rescaled) {
            count.replicas = budget.status->expectedPods;
            count.guessed = false;
        }
        budget.counted = count;
    }
}

} // namespace numascape::io
