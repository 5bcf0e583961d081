#include "core/agents/kubelet/checkpoint.h"
#include "core/agents/kubelet/kubelet.h"
#include "core/agents/node_changes.h"
#include "core/io/values.h"
#include "tests/core/kubelet/kubelet_fixtures.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace numascape;
using namespace numascape::kubelet;
using namespace numascape::kubelet::fixtures;

class KubeletCheckpointTest : public QObject {
    Q_OBJECT

    Topology machine = gridMachine(2, 1, 16, 2);
    Value settings;
    Checkpoints files;
    std::vector<Pod> pods;
    std::map<std::string, Pod> podsByUid;
    std::vector<Phrase> notes;

    static Value sample(const QString& name) {
        QFile file("tests/data/node/" + name);
        return file.open(QIODevice::ReadOnly) ? io::parseValue(file.readAll().toStdString()) : Value();
    }

    static std::vector<Container> containersIn(const Value& list) {
        std::vector<Container> containers;
        for (const Value& item : list.items()) {
            Container& container = containers.emplace_back(
                Container{.name = item["name"].text(), .restartsAlways = !item["restartPolicy"].isNull()});
            for (const Value& amount : item["resources"]["requests"].fields())
                container.requests[Symbol(amount.key())] = amount.quantity();
            for (const Value& amount : item["resources"]["limits"].fields())
                container.limits[Symbol(amount.key())] = amount.quantity();
        }
        return containers;
    }

    Node adopted() {
        Node node = startNodeWith(machine, settings);
        notes = adoptCheckpoints(node, pods, podsByUid, files);
        return node;
    }

    const Pod& pod(std::string_view name) const { return *std::ranges::find(pods, name, &Pod::name); }
    std::string heldBy(const Node& node, std::string_view name) const {
        return summaryOf({.grants = node.agent->grantsOf(pod(name))});
    }

private Q_SLOTS:
    void init() {
        for (NumaNode& node : machine.numaNodes) {
            node.memory = 128 * gibibyte;
            node.hugepages[gibibyte] = 8;
        }
        machine.devices = {{Symbol("nvidia.com/gpu"), "gpu0", 0}, {Symbol("nvidia.com/gpu"), "gpu1", 1}};
        settings = Value::map({{"kubelet", sample("config.yaml")}});
        for (const char* name : {"cpu_manager_state", "memory_manager_state", "kubelet_internal_checkpoint"})
            files[checkpointKindOf(sample(name)).value()] = sample(name);
        pods.clear();
        const Value cluster = sample("cluster.json");
        for (const Value& item : cluster["items"].items())
            if (item["kind"].text() == "Pod")
                podsByUid[item["metadata"]["uid"].text()] =
                    pods.emplace_back(podOf(item["metadata"]["name"].text(), containersIn(item["spec"]["containers"]),
                                            containersIn(item["spec"]["initContainers"])));
    }

    void tellsTheFilesApart() {
        QCOMPARE(files.size(), 3U);
        QCOMPARE(podUidsIn(files[CheckpointKind::Cpus]).size(), 4U);
        QCOMPARE(podUidsIn(files[CheckpointKind::Memory]), podUidsIn(files[CheckpointKind::Cpus]));
        QCOMPARE(podUidsIn(files[CheckpointKind::Devices]).size(), 1U);
        QVERIFY(!checkpointKindOf(sample("config.yaml")) && !checkpointKindOf(io::parseValue("[1]")));
    }

    void holdsExactlyWhatTheFilesSay() {
        const Node node = adopted();
        QCOMPARE(heldBy(node, "redis"), "app[1,33,43|0|]");
        QCOMPARE(heldBy(node, "postgres"), "restore[4-8,36-40||]db[4-7,36-39|0|]exporter[|0|]");
        QCOMPARE(heldBy(node, "inference"), "proxy[11|0|]server[17-22,49-54|1|gpu1]");
        QCOMPARE(node.agent->report(node)["sharedCpus"].text(), files[CheckpointKind::Cpus]["defaultCpuSet"].text());
        QCOMPARE(node.agent->zones().front().available.get(resource::memory), 55'029'268'480);
        QVERIFY(notes.empty());
        for (const Resident& resident : NON_EMPTY(node.residents))
            QCOMPARE(resident.provenance, Provenance::Read);
    }

    void replaysTheOtherManagersWhereTheCpusAre() {
        const Node whole = adopted();
        files.erase(CheckpointKind::Memory);
        files.erase(CheckpointKind::Devices);
        const Node node = adopted();
        QCOMPARE(heldBy(node, "inference"), heldBy(whole, "inference"));
        QVERIFY(node.agent->zones() == whole.agent->zones());
        QCOMPARE(node.find(pod("redis").key)->provenance, Provenance::Inferred);
    }

    void freesWhatDepartedPodsHeld() {
        const Node released = *releasePod(adopted(), pod("inference"));
        pods.erase(std::ranges::find(pods, "inference", &Pod::name));
        QVERIFY(adopted().agent->save() == released.agent->save());
        QCOMPARE(wordsOf(notes.at(0)),
                 "n1: the checkpoints name 1 pod that is not running; what was held counts as free");
    }

    void marksAPodThatTheFilesLack() {
        pods.push_back(podOf("late", "cpu: 2, memory: 1Gi"));
        QCOMPARE(adopted().residents.back().provenance, Provenance::Unknown);
        QCOMPARE(wordsOf(notes.at(0)), "n1: 1 running pod is missing from the checkpoints");
    }

    void matchesDevicesWithOtherIdsByNumaNode() {
        machine.devices[0].id = "0000:17:00.0";
        machine.devices[1].id = "0000:b1:00.0";
        QVERIFY(heldBy(adopted(), "inference").ends_with("|0000:b1:00.0]"));
        QCOMPARE(notes.size(), 1U);
    }

    void correctsAssumedSettings() {
        const Node stated = adopted();
        settings = settingsShownBy(files, machine, Value());
        QVERIFY(adopted().agent->save() == stated.agent->save());
        QCOMPARE(adopted().allocatable.get(resource::memory), stated.allocatable.get(resource::memory));
    }

    void refusesTheFilesOfAnotherMachine() {
        settings.at("kubelet").set("cpuManagerPolicy", "none");
        QVERIFY(faultOf([&] { adopted(); }).ends_with("cpuManagerPolicy: static, but the machine has none"));
        files.erase(CheckpointKind::Memory);
        machine = gridMachine(2, 1, 20, 2);
        settings = kind().suggestedSettings(machine);
        QVERIFY(faultOf([&] { adopted(); }).starts_with("the checkpoint says nothing of CPUs 64-79"));
        machine = gridMachine(2, 1, 12, 2);
        QVERIFY(faultOf([&] { adopted(); }).starts_with("the machine has no CPUs"));
    }
};

NUMASCAPE_SUITE(KubeletCheckpointTest)
#include "kubelet_checkpoint_test.moc"
