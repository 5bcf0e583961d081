#include "ui/tools/lessons/facts.h"

#include "core/agents/agent_kind.h"
#include "core/agents/volcano/ledger.h"
#include "core/io/objects/fields.h"
#include "core/model/ranges.h"
#include "core/model/spelling.h"
#include "core/planning/distance.h"
#include "core/planning/judge.h"
#include "core/planning/lookup.h"
#include "core/planning/questions/usage.h"
#include "core/text/words.h"
#include "ui/commands/forms/scheduler_dialog.h"
#include "ui/commands/help/spoken.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace numascape::ui {
namespace {

/// What a fact is about. A pod that does not run on `node` is seen as it would be there.
struct FactSubject {
    std::vector<NodePtr> nodes; ///< The node that the fact names, or else the pod's, or else all.
    std::string operand;
    ClusterPtr cluster;
    bool runs = false;
    Symbol home; ///< The node that the pod runs on, if any.
    Judgement judgement;
    Verdict verdict;
    std::vector<Grant> grants;
    std::vector<ClaimHold> claims;
    std::vector<Victim> victims;
    NodeIndex index = 0; ///< Of the node that the pod is judged on.

    const Node& node() const { return *nodes.front(); }
    const Topology& topology() const { return *node().topology(); }
};

enum class About { OnePod, OneNode, AnyNodes };

struct FactKind {
    const char* name;
    About about;
    std::string (*of)(const FactSubject&);
    Phrase title; ///< %1 is the operand.
};

std::string rounded(double number) {
    return std::to_string(std::llround(number));
}

template <typename Names>
std::string withCommas(const Names& names) {
    std::string list;
    for (const std::string& name : names)
        list.append(list.empty() ? "" : ",").append(name);
    return list;
}

double sumOver(const FactSubject& it, std::int64_t (*amount)(const Node&)) {
    return sumOf(it.nodes, [amount](const NodePtr& node) { return static_cast<double>(amount(*node)); });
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

/// The same as a pod's own CPUs, except where Volcano has only booked those.
std::string cpusPinnedByKubelet(const FactSubject& it) {
    const volcano::Ledger* ledger = volcano::Ledger::of(it.node());
    return (ledger ? ledger->cpusPinnedFor(it.judgement.pod) : heldCpus(it.grants)).str();
}

std::string memoryNodesHeld(const FactSubject& it) {
    NumaSet all;
    for (const Grant& grant : it.grants)
        all |= grant.memoryNodes;
    return all.str();
}

/// Those of device plugins, then the claimed ones in order of name.
std::vector<std::string> namesOfDevices(const FactSubject& it) {
    std::vector<std::string> names;
    for (const Grant& grant : it.grants)
        names.insert(names.end(), grant.devices.begin(), grant.devices.end());
    std::set<Symbol> claimed;
    for (const ClaimHold& hold : it.claims)
        for (const AllocatedDevice& device : hold.allocation->devices)
            claimed.insert(device.id.device);
    names.reserve(names.size() + claimed.size());
    for (const Symbol name : claimed)
        names.push_back(name.str());
    return names;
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
    std::vector<std::string> ids;
    for (const Device& device : it.topology().devices)
        if (device.numaNode && std::to_string(*device.numaNode) == it.operand)
            ids.push_back(device.id);
    return withCommas(ids);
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

std::string victimNames(const FactSubject& it) {
    return withCommas(setOf(it.victims, [](const Victim& victim) { return victim.pod.shortName(); }));
}

std::string scoreOnNode(const FactSubject& it) {
    const Ranking& ranking = it.judgement.ranking;
    if (it.index >= ranking.nodes.size() || !ranking.nodes[it.index].feasible())
        return {};
    if (it.operand.empty())
        return std::to_string(ranking.nodes[it.index].total);
    for (std::size_t column = 0; column < ranking.columns.size(); ++column)
        if (ranking.columns[column].plugin == it.operand && ranking.score(it.index, column) != Ranking::noScore)
            return std::to_string(ranking.score(it.index, column));
    return {};
}

std::string amountOfOperand(const FactSubject& it, Quantities Container::* amounts) {
    const Quantities total =
        it.judgement.pod.spec->total([amounts](const Container& container) { return container.*amounts; });
    const Quantity* amount = total.find(Symbol(it.operand));
    return amount ? amount->str() : "";
}

std::string schedulerKindName(const FactSubject& it) {
    const std::vector<SchedulerProfile> profiles = effectiveProfiles(*it.cluster->catalog);
    return profiles.empty() ? "" : profiles.front().kind;
}

const FactKind& factKindNamed(const std::string& name, int line) {
    using enum About;
    using It = const FactSubject&;
    using Kind = CpuGroup::Kind;
    using std::to_string;
    using Of = const Node&;
    // clang-format off
    static const auto measures = std::to_array<FactKind>({
        {"runs", OnePod, [](It it) { return std::string(it.runs ? "true" : "false"); },
         phrase("fact", "Running")},
        {"class", OnePod, [](It it) { return std::string(nameOf(it.judgement.pod.spec->podClass)); },
         phrase("fact", "Class")},
        {"verdict", OnePod, verdictName, phrase("fact", "Verdict")},
        {"reason", OnePod, [](It it) { return it.verdict.reason; }, phrase("fact", "Reason for the refusal")},
        {"best", OnePod, bestNodeName, phrase("fact", "The scheduler's choice")},
        {"feasible", OnePod, [](It it) { return to_string(it.judgement.order.size()); },
         phrase("fact", "Nodes that pass the filters")},
        {"cpus", OnePod, [](It it) { return heldCpus(it.grants).str(); }, phrase("fact", "Its own CPUs")},
        {"kubeletCpus", OnePod, cpusPinnedByKubelet, phrase("fact", "CPUs that the kubelet pins")},
        {"pinned", OnePod, [](It it) { return to_string(heldCpus(it.grants).size()); },
         phrase("fact", "Number of its own CPUs")},
        {"numaNodes", OnePod, [](It it) { return it.node().topology() ? it.topology().numaNodesOf(heldCpus(it.grants)).str() : ""; },
         phrase("fact", "NUMA nodes of its CPUs")},
        {"memoryNodes", OnePod, memoryNodesHeld, phrase("fact", "NUMA nodes of its memory")},
        {"devices", OnePod, [](It it) { return withCommas(namesOfDevices(it)); }, phrase("fact", "Its devices")},
        {"distance", OnePod, memoryDistance, phrase("fact", "Distance to its memory")},
        {"runsOn", OnePod, [](It it) { return it.home.str(); }, phrase("fact", "Its node")},
        {"victims", OnePod, victimNames, phrase("fact", "Pods that it would evict")},
        {"score", OnePod, scoreOnNode, phrase("fact", "Score")},
        {"rank", OnePod, [](It it) { return to_string(it.judgement.verdicts[it.index].rank); },
         phrase("fact", "Rank of the node")},
        {"priority", OnePod, [](It it) { return to_string(it.judgement.pod.spec->priority); },
         phrase("fact", "Priority")},
        {"request", OnePod, [](It it) { return amountOfOperand(it, &Container::requests); },
         phrase("fact", "Request for %1")},
        {"limit", OnePod, [](It it) { return amountOfOperand(it, &Container::limits); },
         phrase("fact", "Limit for %1")},
        {"deviceCount", OnePod, [](It it) { return to_string(namesOfDevices(it).size()); }, phrase("fact", "Number of its devices")},
        {"sockets", OneNode, [](It it) { return to_string(it.topology().sockets.size()); },
         phrase("fact", "Sockets")},
        {"cores", OneNode, [](It it) { return to_string(it.topology().cores.size()); },
         phrase("fact", "Cores")},
        {"threads", OneNode, [](It it) { return to_string(it.topology().cpus.size()); },
         phrase("fact", "Threads")},
        {"siblings", OneNode, siblingsOfOperand, phrase("fact", "Threads of the core of CPU %1")},
        {"devicesOn", OneNode, devicesOnOperand, phrase("fact", "Devices on NUMA node %1")},
        {"setting", OneNode, settingValue, phrase("fact", "Setting %1")},
        {"reserved", OneNode, [](It it) { return cpusIn(it, Kind::Reserved).str(); },
         phrase("fact", "Reserved CPUs")},
        {"pool", OneNode, [](It it) { return to_string(cpusIn(it, Kind::Pool).size()); },
         phrase("fact", "CPUs in the pool %1")},
        {"idle", OneNode, [](It it) { return to_string(cpusIn(it, Kind::Idle).size()); },
         phrase("fact", "Idle CPUs")},
        {"pods", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return usageOf(node).pods; })); },
         phrase("fact", "Running pods")},
        {"nodesUsed", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return usageOf(node).nodesUsed; })); },
         phrase("fact", "Nodes in use")},
        {"freeCpu", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return Amounts::freeOn(node).cpuMilli; }) / 1000); },
         phrase("fact", "Free CPUs")},
        {"freeGiB", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return Amounts::freeOn(node).memory; }) / gibibyte); },
         phrase("fact", "Free memory in GiB")},
        {"strandedCpu", AnyNodes, [](It it) { return rounded(sumOver(it, [](Of node) { return usageOf(node).stranded.cpuMilli; }) / 1000); },
         phrase("fact", "Stranded CPUs")},
        {"mostPods", AnyNodes, mostPodsOnANode, phrase("fact", "Most pods on one node")},
        {"pending", AnyNodes, [](It it) { return to_string(it.cluster->pending->size()); },
         phrase("fact", "Pending pods")},
        {"scheduler", AnyNodes, schedulerKindName, phrase("fact", "Scheduler")},
    });
    // clang-format on
    const std::vector<const char*> names = mapped(measures, &FactKind::name);
    Value wanted = Value::map({{"facts", name.substr(0, name.find('.'))}});
    wanted.at("facts").setLine(line);
    return measures[choiceOf(wanted["facts"], names)];
}

void seePod(FactSubject& it, const Fact& fact) {
    const Cluster::Located located = requirePod(*it.cluster, fact.pod);
    Judge judge;
    it.judgement = judge.judge(it.cluster, located.pod);
    const NodeIndex likely = located.node.value_or(it.judgement.order.empty() ? 0 : it.judgement.order.front());
    const NodeIndex index = fact.node.empty() ? likely : requireNode(*it.cluster, fact.node);
    it.index = index;
    it.runs = located.node == index;
    it.home = located.node ? it.cluster->nodes[*located.node]->name() : Symbol();
    if (it.runs) {
        it.nodes = {it.cluster->nodes[index]};
        it.grants = it.node().agent->grantsOf(located.pod);
        it.claims = it.node().claimsOf(located.pod.key);
        it.verdict =
            verdictOf(located.pod, {.grants = it.grants}, it.node(), findSplits(located.pod, it.grants, it.node()));
    } else {
        const Preview preview = judge.preview(it.judgement, index);
        it.nodes = {preview.after};
        it.grants = preview.admission.grants;
        it.claims = preview.admission.claims;
        it.victims = preview.victims;
        it.verdict = it.judgement.verdicts[index];
    }
}

std::string operandOf(const Fact& fact) {
    const std::size_t dot = fact.name.find('.');
    return dot == std::string::npos ? "" : fact.name.substr(dot + 1);
}

/// A value such as ">=4" or "<8Gi".
struct Bound {
    bool below;
    bool inclusive;
    Value amount;

    static std::optional<Bound> of(const std::string& accepted) {
        if (!accepted.starts_with('<') && !accepted.starts_with('>'))
            return std::nullopt;
        const bool orEqual = accepted[1] == '=';
        const QString rest = QString::fromStdString(accepted.substr(orEqual ? 2 : 1)).trimmed();
        return Bound{accepted.front() == '<', orEqual, rest.toStdString()};
    }
};

bool accepts(const std::string& accepted, const std::string& value) {
    const std::optional<Bound> bound = Bound::of(accepted);
    if (!bound)
        return accepted == value;
    const Quantity limit = bound->amount.quantity();
    if (value.empty())
        return false;
    const Quantity amount = Value(value).quantity();
    return amount == limit ? bound->inclusive : bound->below == (amount < limit);
}

Phrase valueInWords(const std::string& value) {
    const std::optional<Bound> bound = Bound::of(value);
    if (!bound)
        return value.empty() ? phrase("fact", "none") : Phrase(value);
    if (bound->below)
        return (bound->inclusive ? phrase("fact", "at most %1") : phrase("fact", "less than %1"))
            .with(bound->amount.text());
    return (bound->inclusive ? phrase("fact", "at least %1") : phrase("fact", "more than %1"))
        .with(bound->amount.text());
}

} // namespace

std::vector<Fact> readFacts(const Value& list) {
    std::vector<Fact> facts;
    for (const Value& entry : io::bounded(list).items())
        for (const Value& field : entry.fields()) {
            if (field.key() == "pod" || field.key() == "node" || field.key() == "lacks")
                continue;
            Fact fact{.node = entry["node"].symbol(),
                      .name = field.key(),
                      .lacks = entry["lacks"].text(),
                      .line = field.line()};
            const About about = factKindNamed(fact.name, fact.line).about;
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
    const FactKind& wanted = factKindNamed(fact.name, fact.line);
    FactSubject it{cluster->nodes, operandOf(fact), cluster};
    if (wanted.about == About::OnePod) {
        const bool refused = std::ranges::any_of(cluster->catalog->refusedPods,
                                                 [&](const RefusedPod& record) { return record.pod.key == fact.pod; });
        if (!refused && !cluster->findPod(fact.pod))
            return fact.name == "runs" ? "false" : "";
        seePod(it, fact);
    } else if (!fact.node.empty()) {
        it.nodes = {cluster->nodes[requireNode(*cluster, fact.node)]};
    }
    return wanted.about == About::OneNode && !it.node().topology() ? "" : wanted.of(it);
}

bool holds(const Fact& fact, const ClusterPtr& cluster) {
    const std::string value = measure(fact, cluster);
    return std::ranges::any_of(fact.accepted, [&](const std::string& accepted) { return accepts(accepted, value); });
}

Phrase lackOf(const Fact& fact, const ClusterPtr& cluster) {
    const std::string value = measure(fact, cluster);
    if (!fact.lacks.empty())
        return spoken(fact.lacks).replace(QLatin1String("%1"), text::say(valueInWords(value))).toStdString();
    const std::string pod = QString::fromStdString(fact.pod.str()).remove(QLatin1String("default/")).toStdString();
    if (fact.name == "runs" && value == "false")
        return fact.node.empty() ? phrase("fact", "%1 is not running.").with(pod)
                                 : phrase("fact", "%1 is not running on %2.").with(pod, fact.node);
    Phrase wanted = listOfAlternatives(mapped(fact.accepted, valueInWords));
    Phrase title = Phrase(factKindNamed(fact.name, fact.line).title).with(operandOf(fact));
    if (const std::string subject = pod.empty() ? fact.node.str() : pod; !subject.empty())
        title = phrase("fact", "%1 (%2)").with(std::move(title), subject);
    return phrase("fact", "%1: %2, where the task needs %3.")
        .with(std::move(title), valueInWords(value), std::move(wanted));
}

} // namespace numascape::ui
