#include "core/agents/kubelet/kubelet.h"
#include "core/io/hardware/presets.h"
#include "core/io/values.h"
#include "tests/core/kubelet/kubelet_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::kubelet;
using namespace numascape::kubelet::fixtures;

/// The configuration: what starts, what it leaves allocatable, and how forms change it.
class KubeletStartTest : public QObject {
    Q_OBJECT

    const Topology twoSockets = gridMachine(2, 1, 4, 2);

    static void write(Value& root, const Topology& topology, std::string_view id, const std::string& text) {
        const std::vector<Setting> settings = kind().settings(topology);
        std::ranges::find(settings, id, &Setting::id)->write(root, text);
    }

    static void checkRefusal(const Topology& topology, const std::string& block, const std::string& words) {
        const std::string fault = faultOf([&] { startNode(topology, block); });
        QVERIFY2(fault.starts_with("the kubelet would not start") && fault.find(words) != std::string::npos,
                 (block + " gave: " + fault).c_str());
    }

private Q_SLOTS:
    void refusesBadCpuSettings() {
        const std::string pinning = "cpuManagerPolicy: static, reservedSystemCPUs: '0', ";
        const std::string alpha = pinning + "featureGates: {CPUManagerPolicyAlphaOptions: true}, ";
        const auto options = [](const std::string& list) { return "cpuManagerPolicyOptions: {" + list + "}"; };
        checkRefusal(twoSockets, "cpuManagerPolicy: static", "needs some CPU reserved");
        checkRefusal(twoSockets, "cpuManagerPolicy: static, kubeReserved: {cpu: 16500m}", "17 of the machine's 16");
        checkRefusal(twoSockets, "reservedSystemCPUs: '15-17'", "CPUs 16-17");
        checkRefusal(twoSockets, "kubeReserved: {cpu: '-1'}", "negative");
        checkRefusal(twoSockets, "cpuManagerPolicy: Static", "use one of none, static");
        checkRefusal(twoSockets, pinning + options("full-cpus-only: 'true'"), "full-cpus-only");
        checkRefusal(twoSockets, pinning + options("full-pcpus-only: 'yes'"), "true or false");
        checkRefusal(twoSockets, options("full-pcpus-only: 'false'"), "needs cpuManagerPolicy: static");
        checkRefusal(twoSockets, pinning + options("align-by-socket: 'false'"), "CPUManagerPolicyAlphaOptions");
        const auto besideCores = [&](const std::string& other) {
            return alpha + options(other + ": '1', distribute-cpus-across-cores: T");
        };
        for (const std::string other :
             {"full-pcpus-only", "distribute-cpus-across-numa", "prefer-align-cpus-by-uncorecache"})
            checkRefusal(twoSockets, besideCores(other), other);
        checkRefusal(twoSockets, alpha + options("distribute-cpus-across-numa: t, prefer-align-cpus-by-uncorecache: t"),
                     "cannot be used with");
        checkRefusal(twoSockets, alpha + options("align-by-socket: t") + ", topologyManagerPolicy: single-numa-node",
                     "cannot be used with single-numa-node");
        Topology oneNode = twoSockets;
        oneNode.numaNodes = {{.cpus = oneNode.cpus, .memory = gibibyte}};
        checkRefusal(oneNode, alpha + options("align-by-socket: t"), "as many NUMA nodes as sockets");
    }

    void refusesBadTopologySettings() {
        const std::string options = "topologyManagerPolicy: restricted, topologyManagerPolicyOptions: ";
        checkRefusal(twoSockets, "topologyManagerPolicy: strict", "single-numa-node");
        checkRefusal(twoSockets, "topologyManagerScope: node", "container, pod");
        checkRefusal(twoSockets, options + "{closest: t}", "prefer-closest-numa-nodes");
        checkRefusal(twoSockets, options + "{max-allowable-numa-nodes: '7'}", "at least 8");
        checkRefusal(gridMachine(3, 3, 1, 1), options + "{}", "at least 9");
        QCOMPARE(faultOf([] { startNode(gridMachine(3, 3, 1, 1), ""); }), "");
        Topology unmeasured = twoSockets;
        unmeasured.numaNodes.front().distances.clear();
        checkRefusal(unmeasured, options + "{prefer-closest-numa-nodes: t}", "distances");
    }

    void refusesBadMemorySettings() {
        const std::string reserving = "memoryManagerPolicy: Static, reservedMemory: ";
        checkRefusal(twoSockets, "memoryManagerPolicy: static", "None, Static");
        checkRefusal(twoSockets, reserving + "[{numaNode: 0, limits: {memory: 1Gi}}], kubeReserved: {memory: 1Gi}",
                     "1124Mi");
        checkRefusal(twoSockets, reserving + "[], evictionHard: {}", "needs some memory");
        checkRefusal(twoSockets, reserving + "[{numaNode: 2, limits: {memory: 100Mi}}]", "NUMA node 2");
        checkRefusal(twoSockets, reserving + "[{numaNode: 0, limits: {memory: 100Mi, hugepages-1Gi: 1Gi}}]",
                     "hugepages-1Gi");
        checkRefusal(twoSockets, "evictionHard: {memory.available: 101%}", "0% to 100%");
    }

    void derivesAllocatable() {
        Topology machine = twoSockets;
        machine.numaNodes.back().hugepages[gibibyte] = 2;
        machine.devices = {{Symbol("nvidia.com/gpu"), "gpu0"}};
        const Resources expected{{resource::cpu, 14'750},
                                 {resource::memory, 29 * gibibyte - 100 * mebibyte},
                                 {resource::hugepages(gibibyte), 2 * gibibyte},
                                 {Symbol("nvidia.com/gpu"), 1},
                                 {resource::pods, 110}};
        QVERIFY(startNode(machine, "kubeReserved: {cpu: 1, memory: 1Gi}, systemReserved: {cpu: 250m}").allocatable ==
                expected);
        QCOMPARE(startNode(machine, "kubeReserved: {cpu: 1}, reservedSystemCPUs: 0-3").allocatable.get(resource::cpu),
                 12'000);
        const auto reservedBy = [&](const std::string& thresholds) {
            return 32 * gibibyte -
                   startNode(twoSockets, "evictionHard: " + thresholds).allocatable.get(resource::memory);
        };
        QCOMPARE(reservedBy("{nodefs.available: 10%}"), 0);
        QCOMPARE(reservedBy("{memory.available: 10%}"), 3'435'973'888); // not 3,435,973,836: single precision
        QCOMPARE(reservedBy("{memory.available: 100%}"), 0);
    }

    void keepsOnlyWhatItReads() {
        const Value given = io::parseValue("kubelet: {tlsPrivateKeyFile: /k, cpuManagerPolicy: none, featureGates: {A: "
                                           "true}, evictionHard: {nodefs.available: 5%}}\nother: {a: 1}");
        QVERIFY(kind().relevantSettings(given) ==
                io::parseValue("kubelet: {cpuManagerPolicy: none, evictionHard: {}}"));
    }

    void suggestionsPinOnEveryMachine() {
        std::vector<Topology> machines{gridMachine(64, 1, 2, 2)};
        for (const io::Preset& preset : io::presets())
            machines.push_back(*preset.hardware.topology);
        for (const Topology& machine : machines) {
            Node node = startNodeWith(machine, kind().suggestedSettings(machine));
            const Admission admission = place(node, podOf("p", "cpu: 2, memory: 1Gi"));
            QVERIFY(admission.admitted());
            QCOMPARE(admission.grants.front().cpus.size(), 2);
            QVERIFY(!admission.grants.front().cpus.contains(machine.cpus.first()));
        }
    }

    void everyChoiceReadsBackAndStarts() {
        for (unsigned seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            const Topology machine = randomMachine(dice);
            const Value before = randomSettings(dice, machine);
            for (const Setting& setting : NON_EMPTY(kind().settings(machine))) {
                QVERIFY(!setting.label.empty() && !setting.help.empty() && !setting.group.empty());
                std::vector<Setting::Choice> choices = setting.choices;
                if (setting.type == Setting::Type::Switch && setting.applies(before))
                    choices = {{"true"}, {"false"}};
                for (const Setting::Choice& choice : choices) {
                    Value root = before;
                    setting.write(root, choice.value);
                    QCOMPARE(setting.read(root), choice.value);
                    QCOMPARE(faultOf([&] { startNodeWith(machine, root); }), "");
                }
            }
        }
    }

    void theReservationCanChangeFromAListToAnAmountAndBack() {
        Value root = kind().suggestedSettings(twoSockets);
        write(root, twoSockets, "reservedSystemCPUs", "");
        QVERIFY(root["kubelet"]["reservedSystemCPUs"].isNull());
        QCOMPARE(root["kubelet"]["kubeReserved"]["cpu"].text(), "2");
        write(root, twoSockets, "kubeReserved.cpu", "");
        QVERIFY(root == kind().suggestedSettings(twoSockets));
    }

    void reservedMemoryFollowsTheReservations() {
        Value root;
        write(root, twoSockets, "memoryManagerPolicy", "Static");
        write(root, twoSockets, "kubeReserved.memory", "2Gi");
        write(root, twoSockets, "reservedMemory.1", "1Gi");
        QVERIFY(root["kubelet"]["reservedMemory"] ==
                io::parseValue("[{numaNode: 0, limits: {memory: 1124Mi}}, {numaNode: 1, limits: {memory: 1Gi}}]"));
        const Value before = root;
        QVERIFY(!faultOf([&] { write(root, twoSockets, "kubeReserved.memory", "4GB"); }).empty());
        QVERIFY(root == before);
    }
};

NUMASCAPE_SUITE(KubeletStartTest)
#include "kubelet_start_test.moc"
