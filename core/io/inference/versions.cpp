#include "core/agents/kubelet/config.h"
#include "core/io/inference/inference.h"
#include "core/model/cluster_versions.h"
#include "core/planning/apply.h"

#include <algorithm>
#include <array>

namespace numascape::io {
namespace {

std::optional<KubernetesVersion> statedControlPlane(const Inventory& inventory) {
    std::optional<KubernetesVersion> stated;
    for (const auto& [origin, schedulers] : inventory.all<SchedulersObject>())
        stated = schedulers.version ? schedulers.version : stated;
    for (const auto& [origin, cluster] : inventory.all<ClusterObject>())
        stated = cluster.version ? cluster.version : stated;
    return stated;
}

void noteDroppedResources(const Assembly& assembly, const Cluster& cluster) {
    Tally pods;
    const auto note = [&](const Pod& pod) {
        if (pod.spec->droppedResources && *pod.spec->droppedResources != PodResources())
            pods.add(pod.key);
    };
    std::ranges::for_each(*cluster.pending, note);
    for (const NodePtr& node : cluster.nodes)
        std::ranges::for_each(node->residents, note, &Resident::pod);
    assembly.noteAny(pods, phrase("io", "Kubernetes %1 drops pod-level resources, so only the containers count in: %2")
                               .with(cluster.catalog->schedulerVersion.str()));
}

void notePodLevelManagers(const Assembly& assembly, const Cluster& cluster) {
    Tally nodes;
    for (const NodePtr& node : cluster.nodes)
        if (const MachinePtr& machine = node->spec->machine;
            machine && machine->settings["kubelet"]["featureGates"][kubelet::podManagersGate] == Value(true))
            nodes.add(node->name());
    assembly.noteAny(nodes, phrase("io", "The feature gate %1, which pins by pod-level resources, is not modelled: %2")
                                .with(std::string(kubelet::podManagersGate)));
}

} // namespace

void inferVersions(const Assembly& assembly, NodePlans& plans, Catalog& catalog) {
    if (assembly.isSaved())
        return;
    const std::optional<KubernetesVersion>& imposed = assembly.loaded.imposedVersion;
    std::optional<KubernetesVersion> newest;
    bool anyStated = false;
    std::vector<NodeSpec*> followers;
    for (auto& [name, plan] : plans) {
        const auto* node = assembly.inventory.find<NodeObject>(name);
        const bool states = node && node->content.statesVersion && !imposed;
        anyStated |= states;
        if (states || (plan.before && !plan.origin))
            newest = std::max(newest, std::optional(plan.spec.kubeletVersion));
        else
            followers.push_back(&plan.spec);
    }
    // A kubelet is never newer than its control plane, so the newest one is the best evidence of that version.
    if (const auto stated = imposed ? imposed : statedControlPlane(assembly.inventory))
        catalog.schedulerVersion = *stated;
    else if (anyStated && !(controlPlaneIsAhead(assembly.base) && catalog.schedulerVersion > newest))
        catalog.schedulerVersion = *newest;
    for (NodeSpec* node : followers) {
        node->kubeletVersion = catalog.schedulerVersion;
        if (imposed)
            node->declaresRestartAll.reset();
    }
}

ClusterPtr settleVersions(const Assembly& assembly, ClusterPtr cluster) {
    const KubernetesVersion version = cluster->catalog->schedulerVersion;
    if (version != assembly.base.catalog->schedulerVersion &&
        !(assembly.base.nodes.empty() && assembly.base.pending->empty()))
        cluster = applied(*cluster, std::array<Step, 1>{step::Upgrade{
                                        .version = version, .controlPlaneOnly = true, .placesPods = false}});
    for (Phrase& line : versionReservations(*cluster))
        assembly.note(std::move(line));
    noteDroppedResources(assembly, *cluster);
    notePodLevelManagers(assembly, *cluster);
    return cluster;
}

} // namespace numascape::io
