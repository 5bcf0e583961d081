#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/commands/files/examples.h"
#include "ui/panels/map/map_view.h"
#include "ui/panels/pods/pod_list.h"
#include "ui/panels/timeline/timeline_panel.h"
#include "ui/window/finder.h"

#include <QAccessible>
#include <QAction>
#include <QSignalSpy>
#include <QTimer>
#include <QToolButton>

namespace numascape::test {

class DraggingTest : public QObject {
    Q_OBJECT

    static std::string homeOf(WindowFixture& fixture, const std::string& name) {
        const Cluster& cluster = *fixture.document().cluster();
        const auto found = cluster.findPod(Symbol("default/" + name));
        return !found ? "absent" : found->node ? cluster.nodes[*found->node]->name().str() : "pending";
    }
    static Verdict::Kind verdictOn(WindowFixture& fixture, const char* node) {
        return fixture.document().judgement()->verdicts[*fixture.document().cluster()->indexOf(Symbol(node))].kind;
    }

private Q_SLOTS:
    void theFirstDragShowsEveryKindOfVerdict() {
        WindowFixture fixture;
        fixture.dragOver("packet-core", "node-03");
        QVERIFY(fixture.find<ui::PodDrag>()->active());
        QCOMPARE(verdictOn(fixture, "node-01"), Verdict::Kind::Admitted);
        QCOMPARE(verdictOn(fixture, "node-03"), Verdict::Kind::Refused);
        QCOMPARE(verdictOn(fixture, "node-05"), Verdict::Kind::Infeasible);
        QCOMPARE(verdictOn(fixture, "node-07"), Verdict::Kind::Split);
        fixture.drop();
    }

    void previewEqualsResultAndUndoRestores_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("pod");
        QTest::addColumn<QString>("node");
        QTest::newRow("kubelet") << "tour" << "packet-core" << "node-02";
        QTest::newRow("katalyst") << "katalyst" << "database" << "node-01";
        QTest::newRow("volcano") << "volcano" << "solver" << "node-04";
        QTest::newRow("cloudpods") << "cloudpods" << "vm-arm" << "host-07";
        QTest::newRow("classic") << "classic" << "api" << "node-03";
    }
    void previewEqualsResultAndUndoRestores() {
        QFETCH(QString, example);
        QFETCH(QString, pod);
        QFETCH(QString, node);
        WindowFixture fixture;
        fixture.window().findChild<QAction*>("example:" + example)->trigger();
        ui::Document& document = fixture.document();
        const ClusterPtr before = document.cluster();

        fixture.dragOver(pod, node);
        const std::shared_ptr<const Preview> preview = document.preview();
        QCOMPARE(document.cluster(), before);
        fixture.drop();
        QCOMPARE(homeOf(fixture, pod.toStdString() + "-1"), node.toStdString());
        const NodePtr result = document.node();
        QVERIFY(result->agent->save() == preview->after->agent->save());
        QVERIFY(result->requested == preview->after->requested);

        fixture.trigger("undo");
        QCOMPARE(document.cluster(), before);
        fixture.trigger("redo");
        QCOMPARE(document.node(), result);
    }

    void playbackWaitsForADrag() {
        WindowFixture fixture;
        fixture.trigger("play");
        QTimer& player = *fixture.action("play")->parent()->findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
        fixture.dragOver("api", "node-02");
        const std::size_t cursor = fixture.document().scenario().cursor;
        player.setInterval(0);
        QVERIFY(QSignalSpy(&player, &QTimer::timeout).wait());
        QCOMPARE(fixture.document().scenario().cursor, cursor);
        fixture.drop();
        QCOMPARE(homeOf(fixture, "api-1"), "node-02");
    }

    void theHeldPodIsDroppedWhateverIsSelectedMeanwhile() {
        WindowFixture fixture;
        fixture.dragOver("api", "node-02");
        fixture.document().setCursor(3);
        QVERIFY(fixture.document().pod()->name() != "api-1");
        fixture.drop();
        QCOMPARE(homeOf(fixture, "api-1"), "node-02");
    }

    void everyExampleOpensWithAPodSelected() {
        WindowFixture fixture;
        for (const ui::Example& example : NON_EMPTY(ui::examples())) {
            ui::openExample(fixture.document(), example);
            QVERIFY2(fixture.document().preview(), example.id);
            const bool aboutAnObstacle = example.id == std::string_view("quota");
            QVERIFY2(fixture.document().judgement()->ranking.obstacle.empty() != aboutAnObstacle, example.id);
            const auto& moments = fixture.document().scenario().moments;
            for (std::size_t next = 1; next < moments.size(); ++next)
                QVERIFY2(moments[next - 1].event.kind == Event::Kind::Placed, example.id);
        }
    }

    void aRefusedDropChangesNothingAndSaysWhy() {
        WindowFixture fixture;
        const ClusterPtr before = fixture.document().cluster();
        const QSignalSpy said(&fixture.document(), &ui::Document::announced);
        fixture.dragOver("packet-core", "node-03");
        fixture.drop();
        QCOMPARE(fixture.document().cluster(), before);
        QCOMPARE(fixture.document().undoStack().count(), 0);
        QCOMPARE(said.last().first().toString(),
                 "Nothing changed. packet-core-1 was not placed on node-03: no NUMA fit.");
        QCOMPARE(fixture.document().preview()->kind, Verdict::Kind::Refused);
        const auto* toast = fixture.window().findChild<QWidget*>("toast");
        QVERIFY(toast->isVisible());
        fixture.trigger("stepBack");
        QVERIFY(!toast->isVisible());
    }

    void escapeCancelsADrag() {
        WindowFixture fixture;
        fixture.dragOver("packet-core", "node-02");
        QTest::keyClick(fixture.window().windowHandle(), Qt::Key_Escape);
        fixture.drop();
        QCOMPARE(homeOf(fixture, "packet-core-1"), "absent");
    }

    void theBackgroundLetsTheSchedulerChoose() {
        WindowFixture fixture;
        fixture.dragOver("packet-core", "node-04");
        const auto* zone = fixture.window().findChild<QToolButton*>("dropZone");
        fixture.moveTo(zone->mapTo(&fixture.window(), zone->rect().center()));
        fixture.drop();
        QCOMPARE(homeOf(fixture, "packet-core-1"), "node-01");
    }

    void aRunningPodIsMovedAndTakenOff() {
        WindowFixture fixture;
        fixture.document().selectNode(Symbol("node-01"));
        fixture.dragOver("postgres-0", "node-02");
        fixture.drop();
        QCOMPARE(homeOf(fixture, "postgres-0"), "node-02");

        fixture.dragOver("postgres-0", "node-02");
        fixture.moveTo(fixture.pointOf(*fixture.find<ui::PodList>(), "Templates"));
        fixture.drop();
        QCOMPARE(homeOf(fixture, "postgres-0"), "pending");
    }

    void bindAnywayPassesTheSchedulerButNotTheAgent() {
        WindowFixture fixture;
        fixture.document().selectNode(Symbol("node-03"));
        fixture.trigger("bindAnyway");
        QCOMPARE(homeOf(fixture, "packet-core-1"), "absent");
        fixture.document().selectNode(Symbol("node-08"));
        fixture.trigger("placeHere");
        QCOMPARE(homeOf(fixture, "packet-core-1"), "absent");
        fixture.trigger("bindAnyway");
        QCOMPARE(homeOf(fixture, "packet-core-1"), "node-08");
    }

    void theKeyboardDoesTheWholeJob() {
        WindowFixture fixture;
        for (const Qt::Key key :
             {Qt::Key_F6, Qt::Key_Down, Qt::Key_Return, Qt::Key_Home, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(fixture.window().windowHandle(), key);
        QCOMPARE(homeOf(fixture, "api-1"), "node-02");
    }

    void tilesHaveAccessibleNames() {
        WindowFixture fixture;
        const QAccessibleInterface* map = QAccessible::queryAccessibleInterface(fixture.find<ui::MapView>());
        QCOMPARE(map->childCount(), 12);
        QVERIFY(map->child(2)->text(QAccessible::Name).startsWith("node-03. refused by the node"));
    }

    void theFinderSelectsByPartOfAName() {
        WindowFixture fixture;
        auto* finder = fixture.find<ui::Finder>();
        QTest::keyClicks(finder, "Ledger-0");
        QTest::keyClick(finder, Qt::Key_Return);
        QCOMPARE(fixture.document().pod()->key.str(), "default/ledger-0");
        QCOMPARE(fixture.document().node()->name().str(), "node-10");
    }

    void anEditInMidTimelineDropsTheLaterStepsUndoably() {
        WindowFixture fixture;
        const std::size_t steps = fixture.document().scenario().moments.size();
        auto* strip = fixture.find<ui::TimelineStrip>();
        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {}, strip->toViewport(strip->part(3).box).center());
        QCOMPARE(fixture.document().scenario().cursor, 3);
        QCOMPARE(fixture.document().undoStack().count(), 0);

        fixture.dragOver("api", "node-05");
        fixture.drop();
        QCOMPARE(fixture.document().scenario().moments.size(), 4);
        fixture.trigger("undo");
        QCOMPARE(fixture.document().scenario().moments.size(), steps);
    }
};

NUMASCAPE_SUITE(DraggingTest)

} // namespace numascape::test

#include "dragging_test.moc"
