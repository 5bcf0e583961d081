#include "core/io/save.h"
#include "core/model/pool.h"
#include "core/model/workload.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

namespace numascape::test {
namespace {

const QByteArray oneContainer = "containers: [{name: a, image: a, resources: {requests: {cpu: 1}}}]";
const QByteArray podTemplate = "template: {metadata: {labels: {app: a}}, spec: {" + oneContainer + "}}";

/// `owner` is "KIND/NAME", or empty.
QByteArray ownedBy(const QByteArray& owner) {
    const QByteArrayList parts = owner.split('/');
    return owner.isEmpty() ? QByteArray()
                           : ", ownerReferences: [{controller: true, kind: " + parts[0] + ", name: " + parts[1] + "}]";
}

QByteArray ownedPod(const QByteArray& name, const QByteArray& owner, const QByteArray& labels = {},
                    const QByteArray& node = {}) {
    return "--- {kind: Pod, metadata: {name: " + name + ", labels: {" + labels + "}" + ownedBy(owner) +
           "}, spec: {nodeName: '" + node + "', " + oneContainer + "}}\n";
}

QByteArray controller(const QByteArray& kind, const QByteArray& name, const QByteArray& spec,
                      const QByteArray& owner = {}) {
    return "--- {kind: " + kind + ", metadata: {name: " + name + ownedBy(owner) + "}, spec: {" + spec + "}}\n";
}

QByteArray labelledNode(const QByteArray& name, const QByteArray& labels, const QByteArray& taints = {},
                        const QByteArray& memory = "64Gi") {
    return "--- {kind: Node, metadata: {name: " + name + ", labels: {kubernetes.io/hostname: " + name + ", " + labels +
           "}}, spec: {taints: [" + taints + "]}, status: {allocatable: {cpu: 16, pods: 99, memory: " + memory +
           "}}}\n";
}

ClusterPtr clusterIn(const QByteArray& text, const ClusterPtr& base = nullptr) {
    const io::Loaded loaded = loadBytes(text, base);
    if (!loaded.faults.empty())
        qFatal("the input of a test has a mistake on line %d", loaded.faults.front().line);
    return loaded.scenario.current();
}

/// Each as "KEY KIND PODS".
QStringList workloadLines(const Cluster& cluster) {
    QStringList lines;
    for (const Workload& workload : workloadsOf(cluster))
        lines += QString::fromStdString(workload.key + ' ' + workload.id.kind.str() + ' ' +
                                        std::to_string(workload.pods.size()));
    return lines;
}

/// Each as "NAME: NODE NODE".
QStringList poolLines(const Cluster& cluster, Symbol byLabel = {}) {
    QStringList lines;
    for (const Pool& pool : poolsOf(cluster, byLabel)) {
        std::string line = pool.name + ':';
        for (const NodeIndex index : pool.nodes)
            line += ' ' + cluster.nodes[index]->name().str();
        lines += QString::fromStdString(line);
    }
    return lines;
}

} // namespace

class FleetModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPodBelongsToItsTopController_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, const QByteArray& input, const QStringList& expected) {
            QTest::newRow(name) << input << expected;
        };
        row("a rollout under way",
            ownedPod("p1", "ReplicaSet/web-5d8", "pod-template-hash: 5d8") +
                ownedPod("p2", "ReplicaSet/web-7f9", "pod-template-hash: 7f9"),
            {"default/web Deployment 2"});
        row("no hash", ownedPod("p", "ReplicaSet/web-5d8"), {"default/web-5d8 ReplicaSet 1"});
        row("Argo", ownedPod("p", "ReplicaSet/web-5d8", "rollouts-pod-template-hash: 5d8"), {"default/web Rollout 1"});
        row("an orphaned ReplicaSet wins over the hash",
            controller("ReplicaSet", "web-5d8", podTemplate) +
                ownedPod("p", "ReplicaSet/web-5d8", "pod-template-hash: 5d8"),
            {"default/web-5d8 ReplicaSet 1"});
        row("a chain of objects",
            controller("Deployment", "web", "replicas: 3, " + podTemplate, "Shop/main") +
                controller("ReplicaSet", "other", podTemplate, "Deployment/web") + ownedPod("p", "ReplicaSet/other"),
            {"default/main Shop 3"});
        row("a missing ReplicaSet, found by selector",
            controller("Deployment", "web", "replicas: 2, " + podTemplate) +
                ownedPod("p", "ReplicaSet/other", "app: a"),
            {"default/web Deployment 2"});
        row("templates",
            controller("CronJob", "backup", "jobTemplate: {spec: {" + podTemplate + "}}") +
                controller("StatefulSet", "db", "replicas: 2, " + podTemplate),
            {"default/backup CronJob 1", "default/db StatefulSet 2"});
        row("a run's time is no date", ownedPod("p1", "Job/backup-29012345") + ownedPod("p2", "Job/fix-20250131"),
            {"default/backup CronJob 1", "default/fix-20250131 Job 1"});
        row("leaders and workers",
            ownedPod("p1", "StatefulSet/llm", "leaderworkerset.sigs.k8s.io/name: llm") +
                ownedPod("p2", "StatefulSet/llm-0", "leaderworkerset.sigs.k8s.io/name: llm"),
            {"default/llm LeaderWorkerSet 2"});
        row("bare and static pods", ownedPod("p1", "") + ownedPod("p2", "Node/n1") + ownedPod("p3", "Node/n1"),
            {"default/p1 Pod 1", "default/p2 Pod 1", "default/p3 Pod 1"});
        row("a pod that controls others", ownedPod("driver", "") + ownedPod("executor", "Pod/driver"),
            {"default/driver Pod 2"});
        row("namesakes", ownedPod("web", "") + ownedPod("p", "StatefulSet/web"),
            {"default/Pod/web Pod 1", "default/StatefulSet/web StatefulSet 1"});
        row("a cycle", controller("ReplicaSet", "loop", podTemplate, "ReplicaSet/loop"), {"default/loop ReplicaSet 1"});
    }

    void aPodBelongsToItsTopController() {
        QFETCH(QByteArray, input);
        QFETCH(QStringList, expected);
        const ClusterPtr cluster = clusterIn(input);
        QCOMPARE(workloadLines(*cluster), expected);
        QCOMPARE(workloadLines(*clusterIn(io::toYaml(Scenario{.start = cluster}))), expected);
    }

    void aWorkloadCountsRunningAndPendingPodsApart() {
        const QByteArray running =
            labelledNode("n1", "") + ownedPod("p", "ReplicaSet/web-5d8", "pod-template-hash: 5d8", "n1");
        const ClusterPtr cluster =
            clusterIn(controller("Deployment", "web", "replicas: 3, selector: {}, " + podTemplate), clusterIn(running));
        const std::vector<Workload> workloads = workloadsOf(*cluster);
        QCOMPARE(workloads.size(), 1U);
        QCOMPARE(workloads[0].running, 1);
        QCOMPARE(workloads[0].pending(), 2);
        QCOMPARE(workloads[0].requested.get(resource::cpu), 1000);
        QVERIFY(workloads[0].pods.front().node == 0U && !workloads[0].pods.back().node);
    }

    void poolsGoByTheirLabelThenByRoleTypeAndTaints() {
        const QByteArray worker = "node-role.kubernetes.io/worker: '', node.kubernetes.io/instance-type: m5.large";
        const ClusterPtr cluster = clusterIn(
            labelledNode("a1", "eks.amazonaws.com/nodegroup: main, " + worker) +
            labelledNode("a2", "eks.amazonaws.com/nodegroup: main") +
            labelledNode("b1", "karpenter.sh/nodepool: main") + labelledNode("c1", worker) +
            labelledNode("c2", worker, "{key: node.kubernetes.io/not-ready, effect: NoExecute}") +
            labelledNode("c3", worker, "{key: ToBeDeletedByClusterAutoscaler, value: '17', effect: NoSchedule}") +
            labelledNode("d1", worker, "{key: dedicated, value: batch, effect: NoSchedule}") +
            labelledNode("e1", "", "", "65000Mi") + labelledNode("e2", "", "", "65010Mi"));
        QCOMPARE(poolLines(*cluster), (QStringList{"worker-m5.large: c1 c2 c3", "16cpu-63gi: e1 e2", "main: a1 a2",
                                                   "main-2: b1", "worker-m5.large-batch: d1"}));
        QCOMPARE(poolLines(*cluster, label::instanceType),
                 (QStringList{"m5.large: a1 c1 c2 c3 d1", "16cpu-63gi: e1 e2", "main: a2", "main-2: b1"}));
        QCOMPARE(poolLines(*clusterIn(io::toYaml(Scenario{.start = cluster}))), poolLines(*cluster));
    }

    void aPoolKeepsItsNameWhenItIsGivenHardware() {
        const ClusterPtr bare = clusterIn(labelledNode("n1", ""));
        const ClusterPtr known =
            clusterIn("{kind: Machine, metadata: {name: m}, spec: {nodes: [n1], topology: {preset: small-2s}}}", bare);
        QCOMPARE(poolLines(*known), poolLines(*bare));
        QCOMPARE(poolsOf(*known).at(0).nodeTemplate.machine->name, "m");
    }

    void aTemplateHoldsWhatANewNodeWouldHave() {
        const QByteArray taint = "{key: dedicated, value: db, effect: NoSchedule}";
        const auto node = [&](const QByteArray& name, const QByteArray& type, const QByteArray& zone,
                              const QByteArray& more, const QByteArray& memory) {
            return labelledNode(name,
                                "karpenter.sh/nodepool: db, node.kubernetes.io/instance-type: " + type +
                                    ", topology.kubernetes.io/zone: " + zone + ", disk/zone: " + zone + ", serial: s-" +
                                    name,
                                taint + more, memory);
        };
        const ClusterPtr cluster = clusterIn(node("n1", "small", "z2", "", "8Gi") +
                                             node("n2", "big", "z1", ", {key: repair, effect: NoSchedule}", "64Gi") +
                                             node("n3", "big", "z1", "", "64Gi"));
        const Pool pool = poolsOf(*cluster).at(0);
        QCOMPARE(pool.type, "big");
        QVERIFY(pool.zones == (std::vector{Symbol("z1"), Symbol("z2")}));
        QVERIFY(pool.nodeTemplate.labels == (Labels{{pool.label, Symbol("db")}, {label::instanceType, Symbol("big")}}));
        QVERIFY(pool.nodeTemplate.taints == cluster->nodes[0]->spec->taints);
        QCOMPARE(pool.nodeTemplate.statedAmounts().get(resource::memory), 64 * gibibyte);
    }
};

NUMASCAPE_SUITE(FleetModelTest)

} // namespace numascape::test

#include "fleet_model_test.moc"
