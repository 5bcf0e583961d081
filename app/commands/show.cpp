#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/latency_output.h"
#include "app/output.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/machine_object.h"
#include "core/model/cluster_versions.h"
#include "core/model/counted.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/model/workload.h"
#include "core/planning/splits.h"
#include "core/questions/json_values.h"
#include "core/text/terminal.h"

namespace numascape::app {

namespace {

/// The machines that were read or that a node has, by name.
std::map<std::string, MachinePtr> machinesOf(const io::Loaded& loaded) {
    std::map<std::string, MachinePtr> machines;
    for (const NodePtr& node : loaded.scenario.current()->nodes)
        if (const MachinePtr& machine = node->spec->machine)
            machines.try_emplace(machine->name, machine);
    for (const MachinePtr& machine : loaded.machines)
        machines.try_emplace(machine->name, machine);
    return machines;
}

Resources pendingRequests(const Cluster& cluster) {
    return sumOf(*cluster.pending, [](const Pod& pod) { return pod.spec->request; });
}

Value loadValue(std::size_t pods, const Resources& requested) {
    return Value::map(
        {{"pods", pods}, {"cpuMilli", requested.get(resource::cpu)}, {"memoryBytes", requested.get(resource::memory)}});
}

Value machineValue(const Machine& machine) {
    const Topology& topology = *machine.topology;
    Value numaCpus = Value::map();
    for (const NumaNode& numa : topology.numaNodes)
        numaCpus.add(std::to_string(numa.id), numa.cpus.str());
    Value value = Value::map({{"sockets", topology.sockets.size()},
                              {"numaNodes", topology.numaNodes.size()},
                              {"cores", topology.cores.size()},
                              {"threads", topology.cpus.size()},
                              {"numaCpus", numaCpus},
                              {"memoryBytes", topology.memory()},
                              {"devices", topology.devices.size()},
                              {"agent", machine.agent},
                              {"assumed", machine.hardwareAssumed() || machine.settingsAssumed()},
                              {"sources", Value::map({{"hardware", io::sourceName(machine.hardwareSource)},
                                                      {"settings", io::sourceName(machine.settingsSource)}})}});
    if (!topology.latencies.empty())
        value.set("latencies", latencySummaryValue(topology));
    return value;
}

Value workloadsValue(const Cluster& cluster) {
    Value workloads = Value::map();
    for (const Workload& workload : workloadsOf(cluster)) {
        Value entry = Value::map({{"kind", workload.id.kind}, {"pending", workload.pending()}});
        merge(entry, loadValue(workload.running, workload.requested));
        workloads.add(workload.key, std::move(entry));
    }
    return workloads;
}

Value poolsValue(const Cluster& cluster) {
    Value pools = Value::map();
    for (const Pool& pool : poolsOf(cluster)) {
        const NodeSpec& model = pool.nodeTemplate;
        pools.add(pool.name,
                  Value::map({{"label", nameValue(pool.label)},
                              {"type", pool.type},
                              {"machine", model.machine ? Value(model.machine->name) : Value()},
                              {"zones", io::symbolsValue(pool.zones)},
                              {"labels", toValue(model.labels)},
                              {"taints", listValue(model.taints, [](const Taint& taint) { return toValue(taint); })},
                              {"nodes", nodeNamesValue(cluster, pool.nodes)}}));
    }
    return pools;
}

Value stateValue(const io::Loaded& loaded) {
    static constexpr std::array provenances{"placed", "read", "inferred", "unknown"};
    const Cluster& cluster = *loaded.scenario.current();
    Value nodes = Value::map();
    Value running = Value::map();
    for (const NodePtr& node : cluster.nodes) {
        const MachinePtr& machine = node->spec->machine;
        Value entry = Value::map({{"machine", machine ? Value(machine->name) : Value()},
                                  {"kubeletVersion", node->spec->kubeletVersion.str()}});
        merge(entry, loadValue(node->residents.size(), node->requested));
        nodes.add(node->name().str(), std::move(entry));
        for (const auto& [pod, provenance, startTime] : node->residents) {
            Value resident = Value::map({{"node", node->name()}});
            resident.add("containers", containersValue(pod, node->agent->grantsOf(pod)));
            resident.add("provenance", provenances.at(static_cast<std::size_t>(provenance)));
            running.add(pod.key.str(), std::move(resident));
        }
    }
    Value machines = Value::map();
    for (const auto& [name, machine] : machinesOf(loaded))
        machines.add(name, machineValue(*machine));

    Value state = Value::map();
    state.add("kubernetesVersion", cluster.catalog->schedulerVersion.str());
    state.add("nodes", std::move(nodes));
    state.add("machines", std::move(machines));
    state.add("running", std::move(running));
    state.add("pending", loadValue(cluster.pending->size(), pendingRequests(cluster)));
    state.add("workloads", workloadsValue(cluster));
    state.add("pools", poolsValue(cluster));
    state.add("notes", wordsValue(notesOf(loaded.summary)));
    return state;
}

Table nodeTable(const Cluster& cluster) {
    Table table{.header = {phrase("column", "Node"), phrase("column", "Machine"), phrase("column", "Policies"),
                           phrase("column", "Pods"), phrase("column", "CPU requested"),
                           phrase("column", "Memory requested"), phrase("column", "Exclusive CPUs")}};
    for (const NodePtr& node : cluster.nodes) {
        const auto share = [&](Symbol name) {
            return phrase("column", "%1 of %2")
                .with(resource::amount(name, node->requested.get(name)),
                      resource::amount(name, node->allocatable.get(name)));
        };
        const MachinePtr& machine = node->spec->machine;
        table.rows.push_back(
            {{node->name(), machine ? Phrase(machine->name) : phrase("verdict", "NUMA unchecked"),
              machine ? listOf(node->agent->policies()) : Phrase(), node->residents.size(), share(resource::cpu),
              share(resource::memory), pinnedCpus(node->agent->occupancy(*node))}});
    }
    return table;
}

Table machineTable(const io::Loaded& loaded) {
    Table table{.header = {phrase("column", "Machine"), phrase("column", "Sockets"), phrase("column", "NUMA nodes"),
                           phrase("column", "Cores"), phrase("column", "Threads"), phrase("column", "Memory"),
                           phrase("column", "Devices")}};
    for (const auto& [name, machine] : machinesOf(loaded)) {
        const Topology& topology = *machine->topology;
        table.rows.push_back({{name, topology.sockets.size(), topology.numaNodes.size(), topology.cores.size(),
                               topology.cpus.size(), Bytes{topology.memory()}, topology.devices.size()}});
    }
    return table;
}

QString stateText(const io::Loaded& loaded) {
    const Cluster& cluster = *loaded.scenario.current();
    const Resources wanted = pendingRequests(cluster);
    text::Page page;
    page.table(nodeTable(cluster)).gap().table(machineTable(loaded));
    for (const auto& [name, machine] : machinesOf(loaded))
        if (!machine->topology->latencies.empty())
            writeLatencies(page.heading(phrase("latency", "Latencies of %1").with(name)), *machine->topology);
    page.paragraph(describeVersions(cluster));
    if (!cluster.pending->empty())
        page.paragraph(
            phrase("command", "%n pod(s) {is|are} pending, asking for %1 and %2 of memory.", nullptr,
                   std::ssize(*cluster.pending))
                .with(countedCpus(Millicores{wanted.get(resource::cpu)}), Bytes{wanted.get(resource::memory)}));
    for (const Phrase& note : notesOf(loaded.summary))
        page.bullet(note);
    return page.text();
}

int show(const Invocation& invocation) {
    const io::Loaded loaded = invocation.load();
    if (invocation.format() == "json")
        printJson(stateValue(loaded));
    else
        print(stateText(loaded));
    return status::answered;
}

} // namespace

Command showCommand() {
    return {
        .name = "show", .summary = phrase("command", "Show the nodes, machines and pods that were read."), .run = show};
}

} // namespace numascape::app
