#include "tests/core/kubelet/kubelet_fixtures.h"

#include "core/agents/kubelet/kubelet.h"
#include "core/agents/node_changes.h"
#include "core/io/values.h"
#include "core/text/words.h"

namespace numascape::kubelet::fixtures {
namespace {

void addRandomCores(Dice& dice, Topology& topology) {
    const bool lopsided = dice.oneIn(3);
    const bool hybrid = dice.oneIn(8);
    const int threads = dice.between(1, 2);
    const int cores = dice.between(2, 5);
    const int nodesPerSocket = dice.between(1, 3);
    const bool sharedNode = dice.oneIn(8);
    int cpu = 0;
    topology.sockets.resize(dice.between(1, 3));
    for (CpuSet& socket : topology.sockets) {
        for (int part = 0; part < nodesPerSocket; ++part) {
            CpuSet cpus;
            for (int core = lopsided ? dice.between(1, 5) : cores; core > 0; --core) {
                const int size = hybrid ? dice.between(1, 2) : threads;
                cpus |= topology.cores.emplace_back(CpuSet::range(cpu, cpu + size - 1));
                cpu += size;
            }
            socket |= cpus;
            if (!lopsided || dice.oneIn(2))
                topology.l3Caches.push_back(cpus);
            if (sharedNode && !topology.numaNodes.empty())
                topology.numaNodes.back().cpus |= cpus;
            else if (topology.numaNodes.empty() || !lopsided || !dice.oneIn(6))
                topology.numaNodes.push_back({.cpus = cpus});
            if (lopsided && dice.oneIn(5))
                topology.numaNodes.emplace_back();
        }
    }
}

Container randomContainer(Dice& dice, const std::string& name, const Topology& topology) {
    std::string limits = "memory: " + std::to_string(dice.between(1, dice.oneIn(4) ? 24 : 5)) + "Gi";
    const int cpus = dice.between(1, std::max(2, topology.cpus.size() / dice.between(2, 6)));
    if (!dice.oneIn(12))
        limits += ", cpu: " + std::to_string(cpus) + (dice.oneIn(6) ? "00m" : "");
    if (dice.oneIn(4))
        limits += ", hugepages-1Gi: " + std::to_string(dice.between(0, 3)) + "Gi";
    if (dice.oneIn(4))
        limits += ", nvidia.com/gpu: " + std::to_string(dice.between(0, 3));
    return limitedTo(name, limits);
}

} // namespace

Topology gridMachine(int sockets, int nodesPerSocket, int coresPerNode, int threads) {
    Topology topology;
    const int nodes = sockets * nodesPerSocket;
    topology.sockets.resize(sockets);
    for (int id = 0; id < nodes; ++id) {
        NumaNode& node = topology.numaNodes.emplace_back(NumaNode{.id = id, .memory = 16 * gibibyte});
        for (int core = id * coresPerNode; core < (id + 1) * coresPerNode; ++core) {
            CpuSet& cpus = topology.cores.emplace_back();
            for (int thread = 0; thread < threads; ++thread)
                cpus.insert(core + thread * nodes * coresPerNode);
            node.cpus |= cpus;
        }
        topology.sockets[id / nodesPerSocket] |= node.cpus;
        for (int other = 0; other < nodes; ++other)
            node.distances.push_back(other == id ? 10 : other / nodesPerSocket == id / nodesPerSocket ? 12 : 32);
    }
    return *makeTopology(topology);
}

Node startNodeWith(const Topology& topology, const Value& settings) {
    const Machine machine{.name = "box", .topology = makeTopology(topology), .settings = settings};
    return NodeStarter().start(
        std::make_shared<NodeSpec>(NodeSpec{.name = Symbol("n1"), .machine = std::make_shared<Machine>(machine)}));
}

Node startNode(const Topology& topology, const std::string& block) {
    return startNodeWith(topology, io::parseValue("kubelet: {" + block + "}"));
}

Container limitedTo(const std::string& name, const std::string& limits) {
    Container container{.name = name};
    const Value amounts = io::parseValue("limits: {" + limits + "}");
    for (const Value& amount : amounts["limits"].fields())
        container.limits[Symbol(amount.key())] = amount.quantity();
    return container;
}

Pod podOf(const std::string& name, std::vector<Container> containers, std::vector<Container> initContainers) {
    return makePod(name,
                   makePodSpec({.initContainers = std::move(initContainers), .containers = std::move(containers)}));
}

Pod podOf(const std::string& name, const std::string& limits) {
    return podOf(name, std::vector{limitedTo("app", limits)});
}

Admission place(Node& node, const Pod& pod, Trace* trace) {
    NodeChange change = admitPod(node, pod, trace);
    node = *change.node;
    return std::move(change.admission);
}

std::string faultOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return wordsOf(error.cause);
    }
    return "";
}

std::string wordsOf(const Phrase& words) {
    return text::say(words).replace(QChar::Nbsp, ' ').toStdString();
}

std::string summaryOf(const Admission& admission) {
    std::string summary = admission.reason + admission.message;
    for (const Grant& grant : admission.grants) {
        summary += grant.container + "[" + grant.cpus.str() + "|" + grant.memoryNodes.str() + "|";
        for (const std::string& id : grant.devices)
            summary += id;
        summary += "]";
    }
    return summary;
}

Topology randomMachine(Dice& dice) {
    Topology topology;
    addRandomCores(dice, topology);
    const bool gaps = dice.oneIn(4);
    int id = gaps ? dice.between(0, 300) : 0;
    for (NumaNode& node : topology.numaNodes) {
        node.id = id;
        if (&node == &topology.numaNodes.front() || !dice.oneIn(8)) {
            node.memory = dice.between(12, 20) * gibibyte;
            node.hugepages[gibibyte] = dice.between(0, 4);
        }
        for (const NumaNode& other : topology.numaNodes)
            node.distances.push_back(&other == &node ? 10 : dice.between(11, 14));
        for (int count = dice.between(0, 2); count > 0; --count)
            topology.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(topology.devices.size()),
                                        dice.oneIn(10) ? std::nullopt : std::optional(id)});
        id += gaps ? dice.between(1, 40) : 1;
    }
    return *makeTopology(topology);
}

Value randomSettings(Dice& dice, const Topology& topology) {
    Value root = kind().suggestedSettings(topology);
    const std::vector<Setting> settings = kind().settings(topology);
    for (int writes = 0; writes < 16; ++writes) {
        const Setting& setting = settings[dice.between(0, static_cast<int>(settings.size()) - 1)];
        if (setting.applies && !setting.applies(root))
            continue;
        if (setting.type == Setting::Type::Switch)
            setting.write(root, dice.oneIn(3) ? "false" : "true");
        else if (const int last = static_cast<int>(setting.choices.size()) - 1; last > 0)
            setting.write(root, setting.choices[dice.between(dice.oneIn(4) ? 0 : 1, last)].value);
        else if (setting.type == Setting::Type::Integer)
            setting.write(root, std::to_string(dice.between(8, 20)));
        else if (setting.type == Setting::Type::CpuList)
            setting.write(root, dice.oneIn(2) ? "" : std::to_string(dice.between(0, topology.cpus.last())));
        else
            setting.write(root, dice.oneIn(4) ? "" : setting.id.ends_with("cpu") ? "500m" : "1Gi");
    }
    return root;
}

Pod randomPod(Dice& dice, const std::string& name, const Topology& topology) {
    std::vector<Container> inits;
    for (int count = dice.oneIn(3) ? dice.between(1, 2) : 0; count > 0; --count)
        inits.emplace_back(randomContainer(dice, "init" + std::to_string(count), topology)).restartsAlways =
            dice.oneIn(3);
    std::vector containers{randomContainer(dice, "app", topology)};
    if (dice.oneIn(4))
        containers.push_back(randomContainer(dice, "helper", topology));
    return podOf(name, std::move(containers), std::move(inits));
}

} // namespace numascape::kubelet::fixtures
