#include "core/planning/judge.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/pool_question.h"
#include "ui/commands/forms/node_pools.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QTreeWidget>

namespace numascape::test {

class PoolQuestionTest : public QObject {
    Q_OBJECT

    static constexpr auto threePools = R"(
--- {kind: Node, metadata: {name: a1, labels: {agentpool: a}}, status: {capacity: {cpu: 8, memory: 32Gi, pods: 9}}}
--- {kind: Node, metadata: {name: b1, labels: {agentpool: b}}, status: {capacity: {cpu: 8, memory: 32Gi, pods: 9}}}
--- {kind: Node, metadata: {name: c1, labels: {agentpool: c}}, status: {capacity: {cpu: 4, memory: 32Gi, pods: 9}}})";

    static void settle(WindowFixture& fixture) {
        QTRY_VERIFY(!fixture.find<ui::Importer>()->busy());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    static void paste(WindowFixture& fixture, const QByteArray& text) {
        QApplication::clipboard()->setText(QString::fromUtf8(text));
        fixture.trigger("paste");
        settle(fixture);
    }
    /// Takes the answer that the question starts on, and gives its title; "" if nothing is asked.
    static QString agree(WindowFixture& fixture) {
        auto* question = fixture.find<ui::PoolQuestion>();
        if (!question)
            return {};
        QString title = question->findChild<QTreeWidget*>()->currentItem()->text(0);
        question->accept();
        settle(fixture);
        return title;
    }
    static MachinePtr machineOf(WindowFixture& fixture, const char* node) {
        return fixture.document().cluster()->findNode(Symbol(node))->spec->machine;
    }

private Q_SLOTS:
    void hardwareAndSettingsGoToTheSelectedNodesPool() {
        WindowFixture fixture;
        paste(fixture, threePools);
        fixture.document().selectNode(Symbol("b1"));
        paste(fixture, bytesOfData("hardware/lscpu.txt"));
        QVERIFY(fixture.find<ui::PoolQuestion>());
        QVERIFY(fixture.find<ui::PoolQuestion>()->findChild<QTreeWidget*>()->findItems("c", {}).at(0)->isDisabled());
        QCOMPARE(agree(fixture), "b");
        QCOMPARE(machineOf(fixture, "b1")->name, "b");

        paste(fixture, "--topology-manager-policy=restricted");
        QCOMPARE(agree(fixture), "b");
        QCOMPARE(machineOf(fixture, "b1")->settings["kubelet"]["topologyManagerPolicy"].text(), "restricted");
        QVERIFY(!machineOf(fixture, "a1"));
    }

    void assumedHardwareTakesTheSettingsThatWaitedAndHoldsWhatRuns() {
        WindowFixture fixture;
        paste(fixture, R"(
--- {kind: Node, metadata: {name: a}, status: {capacity: {cpu: 64, memory: 256Gi, pods: 9}}}
--- {kind: Node, metadata: {name: b}, status: {capacity: {cpu: 64, memory: 256Gi, pods: 9}}}
--- {kind: Pod, metadata: {name: wide}, spec: {nodeName: b, containers: [{name: a, resources: {limits: {cpu: 40, memory: 1Gi}}}]}}
--- {kind: KubeletConfiguration, cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: "0"})");
        const step::EditNodes assumed = ui::assumeHardware(fixture.document().cluster()->nodes);
        QCOMPARE(assumed.nodes.size(), 2U);
        for (const NodeSpec& node : assumed.nodes) {
            QCOMPARE(node.machine->settings["kubelet"]["topologyManagerPolicy"].text(), "single-numa-node");
            QCOMPARE(node.machine->topology->numaNodes.size(), node.name == "a" ? 2U : 1U);
        }
    }

    void aCancelledQuestionChangesNothing() {
        WindowFixture fixture;
        paste(fixture, threePools);
        const ClusterPtr before = fixture.document().cluster();
        paste(fixture, "maxPods: 5");
        QVERIFY(fixture.find<ui::PoolQuestion>());
        fixture.find<ui::PoolQuestion>()->reject();
        settle(fixture);
        QCOMPARE(fixture.document().cluster(), before);
    }

    void hardwareThatFitsNoPoolMakesANode() {
        WindowFixture fixture;
        paste(fixture, threePools);
        paste(fixture, bytesOfData("faults/inputs/numactl-cpus-only/host.txt"));
        QCOMPARE(agree(fixture), "A new node");
        QCOMPARE(fixture.document().cluster()->nodes.size(), 4U);
        QCOMPARE(fixture.document().node()->topology()->cpus.size(), 16);
    }

    void storiesWorkPastedOrDropped_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("pod");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* story, const QStringList& names, const char* pod, const char* expected) {
            QStringList files;
            for (const QString& name : names)
                files << "faults/inputs/" + (story + name);
            QTest::newRow(story) << files << pod << expected;
        };
        const QStringList flags{"/cluster.yaml", "/host.txt", "/flags.txt"};
        const QStringList fragment{"/cluster.yaml", "/kubelet.yaml", "/host.txt"};
        row("kubelet-flags-1", flags, "wide", "TopologyAffinityError");
        row("kubelet-flags-2", flags, "odd", "SMTAlignmentError");
        row("kubelet-fragment-1", fragment, "odd", "SMTAlignmentError");
        row("kubelet-fragment-2", fragment, "wide", "TopologyAffinityError");
        row("gpus-without-numa-2", {"/cluster.yaml", "/host.txt"}, "three", "TopologyAffinityError");
        row("kubelet-drop-in", {".yaml"}, "p", "TopologyAffinityError");
        row("kubeletconfig-pool-label-1", {".yaml"}, "wide", "TopologyAffinityError");
        row("performance-profile-1", {".yaml"}, "db", "SMTAlignmentError");
        row("kubelet-log-topology", {"/host.log"}, "", "2-3,6-7");
        row("lscpu-half-chinese-1", {"/host.txt"}, "", "6-11,18-23");
        row("lscpu-json-1", {"/host.json"}, "", "6-11,18-23");
        row("lscpu-translated-1", {"/host.txt"}, "", "6-11,18-23");
        row("numactl-cpus-only", {"/host.txt"}, "", "4-7,12-15");
        row("nvidia-smi-topo", {"/host.txt"}, "", "6-11,18-23");
    }

    /// It expects the last node's reason to refuse the pod or, without a pod, the CPUs of its NUMA node 1.
    void storiesWorkPastedOrDropped() {
        QFETCH(QStringList, files);
        QFETCH(QString, pod);
        for (const bool dropped : {false, true}) {
            WindowFixture fixture;
            QList<QUrl> urls;
            for (const QString& file : files) {
                urls << QUrl::fromLocalFile(QFileInfo("tests/data/" + file).absoluteFilePath());
                if (!dropped) {
                    paste(fixture, bytesOfData(file));
                    agree(fixture);
                }
            }
            if (dropped) {
                QMimeData data;
                data.setUrls(urls);
                fixture.find<ui::Importer>()->importData(data);
                settle(fixture);
            }
            QVERIFY(!fixture.find<QMessageBox>());
            const NodePtr node = fixture.document().cluster()->nodes.back();
            if (pod.isEmpty()) {
                QTEST(QString::fromStdString(node->topology()->cpusOf({1}).str()), "expected");
            } else {
                fixture.selectPod("default/" + pod.toStdString(), node->name().str());
                QTEST(QString::fromStdString(fixture.document().preview()->admission.reason), "expected");
            }
        }
    }
};

NUMASCAPE_SUITE(PoolQuestionTest)

} // namespace numascape::test

#include "pool_question_test.moc"
