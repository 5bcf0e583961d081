#include "ui/commands/forms/node_pools.h"

#include "core/agents/kubelet/settings_repair.h"
#include "core/io/inference/guess.h"
#include "core/io/values.h"
#include "core/model/pool.h"
#include "core/planning/apply.h"
#include "core/planning/questions/variant.h"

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
    const auto describesIt = [&](const Topology& topology) {
        return io::statedCpus(node) == topology.cpus.size() &&
               (!node.machine || (node.machine->hardwareAssumed() && io::hasMemoryOf(node, topology)));
    };
    const bool sameHardware =
        !machine || (node.machine && node.machine->topology == machine->topology) || describesIt(*machine->topology);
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
    std::map<std::pair<Symbol, std::string>, MachinePtr> machines;
    std::map<std::pair<MachinePtr, std::string>, std::vector<MachinePtr>> configured;
    step::EditNodes change;
    for (const NodePtr& node : nodes) {
        if (node->spec->machine)
            continue;
        // The pods that run there prove their devices, even while the device plugin reports none.
        NodeSpec proven = *node->spec;
        for (const auto& [name, amount] : node->requested)
            if (resource::isExtended(name) && node->allocatable.contains(name) && amount > node->allocatable.get(name))
                (proven.statedAllocatable ? *proven.statedAllocatable : proven.capacity)[name] = amount;
        MachinePtr& machine = machines[{io::instanceTypeOf(proven), io::likenessOf(proven)}];
        if (!machine)
            machine = io::assumedMachine(proven);
        const Value& settings = proven.kubeletSettings;
        const auto [candidates, isNew] = configured.try_emplace({machine, io::toJson(settings)});
        if (isNew && !settings.isNull())
            candidates->second = io::machinesWithSettings(*machine, proven);
        const MachinePtr holding = io::firstThatHolds(candidates->second, *node);
        change.nodes.emplace_back(*node->spec).machine = holding ? holding : machine;
    }
    return change;
}

bool couldPin(const NodeSpec& node) {
    return !node.machine || (node.machine->agent == Machine().agent && !kubelet::pinsCpus(node.machine->settings));
}

std::vector<Step> pinPool(const Cluster& cluster, Symbol member) {
    std::vector<NodePtr> nodes;
    for (const Pool& pool : poolsOf(cluster))
        if (std::ranges::count(pool.nodes, cluster.indexOf(member).value()) > 0)
            for (const NodeIndex index : pool.nodes)
                if (couldPin(*cluster.nodes[index]->spec))
                    nodes.push_back(cluster.nodes[index]);
    std::ranges::sort(nodes, {}, &Node::name);
    std::vector<Step> steps;
    if (step::EditNodes assumed = assumeHardware(nodes); !assumed.nodes.empty())
        steps.emplace_back(std::move(assumed));
    const ClusterPtr pool = applied(Cluster{.nodes = nodes, .catalog = cluster.catalog}, steps);
    std::ranges::move(stepsFor(*pool, Variant::parse("cpuManagerPolicy=static")), std::back_inserter(steps));
    return steps;
}

} // namespace numascape::ui
