#include "ui/commands/forms/node_pools.h"

#include "core/io/inference/guess.h"

namespace numascape::ui {
namespace {

/// Nodes of one type differ by a little memory, and in their disks.
Resources shapeOf(const NodeSpec& node) {
    Resources shape = node.statedAmounts();
    shape.erase(resource::ephemeralStorage);
    shape[resource::memory] = (shape.get(resource::memory) + gibibyte / 2) / gibibyte;
    return shape;
}

} // namespace

std::vector<NodePtr> poolOf(const Cluster& cluster, const NodeSpec& like) {
    const Resources shape = shapeOf(like);
    std::vector<NodePtr> pool;
    std::ranges::copy_if(cluster.nodes, std::back_inserter(pool), [&](const NodePtr& node) {
        const NodeSpec& spec = *node->spec;
        return spec.machine == like.machine &&
               (like.machine || (spec.labels.get(label::instanceType) == like.labels.get(label::instanceType) &&
                                 shapeOf(spec) == shape));
    });
    return pool;
}

NodeSpec withMachine(NodeSpec node, const MachinePtr& machine) {
    const bool sameHardware = !machine || (node.machine ? node.machine->topology == machine->topology
                                                        : io::statedCpus(node) == machine->topology->cpus.size());
    if (!sameHardware) {
        node.capacity = {};
        node.statedAllocatable.reset();
    }
    node.machine = machine;
    return node;
}

NodeSpec renamed(NodeSpec node, Symbol name) {
    node.name = name;
    node.labels[label::hostname] = name;
    return node;
}

step::EditNodes assumeHardware(std::span<const NodePtr> nodes) {
    std::vector<std::pair<Resources, MachinePtr>> machines;
    step::EditNodes change;
    for (const NodePtr& node : nodes) {
        if (node->spec->machine)
            continue;
        const Resources shape = shapeOf(*node->spec);
        auto found = std::ranges::find(machines, shape, &std::pair<Resources, MachinePtr>::first);
        if (found == machines.end())
            found = machines.emplace(machines.end(), shape, io::assumedMachine(*node->spec));
        change.nodes.emplace_back(*node->spec).machine = found->second;
    }
    return change;
}

} // namespace numascape::ui
