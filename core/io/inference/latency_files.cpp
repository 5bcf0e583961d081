#include "core/io/inference/latency_files.h"

#include "core/io/assembly/tally.h"
#include "core/planning/latency/measured_machine.h"

#include <algorithm>
#include <map>

namespace numascape::io {
namespace {

/// "n1.mlc" and "n1-c2c" are named after "n1".
bool isNamedAfter(const std::string& file, const std::string& name) {
    return file.starts_with(name) &&
           (file.size() == name.size() || std::string_view(".-_ ").find(file[name.size()]) != std::string_view::npos);
}

/// The node with the longest name that the file is named after; null if there is none.
const NodePlan* namesakeOf(const LatencyFile& file, const NodePlans& plans) {
    const NodePlan* found = nullptr;
    for (const auto& [name, plan] : plans)
        if (isNamedAfter(file.name, name.str()))
            found = &plan;
    return found;
}

/// Machines that differ only in their settings or their amounts of memory are one kind of hardware.
bool isSameHardware(const Machine& one, const Machine& other) {
    const auto layoutOf = [](const Machine& machine) {
        const Topology& topology = *machine.topology;
        return std::tie(machine.name, machine.model, topology.places);
    };
    return layoutOf(one) == layoutOf(other);
}

Phrase extentOf(const Latencies& latencies) {
    if (!latencies.handovers.cpus.empty())
        return phrase("latency", "%n CPU(s)", nullptr, std::ssize(latencies.handovers.cpus));
    NumaSet ids;
    for (const auto& [ends, nanoseconds] : latencies.memory.nanoseconds)
        ids |= NumaSet{ends.first, ends.second};
    return phrase("latency", "%n NUMA node(s) numbered %1", nullptr, ids.size()).with(ids);
}

/// Throws InputError unless they have one kind of hardware.
std::vector<NodePlan*> nodesMeasuredBy(const LatencyFile& file, NodePlans& plans) {
    const NodePlan* namesake = file.nodes ? nullptr : namesakeOf(file, plans);
    std::vector<NodePlan*> nodes;
    for (auto& [name, plan] : plans) {
        const MachinePtr& machine = plan.spec.machine;
        if (machine && couldComeFrom(file.latencies, *machine->topology) &&
            (!file.nodes || file.nodes->contains(name)) &&
            (!namesake || (namesake->spec.machine && isSameHardware(*namesake->spec.machine, *machine))))
            nodes.push_back(&plan);
    }
    if (nodes.empty() && namesake)
        throw InputError(phrase("latency", "these latencies are of %1, which the node %2 is not known to have")
                             .with(extentOf(file.latencies), namesake->spec.name));
    if (nodes.empty())
        throw InputError(phrase("latency", "these latencies are of %1, and no node is known to have such hardware; "
                                           "add that machine's lscpu output or hwloc XML")
                             .with(extentOf(file.latencies)));

    const auto isOfOtherName = [&](const NodePlan* plan) { return !isNamedAfter(file.name, plan->spec.machine->name); };
    if (!file.nodes && !std::ranges::all_of(nodes, isOfOtherName))
        std::erase_if(nodes, isOfOtherName);
    const auto other = std::ranges::find_if(nodes, [&](const NodePlan* plan) {
        return !isSameHardware(*plan->spec.machine, *nodes.front()->spec.machine);
    });
    if (!file.nodes && other != nodes.end())
        throw InputError(phrase("latency", "these latencies could be of %1 or of %2; name the file after the node "
                                           "that was measured")
                             .with(nodes.front()->spec.name, (*other)->spec.name));
    return nodes;
}

void addLatencies(const Latencies& added, const std::vector<NodePlan*>& nodes) {
    std::map<MachinePtr, MachinePtr> measured;
    for (NodePlan* plan : nodes) {
        MachinePtr& machine = measured[plan->spec.machine];
        if (!machine)
            machine = withLatencies(*plan->spec.machine, merged(plan->spec.machine->topology->latencies, added));
        plan->spec.machine = machine;
    }
}

void keepEarlierLatencies(NodePlans& plans) {
    std::map<const Topology*, std::vector<NodePlan*>> byEarlier;
    for (auto& [name, plan] : plans) {
        const Topology* earlier = plan.before ? plan.before->topology() : nullptr;
        const Topology* now = plan.spec.machine ? plan.spec.machine->topology.get() : nullptr;
        if (earlier && now && !earlier->latencies.empty() && now->latencies.empty() && earlier->cpus == now->cpus &&
            earlier->numaIds() == now->numaIds())
            byEarlier[earlier].push_back(&plan);
    }
    for (const auto& [earlier, nodes] : byEarlier)
        addLatencies(earlier->latencies, nodes);
}

} // namespace

void assignLatencies(const Assembly& assembly, NodePlans& plans) {
    if (!assembly.isSaved())
        keepEarlierLatencies(plans);
    std::vector<Entry<LatencyFile>> files = assembly.inventory.all<LatencyFile>();
    std::ranges::sort(files, {}, [](const Entry<LatencyFile>& entry) { return entry.origin.file.str(); });
    for (const auto& [origin, file] : files) {
        try {
            const std::vector<NodePlan*> nodes = nodesMeasuredBy(file, plans);
            addLatencies(file.latencies, nodes);
            Tally names;
            for (const NodePlan* plan : nodes)
                names.add(plan->spec.name);
            assembly.infer(phrase("latency", "%1 gives the latencies of %2").with(origin.file, names.names()));
        } catch (const InputError& error) {
            // Nobody chose a file in a bundle.
            if (origin.bundle.empty())
                assembly.fault({.file = origin.file}, error);
            else
                assembly.note(phrase("io", "%1 was not read: %2").with(origin.file, error.cause));
        }
    }
}

} // namespace numascape::io
