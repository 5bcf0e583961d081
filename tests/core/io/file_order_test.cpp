#include "core/io/objects/pod_object.h"
#include "core/io/save.h"
#include "core/io/values.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <map>
#include <random>

namespace numascape::test {
namespace {

const QByteArray realCluster = R"(
--- {kind: Node, metadata: {name: n1, uid: u}, status: {capacity: {cpu: 8, memory: 32Gi, pods: 30}}}
--- {kind: Node, metadata: {name: n2, uid: u, labels: {sandbox: "yes"}}, status: {capacity: {cpu: 8, memory: 32Gi, pods: 30}}}
--- {kind: Pod, metadata: {name: runs, uid: u}, spec: {nodeName: n1, priority: 5, priorityClassName: proved,
     containers: [{name: a, image: a, resources: {limits: {cpu: 2, memory: 1Gi}}}]}}
--- {kind: Pod, metadata: {name: boxed, uid: u}, spec: {nodeName: n2, priority: 0, runtimeClassName: kata,
     overhead: {cpu: 250m}, containers: [{name: a, image: a}]}}
--- {kind: Pod, metadata: {name: waits, uid: u}, spec: {priority: 0, containers: [{name: a, image: a}]}}
)";

/// The files that may come at any time.
const QByteArrayList anytimeFiles{
    "{kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, default: {cpu: 1, memory: 1Gi}}]}}",
    "{kind: LimitRange, metadata: {name: l, namespace: b}, spec: {limits: [{type: Container, min: {cpu: 300m}}]}}",
    "{kind: PriorityClass, metadata: {name: high}, value: 100}",
    "{kind: PriorityClass, metadata: {name: usual}, value: 10, globalDefault: true}",
    ("{kind: RuntimeClass, metadata: {name: kata}, overhead: {podFixed: {cpu: 250m}}, "
     "scheduling: {nodeSelector: {sandbox: \"yes\"}, tolerations: [{key: k, operator: Exists}]}}"),
    "{kind: Service, metadata: {name: s}, spec: {selector: {app: w0}}}",
};

QByteArray manifests(std::mt19937& random) {
    const auto oneOf = [&](const QByteArrayList& all) { return all[static_cast<qsizetype>(random() % all.size())]; };
    QByteArray text;
    for (const QByteArray name : {"w0", "w1", "w2", "w3"}) {
        const QByteArray kind = oneOf({"Deployment", "StatefulSet", "DaemonSet"});
        text += "--- {kind: " + kind + ", metadata: {name: " + name + ", namespace: " + oneOf({"default", "b"});
        text += "}, spec: {";
        if (kind != "DaemonSet")
            text += "replicas: " + oneOf({"0", "1", "3"}) + ", ";
        text += "selector: {matchLabels: {app: " + name + "}}, ";
        text += "template: {metadata: {labels: {app: " + name + "}}, spec: {";
        text += oneOf({"", "priorityClassName: high, ", "priorityClassName: proved, "});
        text += oneOf({"", "runtimeClassName: kata, "}) + "containers: [{name: a, image: a, resources: {";
        text += oneOf({"", "requests: {cpu: 500m}", "limits: {cpu: 3, memory: 1Gi}"}) + "}}]}}}}\n";
    }
    return text;
}

Scenario withFiles(const Scenario& scenario, const QByteArrayList& files, bool besideSavedFile) {
    std::vector<io::Source> sources;
    if (besideSavedFile)
        sources.push_back({QStringLiteral("saved"), io::toYaml(scenario)});
    for (const QByteArray& file : files)
        sources.push_back({QString::number(sources.size()), file});
    Progress progress;
    const io::Loaded loaded = io::load(sources, progress, besideSavedFile ? nullptr : scenario.current());
    if (!loaded.faults.empty())
        qFatal("the input of a test has a mistake on line %d", loaded.faults.front().line);
    return loaded.scenario;
}

/// Each pod and template as it was completed, and what each pod gets when all are placed in order of name.
std::map<std::string, std::string> answersOf(Scenario scenario) {
    const ClusterPtr cluster = scenario.current();
    std::map<std::string, std::string> answers;
    const auto describe = [&](const char* what, const std::vector<Pod>& pods) {
        for (const Pod& pod : pods)
            answers[what + pod.key.str()] = io::toYaml(io::podValue(pod, {}));
    };
    describe("pending ", *cluster->pending);
    describe("daemon ", cluster->catalog->daemonSets);
    describe("idle ", cluster->catalog->idleWorkloads);
    for (const InputGap& gap : cluster->catalog->gaps)
        answers["gap " + std::to_string(static_cast<int>(gap.kind))] = std::to_string(gap.names.size());

    std::vector<Pod> pending = *cluster->pending;
    std::ranges::sort(pending, {}, &Pod::key);
    std::vector<Step> steps;
    steps.reserve(pending.size());
    for (const Pod& pod : pending)
        steps.emplace_back(step::Place{pod.key});
    play(scenario, steps, [&](const StepResult& result) {
        std::string& answer = answers["placed " + result.pod.key.str()] = result.node.str() + result.admission.reason;
        for (const Grant& grant : result.admission.grants)
            answer += ' ' + grant.cpus.str();
    });
    return answers;
}

/// Both sides of each answer that differs.
QString differences(std::map<std::string, std::string> left, std::map<std::string, std::string> right) {
    QString text;
    for (const auto& [key, answer] : left)
        right.try_emplace(key, "nothing");
    for (const auto& [key, answer] : right)
        if (const std::string& other = left.try_emplace(key, "nothing").first->second; other != answer)
            text += QStringLiteral("%1: %2\nagainst: %3\n").arg(key.c_str(), other.c_str(), answer.c_str());
    return text;
}

} // namespace

class FileOrderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void orderAndGroupingChangeNoAnswer() {
        const QByteArray settings = "{kind: KubeletConfiguration, cpuManagerPolicy: static, reservedSystemCPUs: \"0\", "
                                    "topologyManagerPolicy: single-numa-node}";
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            // What is about nodes, or counts their pods, comes with them or later.
            QByteArrayList files{manifests(random), settings, bytesOfData("hardware/lscpu.txt")};
            std::ranges::shuffle(files, random);
            files.prepend(realCluster);
            for (const QByteArray& file : anytimeFiles)
                if (random() % 4 > 0)
                    files.insert(static_cast<qsizetype>(random() % (files.size() + 1)), file);
            const auto together = answersOf(withFiles({}, files, false));

            Scenario scenario;
            while (!files.empty()) {
                const qsizetype count = std::min(files.size(), static_cast<qsizetype>(1 + random() % 2));
                scenario = withFiles(scenario, files.first(count), random() % 2 == 0);
                files.remove(0, count);
            }
            for (const Scenario& apart : {scenario, loadBytes(io::toYaml(scenario)).scenario}) {
                const QString different = differences(answersOf(apart), together);
                QVERIFY2(different.isEmpty(), qPrintable(QString::number(seed) + ": " + different));
            }
        }
    }

    void aProfilesHugepagesOutlastAnyHardware() {
        const QByteArray profile = "{kind: PerformanceProfile, metadata: {name: p}, spec: {cpu: {reserved: '0'}, "
                                   "hugepages: {defaultHugepagesSize: 1G, pages: [{count: 4, node: 1}]}}}";
        // Without a type the node has no hardware yet; with one, it has hardware of one NUMA node.
        for (const QByteArray labels : {"", "node.kubernetes.io/instance-type: m6i.2xlarge"}) {
            const QByteArray node = "{kind: Node, metadata: {name: n1, labels: {" + labels +
                                    "}}, status: {capacity: {cpu: 8, memory: 32Gi, pods: 30, hugepages-1Gi: 4Gi}}}";
            for (const bool saved : {false, true}) {
                const Scenario before = withFiles(withFiles({}, {node}, false), {profile}, saved);
                const ClusterPtr after = withFiles(before, {bytesOfData("hardware/lscpu.txt")}, saved).current();
                QCOMPARE(after->nodes.front()->topology()->numaNodes.at(1).hugepageBytes(), 4 * gibibyte);
            }
        }
    }

    void partialSettingsStayPartialUntilTheRestComes() {
        const QByteArray node = "{kind: Node, metadata: {name: n1}, status: {capacity: {cpu: 8, memory: 32Gi}}}";
        const QByteArray hardware = bytesOfData("hardware/lscpu.txt");
        const QByteArray lines = "maxPods: 50";
        const QByteArray mainFile = "{kind: KubeletConfiguration, maxPods: 60}";
        const std::vector<std::pair<QByteArrayList, FactSource>> cases{
            {{lines, hardware}, FactSource::SomeSettings},
            {{lines, "kubeReserved: {cpu: 1}", hardware}, FactSource::SomeSettings},
            {{hardware, lines, "kubeReserved: {cpu: 1}"}, FactSource::SomeSettings},
            {{lines, "cpuManagerPolicy: none", hardware}, FactSource::Stated},
            {{lines, mainFile, hardware}, FactSource::Stated},
            {{mainFile, lines, hardware}, FactSource::Stated}};
        for (const auto& [files, expected] : cases) {
            for (const bool saved : {false, true}) {
                Scenario scenario = withFiles({}, {node}, false);
                for (const QByteArray& file : files)
                    scenario = withFiles(scenario, {file}, saved);
                const Machine& machine = *scenario.current()->nodes.front()->spec->machine;
                QCOMPARE(machine.settingsSource, expected);
                QVERIFY(machine.settings["kubelet"]["numascape/partial"].isNull());
            }
        }
    }

    void aSavedScenarioKeepsWhatWaitsAndWhatWasListed() {
        const io::Loaded saved = loadBytes(bytesOfData("saved/format-3-gaps.yaml"));
        QVERIFY(saved.faults.empty());
        const ClusterPtr cluster = withFiles(saved.scenario, {bytesOfData("hardware/lscpu.txt")}, false).current();
        const Catalog& catalog = *cluster->catalog;
        QVERIFY(catalog.lacksKind("ResourceQuota") && catalog.listedKinds.contains(Symbol("LimitRange")));
        QVERIFY(catalog.findGap(InputGap::Kind::Rollouts) && catalog.contradictions.at(Symbol("n2")) == "default/db");
        QCOMPARE(cluster->nodes.front()->spec->machine->settingsSource, FactSource::SomeSettings);
        QCOMPARE(cluster->nodes.front()->topology()->numaNodes.at(1).hugepageBytes(), 4 * gibibyte);
    }

    void format4KeepsWhatTheClusterShowed() {
        const io::Loaded saved = loadBytes(bytesOfData("saved/format-4.yaml"));
        QVERIFY(saved.faults.empty());
        const ClusterPtr cluster = saved.scenario.current();
        const Catalog& catalog = *cluster->catalog;
        const Symbol web("default/web");
        QVERIFY(catalog.schedulers.back().standsIn && cluster->nodes.back()->spec->zonesReported);
        QVERIFY(catalog.mostReplicasThatSurge.at(web) == 0 &&
                catalog.autoscalers.at(web).resources.contains(resource::cpu));
        QVERIFY(catalog.namespaceNodeSelectors.at(Symbol("teams")).get(Symbol("team")) == "a");
        QVERIFY(catalog.deviceClasses.at(Symbol("backing")).extendedResource == "nvidia.com/gpu");
        QVERIFY(catalog.gapHas(InputGap::Kind::Unexplained, Symbol("default/waits")) &&
                catalog.findGap(InputGap::Kind::Slices));
        QVERIFY(catalog.schedulerMessages.at(Symbol("default/waits")).str().ends_with("exceed max volume count."));
        QVERIFY(catalog.lacksKind("ReplicaSet") && !catalog.lacksKind("Job"));
    }

    void aSavedScenarioKeepsItsClassesAndSettings() {
        const io::Loaded saved = loadBytes(bytesOfData("saved/format-2-admission.yaml"));
        QVERIFY(saved.faults.empty());
        const QByteArray late = "{kind: Pod, metadata: {name: late}, spec: {runtimeClassName: kata, containers: "
                                "[{name: a, image: a}]}}";
        const ClusterPtr cluster =
            withFiles(saved.scenario, {late, bytesOfData("hardware/lscpu.txt")}, false).current();
        QCOMPARE(cluster->pending->size(), 2U);
        QCOMPARE(cluster->pending->front().spec->request.get(resource::cpu), 0);
        QCOMPARE(cluster->pending->back().spec->request.get(resource::cpu), 1250);
        QCOMPARE(cluster->pending->back().spec->priority, 10);
        QVERIFY(cluster->nodes.front()->spec->machine->settings["kubelet"]["cpuManagerPolicy"] == "static");
    }
};

NUMASCAPE_SUITE(FileOrderTest)

} // namespace numascape::test

#include "file_order_test.moc"
