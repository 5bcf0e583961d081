#include "core/io/save.h"
#include "core/io/values.h"
#include "core/model/quantity.h"
#include "core/text/words.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::test;

/// Kubelet settings and hardware that come in several parts, or for one pool.
class NodePartsTest : public QObject {
    Q_OBJECT

    using Files = std::vector<io::Source>;

    static QByteArray node(const QByteArray& name, const QByteArrayList& roles = {}, const QByteArray& cpus = "16") {
        QByteArray labels;
        for (const QByteArray& role : roles)
            labels += "node-role.kubernetes.io/" + role + ": '', ";
        return "--- {kind: Node, metadata: {name: " + name + ", labels: {" + labels +
               "}}, status: {capacity: {cpu: " + cpus + ", memory: 64Gi, pods: 110}}}\n";
    }
    static io::Source cluster(const QByteArray& nodes) {
        return {
            "cluster.yaml",
            nodes +
                "--- {kind: Machine, metadata: {name: m}, spec: {nodeSelector: {}, topology: {preset: small-2s}}}\n"};
    }
    static io::Loaded loadFiles(const Files& files, const ClusterPtr& base = nullptr, const io::Destination& to = {}) {
        Progress progress;
        return io::load(files, progress, base, to);
    }
    static const MachinePtr& machineOf(const io::Loaded& loaded, const char* name = "n1") {
        return loaded.scenario.current()->findNode(Symbol(name))->spec->machine;
    }
    static QString faultsOf(const io::Loaded& loaded) {
        QStringList lines;
        for (const InputError& fault : loaded.faults)
            lines << text::say(fault);
        return lines.join('\n');
    }
    static void compareSettings(const io::Loaded& loaded, const char* expected, const char* name = "n1") {
        QCOMPARE(faultsOf(loaded), "");
        const Value& actual = machineOf(loaded, name)->settings["kubelet"];
        QVERIFY2(actual == io::parseValue(expected), io::toYaml(actual).c_str());
    }
    static std::int64_t maxPodsOf(const io::Loaded& loaded, const char* name) {
        return machineOf(loaded, name)->settings["kubelet"]["maxPods"].integer();
    }
    static QByteArray kubeletConfig(const QByteArray& name, const QByteArray& selector, const QByteArray& maxPods) {
        return "--- {kind: KubeletConfig, metadata: {name: " + name + "}, spec: {kubeletConfig: {maxPods: " + maxPods +
               "}, machineConfigPoolSelector: " + selector + "}}\n";
    }

private Q_SLOTS:
    void flagsAreReadWhereverTheyStand_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("bare", "--cpu-manager-policy=static\n--kube-reserved=cpu=1,memory=1Gi\n");
        row("unit",
            "[Service]\n# --max-pods=5\nExecStart=/usr/bin/kubelet \\\r\n  --cpu-manager-policy=\"static\" \\\r\n"
            "  --kube-reserved 'cpu=1' --kube_reserved=memory=1Gi\nRestart=always\n");
        row("kubeadm", "Environment=\"KUBELET_EXTRA_ARGS=--cpu-manager-policy=static\"\n"
                       "KUBELET_KUBEADM_ARGS=\"--cpu-manager-policy=none --kube-reserved=cpu=1,memory=1Gi\"\n");
        row("ps", "root 7 kube-apiserver --feature-gates=AllAlpha=true --kubelet-client-key=k\n"
                  "root 8 /usr/bin/kubelet --v=2 --cpu-manager-policy static --kube-reserved cpu=1,memory=1Gi\n");
        row("status", "/usr/bin/kubelet --cpu-manager-policy=static --kube-reserved=cpu=1,memory=1Gi\n"
                      "kubelet[8]: Flag --cpu-manager-policy has been deprecated\n");
        row("k3s", "k3s agent --kubelet-arg=cpu-manager-policy=static --kubelet-arg 'kube-reserved=cpu=1,memory=1Gi'");
        row("RKE2", "kubelet-arg:\n  - \"cpu-manager-policy=static\"\n  - kube-reserved=cpu=1,memory=1Gi\n");
    }

    void flagsAreReadWhereverTheyStand() {
        QFETCH(QByteArray, text);
        compareSettings(loadFiles({cluster(node("n1")), {"flags", text}}),
                        "{cpuManagerPolicy: static, kubeReserved: {cpu: '1', memory: 1Gi}}");
    }

    void structuredFlagsAreTakenApart() {
        compareSettings(
            loadFiles(
                {cluster(node("n1")),
                 {"flags", "--memory-manager-policy=Static --eviction-hard=memory.available<1Gi,nodefs.available<5% "
                           "--reserved-memory '0:memory=512Mi;1:memory=512Mi' --max-pods=20 "
                           "--feature-gates=AllAlpha=true"}}),
            "{memoryManagerPolicy: Static, evictionHard: {memory.available: 1Gi}, maxPods: 20, "
            "featureGates: {AllAlpha: true}, reservedMemory: [{numaNode: 0, limits: {memory: 512Mi}}, "
            "{numaNode: 1, limits: {memory: 512Mi}}]}");
    }

    void flagsThatCannotBeUsedSayWhy() {
        const auto refusal = [](const char* text) { return faultsOf(loadFiles({cluster(node("n1")), {"f", text}})); };
        QVERIFY(refusal("\n--system-reserved=cpu=${CPU}").contains("f:2: --system-reserved holds a variable"));
        QVERIFY(refusal("--kube-reserved=2").contains("must have a form such as name=value"));
        QVERIFY(refusal("I0101 flags.go:64] FLAG: --cpu-manager-policy=\"none\"").contains("configz"));
        const io::Loaded loaded = loadFiles({cluster(node("n1")), {"f", "kubelet --config=/etc/k.yaml"}});
        QVERIFY(text::say(listOf(loaded.summary.notes)).contains("also reads /etc/k.yaml"));
    }

    void layersMergeAsTheKubeletDoesInAnyOrderOfFiles() {
        Files files{{"a-flags", "--kube-reserved=cpu=2"},
                    {"d/10-a.conf",
                     "{kind: KubeletConfiguration, maxPods: 2, systemReserved: {cpu: 2}, topologyManagerScope: null}"},
                    {"d/20-b.conf", "{kind: KubeletConfiguration, maxPods: 3, evictionHard: {nodefs.available: 5%}}"},
                    {"kubelet.conf", "{kind: KubeletConfiguration, maxPods: 1, systemReserved: {cpu: 1, memory: 1Gi}, "
                                     "kubeReserved: {cpu: 1, memory: 1Gi}, topologyManagerScope: pod}"}};
        do {
            Files all = files;
            all.push_back(cluster(node("n1")));
            compareSettings(loadFiles(all),
                            "{maxPods: 3, systemReserved: {cpu: 2, memory: 1Gi}, kubeReserved: {cpu: '2'}, "
                            "evictionHard: {memory.available: 100Mi}}");
        } while (std::ranges::next_permutation(files, {}, &io::Source::name).found);
    }

    void twoMainFilesMustAgree() {
        QVERIFY(faultsOf(loadFiles({cluster(node("n1")),
                                    {"a.yaml", "{kind: KubeletConfiguration, maxPods: 1}"},
                                    {"b.yaml", "{kind: KubeletConfiguration, maxPods: 2}"}}))
                    .contains("a.yaml has another maxPods"));
    }

    void aPerformanceProfileGivesWhatItsOperatorWrites() {
        compareSettings(
            loadFiles(
                {cluster(node("n1", {"worker", "rt"})),
                 {"p.yaml", R"({kind: PerformanceProfile, metadata: {name: p, annotations: {kubeletconfig.experimental:
                            '{"systemReserved": {"memory": "1Gi"}, "topologyManagerScope": "pod"}'}},
                            spec: {cpu: {reserved: '0,8', shared: '1'}, workloadHints: {mixedCpus: true},
                            numa: {topologyPolicy: restricted}, nodeSelector: {node-role.kubernetes.io/rt: ''}}})"}}),
            "{cpuManagerPolicy: static, topologyManagerPolicy: restricted, topologyManagerScope: pod, maxPods: 250, "
            "reservedSystemCPUs: '0-1,8', memoryManagerPolicy: Static, evictionHard: {memory.available: 100Mi}, "
            "kubeReserved: {memory: 500Mi}, systemReserved: {memory: 1Gi, cpu: 500m}, "
            "reservedMemory: [{numaNode: 0, limits: {memory: 1624Mi}}]}");
    }

    void aKubeletConfigReachesOnlyItsPool() {
        const io::Source nodes = cluster(node("plain", {"worker"}) + node("fast", {"worker", "fast"}) +
                                         node("master", {"worker", "master"}));
        const QByteArray tuned = kubeletConfig("t", "{matchExpressions: [{key: tuned, operator: Exists}]}", "2");
        const io::Loaded loaded = loadFiles(
            {nodes,
             {"k.yaml",
              tuned +
                  kubeletConfig("w", "{matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ''}}",
                                "1") +
                  "--- {kind: MachineConfigPool, metadata: {name: fast, labels: {tuned: a}}, "
                  "spec: {nodeSelector: {matchLabels: {node-role.kubernetes.io/fast: ''}}}}"}});
        QCOMPARE(maxPodsOf(loaded, "plain"), 1);
        QCOMPARE(maxPodsOf(loaded, "fast"), 2);
        QCOMPARE(maxPodsOf(loaded, "master"), 0);

        const io::Loaded ambiguous = loadFiles({nodes, {"k.yaml", tuned}});
        QCOMPARE(maxPodsOf(ambiguous, "plain") + maxPodsOf(ambiguous, "fast"), 0);
        QVERIFY(text::say(listOf(ambiguous.summary.notes)).contains("oc get machineconfigpools"));
        const io::Loaded plain =
            loadFiles({cluster(node("plain", {"worker"}) + node("master", {"master"})), {"k.yaml", tuned}});
        QCOMPARE(maxPodsOf(plain, "plain"), 2);
        QCOMPARE(maxPodsOf(plain, "master"), 0);
    }

    void filesAboutOneMachineAddUp() {
        const QByteArray lscpu = bytesOfData("hardware/lscpu.txt");
        const QByteArray numactl = bytesOfData("hardware/numactl.txt");
        const io::Loaded loaded = loadFiles({{"b.topo.txt", bytesOfData("hardware/nvidia-smi.txt")},
                                             {"a.lscpu.txt", lscpu},
                                             {"b.numactl.txt", numactl},
                                             {"b.lscpu.txt", lscpu}});
        QCOMPARE(loaded.scenario.current()->nodes.size(), 2U);
        const Topology& whole = *machineOf(loaded, "b")->topology;
        QCOMPARE(whole.l3Caches.size(), 4U);
        QCOMPARE(whole.memory(), 3584 * mebibyte);
        QCOMPARE(whole.devices.size(), 3U);

        const io::Loaded apart = loadFiles({{"a.txt", lscpu}, {"b.txt", "node 0 cpus: 0 1 2 3\nnode 1 cpus: 4 5 6 7"}});
        QCOMPARE(apart.scenario.current()->nodes.size(), 2U);
        QVERIFY(text::say(listOf(apart.summary.notes)).contains("a.txt and b.txt are kept apart"));
    }

    void aMainFileThatComesLaterGoesUnderTheFlags() {
        const QByteArray flags = "kubelet --config=/etc/kubelet.yaml --cpu-manager-policy=static --reserved-cpus=0";
        const QByteArray mainFile = "{kind: KubeletConfiguration, cpuManagerPolicy: none, maxPods: 7}";
        for (const io::Destination& pool : {io::Destination(), io::Destination{"fast", std::set{Symbol("n1")}}}) {
            for (const bool hardwareFirst : {false, true}) {
                QByteArrayList texts{flags, mainFile};
                texts.insert(hardwareFirst ? 0 : 2, bytesOfData("hardware/lscpu.txt"));
                io::Loaded loaded = loadBytes(node("n1", {}, "8"));
                for (const QByteArray& text : texts)
                    loaded =
                        loadFiles({{"pasted", text}}, loadBytes(io::toYaml(loaded.scenario)).scenario.current(), pool);
                const Value& settings = machineOf(loaded)->settings["kubelet"];
                QVERIFY(settings["cpuManagerPolicy"] == "static" && settings["maxPods"].integer() == 7);
            }
        }
    }

    void whatIsGivenToAPoolAddsUpThereAndNowhereElse() {
        io::Loaded loaded = loadBytes(node("n1", {}, "8") + node("n2", {}, "8"));
        const io::Destination pool{"fast", std::set{Symbol("n1")}};
        for (const QByteArray& text :
             {QByteArray("topologyManagerPolicy: restricted"), bytesOfData("hardware/numactl.txt"),
              bytesOfData("hardware/nvidia-smi.txt"), QByteArray("--max-pods=7"), bytesOfData("hardware/lscpu.txt")}) {
            loaded = loadFiles({{"pasted", text}}, loaded.scenario.current(), pool);
            QCOMPARE(faultsOf(loaded), "");
        }
        compareSettings(loaded, "{topologyManagerPolicy: restricted, maxPods: 7, numascape/amends: true}");
        QCOMPARE(machineOf(loaded)->name, "fast");
        QCOMPARE(machineOf(loaded)->topology->l3Caches.size(), 4U);
        QCOMPARE(machineOf(loaded)->topology->distance(0, 1), 21);
        QVERIFY(!machineOf(loaded, "n2"));

        const io::Loaded refused = loadFiles({{"pasted", "--reserved-cpus=99"}}, loaded.scenario.current(), pool);
        QVERIFY(faultsOf(refused).contains("would not start"));
        QCOMPARE(machineOf(refused), machineOf(loaded));
    }
};

NUMASCAPE_SUITE(NodePartsTest)
#include "node_parts_test.moc"
