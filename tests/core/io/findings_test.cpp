#include "core/io/save.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

namespace numascape::test {
namespace {

using GapKind = InputGap::Kind;

const QByteArray anyContainer = "containers: [{name: a, image: a}]";
const QByteArray usualKinds = R"(--- {kind: Service, metadata: {name: s}}
--- {kind: Gaps, listed: [PodDisruptionBudget, ResourceQuota, LimitRange, CSINode, CSIDriver, CSIStorageCapacity,
                          VolumeAttachment, DaemonSet, PriorityClass, DeviceClass, ResourceSlice, ResourceClaim,
                          ResourceClaimTemplate, DeviceTaintRule, HorizontalPodAutoscaler, Deployment, ReplicaSet,
                          ReplicationController, StatefulSet, Job]}
)";

QByteArray realNode(const QByteArray& name) {
    return "--- {kind: Node, metadata: {name: " + name + ", uid: u}, status: {allocatable: {cpu: 8, pods: 9}}}\n";
}

QByteArray realPod(const QByteArray& name, const QByteArray& node, const QByteArray& metadata = {},
                   const QByteArray& status = {}, const QByteArray& spec = "priority: 0") {
    return "--- {kind: Pod, metadata: {name: " + name + ", uid: u, " + metadata + "}, spec: {nodeName: " + node + ", " +
           spec + ", " + anyContainer + "}, status: {" + status + "}}\n";
}

QByteArray newPod(const QByteArray& spec) {
    return "--- {kind: Pod, metadata: {name: new}, spec: {" + anyContainer + ", " + spec + "}}\n";
}

ClusterPtr readOnto(const ClusterPtr& base, const QByteArray& text) {
    const io::Loaded loaded = loadBytes(text, base);
    if (!loaded.faults.empty())
        qFatal("the input of a test has a mistake on line %d", loaded.faults.front().line);
    return loaded.scenario.current();
}

ClusterPtr reopened(const ClusterPtr& cluster) {
    return readOnto(nullptr, io::toYaml(Scenario{.start = cluster}));
}

InputGap gapOf(GapKind kind, std::initializer_list<const char*> names = {}) {
    InputGap gap{.kind = kind};
    for (const char* name : names)
        gap.names.emplace_back(name);
    return gap;
}

bool hasGaps(const ClusterPtr& cluster, const std::vector<InputGap>& gaps) {
    return cluster->catalog->gaps == gaps && reopened(cluster)->catalog->gaps == gaps;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsOnlyThePodsThatAKubeletRefused() {
        const ClusterPtr read = readOnto(
            nullptr, realNode("n1") + realPod("a", "n1", "", "phase: Failed, reason: SMTAlignmentError, message: odd") +
                         realPod("b", "n1", "", "phase: Failed, reason: OutOfcpu") +
                         realPod("evicted", "n1", "", "phase: Failed, reason: Evicted, message: low on memory") +
                         realPod("crashed", "n1", "", "phase: Failed"));
        for (const ClusterPtr& cluster : {read, reopened(read)}) {
            const std::vector<RefusedPod>& refused = cluster->catalog->refusedPods;
            QCOMPARE(refused.size(), std::size_t{2});
            QVERIFY(refused[0].pod.key == "default/a" && refused[0].node == "n1");
            QVERIFY(refused[0].reason == "SMTAlignmentError" && refused[0].message == "odd");
            QVERIFY(refused[1].reason == "OutOfcpu" && cluster->nodes[0]->residents.empty());
        }
        QCOMPARE(readOnto(read, realPod("a", "n1"))->catalog->refusedPods.size(), std::size_t{1});
    }

    void aScenarioWrittenByHandLacksNothing() {
        QVERIFY(hasGaps(
            readOnto(nullptr, QByteArray(realNode("n1") + realNode("n2") + realPod("a", "n1") + realPod("b", "n3"))
                                  .replace(", uid: u", "")),
            {}));
    }

    void laterFilesCloseGaps() {
        ClusterPtr cluster = readOnto(nullptr, realNode("n1") + realNode("n2"));
        QVERIFY(hasGaps(cluster, {gapOf(GapKind::Pods, {"n1", "n2"})}));
        cluster = readOnto(cluster, realPod("a", "n1") + realPod("b", "n3"));
        QVERIFY(*cluster->catalog->findGap(GapKind::Pods) == gapOf(GapKind::Pods, {"n2"}));
        QVERIFY(*cluster->catalog->findGap(GapKind::Nodes) == gapOf(GapKind::Nodes, {"n3"}));
        QVERIFY(cluster->catalog->findGap(GapKind::Services) && reopened(cluster)->catalog->lacksKind("ResourceQuota"));
        cluster = readOnto(cluster, realNode("n3") + usualKinds);
        QVERIFY(hasGaps(cluster, {gapOf(GapKind::Pods, {"n2", "n3"})}));
        QVERIFY(hasGaps(readOnto(cluster, realPod("b", "n3") + realPod("c", "n2")), {}));
    }

    void aKindThatWasListedBeforeThePodsIsNotMissing() {
        const ClusterPtr none = readOnto(nullptr, R"({"kind": "ResourceQuotaList", "apiVersion": "v1", "items": []})");
        const ClusterPtr cluster = readOnto(reopened(none), realNode("n1") + realPod("a", "n1"));
        QVERIFY(!cluster->catalog->lacksKind("ResourceQuota") && cluster->catalog->lacksKind("LimitRange"));
    }

    void theGapsOfFormat2StayOpen() {
        const ClusterPtr cluster =
            readOnto(nullptr, "{kind: Gaps, missing: [{kind: priorityClasses, names: [high]}, {kind: "
                              "disruptionBudgets, names: [a]}, {kind: resourceQuotas, names: [a]}]}");
        QVERIFY(hasGaps(cluster, {gapOf(GapKind::Kinds, {"PodDisruptionBudget", "ResourceQuota"})}));
    }

    void aNodeIsTrulyEmptyInAListingOfAllPods() {
        QVERIFY(hasGaps(readOnto(nullptr, realNode("n1") + realNode("n2") + realNode("n3") + usualKinds +
                                              realPod("a", "n1") + realPod("b", "n2", "namespace: kube-system")),
                        {}));
    }

    void waitingPodsTakeWhatComesLater() {
        ClusterPtr cluster =
            readOnto(nullptr, realNode("n1") + usualKinds +
                                  realPod("a", "n1", "annotations: {kubernetes.io/limit-ranger: set}") +
                                  newPod("priorityClassName: high, runtimeClassName: kata"));
        QVERIFY(hasGaps(cluster, {gapOf(GapKind::LimitRanges, {"default"})}));
        cluster = readOnto(reopened(cluster),
                           "--- {kind: PriorityClass, metadata: {name: high}, value: 7}\n"
                           "--- {kind: RuntimeClass, metadata: {name: kata}, overhead: {podFixed: {cpu: 1}}}\n"
                           "--- {kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, default: "
                           "{cpu: 2}}]}}\n");
        QVERIFY(hasGaps(cluster, {}));
        const PodSpec& spec = *cluster->pending->front().spec;
        QCOMPARE(spec.priority, 7);
        QVERIFY(spec.overhead.get(resource::cpu) == Quantity::fromUnits(1));
        QVERIFY(spec.containers[0].requests.get(resource::cpu) == Quantity::fromUnits(2));
    }

    void aStoredPodShowsWhatItsClassGives() {
        const ClusterPtr cluster =
            readOnto(nullptr, realNode("n1") + usualKinds + newPod("priorityClassName: high") +
                                  realPod("a", "n1", "", "", "priorityClassName: high, priority: 7"));
        QVERIFY(hasGaps(cluster, {}));
        QCOMPARE(cluster->pending->front().spec->priority, 7);
    }

    void namesWhatIsNotModelled() {
        QVERIFY(hasGaps(readOnto(nullptr, "--- {kind: PodDisruptionBudget, metadata: {name: p, namespace: shop}}\n"
                                          "--- {kind: ResourceQuota, metadata: {name: q}}\n"
                                          "--- {kind: Odd, metadata: {name: o}, spec: {" +
                                              anyContainer + "}}\n"),
                        {gapOf(GapKind::Workloads, {"Odd o"})}));
    }
};

NUMASCAPE_SUITE(FindingsTest)

} // namespace numascape::test

#include "findings_test.moc"
