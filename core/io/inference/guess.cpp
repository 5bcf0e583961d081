#include "core/io/inference/guess.h"

#include "core/agents/agent_kind.h"
#include "core/agents/kubelet/replay.h"
#include "core/agents/node_changes.h"
#include "core/io/hardware/cpu_layout.h"
#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/presets.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

namespace numascape::io {
namespace {

/// A server of this size mostly has two sockets, while a cloud cuts its machines from one socket where it can.
RegularLayout plausibleLayout(const NodeSpec& node, int cpus) {
    constexpr int largestSingleSocket = 32;
    const bool arm = node.labels.get(Symbol("kubernetes.io/arch")) == "arm64";
    const bool smt = cpus % 2 == 0 && !arm;
    const int sockets = cpus > largestSingleSocket ? 2 : 1;
    RegularLayout layout{sockets, smt ? cpus / 2 : cpus, smt ? 2 : 1, sockets, sockets};
    // Some distributions put their own name in the label, such as "k3s".
    const std::string& name = instanceTypeOf(node).str();
    if (name.find_first_of("._-") == std::string::npos)
        return layout;
    if (const InstanceType* like = likeliestType(instanceTypes(), name, arm, cpus)) {
        layout.numaNodes = static_cast<int>(like->numaCpus.size());
        layout.sockets = layout.l3Caches = std::min(like->sockets, layout.numaNodes);
    }
    return layout;
}

Topology withHugepagesTogether(Topology topology) {
    NumaNode& first = topology.numaNodes.front();
    for (NumaNode& numa : std::span(topology.numaNodes).subspan(1))
        for (const auto& [pageBytes, pages] : std::exchange(numa.hugepages, {}))
            first.hugepages[pageBytes] += pages;
    return topology;
}

Topology withSingleThreads(Topology topology) {
    topology.cores.clear();
    for (const int cpu : topology.cpus)
        topology.cores.push_back({cpu});
    return topology;
}

/// Joins neighbouring NUMA nodes.
Topology withNumaCount(Topology topology, std::size_t count) {
    std::vector<NumaNode> joined(count);
    std::map<int, int> newIds;
    for (std::size_t position = 0; position < topology.numaNodes.size(); ++position) {
        const NumaNode& part = topology.numaNodes[position];
        const auto id = static_cast<int>(position * count / topology.numaNodes.size());
        NumaNode& whole = joined[id];
        whole.id = newIds[part.id] = id;
        whole.cpus |= part.cpus;
        whole.memory += part.memory;
        for (const auto& [pageBytes, pages] : part.hugepages)
            whole.hugepages[pageBytes] += pages;
    }
    const auto follow = [&](std::optional<int>& id) {
        if (id || count == 1)
            id = id ? newIds.at(*id) : 0;
    };
    for (Device& device : topology.devices)
        follow(device.numaNode);
    for (Nic& nic : topology.nics)
        follow(nic.numaNode);
    topology.numaNodes = std::move(joined);
    if (count == 1)
        topology.sockets = {topology.cpus};
    setDistances(topology, 12, 21);
    return topology;
}

} // namespace

Symbol instanceTypeOf(const NodeSpec& node) {
    static const Symbol olderLabel{"beta.kubernetes.io/instance-type"};
    return node.labels.get(node.labels.contains(label::instanceType) ? label::instanceType : olderLabel);
}

Hardware guessedHardware(const NodeSpec& node, int leastNumaNodes) {
    const auto cpus = static_cast<int>(std::clamp<std::int64_t>(statedCpus(node), 1, CpuSet::idLimit));
    RegularLayout layout = plausibleLayout(node, cpus);
    if (leastNumaNodes > layout.numaNodes && leastNumaNodes <= layout.cores) {
        layout.numaNodes = leastNumaNodes;
        layout.sockets = layout.l3Caches = leastNumaNodes % 2 == 0 ? 2 : 1;
    }
    Topology topology = layOut(layout);
    setDistances(topology, 12, 21);
    Hardware hardware;
    assumeMemory(topology, hardware);
    hardware.topology = makeTopology(std::move(topology));
    return hardware;
}

MachinePtr assumedMachine(const NodeSpec& node) {
    const Preset* preset = findInstancePreset(instanceTypeOf(node).str());
    const bool known = preset && preset->hardware.topology->cpus.size() == statedCpus(node);
    const Hardware hardware = known ? preset->hardware : guessedHardware(node);
    const TopologyPtr topology = fittedTo(hardware, node);
    return std::make_shared<Machine>(Machine{
        .name = known ? preset->id : node.name.str() + "-assumed",
        .model = hardware.model,
        .topology = topology,
        .settings = defaultSettings(node, *topology),
        .hardwareSource = known ? FactSource::InstanceType : FactSource::Guess,
        .settingsSource = FactSource::Default,
    });
}

std::vector<TopologyPtr> roomierThan(const Topology& topology) {
    std::vector<TopologyPtr> roomier;
    const auto offer = [&](Topology other) {
        const NumaNode& first = other.numaNodes.front();
        if (other != topology && first.hugepageBytes() <= first.memory)
            roomier.push_back(makeTopology(std::move(other)));
    };
    for (std::size_t count = topology.numaNodes.size(); count > 0; count /= 2) {
        const Topology joined = count == topology.numaNodes.size() ? topology : withNumaCount(topology, count);
        offer(joined);
        if (Topology gathered = withHugepagesTogether(joined); gathered != joined)
            offer(std::move(gathered));
        if (std::ssize(joined.cores) < joined.cpus.size())
            offer(withSingleThreads(joined));
    }
    return roomier;
}

Machine adjustedMachine(Machine assumed, TopologyPtr roomier, std::size_t number) {
    assumed.name += "-adjusted-" + std::to_string(number);
    assumed.model.clear();
    assumed.topology = std::move(roomier);
    assumed.hardwareSource = FactSource::Guess;
    return assumed;
}

bool refusesAny(const Node& node) {
    return std::ranges::count(node.residents, Provenance::Unknown, &Resident::provenance) > 0;
}

std::vector<MachinePtr> machinesWithSettings(const Machine& assumed, const NodeSpec& node) {
    std::vector<TopologyPtr> topologies = roomierThan(*assumed.topology);
    topologies.insert(topologies.begin(), assumed.topology);
    std::vector<MachinePtr> machines;
    for (const TopologyPtr& topology : topologies) {
        Machine machine = topology == assumed.topology ? assumed : adjustedMachine(assumed, topology, machines.size());
        applyConfiguration(node.kubeletSettings, machine);
        try {
            if (topology == assumed.topology)
                machine.topology = withBootHugepages(topology, bootHugepagesIn(node.kubeletSettings), node);
            agentKind(machine.agent).start(machine, node.kubeletVersion);
            machines.push_back(std::make_shared<const Machine>(std::move(machine)));
        } catch (const InputError&) {
            continue; // the settings need what this one lacks
        }
    }
    return machines;
}

MachinePtr firstThatHolds(std::span<const MachinePtr> machines, const Node& node) {
    const std::vector<Pod> pods = mapped(node.residents, &Resident::pod);
    NodeSpec spec = *node.spec;
    for (const MachinePtr& machine : machines) {
        spec.machine = machine;
        Node tried = NodeStarter().start(std::make_shared<const NodeSpec>(spec));
        kubelet::replayPods(tried, pods);
        if (!refusesAny(tried))
            return machine;
    }
    return nullptr;
}

} // namespace numascape::io
