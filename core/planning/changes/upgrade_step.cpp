#include "core/planning/changes/upgrade_step.h"

#include "core/model/api_server.h"
#include "core/model/ranges.h"
#include "core/planning/changes/placer.h"
#include "core/planning/daemons.h"
#include "core/planning/lookup.h"
#include "core/planning/node_upgrade.h"

#include <algorithm>

namespace numascape {

ClusterVersions ClusterVersions::of(const Cluster& cluster) {
    return {cluster.catalog->schedulerVersion,
            mapped(cluster.nodes, [](const NodePtr& node) { return node->spec->kubeletVersion; })};
}

ClusterVersions ClusterVersions::after(const Cluster& cluster, const step::Upgrade& step) {
    ClusterVersions versions = of(cluster);
    if (step.pool.empty()) {
        versions.controlPlane = step.version;
        if (!step.controlPlaneOnly)
            std::ranges::fill(versions.kubelets, step.version);
        return versions;
    }
    versions.controlPlane = std::max(versions.controlPlane, step.version);
    for (const NodeIndex index : requirePool(cluster, step.pool).nodes)
        versions.kubelets[index] = step.version;
    return versions;
}

NodePtr withKubeletVersion(const NodePtr& node, KubernetesVersion version) {
    if (node->spec->kubeletVersion == version)
        return node;
    auto spec = std::make_shared<NodeSpec>(*node->spec);
    spec->kubeletVersion = version;
    spec->declaresRestartAll.reset();
    auto changed = std::make_shared<Node>(*node);
    changed->spec = std::move(spec);
    return changed;
}

KubernetesVersion nextVersionOf(const Cluster& cluster) {
    KubernetesVersion next = cluster.catalog->schedulerVersion;
    if (next < newestModelled &&
        std::ranges::none_of(cluster.nodes, [&](const NodePtr& node) { return node->spec->kubeletVersion < next; }))
        ++next.minor;
    return std::clamp(next, oldestModelled, newestModelled);
}

ChangeResult applyChange(Engine& engine, const step::Upgrade& step) {
    const ClusterPtr before = engine.publish();
    const ClusterVersions versions = ClusterVersions::after(*before, step);
    ApiServer server(versions.controlPlane);
    Placer placer(engine);
    if (step.placesPods) {
        placer.noteStuckPods();
        placer.followStuckPods(server);
    }

    NodeStarter starter;
    std::vector<NodePtr> nodes = before->nodes;
    std::vector<std::pair<Pod, NodeIndex>> refused;
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        const NodePtr wanted = server.stored(withKubeletVersion(nodes[index], versions.kubelets[index]));
        if (wanted == nodes[index])
            continue;
        try {
            UpgradedNode upgraded = upgradeNode(*nodes[index], *wanted, starter);
            nodes[index] = std::move(upgraded.node);
            for (Pod& pod : upgraded.refused)
                refused.emplace_back(std::move(pod), index);
        } catch (const InputError& error) {
            throw InputError(phrase("planning", "on %1, %2").with(wanted->name(), error.cause));
        }
    }
    engine.setCatalog(server.stored(*before->catalog));
    engine.setNodes(std::move(nodes));
    for (const Pod& pod : *before->pending)
        if (server.changes(*pod.spec))
            engine.queue().replace(pod.key, server.stored(pod));

    for (const auto& [pod, index] : refused) {
        if (pod.spec->deleting)
            placer.noteDeleted(pod.key);
        else if (staysWithNode(pod))
            placer.startOn(pod, index);
        else if (step.placesPods)
            placer.displace({pod, before->nodes[index]->find(pod.key)->provenance});
        else
            engine.queue().push(pod);
    }
    const std::int64_t count =
        step.pool.empty() ? std::ssize(before->nodes) : std::ssize(requirePool(*before, step.pool).nodes);
    return step.controlPlaneOnly ? placer.finish(0, 0) : placer.finish(count, count);
}

} // namespace numascape
