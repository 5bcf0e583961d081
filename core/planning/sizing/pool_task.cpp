#include "core/planning/sizing/pool_task.h"

#include "core/model/pool.h"

#include <algorithm>

namespace numascape::sizing {

void PoolTask::add(Tenant tenant) {
    const PodSpec& spec = *tenant.pod.spec;
    coupled |= !spec.affinity.required.empty() || std::ranges::any_of(spec.spread, &SpreadConstraint::required);
    tenants.push_back(std::move(tenant));
}

std::vector<NodePtr> PoolTask::nodesIn(std::span<const NodePtr> nodes) const {
    std::vector<NodePtr> own;
    std::ranges::copy_if(nodes, std::back_inserter(own),
                         [&](const NodePtr& node) { return supply->owns(node->name()); });
    return own;
}

std::vector<Pod> PoolTask::daemonsCrowdedOut(std::span<const NodePtr> nodes) const {
    std::vector<Pod> lacking;
    for (const NodePtr& node : nodes)
        for (const Resident& daemon : supply->emptied(node->name())->residents)
            if (!node->find(daemon.pod.key))
                lacking.push_back(daemon.pod);
    return lacking;
}

std::size_t PoolTask::kindOf(const Tenant& tenant) const {
    const std::optional<std::size_t> site = supply->siteOf(tenant.home);
    return site ? supply->sites()[*site].kind : supply->verdictOn(tenant.pod).kind.value_or(0);
}

void PoolTask::seat(Engine& engine, std::vector<NodePtr> nodes) const {
    if (coupled)
        std::ranges::copy_if(engine.nodes(), std::back_inserter(nodes),
                             [&](const NodePtr& node) { return !supply->owns(node->name()); });
    engine.setNodes(std::move(nodes));
    for (NodeIndex index = 0; index < engine.nodes().size(); ++index)
        if (const Node& node = engine.node(index); takesNoPods(*node.spec) || !supply->owns(node.name()))
            engine.setExcluded(index, true);
}

} // namespace numascape::sizing
