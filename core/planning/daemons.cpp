#include "core/planning/daemons.h"

#include "core/model/claims.h"
#include "core/planning/node_edits.h"

#include <set>

namespace numascape {

std::vector<Pod> movablePodsOn(const Node& node) {
    std::vector<Pod> pods;
    for (const Resident& resident : node.residents)
        if (isMovable(resident.pod))
            pods.push_back(resident.pod);
    return pods;
}

NodeTerm termForNode(Symbol nodeName) {
    static const Symbol nameField{"metadata.name"};
    return {.fields = {{.key = nameField, .values = {nodeName}}}};
}

Pod tiedToNode(const Pod& pod, Symbol nodeName) {
    PodSpec spec = *pod.spec;
    spec.nodeAffinity.required = std::vector{termForNode(nodeName)};
    return {pod.key, makePodSpec(std::move(spec))};
}

std::vector<Pod> daemonPodsFor(std::span<const Pod> templates, const NodeSpec& node) {
    static const Symbol daemonSet{"DaemonSet"};
    std::vector<Pod> pods;
    for (const Pod& model : templates) {
        if (!model.spec->selects(node.name, node.labels) || !untoleratedTaints(*model.spec, node).empty())
            continue;
        PodSpec spec = *model.spec;
        spec.owner = {daemonSet, Symbol(model.name())};
        spec.nodeAffinity.required = std::vector{termForNode(node.name)};
        const std::string name = std::string(model.name()) + "-" + node.name.str();
        nameClaimsAfter(name, spec);
        pods.push_back(makePod(name, makePodSpec(std::move(spec))));
    }
    return pods;
}

std::vector<Pod> impliedDaemonSets(const Cluster& cluster) {
    std::set<std::pair<Symbol, Symbol>> known;
    for (const Pod& model : cluster.catalog->daemonSets)
        known.emplace(model.spec->namespaceName, Symbol(model.name()));
    std::vector<Pod> templates;
    for (const NodePtr& node : cluster.nodes) {
        for (const Resident& resident : node->residents) {
            const PodSpec& running = *resident.pod.spec;
            if (!running.isDaemon() || !known.emplace(running.namespaceName, running.owner.name).second)
                continue;
            PodSpec spec = running;
            spec.nodeAffinity.required.reset(); // the controller put the node's name there
            spec.deleting = false;
            templates.push_back(makePod(running.owner.name.str(), makePodSpec(std::move(spec))));
        }
    }
    return templates;
}

std::vector<Pod> allDaemonSets(const Cluster& cluster) {
    std::vector<Pod> all = cluster.catalog->daemonSets;
    std::ranges::move(impliedDaemonSets(cluster), std::back_inserter(all));
    return all;
}

} // namespace numascape
