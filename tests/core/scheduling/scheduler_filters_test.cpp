#include "core/text/words.h"
#include "tests/core/scheduling/scheduler_fixture.h"
#include "tests/support/suite.h"

namespace numascape::test {
namespace {

QString requiredYaml(const char* kind, const QString& body) {
    return QStringLiteral("affinity: {%1: {requiredDuringSchedulingIgnoredDuringExecution: %2}}").arg(kind, body);
}

QString podTermYaml(const char* kind, const char* app) {
    return requiredYaml(kind,
                        QStringLiteral("[{topologyKey: zone, labelSelector: {matchLabels: {app: %1}}}]").arg(app));
}

QString nodeTermsYaml(const char* terms) {
    return requiredYaml("nodeAffinity", QStringLiteral("{nodeSelectorTerms: [%1]}").arg(terms));
}

QString claimYaml() {
    return "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]";
}

QString machineYaml(const char* agent) {
    return QStringLiteral(
               "{apiVersion: numascape/v1, kind: Machine, metadata: {name: m}, spec: {nodes: [n1], %1, topology: {sockets: [0-7], cores: ['0', '1', '2', '3', '4', '5', '6', '7'], numaNodes: [{id: 0, cpus: 0-7, memory: 16Gi}]}}}")
        .arg(agent);
}

QStringList volumeInZoneB() {
    return {
        "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {volumeName: disk}}",
        "{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [b]}]}]}}}}"};
}

} // namespace

class SchedulerFiltersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhyTheFirstNodeFails_data() {
        QTest::addColumn<QStringList>("objects");
        QTest::addColumn<QString>("brief");
        QTest::addColumn<QString>("cause");
        const QString a = nodeYaml("n1", "zone: a");
        const QString b = nodeYaml("n2", "zone: b");
        const QString spread =
            "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: Exists}]}%1}]";
        const QString port =
            "initContainers: [{name: side, restartPolicy: Always, ports: [{containerPort: 1, hostPort: 80}]}]";

        QTest::newRow("cordon") << QStringList{nodeYaml("n1", {}, "unschedulable: true"), podYaml("new")} << "cordoned"
                                << "The node is cordoned: it is marked as unschedulable, and takes no new pods.";
        QTest::newRow("taint")
            << QStringList{nodeYaml("n1", {}, "taints: [{key: nvidia.com/gpu, value: a100, effect: NoSchedule}]"),
                           podYaml("new")}
            << "taint gpu" << "The node has the taint nvidia.com/gpu=a100:NoSchedule, which the pod does not tolerate.";
        QTest::newRow("long taint")
            << QStringList{nodeYaml("n1", {}, "taints: [{key: ToBeDeletedByClusterAutoscaler, effect: NoExecute}]"),
                           podYaml("new")}
            << "taint ToBeDeletedB…"
            << "The node has the taint ToBeDeletedByClusterAutoscaler:NoExecute, which the pod does not tolerate.";
        QTest::newRow("selector") << QStringList{a, podYaml("new", "nodeSelector: {zone: b}")} << "labels differ"
                                  << "The node must match zone=b, but has zone=a.";
        QTest::newRow("terms")
            << QStringList{a, podYaml("new", nodeTermsYaml(
                                                 "{matchExpressions: [{key: gpu, operator: In, values: [x, z]}]}, {}"))}
            << "labels differ"
            << "The node must match gpu in (x, z), but has no such label. It matches none of the other terms either.";
        QTest::newRow("no terms") << QStringList{a, podYaml("new", nodeTermsYaml(""))} << "labels differ"
                                  << "An empty node affinity term matches no node.";
        QTest::newRow("name")
            << QStringList{a, podYaml("new", nodeTermsYaml(
                                                 "{matchFields: [{key: metadata.name, operator: In, values: [n2]}]}"))}
            << "not the named node" << "The pod's node affinity names only n2.";
        QTest::newRow("port") << QStringList{a, podYaml("old", "nodeName: n1, " + port), podYaml("new", port)}
                              << "port 80 taken"
                              << "The pod needs host port 80/TCP, which old already holds.";
        QTest::newRow("two resources")
            << QStringList{a, podYaml("old", "nodeName: n1"), podYaml("new", {}, "cpu: 3500m, memory: 8Gi")}
            << "not enough CPU"
            << "Not enough CPU: the pod needs 3.5, with 3 of 4 free. Not enough memory: the pod needs 8 GiB, with 7 GiB of 8 GiB free.";
        QTest::newRow("absent resource") << QStringList{a, podYaml("new", {}, "example.com/fpga: 1")} << "low fpga"
                                         << "The node has no example.com/fpga, and the pod needs 1.";
        QTest::newRow("no room for pods stated")
            << QStringList{"{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {allocatable: {cpu: 4, memory: 8Gi}}}",
                           podYaml("new")}
            << "too many pods" << "The node runs 0 pods, and allows no more than 0.";
        QTest::newRow("volume")
            << QStringList{a, podYaml("new", claimYaml())} + volumeInZoneB() << "volume elsewhere"
            << "Its claim data is bound to the volume disk, which this node cannot reach. The node must match zone=b, but has zone=a.";
        QTest::newRow("skew")
            << QStringList{a, b, podYaml("old", "nodeName: n1"), podYaml("new", spread.arg(""))} << "uneven spread"
            << "With the pod, zone=a would hold 2 matching pods and the emptiest domain 0: a skew of 2, where 1 is allowed.";
        QTest::newRow("too few domains")
            << QStringList{a, podYaml("old", "nodeName: n1"), podYaml("new", spread.arg(", minDomains: 2"))}
            << "uneven spread"
            << "With the pod, zone=a would hold 2 matching pods and the emptiest domain 0: a skew of 2, where 1 is allowed. The emptiest counts as 0, because the pod wants 2 domains and finds only 1.";
        QTest::newRow("spread label") << QStringList{nodeYaml("n1"), podYaml("new", spread.arg(""))} << "no label zone"
                                      << "The pod is spread over the label zone, which the node lacks.";
        QTest::newRow("affinity") << QStringList{a, podYaml("new", podTermYaml("podAffinity", "db"))} << "pod affinity"
                                  << "The pod must run beside a pod that matches app=db, and there is none in zone=a.";
        QTest::newRow("anti-affinity") << QStringList{a, nodeYaml("n2", "zone: a"), podYaml("db", "nodeName: n2"),
                                                      podYaml("new", podTermYaml("podAntiAffinity", "db"))}
                                       << "anti-affinity"
                                       << "The pod must keep away from pods that match app=db, and db runs in zone=a.";
        QTest::newRow("another's anti-affinity")
            << QStringList{a, podYaml("db", "nodeName: n1, " + podTermYaml("podAntiAffinity", "new")), podYaml("new")}
            << "anti-affinity" << "db runs in zone=a, and its anti-affinity keeps this pod away.";
    }
    void saysWhyTheFirstNodeFails() {
        QFETCH(const QStringList, objects);
        Judged judged(objects);
        QTEST(judged.briefOn(0), "brief");
        QTEST(judged.causeOn(0), "cause");
    }

    void aBoundVolumeTiesThePodToItsNodes() {
        const Judged judged(
            QStringList{nodeYaml("n1", "zone: a"), nodeYaml("n2", "zone: b"), podYaml("new", claimYaml())} +
            volumeInZoneB());
        QCOMPARE(judged.reasonsOn(0), "node(s) didn't match PersistentVolume's node affinity");
        QCOMPARE(judged.ranking.best, std::vector<NodeIndex>{1});
    }

    void saysWhetherThePodMayPreempt() {
        using enum Ranking::Preempting;
        const QStringList full{nodeYaml("n1"), podYaml("old", "nodeName: n1, priority: 5", "cpu: 4")};
        const auto stateWith = [&](const QStringList& more) { return Judged(full + more).ranking.preempting; };
        QCOMPARE(stateWith({podYaml("new", "priority: 6")}), Possible);
        QCOMPARE(stateWith({podYaml("new", "priority: 5")}), No);
        QCOMPARE(stateWith({podYaml("new", "priority: 6"), nodeYaml("n2")}), No);
        QCOMPARE(stateWith({podYaml("new", "priority: 6, nodeSelector: {zone: a}")}), No);
        QCOMPARE(stateWith({podYaml("new", "priority: 6, preemptionPolicy: Never")}), Never);
        for (const QString stage : {"postFilter", "multiPoint"})
            QCOMPARE(stateWith({podYaml("new", "priority: 6"),
                                profileYaml("plugins: {" + stage + ": {disabled: [{name: DefaultPreemption}]}}")}),
                     No);
    }

    void aPodWithoutItsSchedulerIsNotJudged() {
        Judged judged({nodeYaml("n1"), podYaml("new", "schedulerName: custom")});
        QVERIFY(judged.ranking.profileMissing);
        QVERIFY(judged.ranking.best.empty());
        QCOMPARE(judged.ranking.message, "no profile named custom");
        QCOMPARE(judged.causeOn(0), text::say(judged.ranking.obstacle));
        QVERIFY(!judged.scheduler.choose(judged.pod, {}));
    }

    void reclaimedRequestsMeetTheMachineUnlessAProfileIsGiven() {
        const QString reclaimed = "resource.katalyst.kubewharf.io/reclaimed_millicpu";
        const QStringList node{nodeYaml("n1"),
                               machineYaml("agent: katalyst, katalyst: {reclaimable: {millicpu: 3000, memory: 4Gi}}")};
        const QString fitting = podYaml("new", {}, reclaimed + ": 3000");
        QCOMPARE(Judged(node + QStringList{fitting}).reasonsOn(0), "");
        QCOMPARE(Judged(node + QStringList{podYaml("new", {}, reclaimed + ": 3001")}).reasonsOn(0),
                 "Insufficient " + reclaimed);
        QCOMPARE(Judged(node + QStringList{fitting, profileYaml("")}).reasonsOn(0), "Insufficient " + reclaimed);
    }

    void saysWhenNoAgentWorksWithTheScheduler() {
        const QStringList hosts{nodeYaml("n1"), machineYaml("agent: cloudpods"), podYaml("new")};
        QVERIFY(text::say(Judged(hosts).ranking.obstacle).contains("Choose the scheduler Cloudpods"));
        QVERIFY(Judged(hosts, "cloudpods").ranking.obstacle.empty());
        QVERIFY(Judged(hosts + QStringList{nodeYaml("n2")}).ranking.obstacle.empty());
    }

    void aGatedPodIsNotJudged() {
        Judged judged({nodeYaml("n1"), podYaml("new", "schedulingGates: [{name: wait}]")});
        QVERIFY(!judged.ranking.profileMissing);
        QCOMPARE(judged.briefOn(0), "pod is gated");
        QVERIFY(!judged.scheduler.choose(judged.pod, {}));
    }

    void theQueueGoesByPriorityThenArrival() {
        const Judged judged({podYaml("low", "priority: -1"), podYaml("new"),
                             podYaml("gated", "schedulingGates: [{name: wait}]"), podYaml("high", "priority: 7"),
                             podYaml("late")});
        std::vector<std::string> names;
        for (const Pod& pod : queueOrder(*judged.cluster.pending))
            names.push_back(pod.shortName());
        QCOMPARE(names, (std::vector<std::string>{"high", "new", "late", "low"}));
    }
};

NUMASCAPE_SUITE(SchedulerFiltersTest)

} // namespace numascape::test

#include "scheduler_filters_test.moc"
