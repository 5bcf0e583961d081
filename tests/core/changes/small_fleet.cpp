#include "tests/core/changes/small_fleet.h"

#include "core/io/hardware/node_types.h"
#include "core/io/objects/machine_object.h"
#include "core/io/objects/node_object.h"
#include "core/io/objects/pod_object.h"
#include "core/io/objects/scenario_objects.h"
#include "core/io/saving/object_writer.h"
#include "core/io/values.h"
#include "core/model/pool.h"
#include "core/planning/changes/changes.h"
#include "core/text/words.h"
#include "tests/core/io/loading.h"

#include <array>

namespace numascape::small_fleet {
namespace {

QString fleetNode(const QString& name, const char* pool, int number, int cpus, const char* taints = "") {
    return QStringLiteral(
               "--- {kind: Node, metadata: {name: %1, labels: {kubernetes.io/hostname: %1, eks.amazonaws.com/nodegroup: %2, "
               "topology.kubernetes.io/zone: %3, disk.example/zone: %3}}, spec: {taints: [%6]}, "
               "status: {capacity: {cpu: %4, memory: 32Gi, pods: 110}, allocatable: {cpu: %5m, memory: 31Gi, pods: 110}}}\n")
        .arg(name, pool, QChar('a' + (number - 1) % 3), QString::number(cpus), QString::number(cpus * 1000 - 100),
             taints);
}

QString fleetPod(const QString& name, const QString& ownerKind, const QString& owner, const QString& node,
                 const char* cpus) {
    const QString labels = ownerKind == u"ReplicaSet" ? ", pod-template-hash: " + owner.section('-', -1) : QString();
    const char* rules = ownerKind == u"DaemonSet" ? "tolerations: [{operator: Exists}]"
                                                  : "nodeSelector: {eks.amazonaws.com/nodegroup: general}";
    return QStringLiteral(
               "--- {kind: Pod, metadata: {name: %1, labels: {app: %2%3}, ownerReferences: [{kind: %4, name: %5, controller: true}]}, "
               "spec: {nodeName: '%6', %7, containers: [{name: app, resources: {limits: {cpu: %8, memory: 1Gi}}}]}}\n")
        .arg(name, owner.section('-', 0, 0), labels, ownerKind, owner, node, rules, cpus);
}

} // namespace

QByteArray dump(int week) {
    QString text;
    const QString revision = week == 1 ? "web-aa" : "web-bb";
    for (int number = 1; number <= 6; ++number) {
        const QString name = 'g' + QString::number(week > 1 && number == 1 ? 7 : number);
        text += fleetNode(name, "general", number, 8) + fleetPod("agent-" + name, "DaemonSet", "agent", name, "100m");
        text += fleetPod(revision + "-x" + name, "ReplicaSet", revision, name, "2");
        if (week == 1 && number <= 3)
            text += fleetPod("db-" + QString::number(number - 1), "StatefulSet", "db", name, "4");
    }
    text += fleetPod(revision + "-y", "ReplicaSet", revision, "g6", "2") +
            fleetPod("big-cc-x", "ReplicaSet", "big-cc", "", "7");
    for (int number = 1; number <= 2; ++number) {
        const QString name = 'f' + QString::number(week > 1 && number == 1 ? 3 : number);
        text += fleetNode(name, "fast", number, 16, "{key: fast, effect: NoSchedule}") +
                fleetPod("agent-" + name, "DaemonSet", "agent", name, "100m");
    }
    return text.toUtf8() +
           "--- {kind: Deployment, metadata: {name: idle}, spec: {replicas: 0, selector: {matchLabels: {app: idle}}, "
           "template: {metadata: {labels: {app: idle}}, spec: {containers: [{name: app, resources: {requests: {cpu: 1}}}]}}}}\n";
}

QByteArray machineFile() {
    return "--- {apiVersion: numascape/v1, kind: Machine, metadata: {name: two-socket}, spec: {nodes: [f1, f2], "
           "topology: {sockets: [0-7, 8-15], cores: [0-1, 2-3, 4-5, 6-7, 8-9, 10-11, 12-13, 14-15], "
           "numaNodes: [{id: 0, cpus: 0-7, memory: 16Gi}, {id: 1, cpus: 8-15, memory: 16Gi}]}, "
           "kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: 0-1}}}\n";
}

Scenario opened(const QByteArray& text) {
    io::Loaded loaded = test::loadBytes(text);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    if (loaded.timeline)
        play(loaded.scenario, *loaded.timeline);
    return loaded.scenario;
}

Scenario after(const QByteArray& steps) {
    return opened(dump() + machineFile() + "--- {apiVersion: numascape/v1, kind: Timeline, steps: [" + steps + "]}\n");
}

void change(Scenario& scenario, Step step) {
    scenario.record(perform(*scenario.current(), std::array{std::move(step)}));
}

Step anyChange(const Cluster& cluster, std::mt19937& dice) {
    const auto pick = [&](const auto& items) { return items[dice() % items.size()]; };
    const auto upTo = [&](unsigned most) { return static_cast<std::int64_t>(dice() % (most + 1)); };
    const Workload workload = pick(workloadsOf(cluster));
    const Pod pod = pick(workload.pods).pod;
    const Pool pool = pick(poolsOf(cluster));
    const Symbol poolName(pool.name);
    const Symbol word("w" + std::to_string(upTo(9)));
    const std::vector<Symbol> nodes{pick(cluster.nodes)->name(), pick(cluster.nodes)->name()};
    const Quantity cpus = Quantity::fromUnits(1 + upTo(6));

    NodeSpec relabelled = *pick(cluster.nodes)->spec;
    relabelled.labels[word] = word;
    step::EditNodes refit;
    const MachinePtr machine = pick(cluster.nodes)->spec->machine;
    for (const NodeIndex index : pool.nodes)
        refit.nodes.emplace_back(*cluster.nodes[index]->spec).machine = machine;
    return pick(std::vector<Step>{
        step::Scale{workload.id, upTo(14)}, step::Scale{{Symbol("default"), Symbol("idle")}, upTo(2)},
        step::Resize{workload.id,
                     "",
                     {{resource::cpu, cpus}},
                     {{resource::cpu, upTo(1) == 0 ? std::nullopt : std::optional(cpus)}}},
        step::MoveWorkload{workload.id, poolName}, step::Deploy{makePod(word.str(), pod.spec), 1 + upTo(5), poolName},
        step::ChangePool{poolName, 1 + upTo(8)},
        step::ChangePool{poolName, std::nullopt, io::nodeTypeNamed(Symbol("p4d.24xlarge"))},
        step::Cordon{nodes, upTo(1) == 0}, step::Drain{nodes}, step::Drain{{nodes.front()}, cluster.nodes.size() > 2},
        step::AmendNodes{.nodes = nodes, .labels = {{word, word}}, .addedTaints = {{word, {}, TaintEffect::NoExecute}}},
        step::EditNodes{{relabelled}}, refit, step::Remove{pod.key}, step::Place{pod.key}, step::PlaceAll{}});
}

Scenario withRandomChanges(std::mt19937& dice, std::size_t count) {
    Scenario scenario = opened(dump() + machineFile());
    while (scenario.moments.size() < count) {
        try {
            change(scenario, anyChange(*scenario.current(), dice));
        } catch (const InputError&) {
            continue; // Such as scaling a DaemonSet.
        }
    }
    return scenario;
}

QString contentOf(const Cluster& cluster) {
    std::string text = io::toYaml(io::schedulersValue(*cluster.catalog)) +
                       io::toYaml(Value::list(io::catalogObjects(*cluster.catalog)));
    // A state has few distinct specs, and spelling them out is what takes the time.
    std::map<PodSpecPtr, std::size_t> digests;
    const auto add = [&](const Pod& pod) {
        if (!digests.contains(pod.spec))
            digests[pod.spec] = std::hash<std::string>()(io::toJson(io::podTemplateValue(*pod.spec)));
        text += pod.key.str() + ' ' + std::to_string(digests[pod.spec]) + '\n';
    };
    for (const NodePtr& node : cluster.nodes) {
        text += io::toYaml(io::nodeValue(*node->spec)) + io::toYaml(io::nodeStateValue(*node));
        if (node->spec->machine)
            text += io::toYaml(io::machineValue(*node->spec->machine, {}, {}));
        std::ranges::for_each(node->residents, add, &Resident::pod);
    }
    std::ranges::for_each(*cluster.pending, add);
    return QString::fromStdString(text);
}

QStringList contentOf(const Scenario& scenario) {
    QString text = contentOf(*scenario.start);
    for (std::size_t index = 0; index < scenario.moments.size(); ++index)
        text += lineOf(scenario, index) + '\n' + contentOf(*scenario.at(index + 1));
    return text.split('\n');
}

QString lineOf(const Scenario& scenario, std::size_t index) {
    const Moment& moment = scenario.moments.at(index);
    return text::say(describe(moment.event)) + ": " + text::say(describeEffect(*scenario.at(index), moment).text);
}

} // namespace numascape::small_fleet
