#include "core/io/objects/machine_object.h"
#include "core/io/save.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

namespace numascape::test {
namespace {

QByteArray nodeWithCpus(int cpus, const QByteArray& labels = {}) {
    return "--- {kind: Node, metadata: {name: n1, labels: {" + labels +
           "}}, status: {capacity: {memory: 64Gi, cpu: " + QByteArray::number(cpus) + "}}}\n";
}

QByteArray nodeOfVersion(const QByteArray& name, const QByteArray& version) {
    return "--- {kind: Node, metadata: {name: " + name + "}, status: {nodeInfo: {kubeletVersion: '" + version +
           "'}}}\n";
}

/// The scheduler's, then each kubelet's.
std::string versionsIn(const Cluster& cluster) {
    std::string versions = cluster.catalog->schedulerVersion.str();
    for (const NodePtr& node : cluster.nodes)
        versions += ' ' + node->spec->kubeletVersion.str();
    return versions;
}

} // namespace

class InferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hardwareAndSettingsEachKeepTheirSource_data() {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("hardware");
        QTest::addColumn<QString>("settings");
        const auto row = [](const char* name, const QByteArrayList& files, const QString& hardware,
                            const QString& settings) { QTest::newRow(name) << files << hardware << settings; };
        const QByteArray typed = nodeWithCpus(96, "node.kubernetes.io/instance-type: g4dn.metal");
        const QByteArray zones =
            "{kind: NodeResourceTopology, metadata: {name: n1}, topologyPolicies: [Restricted], zones: [{name: node-0, resources: [{name: cpu, capacity: 4}]}]}";
        const QByteArray pinning = "cpuManagerPolicy: static, reservedSystemCPUs: '0'}";
        const QByteArray numactl = "available: 1 nodes (0)\nnode 0 cpus: 0 1 2 3\nnode 0 size: 65536 MB\n";
        row("a Machine",
            {nodeWithCpus(4), "{kind: Machine, metadata: {name: m}, spec: {nodes: [n1], topology: {preset: tiny-4}}}"},
            "stated", "stated");
        row("an instance type", {typed}, "instanceType", "default");
        row("and a configuration", {typed, "{kind: KubeletConfiguration, " + pinning}, "instanceType", "stated");
        row("a hardware file", {nodeWithCpus(4), numactl}, "hardwareFile", "default");
        row("zones", {nodeWithCpus(4), zones}, "nodeResourceTopology", "nodeResourceTopology");
        row("zones beside a hardware file", {nodeWithCpus(4), numactl, zones}, "hardwareFile", "nodeResourceTopology");
        row("the node's own settings",
            {nodeWithCpus(4), "{kind: KubeletConfiguration, metadata: {annotations: {numascape/node: n1}}, " + pinning},
            "guess", "stated");
        row("a checkpoint", {bytesOfData("node/cluster.json"), bytesOfData("node/cpu_manager_state")}, "guess",
            "checkpoint");
    }

    void hardwareAndSettingsEachKeepTheirSource() {
        QFETCH(QByteArrayList, files);
        std::vector<io::Source> sources;
        for (const QByteArray& bytes : files)
            sources.push_back({QString::number(sources.size()), bytes});
        Progress progress;
        const io::Loaded loaded = io::load(sources, progress);
        QVERIFY(loaded.faults.empty());
        for (const Scenario& scenario : {loaded.scenario, loadBytes(io::toYaml(loaded.scenario)).scenario}) {
            const MachinePtr machine = scenario.current()->nodes.at(0)->spec->machine;
            QVERIFY(machine);
            QTEST(QString(io::sourceName(machine->hardwareSource)), "hardware");
            QTEST(QString(io::sourceName(machine->settingsSource)), "settings");
        }
    }

    void theMostSpecificSettingsWinInAnyOrder() {
        const auto forRole = [](const QByteArray& role, const QByteArray& maxPods) -> QByteArray {
            return "--- {kind: KubeletConfig, metadata: {name: " + role +
                   "}, spec: {kubeletConfig: {maxPods: " + maxPods +
                   "}, machineConfigPoolSelector: {matchLabels: {machineconfiguration.openshift.io/role: " + role +
                   "}}}}\n";
        };
        QByteArrayList settings{"--- {kind: KubeletConfiguration, maxPods: 1}\n", forRole("worker", "2"),
                                forRole("telco", "3"), forRole("absent", "4")};
        const QByteArray node = nodeWithCpus(
            96,
            "node.kubernetes.io/instance-type: g4dn.metal, node-role.kubernetes.io/worker: '', node-role.kubernetes.io/telco: ''");
        std::sort(settings.begin(), settings.end());
        do {
            const ClusterPtr cluster = loadBytes(node + settings.join()).scenario.start;
            QCOMPARE(cluster->nodes.at(0)->spec->machine->settings["kubelet"]["maxPods"].integer(), 3);
        } while (std::next_permutation(settings.begin(), settings.end()));
    }

    void versionsAreReadAsTheCloudsSpellThem() {
        for (const char* text : {"1.31", "v1.31.4-eks-2d5f260", "v1.31.4+k3s1", "1.31+"})
            QCOMPARE(KubernetesVersion::parse(text).value().str(), "1.31");
        for (const char* text : {"", "v", "1", "1.", "1.x", "1.-3", "latest", "1.99999999999"})
            QVERIFY2(!KubernetesVersion::parse(text), text);
        QVERIFY(KubernetesVersion::parse("1.9") < KubernetesVersion::parse("1.30"));
    }

    void theSchedulerHasTheNewestKubeletsVersionAndBothAreSaved() {
        const QByteArray mixed =
            nodeOfVersion("a", "v1.30.3") + nodeOfVersion("b", "v1.31.4-gke.1") + nodeOfVersion("c", "");
        const std::pair<QByteArray, const char*> cases[]{
            {nodeOfVersion("a", ""), "1.34 1.34"},
            {mixed, "1.31 1.30 1.31 1.31"},
            {mixed + nodeOfVersion("d", "v1.34.0"), "1.34 1.30 1.31 1.34 1.34"},
            {mixed + "--- {kind: Schedulers, kubernetesVersion: '1.33'}", "1.33 1.30 1.31 1.33"}};
        for (const auto& [input, expected] : cases) {
            const Scenario scenario = loadBytes(input).scenario;
            QCOMPARE(versionsIn(*scenario.current()), expected);
            QCOMPARE(versionsIn(*loadBytes(io::toYaml(scenario)).scenario.current()), expected);
        }
        const ClusterPtr base = loadBytes(mixed).scenario.start;
        QCOMPARE(versionsIn(*loadBytes(nodeOfVersion("a", "v1.29.0"), base).scenario.start), "1.31 1.29 1.31 1.31");
    }
};

NUMASCAPE_SUITE(InferenceTest)

} // namespace numascape::test

#include "inference_test.moc"
