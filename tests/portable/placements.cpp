#include "core/agents/agent_kind.h"
#include "core/planning/apply.h"
#include "core/planning/engine.h"
#include "tests/portable/checks.h"

#include <random>

namespace numascape::portable {
namespace {

TopologyPtr twoSocketsOf(int cores) {
    Topology topology;
    for (int id = 0; id < 2; ++id) {
        NumaNode& node = topology.numaNodes.emplace_back(NumaNode{.id = id, .memory = 64 * gibibyte});
        for (int core = id * cores; core < (id + 1) * cores; ++core)
            node.cpus |= topology.cores.emplace_back(CpuSet{core, core + 2 * cores});
        topology.sockets.push_back(node.cpus);
    }
    return makeTopology(std::move(topology));
}

ClusterPtr clusterUnder(const AgentKind& agent, const std::string& scheduler) {
    step::AddNodes add;
    for (int number = 0; number < 40; ++number) {
        const TopologyPtr topology = twoSocketsOf(4 + number % 3 * 4);
        const Symbol name("n" + std::to_string(number));
        auto machine = std::make_shared<Machine>(Machine{.name = name.str(), .topology = topology});
        machine->agent = agent.name;
        machine->settings = agent.suggestedSettings(*topology);
        add.nodes.push_back({.name = name,
                             .labels = {{label::hostname, name}, {label::zone, Symbol(std::to_string(number % 3))}},
                             .machine = machine});
    }
    return applied(Cluster(), std::vector<Step>{add, step::SetSchedulers{Catalog().schedulers, scheduler}});
}

Pod drawPod(std::mt19937_64& dice, int number) {
    const auto upTo = [&](int most) { return 1 + static_cast<std::int64_t>(dice() % static_cast<unsigned>(most)); };
    const Quantities amounts{{resource::cpu, Quantity::fromMilli(upTo(3) == 1 ? 70 * upTo(40) : 1000 * upTo(8))},
                             {resource::memory, Quantity::fromUnits(100 * mebibyte * upTo(200))}};
    PodSpec spec{.labels = {{Symbol("app"), Symbol(std::to_string(upTo(20)))}},
                 .containers = {{.name = "app", .requests = amounts, .limits = amounts}}};
    if (upTo(4) == 1)
        spec.antiAffinity.required = {{.selector = Selector::of(spec.labels), .topologyKey = label::hostname}};
    if (upTo(6) == 1)
        spec.spread = {{.selector = Selector::of(spec.labels), .topologyKey = label::zone}};
    if (upTo(3) == 1) {
        spec.annotations[annotation::katalystLevel] = "dedicated_cores";
        spec.annotations[Symbol("katalyst.kubewharf.io/memory_enhancement")] = R"({"numa_binding": "true"})";
    }
    return makePod("p" + std::to_string(number), makePodSpec(std::move(spec)));
}

std::string placeUnder(const AgentKind& agent, const std::string& scheduler) {
    std::string text;
    Engine engine(*clusterUnder(agent, scheduler));
    std::mt19937_64 dice(7);
    int placed = 0;
    for (int number = 0; number < 400; ++number) {
        const Pod pod = drawPod(dice, number);
        const std::vector<NodeIndex> best = engine.rank(pod).best;
        const Placement placement = engine.schedule(pod, OnRefusal::Stop);
        const std::optional<NodeIndex> chosen = placement.node ? placement.node : placement.refusedBy;
        CHECK(best.empty() ? !chosen : chosen == best.front());
        placed += placement.node ? 1 : 0;
        text += agent.name + ' ' + scheduler + ' ' + pod.key.str();
        text += placement.node ? ' ' + engine.node(*placement.node).name().str() : std::string();
        for (const Grant& grant : placement.admission.grants)
            text += " [" + grant.cpus.str() + "] [" + grant.memoryNodes.str() + ']';
        text += '\n';
    }
    CHECK(placed >= 300);
    return text;
}

} // namespace

std::string checkPlacements() {
    std::string text;
    for (const AgentKind& agent : agentKinds())
        for (const std::string& scheduler : agent.schedulers)
            text += placeUnder(agent, scheduler);
    return text;
}

} // namespace numascape::portable
