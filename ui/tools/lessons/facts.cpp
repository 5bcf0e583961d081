#include "ui/tools/lessons/facts.h"

#include "core/agents/agent_kind.h"
#include "core/io/objects/fields.h"
#include "core/planning/distance.h"
#include "core/planning/judge.h"
#include "core/planning/lookup.h"
#include "core/planning/questions/usage.h"

#include <cmath>

namespace numascape::ui {
namespace {

/// What a fact is about. A pod that does not run on `node` is seen as it would be there.
struct FactSubject {
    std::vector<NodePtr> nodes; ///< The node that the fact names, or else the pod's, or else all.
    std::string operand;
    ClusterPtr cluster;
    bool runs = false;
    Judgement judgement;
    Verdict verdict;
    std::vector<Grant> grants;

    const Node& node() const { return *nodes.front(); }
    const Topology& topology() const { return *node().topology(); }
};

enum class About { OnePod, OneNode, AnyNodes };

struct Measure {
    const char* name;
    About about;
    std::string (*of)(const FactSubject&);
};

std::string rounded(double number) {
    return std::to_string(std::llround(number));
}

void appendItem(std::string& list, const std::string& item) {
    list.append(list.empty() ? "" : ",").append(item);
}

double sumOver(const FactSubject& it, std::int64_t (*amount)(const Node&)) {
    double sum = 0;
    for (const NodePtr& node : it.nodes)
        sum += static_cast<double>(amount(*node));
    return sum;
}

CpuSet cpusIn(const FactSubject& it, CpuGroup::Kind kind) {
    CpuSet cpus;
    for (const CpuGroup& group : it.node().agent->occupancy(it.node()).groups)
        if (group.kind == kind && (kind != CpuGroup::Kind::Pool || group.name == it.operand))
            cpus |= group.cpus;
    return cpus;
}

std::string verdictName(const FactSubject& it) {
    constexpr std::array names{"admitted",  "split",    "unchecked", "refused",
                               "undecided", "filtered", "evicts",    "evictsInVain"};
    return names[static_cast<std::size_t>(it.verdict.kind)];
}

std::string bestNodeName(const FactSubject& it) {
    return it.judgement.order.empty() ? "" : it.cluster->nodes[it.judgement.order.front()]->name().str();
}

std::string memoryNodesHeld(const FactSubject& it) {
    NumaSet all;
    for (const Grant& grant : it.grants)
        all |= grant.memoryNodes;
    return all.str();
}

std::string devicesHeld(const FactSubject& it) {
    std::string list;
    for (const Grant& grant : it.grants)
        for (const std::string& id : grant.devices)
            appendItem(list, id);
    return list;
}

std::string memoryDistance(const FactSubject& it) {
    const std::optional<PodDistance> distance = distanceOf(it.judgement.pod, it.node());
    return distance && distance->memory.mean ? rounded(*distance->memory.mean) : "";
}

std::string siblingsOfOperand(const FactSubject& it) {
    for (const CpuSet& core : it.topology().cores)
        if (core.contains(Value(it.operand).cpus()))
            return core.str();
    return {};
}

std::string devicesOnOperand(const FactSubject& it) {
    std::string list;
    for (const Device& device : it.topology().devices)
        if (device.numaNode && std::to_string(*device.numaNode) == it.operand)
            appendItem(list, device.id);
    return list;
}

std::string settingValue(const FactSubject& it) {
    const Machine& machine = *it.node().spec->machine;
    for (const Setting& setting : agentKind(machine.agent).settings(it.topology()))
        if (setting.id == it.operand)
            return setting.read(machine.settings);
    return {};
}

std::string mostPodsOnANode(const FactSubject& it) {
    std::size_t most = 0;
    for (const NodePtr& node : it.nodes)
        most = std::max(most, node->residents.size());
    return std::to_string(most);
}

const Measure& measureNamed(const std::string& name, int line) {
    using enum About;
    using It = const FactSubject&;
    using Kind = CpuGroup::Kind;
    using std::to_string;
    using Of = const Node&;
    // clang-format off
    static const auto measures = std::to_array<Measure>({
        {"runs", OnePod, [](It it) { return std::string(it.runs ? "true" : "false"); }},
        {"class", OnePod, [](It it) { return std::string(nameOf(it.judgement.pod.spec->podClass)); }},
        {"verdict", OnePod, verdictName},
        {"reason", OnePod, [](It it) { return it.verdict.reason; }},
        {"best", OnePod, bestNodeName},
        {"feasible", OnePod, [](It it) { return to_string(it.judgement.order.size()); }},
        {"cpus", OnePod, [](It it) { return heldCpus(it.grants).str(); }},
        {"pinned", OnePod, [](It it) { return to_string(heldCpus(it.grants).size()); }},
        {"numaNodes", OnePod, [](It it) { return it.node().topology() ? it.topology().numaNodesOf(heldCpus(it.grants)).str() : ""; }},
        {"memoryNodes", OnePod, memoryNodesHeld},
        {"devices", OnePod, devicesHeld},
        {"distance", OnePod, memoryDistance},
        {"sockets", OneNode, [](It it) { return to_string(it.topology().sockets.size()); }},
        {"cores", OneNode, [](It it) { return to_string(it.topology().cores.size()); }},
        {"threads", OneNode, [](It it) { return to_string(it.topology().cpus.size()); }},
        {"siblings", OneNode, siblingsOfOperand},
        {"devicesOn", OneNode, devicesOnOperand},
        {"setting", OneNode, settingValue},
        {"reserved", OneNode, [](It it) { return cpusIn(it, Kind::Reserved).str(); }},
        {"pool", OneNode, [](It it) { return to_string(cpusIn(it, Kind::Pool).size()); }},
        {"idle", OneNode, [](It it) { return to_string(cpusIn(it, Kind::Idle).size()); }},
        {"pods", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return usageOf(node).pods; })); }},
        {"nodesUsed", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return usageOf(node).nodesUsed; })); }},
        {"freeCpu", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return Amounts::freeOn(node).cpuMilli; }) / 1000); }},
        {"freeGiB", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return Amounts::freeOn(node).memory; }) / gibibyte); }},
        {"strandedCpu", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return usageOf(node).stranded.cpuMilli; }) / 1000); }},
        {"mostPods", AnyNodes, mostPodsOnANode},
        {"pending", AnyNodes, [](It it) { return to_string(it.cluster->pending->size()); }},
    });
    // clang-format on
    std::vector<const char*> names;
    std::ranges::transform(measures, std::back_inserter(names), &Measure::name);
    Value wanted = Value::map({{"facts", name.substr(0, name.find('.'))}});
    wanted.at("facts").setLine(line);
    return measures[io::choiceOf(wanted["facts"], names)];
}

void seePod(FactSubject& it, const Fact& fact) {
    const Cluster::Located located = requirePod(*it.cluster, fact.pod);
    Judge judge;
    it.judgement = judge.judge(it.cluster, located.pod);
    const NodeIndex likely = located.node.value_or(it.judgement.order.empty() ? 0 : it.judgement.order.front());
    const NodeIndex index = fact.node.empty() ? likely : requireNode(*it.cluster, fact.node);
    it.runs = located.node == index;
    if (it.runs) {
        it.nodes = {it.cluster->nodes[index]};
        it.grants = it.node().agent->grantsOf(located.pod);
        it.verdict =
            verdictOf(located.pod, {.grants = it.grants}, it.node(), findSplits(located.pod, it.grants, it.node()));
    } else {
        const Preview preview = judge.preview(it.judgement, index);
        it.nodes = {preview.after};
        it.grants = preview.admission.grants;
        it.verdict = it.judgement.verdicts[index];
    }
}

} // namespace

std::vector<Fact> readFacts(const Value& list) {
    std::vector<Fact> facts;
    for (const Value& entry : io::bounded(list).items())
        for (const Value& field : entry.fields()) {
            if (field.key() == "pod" || field.key() == "node")
                continue;
            Fact fact{.node = entry["node"].symbol(), .name = field.key(), .line = field.line()};
            const About about = measureNamed(fact.name, fact.line).about;
            if (about == About::OnePod)
                fact.pod = io::readPodKey(io::required(entry, "pod"));
            if (about == About::OneNode)
                io::required(entry, "node");
            for (const Value& one : field.isList() ? field.items() : std::span(&field, 1))
                fact.accepted.push_back(one.text());
            facts.push_back(std::move(fact));
        }
    return facts;
}

std::string measure(const Fact& fact, const ClusterPtr& cluster) {
    const Measure& wanted = measureNamed(fact.name, fact.line);
    const std::size_t dot = fact.name.find('.');
    FactSubject it{cluster->nodes, dot == std::string::npos ? "" : fact.name.substr(dot + 1), cluster};
    if (wanted.about == About::OnePod)
        seePod(it, fact);
    else if (!fact.node.empty())
        it.nodes = {cluster->nodes[requireNode(*cluster, fact.node)]};
    return wanted.about == About::OneNode && !it.node().topology() ? "" : wanted.of(it);
}

bool holds(const Fact& fact, const ClusterPtr& cluster) {
    return std::ranges::count(fact.accepted, measure(fact, cluster)) > 0;
}

} // namespace numascape::ui
