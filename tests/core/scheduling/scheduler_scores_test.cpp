#include "core/scheduling/resource_scores.h"
#include "tests/core/scheduling/scheduler_fixture.h"
#include "tests/support/suite.h"

namespace numascape::test {
namespace {

void addResourceScoreRows() {
    const QString a = nodeYaml("n1", "zone: a");
    const QString withPod = "The amounts are requests, with this pod on the node.";
    const QString strategy = "pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {%1}}}]";

    QTest::newRow("least allocated") << QStringList{a, podYaml("new")} << "NodeResourcesFit"
                                     << QStringList{"CPU | 3 free ÷ 4 × 100 | 75",
                                                    "memory | 7 GiB free ÷ 8 GiB × 100 | 87",
                                                    "Mean | (75 + 87) ÷ 2 | 81", "Weight | 81 × 1 | 81", withPod};
    QTest::newRow("most allocated, with stand-ins")
        << QStringList{a, podYaml("old", "nodeName: n1", "memory: 1Gi"), podYaml("new", {}, "memory: 1Gi"),
                       profileYaml(
                           strategy.arg("type: MostAllocated, resources: [{name: cpu, weight: 3}, {name: memory}]"))}
        << "NodeResourcesFit"
        << QStringList{
               "CPU | 0.2 used ÷ 4 × 100 | 5",
               "memory | 2 GiB used ÷ 8 GiB × 100 | 25",
               "Mean | (5 × 3 + 25) ÷ 4 | 10",
               "Weight | 10 × 1 | 10",
               "A container that requests no CPU counts as 0.1. That adds 0.1 for this pod and 0.1 for those on the node.",
               withPod};
    QTest::newRow("a curve leaves zeros out")
        << QStringList{a, podYaml("new"),
                       profileYaml(strategy.arg(
                           "type: RequestedToCapacityRatio, requestedToCapacityRatio: {shape: [{utilization: 20, score: 0}, {utilization: 30, score: 10}]}"))}
        << "NodeResourcesFit"
        << QStringList{"CPU | 1 used ÷ 4 × 100 | 25",
                       " | the curve at 25 | 50",
                       "memory | 1 GiB used ÷ 8 GiB × 100 | 12",
                       " | the curve at 12 | 0",
                       "Mean | (50) ÷ 1 | 50",
                       "Weight | 50 × 1 | 50",
                       withPod,
                       "A resource that scores 0 is left out of the mean."};
    QTest::newRow("the largest amount, and no CPU")
        << QStringList{"{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {allocatable: {memory: 16Pi, pods: 1}}}",
                       podYaml("new", {}, "cpu: 0, memory: 4Pi")}
        << "NodeResourcesFit"
        << QStringList{"memory | 12 PiB free ÷ 16 PiB × 100 | 75", "Mean | (75) ÷ 1 | 75", "Weight | 75 × 1 | 75",
                       withPod};
    QTest::newRow("balance") << QStringList{a, podYaml("new")} << "NodeResourcesBalancedAllocation"
                             << QStringList{"CPU | 1 used ÷ 4 | 0.25",
                                            "memory | 1 GiB used ÷ 8 GiB | 0.125",
                                            "Imbalance | |0.25 − 0.125| ÷ 2 | 0.0625",
                                            "Score | (1 − 0.0625) × 100 | 93",
                                            "Weight | 93 × 1 | 93",
                                            withPod};
}

void addPlacementScoreRows() {
    const QString a = nodeYaml("n1", "zone: a");
    const QString b = nodeYaml("n2", "zone: b");
    const QString preferred = "affinity: {%1: {preferredDuringSchedulingIgnoredDuringExecution: [%2]}}";

    QTest::newRow("no taints") << QStringList{a, podYaml("new")} << "TaintToleration"
                               << QStringList{"Taints | soft, and not tolerated | 0",
                                              "Score | all nodes that pass tie | 100", "Weight | 100 × 3 | 300"};
    QTest::newRow("node affinity")
        << QStringList{a, b,
                       podYaml(
                           "new",
                           preferred.arg(
                               "nodeAffinity",
                               "{weight: 10, preference: {matchExpressions: [{key: zone, operator: Exists}]}}, {weight: 30, preference: {matchExpressions: [{key: zone, operator: NotIn, values: [a]}]}}"))}
        << "NodeAffinity"
        << QStringList{"Matches | zone | 10", "Does not match | zone!=a | 0",
                       "Range | over the nodes that pass | 10 to 40", "Score | 100 × 10 ÷ 40 | 25",
                       "Weight | 25 × 2 | 50"};
    QTest::newRow("spread")
        << QStringList{a, b, podYaml("old", "nodeName: n1"),
                       podYaml(
                           "new",
                           "topologySpreadConstraints: [{maxSkew: 2, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: old}}}]")}
        << "PodTopologySpread"
        << QStringList{"zone | 1 pod × ln(2 + 2) + 1 | 2.3863",
                       "Crowding | the sum, rounded | 2",
                       "Range | over the nodes that pass | 1 to 2",
                       "Score | 100 × (2 + 1 − 2) ÷ 2 | 50",
                       "Weight | 50 × 2 | 100",
                       "Each row is matching pods × ln(domains + 2) + (maxSkew − 1). Less crowding scores higher."};
    QTest::newRow("pod affinity")
        << QStringList{a, b, podYaml("db", "nodeName: n1"),
                       podYaml(
                           "new",
                           preferred.arg(
                               "podAffinity",
                               "{weight: 20, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}}"))}
        << "InterPodAffinity"
        << QStringList{"zone | 1 matching pod × 20 | 20", "Range | over the nodes that pass | 0 to 20",
                       "Score | 100 × 20 above the least ÷ 20 | 100", "Weight | 100 × 2 | 200"};
    QTest::newRow("the first node sets an image's size")
        << QStringList{nodeYaml("n1", {}, {}, "images: [{names: ['app:latest'], sizeBytes: 524288000}]"),
                       nodeYaml("n2", {}, {}, "images: [{names: ['app:latest'], sizeBytes: 1}]"), podYaml("new")}
        << "ImageLocality"
        << QStringList{
               "app | 500 MiB × 2 ÷ 2 nodes | 500 MiB", "Score | 100 × 477 MiB ÷ 977 MiB | 48", "Weight | 48 × 1 | 48",
               "An image counts by its size and the share of nodes that have it. Only the sum between 23 MiB and 1000 MiB scores."};
}

} // namespace

class SchedulerScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesOutTheArithmetic_data() {
        QTest::addColumn<QStringList>("objects");
        QTest::addColumn<QString>("plugin");
        QTest::addColumn<QStringList>("sums");
        addResourceScoreRows();
        addPlacementScoreRows();
    }
    void writesOutTheArithmetic() {
        QFETCH(const QStringList, objects);
        QFETCH(const QString, plugin);
        QTEST(Judged(objects).sumsOn(0, plugin.toStdString()), "sums");
    }

    void aShareDoesNotOverflow() { QCOMPARE(scheduling::scaledShare(INT64_MAX / 2, INT64_MAX), 49); }

    void classicCountsOnlyOrdinaryContainers() {
        const QString extras =
            "overhead: {cpu: 1}, initContainers: [{name: side, restartPolicy: Always, resources: {requests: {cpu: 1}}}]";
        Judged judged({nodeYaml("n1"), podYaml("new", extras, "cpu: 1"),
                       profileYaml("plugins: {score: {disabled: [{name: '*'}]}}")},
                      "classic");
        QCOMPARE(
            judged.sumsOn(0, "LeastRequestedPriority").mid(0, 5),
            (QStringList{
                "CPU | 3 free ÷ 4 × 10 | 7", "memory | 7.8 GiB free ÷ 8 GiB × 10 | 9", "Mean | (7 + 9) ÷ 2 | 8",
                "Weight | 8 × 1 | 8",
                "A container that requests no memory counts as 200 MiB. That adds 200 MiB for this pod and 0 for those on the node."}));
        QCOMPARE(judged.sumsOn(0, "BalancedResourceAllocation")[2], "Score | 10 − |0.25 − 0.0244| × 10 | 7");
        QCOMPARE(judged.ranking.nodes[0].total, 15);
    }

    void classicKeepsTheFiltersOfTheProfile() {
        const QStringList objects{nodeYaml("n1", {}, "unschedulable: true"), podYaml("new", "schedulerName: unknown")};
        QCOMPARE(Judged(objects, "classic").reasonsOn(0), "node(s) were unschedulable");
        const QString lenient = profileYaml("plugins: {filter: {disabled: [{name: NodeUnschedulable}]}}");
        QCOMPARE(Judged(objects + QStringList{lenient}, "classic").reasonsOn(0), "");
    }
};

NUMASCAPE_SUITE(SchedulerScoresTest)

} // namespace numascape::test

#include "scheduler_scores_test.moc"
