#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/fleet_map/fleet_map_view.h"
#include "ui/panels/fleet_map/node_peek.h"
#include "ui/panels/map/map_view.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"
#include "ui/tools/export/figure.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QSignalSpy>
#include <QToolButton>

namespace numascape::test {

/// Three nodes in the pool "general" and one in "gpu", which the tests call by their last digit.
class MapWindow : public WindowFixture {
public:
    MapWindow() : WindowFixture({"tests/data/fleet/teams.yaml"}) {
        QTRY_VERIFY(panel().groups->rows().rowCount() > 0 && panel().waiting->rows().rowCount() > 0);
        QTRY_VERIFY(fleet().findings());
    }

    ui::Fleet& fleet() { return document().fleet(); }
    ui::FleetMapView& map() { return *find<ui::FleetMapView>(); }
    ui::WorkloadsPanel& panel() { return *find<ui::WorkloadsPanel>(); }
    const ui::FleetScene& scene() { return map().picture().scene; }

    static Symbol node(int digit) { return Symbol("ip-10-0-0-" + std::to_string(digit) + ".ec2.internal"); }
    QPoint tile(int digit) { return pointOf(map(), text::say(node(digit))); }
    QPoint heading(const QString& title) { return pointOf(map(), title + ". "); }
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, point);
    }
    void press(QPoint point) {
        moveTo(point);
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, point);
        moveTo(point + QPoint(20, 0));
    }
    void pickUp(ui::WorkloadTree& tree, const QString& name) {
        tree.expandAll();
        // The tree takes its new height in one event, and is laid out in the next.
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
        const QModelIndex row =
            tree.rows().match(tree.rows().index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
        QVERIFY(row.isValid());
        tree.scrollTo(row);
        press(tree.viewport()->mapTo(&window(), tree.visualRect(row).center()));
    }
    void pick(const QString& link, const QString& choice, const QString& inner = {}) {
        QMenu* menu = window().findChild<QToolButton*>(link)->menu();
        Q_EMIT menu->aboutToShow();
        const QList<QAction*> choices = menu->actions();
        const auto found = std::ranges::find(choices, choice, &QAction::text);
        QVERIFY(found != choices.end());
        if (inner.isEmpty())
            return (*found)->trigger();
        for (QAction* action : (*found)->menu()->actions())
            if (action->text() == inner)
                action->trigger();
    }

    /// A digit for each node.
    template <typename Mark>
    QString marked(Mark ui::TileMarks::* mark) {
        QString digits;
        for (NodeIndex index = 0; index < document().cluster()->nodes.size(); ++index)
            digits += QString::number(static_cast<int>(scene().marksOf(index).*mark));
        return digits;
    }
    QString lit() { return marked(&ui::TileMarks::lit); }
    QStringList headings() {
        QStringList lines;
        for (std::size_t card = 0; const ui::PoolCard& pool : scene().cards())
            lines << pool.title + '|' + pool.facts.front() + '|' + scene().figureOf(card++);
        return lines;
    }
    QString legend() {
        QStringList words;
        for (const ui::Legend::Entry& entry : map().picture().legend().entries())
            words << entry.text;
        return words.join('|');
    }
    QString replicasOf(const WorkloadId& id) {
        QString digits(std::ssize(document().cluster()->nodes), u'0');
        for (const Cluster::Located& replica : fleet().now()->findWorkload(id)->pods)
            if (replica.node)
                digits[*replica.node] = QChar(digits[*replica.node].unicode() + 1);
        return digits;
    }
};

class FleetMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesFillTheRoomWithoutScrolling() {
        const std::vector<std::vector<int>> fleets{{12},
                                                   {7, 3, 2},
                                                   {150, 50, 40, 24, 16, 12, 8},
                                                   {5000},
                                                   {3000, 1200, 500, 200, 60, 30, 10},
                                                   std::vector(24, 20)};
        for (const std::vector<int>& counts : NON_EMPTY(fleets))
            for (const QSizeF room : {QSizeF(600, 380), QSizeF(680, 450), QSizeF(1200, 760)}) {
                const std::vector<ui::CardGrid> grids = ui::layOutCards(counts, room);
                QCOMPARE(grids.size(), counts.size());
                QCOMPARE(grids.back().box.bottomRight(), QPointF(room.width(), room.height()));
                double used = 0;
                for (const ui::CardGrid& grid : grids) {
                    QCOMPARE(
                        std::ranges::count_if(grids, [&](const auto& other) { return other.box.intersects(grid.box); }),
                        1);
                    QCOMPARE(std::ssize(grid.tilesIn(grid.box)), grid.count);
                    for (int position = 0; position < grid.count; ++position) {
                        const QRectF tile = grid.tile(position);
                        QVERIFY(grid.box.contains(tile) && !grid.heading.intersects(tile) && tile.height() >= 2);
                        QCOMPARE(grid.tileAt(tile.center()), position);
                    }
                    used += grid.count * grid.pitch.width() * grid.pitch.height() +
                            grid.heading.width() * grid.heading.height();
                }
                QVERIFY2(used > 0.5 * room.width() * room.height(), qPrintable(QString::number(counts.front())));
            }
        QVERIFY(ui::layOutCards(std::vector(400, 2), {600, 380}).back().box.bottom() > 380);
    }

    void cardsKeepTheirRowsWhenTheRoomChangesALittle() {
        const std::vector counts{150, 50, 40, 24, 16, 12, 8};
        const auto rowsOf = [](const std::vector<ui::CardGrid>& grids) {
            QString marks;
            for (const ui::CardGrid& grid : grids)
                marks += grid.box.left() == 0 ? u'|' : u'-';
            return marks;
        };
        const std::vector<ui::CardGrid> first = ui::layOutCards(counts, {665, 394});
        QVERIFY(rowsOf(ui::layOutCards(counts, {665, 432})) != rowsOf(first));
        QCOMPARE(rowsOf(ui::layOutCards(counts, {665, 432}, first)), rowsOf(first));
        QCOMPARE(rowsOf(ui::layOutCards(counts, {300, 900}, first)), rowsOf(ui::layOutCards(counts, {300, 900})));
    }

    void theUserPicksTheLabelThatNamesThePools() {
        MapWindow fixture;
        fixture.pick("fleetGrouping", "Name the pools by", "topology.kubernetes.io/zone");
        QTRY_COMPARE(fixture.headings().value(1).section('|', 0, 1), "b|1 × medium");
        fixture.click(fixture.heading("b"));
        QCOMPARE(*fixture.fleet().selected<ui::PoolId>(), ui::PoolId{"b"});
        QVERIFY(fixture.window().findChild<QWidget*>("poolPage")->isVisible());
        fixture.trigger("undo");
        QCOMPARE(fixture.headings().front(), "general|3 × medium|35%");
    }

    void aPodThatNoNodeTakesOpensOnANodeThatItMayUse() {
        MapWindow fixture;
        PodSpec spec = *fixture.fleet().now()->workloads().front().pods.front().pod.spec;
        spec.nodeSelector = {{Symbol("topology.kubernetes.io/zone"), Symbol("b")}};
        spec.containers.front().requests[resource::cpu] = Quantity::fromUnits(500);
        fixture.fleet().openPod(makePod("huge", makePodSpec(std::move(spec))));
        QCOMPARE(fixture.document().node()->name(), MapWindow::node(2));
    }

    void groupsAndColoursByAnything() {
        MapWindow fixture;
        QCOMPARE(fixture.headings(), QStringList({"general|3 × medium|35%", "gpu|1 × large|31%"}));
        QCOMPARE(fixture.scene().namesIn(0), QStringList({"1", "2", "3"}));
        fixture.pick("fleetColouring", "GPUs requested");
        QCOMPARE(fixture.headings(), QStringList({"general|3 × medium|", "gpu|1 × large|0%"}));
        QVERIFY(fixture.scene().description(3).contains("GPUs requested: 0% (0 of 2)"));
        fixture.pick("fleetColouring", "Pod slots taken");
        QCOMPARE(fixture.scene().heat().whole(0).heat, 0.02);
        fixture.pick("fleetGrouping", "zone");
        QCOMPARE(fixture.headings(), QStringList({"a|Nodes: 3|1%", "b|1 × medium|0%"}));
        fixture.click(fixture.heading("a"));
        QCOMPARE(fixture.lit(), "1011");

        fixture.trigger("showNode");
        QTRY_VERIFY(std::ranges::any_of(fixture.window().findChildren<QComboBox*>(),
                                        [](const QComboBox* box) { return box->currentText() == "Pod slots taken"; }));
        QCOMPARE(fixture.find<ui::MapView>()->picture().scene().whole(0).heat, 0.02);
    }

    void aFilteredOutNodeStaysOnBothMaps() {
        MapWindow fixture;
        fixture.document().setMapOptions(
            {.nodeFilter = Selector::of({{Symbol("topology.kubernetes.io/zone"), Symbol("a")}})});
        QCOMPARE(fixture.marked(&ui::TileMarks::dimmed), "0100");
        QVERIFY(fixture.legend().endsWith("outside the filter"));
        QTest::keyClick(&fixture.map(), Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(fixture.lit(), "1011");
        const ui::MapPicture& other = fixture.find<ui::MapView>()->picture();
        QCOMPARE(other.subtitle(), "4 nodes · 3 within the filter");
        QVERIFY(!other.layout().tileOf(1).isEmpty() && !other.scene().passesFilter(1));
    }

    void marksWhatChangedAndExplainsOnlyThose() {
        MapWindow fixture;
        QCOMPARE(fixture.legend(), "100%|has a finding");
        QCOMPARE(fixture.marked(&ui::TileMarks::finding), "0100");
        QVERIFY(fixture.document().perform(std::array<Step, 1>{step::Cordon{{MapWindow::node(1)}}}));
        QCOMPARE(fixture.marked(&ui::TileMarks::changed), "1000");
        QCOMPARE(fixture.legend(), "100%|changed|takes no new pods|has a finding");
        QVERIFY(fixture.document().perform(
            std::array<Step, 2>{step::Cordon{{MapWindow::node(1)}, false}, step::Drain{{MapWindow::node(3)}, true}}));
        QCOMPARE(fixture.marked(&ui::TileMarks::changed), "001");
        QCOMPARE(fixture.scene().cards()[0].facts.mid(0, 2), QStringList({"3 → 2 × medium", "1 removed"}));
        QCOMPARE(fixture.map().part(3).name, "ip-10-0-0-3.ec2.internal. removed");
        QCOMPARE(fixture.legend(), "100%|changed|removed|has a finding");
    }

    void selectsPoolsAndSeveralNodes() {
        MapWindow fixture;
        fixture.click(fixture.heading("gpu"));
        QCOMPARE(*fixture.fleet().selected<ui::PoolId>(), ui::PoolId{"gpu"});
        QCOMPARE(fixture.marked(&ui::TileMarks::dimmed), "1110");
        fixture.click(fixture.tile(2));
        QCOMPARE(fixture.lit(), "0100");
        fixture.click(fixture.tile(4), Qt::ShiftModifier);
        QCOMPARE(fixture.lit(), "0111");
        fixture.click(fixture.tile(3), Qt::ControlModifier);
        QCOMPARE(fixture.lit(), "0101");

        const QSignalSpy menus(&fixture.map(), &ui::FleetMapView::menuRequested);
        for (const auto& [digit, expected] : {std::pair{2, "0101"}, std::pair{3, "0010"}}) {
            const QPoint point = fixture.map().viewport()->mapFrom(&fixture.window(), fixture.tile(digit));
            QContextMenuEvent event(QContextMenuEvent::Mouse, point, point);
            QApplication::sendEvent(fixture.map().viewport(), &event);
            QCOMPARE(fixture.lit(), expected);
            delete QApplication::activePopupWidget();
        }
        QCOMPARE(menus.size(), 2);

        fixture.press(fixture.tile(1));
        QCOMPARE(fixture.lit(), "1000");
        fixture.moveTo(fixture.tile(2));
        fixture.drop();
        QCOMPARE(fixture.lit(), "1100");
        QVERIFY(fixture.map().picture().cues.band.isEmpty());
    }

    void theKeysReachEveryPart() {
        MapWindow fixture;
        fixture.trigger("focusMap");
        QVERIFY(fixture.map().hasFocus());
        const auto key = [&](Qt::Key which, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(&fixture.map(), which, modifiers);
            return fixture.map().part(fixture.map().focusedPart()).name;
        };
        QVERIFY(key(Qt::Key_Down).startsWith("general. 3 × medium"));
        QVERIFY(fixture.fleet().selected<ui::PoolId>());
        QVERIFY(key(Qt::Key_Down).startsWith("ip-10-0-0-1.ec2.internal. 3 pods, selected. CPU requested: 68%"));
        key(Qt::Key_Right, Qt::ShiftModifier);
        key(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE(fixture.lit(), "1100");
        key(Qt::Key_Space);
        QCOMPARE(fixture.lit(), "1101");
        key(Qt::Key_Escape);
        QCOMPARE(fixture.lit(), "0000");
        key(Qt::Key_Return);
        QVERIFY(!fixture.fleet().shown());
        QCOMPARE(fixture.document().node()->name(), MapWindow::node(4));
    }

    void aDraggedPodShowsEveryVerdictAndItsGhostWhereItRests() {
        MapWindow fixture;
        fixture.pickUp(*fixture.panel().groups, "cart");
        fixture.moveTo(fixture.tile(2));
        QCOMPARE(fixture.headings(), QStringList({"general|3 × medium|2 take it", "gpu|1 × large|1 takes it"}));
        QCOMPARE(fixture.scene().marksOf(0).verdict, Verdict::Kind::Infeasible);
        QTRY_VERIFY(fixture.find<ui::NodePeek>() && fixture.find<ui::NodePeek>()->isVisible());
        const ui::NodePeek& peek = *fixture.find<ui::NodePeek>();
        QCOMPARE(peek.picture().scene().node->name(), MapWindow::node(2));
        QVERIFY(fixture.window().rect().contains(peek.geometry()) && !peek.geometry().contains(fixture.tile(2)));
        fixture.drop();
        QVERIFY(!fixture.find<ui::NodePeek>() && !fixture.document().pod());
        QCOMPARE(fixture.lit(), "1100");
        QCOMPARE(fixture.marked(&ui::TileMarks::changed), "0100");
    }

    void aWorkloadDroppedOnAPoolLandsAsShown() {
        MapWindow fixture;
        fixture.pickUp(*fixture.panel().groups, "web");
        fixture.moveTo(fixture.heading("gpu"));
        QTRY_COMPARE(fixture.marked(&ui::TileMarks::replicas), "0002");
        QTest::keyClick(&fixture.window(), Qt::Key_Escape);
        fixture.drop();
        QVERIFY(!fixture.scene().showsLanding() && fixture.document().scenario().moments.empty());

        // A drop need not wait for its preview.
        fixture.pickUp(*fixture.panel().groups, "web");
        fixture.moveTo(fixture.heading("gpu"));
        fixture.drop();
        QCOMPARE(fixture.lit(), "0001");
        QCOMPARE(fixture.document().scenario().moments.at(0).event.kind, Event::Kind::WorkloadMoved);
    }

    void aDropThatCannotChangeAnythingSaysWhy() {
        MapWindow fixture;
        const QSignalSpy said(&fixture.document(), &ui::Document::announced);
        for (const auto& [name, cause] : {std::pair{"proxy", "belong to their nodes"}, std::pair{"train", "already"}}) {
            fixture.pickUp(*fixture.panel().groups, name);
            fixture.moveTo(fixture.heading("gpu"));
            fixture.drop();
            QVERIFY2(said.back().front().toString().contains(cause), qPrintable(said.back().front().toString()));
        }
        QVERIFY(fixture.document().scenario().moments.empty());
    }

    void aTemplateDroppedOnAPoolSaysHowManyWouldNotRun() {
        MapWindow fixture;
        fixture.pickUp(*fixture.panel().waiting, "api");
        const QPoint heading = fixture.heading("general");
        fixture.moveTo(heading);
        for (int notch = 0; notch < 12; ++notch) {
            QWheelEvent wheel({}, {}, {}, {0, 120}, Qt::LeftButton, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(fixture.map().viewport(), &wheel);
        }
        QCOMPARE(fixture.map().picture().cues.offer, "Drop here to deploy 40 replicas");
        QTRY_VERIFY(fixture.scene().showsLanding());
        const QString shown = fixture.marked(&ui::TileMarks::replicas);
        fixture.drop();
        const WorkloadId made = *fixture.fleet().selected<WorkloadId>();
        const Workload& workload = *fixture.fleet().now()->findWorkload(made);
        QCOMPARE(fixture.replicasOf(made), shown);
        QVERIFY(shown.endsWith('0') && workload.pods.size() == 40 && workload.running > 0 && workload.pending() > 0);

        const auto again = ui::landingOf({.census = fixture.fleet().now(),
                                          .pool = Symbol("general"),
                                          .model = makePod(made.name.str(), workload.pods.front().pod.spec),
                                          .replicas = 3});
        QCOMPARE(text::say(again->outlook.text), "0 of 3 would run, 3 would not");
        QCOMPARE(again->workload.name.str(), made.name.str() + "-2");
    }

    void copiesTheFleetOrItsMap() {
        MapWindow fixture;
        for (const auto& [focus, view] : {std::pair{"focusPods", "fleet"}, std::pair{"focusMap", "pools"}}) {
            fixture.trigger(focus);
            fixture.trigger("copyPicture");
            QCOMPARE(QApplication::clipboard()->image(),
                     ui::Figure(fixture.document(), {&ui::exportView(view)}).image());
        }
    }
};

NUMASCAPE_SUITE(FleetMapTest)

} // namespace numascape::test

#include "fleet_map_test.moc"
