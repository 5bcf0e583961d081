#include "core/text/words.h"
#include "tests/support/one_node.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/document/placing.h"
#include "ui/panels/distance/distance_picture.h"
#include "ui/panels/node/node_view.h"

#include <QAccessible>
#include <QPushButton>
#include <QTemporaryFile>

#include <set>

using namespace numascape;

class NodeViewTest : public QObject {
    Q_OBJECT

    using Scene = ui::nodeview::Scene;

    /// n1 and n2 have 2 x 32 threads and four GPUs, `bare` has no hardware, and `k` runs Katalyst.
    static constexpr const char* cluster = R"(
apiVersion: numascape/v1
kind: Machine
metadata: {name: pinning}
spec:
  nodes: [n1, n2]
  topology: {preset: lab-gpu}
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: "0,32"}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: pools}
spec:
  nodes: [k]
  topology: {preset: lab-2s}
  agent: katalyst
  kubelet: {topologyManagerPolicy: numeric}
  katalyst: {reservedCPUs: 4}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: n1}
  - metadata: {name: n2}
  - metadata: {name: k}
  - {metadata: {name: bare}, status: {allocatable: {cpu: 8, memory: 16Gi, pods: 110}}}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: db}
    spec: {nodeName: n1, containers: [{name: a, resources: {limits: {cpu: 4, memory: 8Gi}}}]}
  - metadata: {name: web}
    spec: {nodeName: n1, containers: [{name: a, resources: {requests: {cpu: 3, memory: 1Gi}}}]}
  - metadata: {name: old}
    spec: {nodeName: bare, containers: [{name: a, resources: {requests: {cpu: 2, memory: 1Gi}}}]}
  - metadata: {name: shop}
    spec: {nodeName: k, containers: [{name: a, resources: {requests: {cpu: 8, memory: 1Gi}}}]}
  - metadata: {name: train}
    spec: {containers: [{name: a, resources: {limits: {cpu: 10, memory: 16Gi, nvidia.com/gpu: 1}}}]}
  - metadata: {name: wide}
    spec: {containers: [{name: a, resources: {limits: {cpu: 40, memory: 16Gi}}}]}
  - metadata:
      name: ledger
      annotations:
        katalyst.kubewharf.io/qos_level: dedicated_cores
        katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "true"}'
    spec: {containers: [{name: a, resources: {limits: {cpu: 8, memory: 16Gi}}}]}
)";

    QTemporaryFile file_;
    std::optional<test::WindowFixture> fixture_;

    ui::Document& document() { return fixture_->document(); }
    ui::NodeView& view() { return *fixture_->find<ui::NodeView>(); }
    const Scene& scene() { return view().picture().scene(); }
    QPoint pointOf(const QString& name) {
        return view().viewport()->mapFrom(&fixture_->window(), fixture_->pointOf(view(), name));
    }
    std::vector<QRectF> cellBoxes() {
        std::vector<QRectF> boxes(view().picture().cells().size());
        for (int index = 0; index < std::ssize(boxes); ++index)
            boxes[index] = view().part(index).box;
        return boxes;
    }
    static Symbol key(const char* name) { return Symbol(std::string("default/") + name); }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(file_.open());
        file_.write(cluster);
        file_.close();
    }
    void init() {
        fixture_.emplace(QStringList{file_.fileName()});
        document().clearPod();
        document().selectNode(Symbol("n1"));
    }
    void cleanup() { fixture_.reset(); }

    void theGhostIsTheResultAndMovesNothing() {
        const std::vector<QRectF> before = cellBoxes();
        fixture_->selectPod("default/train", "n1");
        QCOMPARE(cellBoxes(), before);
        const Scene ghost = scene();
        QCOMPARE(ghost.ghostCpus.str(), "3-7,35-39");
        QCOMPARE(ghost.numa.at(0).freeBefore, 26);
        QCOMPARE(ghost.numa.at(0).freeAfter, 16);
        QVERIFY(ghost.numa.at(0).chosen && !ghost.numa.at(1).chosen && ghost.movedCpus.empty());
        QCOMPARE(ghost.holdersOfDevice(0), std::vector{key("train")});
        QCOMPARE(ui::nodeview::figuresOf(ghost.totals.back(), ghost.ghost).left(6), "9 + 16");

        QVERIFY(ui::placeOn(document(), Symbol("n1")));
        QVERIFY(scene().ghost.empty());
        QCOMPARE(scene().selected, key("train"));
        QCOMPARE(scene().holderOfPod(key("train"))->cpus, ghost.ghostCpus);
        QCOMPARE(scene().holdersOfDevice(0), std::vector{key("train")});
        QCOMPARE(scene().numa.at(0).freeBefore, 16);
        QVERIFY(scene().holderOfPod(key("train"))->ordinal != scene().holderOfPod(key("db"))->ordinal);
    }

    void barsCountWhatIsNotPinned() {
        const ui::nodeview::Bar& memory = *scene().numa.at(0).memory.find(resource::memory);
        QCOMPARE(memory.used(), 9 * gibibyte / 2);
        QCOMPARE(memory.unpinned(), memory.used());
        QCOMPARE(ui::nodeview::figuresAndShareOf(scene().totals.front(), {}), "7 of 62 · 11%");
        QCOMPARE(scene().totals.front().unpinned(), 3000);
    }

    void podsKeepTheirLooksWhileOthersComeAndGo() {
        std::map<Symbol, int> looks;
        const auto act = [&](const std::vector<Step>& steps) {
            QVERIFY(document().perform(steps));
            std::set<int> hues;
            for (const ui::nodeview::Holder& holder : NON_EMPTY(scene().holders))
                if (holder.pinned) {
                    QCOMPARE(holder.ordinal, looks.emplace(holder.pod, holder.ordinal).first->second);
                    QVERIFY(hues.insert(holder.ordinal % ui::nodeview::Looks::hues).second);
                }
        };
        const auto add = [&](const char* name) {
            act({step::AddPods{{test::sizedPod(name, {"2"})}}, step::Place{key(name), Symbol("n1")}});
        };
        for (const char* name : {"a", "e", "i", "m", "q"})
            add(name);
        act({step::DeletePod{key("db")}});
        act({step::Remove{key("a")}, step::Place{key("a"), Symbol("n2")}});
        add("z");
        QCOMPARE(looks.size(), 7);
    }

    void everyPoolInTheLegendIsOnSomeCpu() {
        const Pod filler = test::sizedPod("filler", {"54"}, "1Gi", {{annotation::katalystLevel, "shared_cores"}});
        QVERIFY(document().perform(std::vector<Step>{step::AddPods{{filler}}, step::Place{filler.key, Symbol("k")}}));
        document().selectNode(Symbol("k"));
        const auto reclaim = std::ranges::find(scene().holders, "reclaim", &ui::nodeview::Holder::pool);
        QVERIFY(reclaim != scene().holders.end() && !reclaim->cpus.empty());
        for (const int cpu : reclaim->cpus) {
            QCOMPARE(scene().holderOfCpu(cpu)->pool, "share");
            QCOMPARE(scene().furtherPoolsOf(cpu), std::vector{&*reclaim});
        }
    }

    void aRefusalHasNoGhostAndEachNumaNodeSaysWhy() {
        fixture_->selectPod("default/wide", "n1");
        QVERIFY(scene().ghost.empty() && scene().ghostCpus.empty());
        QCOMPARE(view().picture().status().tone, Tone::Bad);
        QTest::mouseMove(view().viewport(), pointOf("CPU 20:"));
        const QString reason = text::say(document().preview()->trace.numaVerdicts.at(1).text);
        QVERIFY(text::say(view().picture().status().text).endsWith(reason));
    }

    void aDedicatedPodClosesItsNumaNode() {
        fixture_->selectPod("default/ledger", "k");
        QCOMPARE(scene().ghostCpus.size(), 8);
        const int home = scene().node->topology()->numaNodesOf(scene().ghostCpus).first();
        QVERIFY(scene().numa.at(home).closes && !scene().numa.at(1 - home).closes);
        QVERIFY(!scene().movedCpus.empty() && !scene().movedCpus.intersects(scene().ghostCpus));
    }

    void everyCellIsHitAtItsCentre() {
        for (const auto& [cpu, box] : NON_EMPTY(view().picture().cells()))
            QCOMPARE(view().picture().hitAt(view().picture().placed(box).center()).cpu, cpu);
    }

    void pointingLightsAPodAndClickingSelectsIt() {
        QTest::mouseMove(view().viewport(), pointOf("CPU 1: db"));
        QCOMPARE(document().highlight().pod, key("db"));
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pointOf("web"));
        QCOMPARE(document().pod()->key, key("web"));
    }

    void aPodLitElsewhereChangesThePicture() {
        const QImage plain = view().grab().toImage();
        document().setHighlight({.pod = key("db")});
        QVERIFY(view().grab().toImage() != plain);
        document().setHighlight({});
        QCOMPARE(view().grab().toImage(), plain);
    }

    void itIsADropTarget() {
        fixture_->dragOver("train", "n2");
        fixture_->moveTo(fixture_->pointOf(view(), "CPU 20:"));
        fixture_->drop();
        QVERIFY(document().cluster()->findNode(Symbol("n2"))->find(key("train")));
    }

    void draggingAThreadPicksUpItsPod() {
        const QPoint from = pointOf("CPU 1: db");
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view().viewport(), from + QPoint(40, 0));
        QVERIFY(fixture_->find<ui::PodDrag>()->active());
        QCOMPARE(document().pod()->key, key("db"));
        QTest::keyClick(&view(), Qt::Key_Escape);
        QTest::mouseRelease(view().viewport(), Qt::LeftButton);
    }

    void arrowsWalkTheThreads() {
        for (const Qt::Key arrow : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Down})
            QTest::keyClick(&view(), arrow);
        const QString name =
            QAccessible::queryAccessibleInterface(&view())->child(view().focusedPart())->text(QAccessible::Name);
        QVERIFY2(name.startsWith("CPU 33: db, Socket 0"), qPrintable(name));
        QTest::keyClick(&view(), Qt::Key_Return);
        QCOMPARE(document().pod()->key, key("db"));
    }

    void aNodeWithoutHardwareShowsItsTotals() {
        document().selectNode(Symbol("bare"));
        QVERIFY(view().picture().cells().empty());
        QCOMPARE(ui::nodeview::figuresOf(scene().totals.front(), {}), "2 of 8");
        QCOMPARE(scene().totals.front().segments.front().pod, key("old"));

        auto* assume = fixture_->window().findChild<QPushButton*>("assumeHardware");
        QVERIFY(assume->isVisible());
        assume->click();
        QTRY_COMPARE(view().picture().cells().size(), 8U);
        QVERIFY(view().picture().subtitle().startsWith("hardware assumed") && !assume->isVisible());
    }

    void aCrowdedLegendCountsTheRestAndKeepsTheSelectedPod() {
        step::AddPods added;
        std::vector<Step> steps(1);
        for (int number = 0; number < 60; ++number) {
            added.pods.push_back(
                makePod("replica-" + std::to_string(number), makePodSpec({.containers = {{.name = "a"}}})));
            steps.emplace_back(step::Place{added.pods.back().key, Symbol("n1")});
        }
        steps.front() = added;
        QVERIFY(document().perform(steps));
        fixture_->selectPod("default/replica-59");
        const auto& entries = view().picture().legend().entries();
        QVERIFY(std::ranges::count(entries, QString("replica-59"), &ui::nodeview::NodeLegend::Entry::text) == 1);
        const auto pods = std::ranges::count_if(
            entries, [](const auto& entry) { return entry.holder && !entry.holder->pod.empty(); });
        QVERIFY(std::ranges::count(entries, QString("%1 more").arg(62 - pods),
                                   &ui::nodeview::NodeLegend::Entry::text) == 1);
    }

    void theDistancePictureComparesWithTheBest() {
        fixture_->selectPod("default/train", "n1");
        ui::DistancePicture picture(document());
        QVERIFY(picture.arrange({730, 280}).height() <= 280);
        QCOMPARE(text::say(picture.sentences().at(1).first.text),
                 "Mean distance to its devices: 10. Best possible: 10.");
        QCOMPARE(picture.matrix()->pairAt(picture.matrix()->cellOf(1, 0).center()), std::pair(1, 0));
    }
};

NUMASCAPE_SUITE(NodeViewTest)
#include "node_view_test.moc"
