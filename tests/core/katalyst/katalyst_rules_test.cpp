#include "core/agents/katalyst/enhancement.h"
#include "core/agents/katalyst/pod_rules.h"
#include "tests/core/katalyst/katalyst_fixture.h"

namespace numascape::katalyst::fixture {

/// The rules that no recorded case reaches.
class KatalystRules : public QObject {
    Q_OBJECT

    static NodePtr nativeNode(const std::string& policy) {
        return startNode(server(2, 2, 4), "katalyst: {cpuPolicy: native}, kubelet: {reservedSystemCPUs: '0,8', "
                                          "topologyManagerPolicy: " +
                                              policy + "}");
    }

    static NodePtr gpuNode(const std::string& policy) {
        Topology topology = server(2, 2, 4);
        topology.devices = {{Symbol("nvidia.com/gpu"), "gpu0", 1}, {Symbol("nvidia.com/gpu"), "gpu1", 1}};
        return startNode(topology, "kubelet: {topologyManagerPolicy: " + policy + "}");
    }

private Q_SLOTS:
    void readsJsonAsGoDoes() {
        const Enhancement mixed =
            Enhancement::parse(" {\"a\":\"\\u00e9\\n\", \"b\": [1, {\"c\": -2.5e3}], \"a2\": null} ");
        QCOMPARE(mixed.get("a"), "\xc3\xa9\n");
        QVERIFY(mixed.find("b") && mixed.get("b").empty());
        QCOMPARE(mixed.error, Enhancement::Error::NotAString);
        QCOMPARE(Enhancement::parse(mixed.json()).values, mixed.values);
        QCOMPARE(Enhancement::parse("{\"a\": \"1\", \"a\": \"2\"}").get("a"), "2");
        QCOMPARE(Enhancement::parse("{\"a\": \"\\ud83d\\ude00\"}").get("a"), "\xf0\x9f\x98\x80");
        for (const std::string& bad :
             std::vector<std::string>{"{\"a\": \"1\",}", "{\"a\": \"1\"} x", "{\"a\": 01}", "{\"a\": \"\\", "[]",
                                      "{a: \"1\"}", "{\"a\":" + std::string(100'000, '[')}) {
            QCOMPARE(Enhancement::parse(bad).error, Enhancement::Error::BadJson);
            QVERIFY(Enhancement::parse(bad).values.empty());
        }
    }

    void sumsDemandExactly() {
        NodePtr node = smallNode("enableReclaim: true");
        place(node, PodDraft{"a", "shared", "a: {cpu: 1100m}, b: {cpu: 2200m}, c: {cpu: 700m}"}.make());
        QCOMPARE(reportOf(node)["pools"]["share"].cpus().size(), 4);
    }

    void usesNumaIdsAndIgnoresNodesWithoutCpus() {
        Topology topology = server(2, 2, 4);
        topology.numaNodes[1].id = 8;
        topology.numaNodes.push_back({.id = 4, .memory = 64 * gibibyte});
        NodePtr node = startNode(topology, "kubelet: {topologyManagerPolicy: numeric}");
        QCOMPARE(
            place(node, PodDraft{"s", "shared", "app: {memory: 1Gi}"}.make()).grants[0].details["memoryNodes"].text(),
            "0,8");
        QCOMPARE(place(node, boundPod("big", "cpu: 1, memory: 40Gi")).reason, "TopologyAffinityError");
        place(node, boundPod("a", "cpu: 6, memory: 1Gi"));
        QCOMPARE(place(node, boundPod("b", "cpu: 6, memory: 1Gi")).grants[0].memoryNodes.str(), "8");
    }

    void bindsNothingOnAnUnevenMachine() {
        NodePtr node = startNode(server(2, 3, 4), "kubelet: {topologyManagerPolicy: numeric}");
        Trace trace;
        QCOMPARE(place(node, boundPod("a", "cpu: 1"), &trace).reason, "TopologyAffinityError");
        VERIFY_SAYS(wordsOf(trace), "do not divide evenly");
    }

    void deviceHintsJoinTheMerge() {
        for (const char* policy : {"numeric", "restricted", "single-numa-node", "best-effort"}) {
            NodePtr node = gpuNode(policy);
            const Admission admission = place(node, boundPod("a", "cpu: 2, memory: 1Gi, nvidia.com/gpu: 1"));
            QVERIFY2(admission.admitted(), policy);
            QCOMPARE(admission.grants[0].cpus.str(), "4,12");
            QCOMPARE(admission.grants[0].devices, std::vector<std::string>{"gpu0"});
        }
    }

    void reusesAnInitContainersDevices() {
        NodePtr node = gpuNode("none");
        const Pod pod = PodDraft{"a", "", "init: {nvidia.com/gpu: 2}, app: {nvidia.com/gpu: 1}"}.make();
        QCOMPARE(place(node, pod).grants[1].devices, std::vector<std::string>{"gpu0"});
        const Pod second = PodDraft{"b", "", "app: {nvidia.com/gpu: 1}"}.make();
        QCOMPARE(place(node, second).reason, "UnexpectedAdmissionError");
        node = releasePod(*node, pod);
        QVERIFY(place(node, second).admitted());
    }

    void fitCheckSparesReclaimedResources() {
        NodePtr node = smallNode();
        QVERIFY(place(node, PodDraft{"a", "reclaimed", "app: {reclaimed_millicpu: 99000}"}.make()).admitted());
        QCOMPARE(place(node, PodDraft{"b", "shared", "app: {cpu: 17}"}.make()).reason, "OutOfcpu");
    }

    void derivesBandwidthFromTheNics() {
        Topology topology = server(2, 2, 4);
        topology.nics = {{.name = "eth1", .numaNode = 1}, {.name = "eth0", .speedMbit = 10000}};
        NodePtr node =
            startNode(topology, "kubelet: {topologyManagerPolicy: numeric}, katalyst: {reservedBandwidth: 500}");
        QCOMPARE(node->allocatable.get(resource::netBandwidth), 22500 + 8500);
        QCOMPARE(place(node, boundPod("a", "cpu: 8, net_bandwidth: 100")).grants[0].nic, "eth1");
        // A NIC of unknown place reaches every NUMA node, and so comes second to one on the pod's own socket.
        QCOMPARE(place(node, boundPod("b", "cpu: 8, net_bandwidth: 100")).grants[0].nic, "eth0");
    }

    void refusedReplayLeavesNoTrace() {
        Node node = *smallNode();
        const Value before = node.agent->save();
        adoptPods(node, std::array{PodDraft{"a", "shared", "app: {cpu: 17}"}.make()});
        QCOMPARE(node.residents[0].provenance, Provenance::Unknown);
        QVERIFY(node.agent->save() == before);
    }

    void updateWithoutOpenCpusDeletesTheEntry() {
        NodePtr node = smallNode();
        const Pod pod = PodDraft{"a", "reclaimed", "app: {reclaimed_millicpu: 6000}"}.make();
        place(node, pod);
        place(node, boundPod("b", "cpu: 7"));
        place(node, boundPod("c", "cpu: 7"));
        const NodeChange change = updatePod(*node, annotated(pod, annotation::katalystLevel, "shared_cores"));
        QVERIFY(change.admission.admitted());
        QCOMPARE(change.admission.grants[0].details["pool"].text(), "");
    }

    void rejectsUpdatesThatCannotBeFollowed() {
        NodePtr node = smallNode();
        const Pod shared = PodDraft{"a", "shared", "app: {cpu: 1}, side: {cpu: 1}", "numa_binding: true"}.make();
        const Pod system = PodDraft{"b", "system", "app: {cpu: 1}"}.make();
        const Pod bound = boundPod("c", "cpu: 1");
        for (const Pod& pod : {shared, system, bound})
            QVERIFY(place(node, pod).admitted());
        for (const Pod& changed :
             {annotated(shared, annotation::katalystLevel, "dedicated_cores"),
              annotated(shared, annotation::katalystLevel, "gold"), annotated(shared, mainContainerAnnotation, "side"),
              annotated(system, annotation::katalystLevel, "shared_cores"), annotated(bound, memoryEnhancement, "{}")})
            VERIFY_SAYS(errorOf([&] { updatePod(*node, changed); }), "place it again");
    }

    void burstNeedsALimitAndAPercent() {
        const auto burstOf = [](const std::string& limits, const std::string& percent) {
            const Pod pod = PodDraft{"a", "shared", "app: {" + limits + "}",
                                     "cpu_burst_policy: static, cpu_burst_percent: " + percent}
                                .make();
            return cpuBurst(*pod.spec, pod.spec->containers[0]);
        };
        QCOMPARE(burstOf("cpu: 2", "50"), 100'000);
        QCOMPARE(burstOf("cpu: 2", "-50"), 0);
        QCOMPARE(burstOf("memory: 1Gi", "50"), 0);
    }

    void rejectsUnusableMachines_data() {
        QTest::addColumn<QString>("katalyst");
        QTest::addColumn<QString>("expected");
        QTest::newRow("too few CPUs") << "reservedCPUs: 13" << "needs 4 CPUs";
        QTest::newRow("memory") << "reservedMemoryGiB: 65" << "reservedMemoryGiB is more than";
        QTest::newRow("negative") << "reservedCPUs: -1" << "must not be negative";
        QTest::newRow("static") << "cpuPolicy: static" << "dynamic, native";
        QTest::newRow("native without a reservation") << "cpuPolicy: native" << "reserve CPUs";
        QTest::newRow("misspelt") << "reservedCpu: 2" << "reservedCPUs";
        QTest::newRow("quantity") << "reclaimable: {memory: lots}" << "quantity";
    }
    void rejectsUnusableMachines() {
        QFETCH(QString, katalyst);
        QFETCH(QString, expected);
        VERIFY_SAYS(errorOf([&] { smallNode(katalyst.toStdString()); }), expected);
    }

    void manyNumaNodesNeedThePolicyNone() {
        VERIFY_SAYS(errorOf([] { startNode(server(2, 10, 2), "kubelet: {topologyManagerPolicy: numeric}"); }),
                    "more than 8 NUMA nodes");
        NodePtr node = startNode(server(2, 10, 2), "");
        QCOMPARE(place(node, PodDraft{"a", "", "app: {cpu: 20}"}.make()).grants[0].details["numaNodes"].text(), "0-9");
    }

    void unusablePodsStopAStepButNotAPreview() {
        const NodePtr node = smallNode();
        for (const Pod& pod : {PodDraft{"a", "shared", "app: {cpu: 1}", "cpuset_pool: reclaim"}.make(),
                               annotated(PodDraft{"a", "", "app: {cpu: 1}"}.make(), rssAnnotation, "much")}) {
            VERIFY_SAYS(errorOf([&] { admitPod(*node, pod); }), "Pod default/a");
            Trace trace;
            QCOMPARE(admitPod(*node, pod, &trace).admission.outcome, Admission::Outcome::Undecided);
            QCOMPARE(node->agent->probe(pod, *node).outcome, Admission::Outcome::Undecided);
        }
    }

    void nativePinsGuaranteedWholeCpusWhateverTheLevel() {
        NodePtr node = nativeNode("single-numa-node");
        const Pod fractional = PodDraft{"a", "", "app: {cpu: 1500m, memory: 1Gi}"}.make();
        QCOMPARE(place(node, fractional).grants[0].details["cpuset"].text(), "0-15");
        const Pod whole =
            PodDraft{"b", "reclaimed",
                     "init: {cpu: 8, memory: 1Gi}, app: {cpu: 4, memory: 1Gi}, side: {cpu: 4, memory: 1Gi}"}
                .make();
        const Admission admission = place(node, whole);
        QCOMPARE(admission.grants[0].cpus.str(), "");
        QCOMPARE(admission.grants[1].cpus.str(), "1-2,9-10");
        QCOMPARE(admission.grants[2].cpus.str(), "4-5,12-13");
        QCOMPARE(admission.grants[2].details["pool"].text(), "dedicated");
        QCOMPARE(node->agent->grantsOf(fractional)[0].details["cpuset"].text(), "0,3,6-8,11,14-15");
        QCOMPARE(place(node, PodDraft{"c", "", "app: {cpu: 5, memory: 1Gi}"}.make()).reason, "TopologyAffinityError");
        QCOMPARE(reportOf(releasePod(*node, whole))["sharedCpus"].text(), "0-15");
    }

    void nativeSpansNumaNodesWhereThePolicyAllows() {
        for (const char* policy : {"none", "best-effort", "restricted", "numeric"}) {
            NodePtr node = nativeNode(policy);
            QCOMPARE(place(node, PodDraft{"a", "", "app: {cpu: 10, memory: 1Gi}"}.make()).grants.at(0).cpus.str(),
                     "1,4-7,9,12-15");
        }
    }
};

NUMASCAPE_SUITE(KatalystRules)

} // namespace numascape::katalyst::fixture

#include "katalyst_rules_test.moc"
