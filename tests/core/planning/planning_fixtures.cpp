#include "tests/core/planning/planning_fixtures.h"

#include "core/agents/agent_kind.h"
#include "core/io/load.h"
#include "core/io/values.h"
#include "core/planning/apply.h"
#include "core/planning/lookup.h"

namespace numascape::planning_fixtures {

namespace {

io::Loaded loadOrThrow(const io::Source& source) {
    Progress progress;
    io::Loaded loaded = io::load({&source, 1}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    return loaded;
}

std::shared_ptr<Machine> twoSocketMachine(const std::string& policy) {
    Topology topology = kubelet::fixtures::gridMachine(2, 1, 4, 2);
    for (int number = 0; number < 4; ++number)
        topology.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(number), number / 2});
    return std::make_shared<Machine>(
        Machine{.name = "two-socket",
                .topology = makeTopology(std::move(topology)),
                .settings = io::parseValue("{kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: '0,8', "
                                           "topologyManagerPolicy: " +
                                           policy + "}}")});
}

NodeSpec numberedNode(int number, MachinePtr machine) {
    const Symbol name("n" + std::to_string(number));
    return {.name = name,
            .labels = {{label::hostname, name}, {label::zone, Symbol(number % 2 == 1 ? "a" : "b")}},
            .machine = std::move(machine)};
}

} // namespace

ClusterPtr twoSocketNodes(int count, const std::string& policy) {
    const MachinePtr machine = twoSocketMachine(policy);
    step::AddNodes add;
    for (int number = 1; number <= count; ++number)
        add.nodes.push_back(numberedNode(number, machine));
    return after(std::make_shared<Cluster>(), {add});
}

Pod podWith(const std::string& name, const std::string& limits, const std::string& more) {
    const std::string yaml = "apiVersion: v1\nkind: Pod\nmetadata: {name: " + name + ", labels: {app: " + name +
                             "}}\nspec: {containers: [{name: app, image: app, resources: {limits: {" + limits +
                             "}}}], " + more + "}\n";
    return loadOrThrow({QStringLiteral("pod"), QByteArray::fromStdString(yaml)}).scenario.current()->pending->front();
}

Pod podOfCpus(const std::string& name, int cpus) {
    return podWith(name, "memory: 1Gi, cpu: " + std::to_string(cpus));
}

Pod daemonPod(const std::string& name, const std::string& limits) {
    PodSpec spec = *podWith(name, limits).spec;
    spec.owner = {Symbol("DaemonSet"), Symbol("agent")};
    return makePod(name, makePodSpec(std::move(spec)));
}

std::string shunning(const std::string& app, Symbol topologyKey) {
    return "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: " +
           topologyKey.str() + ", labelSelector: {matchLabels: {app: " + app + "}}}]}}";
}

ClusterPtr after(const ClusterPtr& cluster, const std::vector<Step>& steps) {
    return applied(*cluster, steps);
}

ClusterPtr with(const ClusterPtr& cluster, const Pod& pod, const std::string& node) {
    const ClusterPtr pending = after(cluster, {step::AddPods{{pod}}});
    return node.empty() ? pending : after(pending, {step::Place{pod.key, Symbol(node)}});
}

ClusterPtr storyAfter(const std::string& name, std::size_t steps) {
    const io::Loaded loaded = loadOrThrow({QString::fromStdString("tests/data/stories/" + name + ".yaml")});
    std::vector<Step> timeline = loaded.timeline.value_or(std::vector<Step>());
    timeline.resize(std::min(steps, timeline.size()));
    return after(loaded.scenario.current(), timeline);
}

Pod randomWorkloadPod(Dice& dice, const std::string& name) {
    const Symbol app("app");
    const Quantities amounts{{resource::cpu, Quantity::fromMilli(dice.oneIn(4) ? 1500 : 1000 * dice.between(1, 9))},
                             {resource::memory, Quantity::fromUnits(gibibyte * dice.between(1, 9))}};
    PodSpec spec{.labels = {{app, Symbol("app" + std::to_string(dice.between(1, 3)))}},
                 .containers = {{.name = "app", .requests = amounts}}};
    Container& container = spec.containers.front();
    if (!dice.oneIn(4))
        container.limits = amounts;
    if (dice.oneIn(5))
        container.limits[Symbol("nvidia.com/gpu")] = Quantity::fromUnits(dice.between(1, 2));
    if (dice.oneIn(8))
        container.hostPorts = {{80, Symbol("TCP"), Symbol("0.0.0.0")}};
    if (dice.oneIn(6))
        spec.initContainers = {kubelet::fixtures::limitedTo("init", "cpu: 1, memory: 1Gi")};
    if (dice.oneIn(8))
        spec.antiAffinity.required = {
            {.selector = Selector::of({{app, Symbol("app" + std::to_string(dice.between(1, 3)))}}),
             .topologyKey = dice.oneIn(4) ? label::zone : label::hostname}};
    if (dice.oneIn(8))
        spec.spread = {{.selector = Selector::of(spec.labels), .topologyKey = label::zone}};
    if (dice.oneIn(6)) {
        spec.annotations[annotation::katalystLevel] = "dedicated_cores";
        spec.annotations[Symbol("katalyst.kubewharf.io/memory_enhancement")] = R"({"numa_binding": "true"})";
    }
    return makePod(name, makePodSpec(std::move(spec)));
}

ClusterPtr randomCluster(Dice& dice, int mostNodes, int mostPodsEach, int hardwareOneIn) {
    std::vector<MachinePtr> machines;
    for (const char* policy : {"none", "best-effort", "restricted", "single-numa-node", "single-numa-node"})
        machines.push_back(twoSocketMachine(policy));
    const std::shared_ptr<Machine> katalyst = twoSocketMachine("none");
    katalyst->agent = "katalyst";
    katalyst->settings = agentKind(katalyst->agent).suggestedSettings(*katalyst->topology);
    machines.insert(machines.end(), {katalyst, nullptr});

    step::AddNodes nodes;
    for (int number = dice.between(2, mostNodes); number > 0; --number) {
        NodeSpec& node = nodes.nodes.emplace_back(numberedNode(number, machines[dice.between(0, 6)]));
        if (hardwareOneIn > 1 && !dice.oneIn(hardwareOneIn))
            node.machine = nullptr;
        if (!node.machine)
            node.statedAllocatable = {{resource::cpu, 12'000}, {resource::memory, 24 * gibibyte}, {resource::pods, 5}};
        if (dice.oneIn(10))
            node.taints = {{.key = Symbol("special")}};
    }
    step::AddPods pods;
    for (int number = dice.between(1, mostPodsEach * static_cast<int>(nodes.nodes.size())); number > 0; --number)
        pods.pods.push_back(randomWorkloadPod(dice, "p" + std::to_string(number)));
    return after(std::make_shared<Cluster>(), {nodes, pods, step::PlaceAll{}});
}

std::string homeOf(const Cluster& cluster, const std::string& podName) {
    const auto found = cluster.findPod(Symbol("default/" + podName));
    return found && found->node ? cluster.nodes[*found->node]->name().str() : "";
}

std::string fingerprintOf(const Cluster& cluster) {
    std::string text;
    for (const NodePtr& node : cluster.nodes) {
        text += node->name().str() + ":";
        for (const Resident& resident : node->residents)
            text += " " + resident.pod.key.str() + "@" + heldCpus(node->agent->grantsOf(resident.pod)).str();
        text += "\n";
    }
    for (const Pod& pod : *cluster.pending)
        text += " " + pod.key.str();
    return text;
}

std::string firstRefusedIn(ClusterPtr cluster, const std::vector<Step>& steps) {
    for (const Step& each : steps) {
        if (const auto* placing = std::get_if<step::Place>(&each)) {
            const Judgement judgement = Judge().judge(cluster, requirePod(*cluster, placing->pod).pod);
            if (!judgement.verdicts[requireNode(*cluster, placing->node)].runs())
                return placing->pod.str() + " on " + placing->node.str();
        }
        cluster = after(cluster, {each});
    }
    return {};
}

} // namespace numascape::planning_fixtures
