#include "core/agents/node_changes.h"
#include "core/io/hardware/presets.h"
#include "core/io/values.h"
#include "tests/core/kubelet/kubelet_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::kubelet;
using namespace numascape::kubelet::fixtures;

/// What the recorded cases cannot show: endings without an answer, the words, and the state as others see it.
class KubeletAdmissionTest : public QObject {
    Q_OBJECT

    const std::string pinning = "cpuManagerPolicy: static, reservedSystemCPUs: '0,12', ";
    const std::string pinningMemory = "memoryManagerPolicy: Static, evictionHard: {memory.available: 4Gi}, "
                                      "reservedMemory: [{numaNode: 0, limits: {memory: 4Gi}}], ";

    /// Two sockets of six cores and three GPUs.
    static Topology gpuBox() {
        Topology machine = gridMachine(2, 1, 6, 2);
        for (int gpu = 0; gpu < 6; ++gpu)
            machine.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(gpu), gpu / 3});
        return machine;
    }

    static void checkCause(Node node, const Pod& pod, std::initializer_list<std::string_view> parts) {
        const std::string cause = wordsOf(place(node, pod).cause);
        for (const std::string_view part : parts)
            QVERIFY2(cause.find(part) != std::string::npos, cause.c_str());
    }

private Q_SLOTS:
    void saysWhereTheKubeletWouldHang() {
        Node node = startNode(gridMachine(1, 4, 4, 2), "cpuManagerPolicy: static, reservedSystemCPUs: '0,4,8,12', "
                                                       "cpuManagerPolicyOptions: {full-pcpus-only: t, "
                                                       "distribute-cpus-across-numa: t}");
        const Value before = node.agent->save();
        const Admission admission = place(node, podOf("p", "cpu: 22, memory: 1Gi"));
        QCOMPARE(admission.outcome, Admission::Outcome::Undecided);
        QVERIFY(wordsOf(admission.cause).starts_with("The kubelet would hang."));
        QVERIFY(node.residents.empty() && node.agent->save() == before);
    }

    void givesUpRatherThanGuess() {
        Node node = startNode(gridMachine(64, 1, 4, 1), "cpuManagerPolicy: static, reservedSystemCPUs: '0', "
                                                        "cpuManagerPolicyOptions: {distribute-cpus-across-numa: t}");
        const Admission admission = place(node, podOf("p", "cpu: 101, memory: 1Gi"));
        QCOMPARE(admission.outcome, Admission::Outcome::Undecided);
        QVERIFY(wordsOf(admission.cause).find("too many combinations") != std::string::npos);
    }

    void overwritesTheBestSpreadAsUpstreamDoes() {
        Node node = startNode(gridMachine(2, 4, 4, 1), "cpuManagerPolicy: static, reservedSystemCPUs: '31', "
                                                       "cpuManagerPolicyOptions: {distribute-cpus-across-numa: t}");
        QCOMPARE(summaryOf(place(node, podOf("p", "cpu: 16, memory: 1Gi"))), "app[12-27||]");
    }

    void decidesOnManyNumaNodes() {
        const std::string wide = pinning + pinningMemory +
                                 "topologyManagerPolicy: best-effort, topologyManagerPolicyOptions: "
                                 "{max-allowable-numa-nodes: '64', prefer-closest-numa-nodes: t}";
        Node sockets = startNode(gridMachine(12, 2, 8, 1), wide);
        QCOMPARE(summaryOf(place(sockets, podOf("p", "cpu: 96, memory: 190Gi"))), "app[16-111|2-13|]");
        Node gb200 = startNode(*io::findPreset("gb200")->hardware.topology, wide);
        QCOMPARE(summaryOf(place(gb200, podOf("p", "cpu: 72, memory: 400Gi"))), "app[72-143|1|]");
    }

    void explainsDevicesOnDifferentSockets() {
        Node node = startNode(gpuBox(), pinning + "topologyManagerPolicy: single-numa-node");
        for (const char* name : {"a", "b"})
            place(node, podOf(name, "cpu: 2, memory: 1Gi, nvidia.com/gpu: 2"));
        checkCause(node, podOf("c", "cpu: 2, memory: 1Gi, nvidia.com/gpu: 2"),
                   {"c needs 2 GPUs on one NUMA node", "1 on NUMA node 0, 1 on NUMA node 1"});
        checkCause(node, podOf("c", "nvidia.com/gpu: 3"), {"only 2 free"});
        checkCause(node, podOf("c", "cpu: 14, memory: 1Gi"), {"even when it is empty"});
    }

    void explainsResourcesThatFitApart() {
        Node node = startNode(gpuBox(), pinning + "topologyManagerPolicy: restricted");
        checkCause(node, podOf("p", "cpu: 2, memory: 1Gi, nvidia.com/gpu: 4"), {"1 for 2 CPUs", "2 for 4 GPUs"});
        place(node, podOf("cpus", "cpu: 12, memory: 1Gi"));
        place(node, podOf("gpus", "nvidia.com/gpu: 3"));
        checkCause(node, podOf("p", "cpu: 2, memory: 1Gi, nvidia.com/gpu: 1"),
                   {"2 CPUs on NUMA node 0", "1 GPU on NUMA node 1"});
    }

    void explainsSplitCores() {
        const Node node = startNode(gpuBox(), "cpuManagerPolicy: static, reservedSystemCPUs: '0,1', "
                                              "cpuManagerPolicyOptions: {full-pcpus-only: t}");
        checkCause(node, podOf("p", "cpu: 7, memory: 1Gi"), {"7 CPUs", "multiple of 2"});
        checkCause(node, podOf("p", "cpu: 22, memory: 1Gi"), {"only 20", "reserved CPUs 0-1", "siblings 12-13"});
    }

    void explainsMemoryGroups() {
        Node node = startNode(gpuBox(), pinning + pinningMemory + "topologyManagerPolicy: best-effort");
        place(node, podOf("a", "cpu: 4, memory: 13Gi"));
        checkCause(node, podOf("b", "cpu: 4, memory: 13Gi"),
                   {"12 GiB on NUMA node 0, 3 GiB on NUMA node 1", "already pinned to NUMA node 1"});
    }

    void explainsTheInitContainerThatPickedTheSocket() {
        Node node = startNode(gpuBox(), pinning + "topologyManagerPolicy: single-numa-node");
        place(node, podOf("cache", "cpu: 6, memory: 1Gi"));
        const Pod pod =
            podOf("p", {limitedTo("app", "cpu: 8, memory: 1Gi")}, {limitedTo("prepare", "cpu: 1, memory: 1Gi")});
        checkCause(node, pod, {"init container prepare", "on NUMA node 0", "8 CPUs", "only 4"});
        Trace trace;
        place(node, pod, &trace);
        QVERIFY(wordsOf(trace.numaVerdicts[1].text).starts_with("It has room, but app has to stay on NUMA node 0"));
    }

    void stepsLightExactlyTheCpusGiven() {
        Node node = startNode(gpuBox(), pinning + "topologyManagerPolicy: best-effort");
        Trace trace;
        const Admission admission = place(node, podOf("p", "cpu: 15, memory: 1Gi"), &trace);
        std::vector<std::string> lit;
        for (const Section& section : trace.sections)
            for (const Line& line : section.lines)
                if (section.stepwise && line.tone == Tone::Good)
                    lit.push_back(line.spot.cpus.str());
        QCOMPARE(lit, (std::vector<std::string>{"6-11,18-23", "1,13", "2"}));
        QCOMPARE(admission.grants.front().cpus.str(), "1-2,6-11,13,18-23");
    }

    void showsWhoHoldsWhat() {
        Node node = startNode(gpuBox(), pinning + pinningMemory + "topologyManagerPolicy: restricted");
        place(node, podOf("db", {limitedTo("app", "cpu: 2, memory: 2Gi, nvidia.com/gpu: 1"),
                                 limitedTo("log", "cpu: 250m, memory: 1Gi")}));
        place(node, podOf("web", "cpu: 500m"));
        const Occupancy occupancy = node.agent->occupancy(node);
        QCOMPARE(occupancy.groups.size(), 3U);
        QCOMPARE(occupancy.groups.front().cpus.str(), "1,13");
        QCOMPARE(occupancy.groups.back().pods.size(), 2U);
        QCOMPARE(occupancy.groups.back().demandMilli, 750);
        QCOMPARE(occupancy.devices.front().id, "gpu0");
        const Resources available{
            {resource::cpu, 8000}, {resource::memory, 9 * gibibyte}, {Symbol("nvidia.com/gpu"), 2}};
        QVERIFY(node.agent->zones().front().available == available);
        QVERIFY(
            node.agent->save() ==
            io::parseValue("sharedCpus: 0,2-12,14-23\n"
                           "memory: [{numaNode: 0, group: '0', blocks: 2, taken: {memory: 3Gi}}]\n"
                           "pods: {default/db: {log: {memoryNodes: '0', memory: {memory: 1Gi}}, app: {cpus: '1,13', "
                           "memoryNodes: '0', memory: {memory: 2Gi}, devices: {nvidia.com/gpu: [gpu0]}}}}"));
    }

    void refusesAStateThatCannotBe() {
        Node node = startNode(gpuBox(), pinning + pinningMemory);
        for (const char* name : {"a", "b"})
            node.add({podOf(name, "cpu: 1, memory: 1Gi")});
        const std::string gpu = "{app: {devices: {nvidia.com/gpu: [gpu0]}}}";
        const std::map<std::string, std::string> faults{
            {"sharedCpus: 0-24", "no CPUs 24"},
            {"sharedCpu: 0-3", "sharedCpus"},
            {"pods: {default/c: {}}", "not on the node"},
            {"pods: {default/a: {side: {}}}", "no container side"},
            {"pods: {default/a: {app: {cpus: '3'}}}", "CPUs 3, which are shared"},
            {"pods: {default/a: {app: {memory: {memory: 1Gi}}}}", "needs NUMA nodes"},
            {"pods: {default/a: {app: {memoryNodes: '2'}}}", "no NUMA node 2"},
            {"pods: {default/a: {app: {devices: {nvidia.com/gpu: [gpu9]}}}}", "gpu9"},
            {"pods: {default/a: " + gpu + ", default/b: " + gpu + "}", "another pod's"},
            {"memory: [{numaNode: 0, group: '1', blocks: 1}]", "not a possible one"},
            {"memory: [{numaNode: 0, group: '0', blocks: 1, taken: {memory: 13Gi}}]", "does not have"}};
        for (const auto& entry : faults) {
            const std::string fault = faultOf([&] { node.agent->clone()->restore(io::parseValue(entry.first), node); });
            QVERIFY2(fault.find(entry.second) != std::string::npos, (entry.first + " gave: " + fault).c_str());
        }
    }
};

NUMASCAPE_SUITE(KubeletAdmissionTest)
#include "kubelet_admission_test.moc"
