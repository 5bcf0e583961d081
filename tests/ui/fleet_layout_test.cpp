#include "core/planning/capacity.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/document/opening.h"
#include "ui/commands/files/examples.h"
#include "ui/panels/fleet_map/fleet_map_view.h"
#include "ui/panels/pods/pod_list.h"
#include "ui/panels/tables/cluster_tables.h"
#include "ui/panels/tables/table_panel.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"
#include "ui/tools/plan/plan_panel.h"
#include "ui/window/finder.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace numascape::test {

/// The window on a small dump, once its rows have arrived.
class FleetWindow : public WindowFixture {
public:
    FleetWindow() : WindowFixture({"tests/data/fleet/teams.yaml"}) {
        QTRY_VERIFY(groups().rows().rowCount() > 0 && waiting().rows().rowCount() > 0);
    }

    ui::Fleet& fleet() { return document().fleet(); }
    ui::WorkloadTree& groups() { return *find<ui::WorkloadsPanel>()->groups; }
    ui::WorkloadTree& waiting() { return *find<ui::WorkloadsPanel>()->waiting; }

    static QModelIndex row(const ui::WorkloadTree& tree, const QString& name) {
        return tree.rows().match(tree.rows().index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
    }
    QPoint placeOf(ui::WorkloadTree& tree, const QString& name) {
        QCoreApplication::processEvents();
        tree.scrollTo(row(tree, name));
        return tree.viewport()->mapTo(&window(), tree.visualRect(row(tree, name)).center());
    }
    void click(ui::WorkloadTree& tree, const QString& name) {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, placeOf(tree, name));
    }
    void pick(const QString& link, const QString& choice) {
        QMenu* menu = window().findChild<QToolButton*>(link)->menu();
        Q_EMIT menu->aboutToShow();
        const QList<QAction*> choices = menu->actions();
        const auto found = std::ranges::find(choices, choice, &QAction::text);
        QVERIFY(found != choices.end());
        (*found)->trigger();
    }

    /// The top rows, each as "name pods amount".
    QStringList topRows() {
        QStringList rows;
        const ui::WorkloadModel& model = groups().rows();
        for (int top = 0; top < model.rowCount(); ++top)
            rows << model.index(top, 0).data().toString() + ' ' + model.index(top, 1).data().toString() + ' ' +
                        model.index(top, 2).data().toString();
        return rows;
    }
    /// A digit for each node.
    QString lit() {
        QString digits;
        for (const bool on : fleet().litNodes())
            digits += on ? '1' : '0';
        return digits;
    }
    QString total(int card) {
        return window().findChild<QWidget*>("totals")->findChildren<QFrame*>()[card]->accessibleName();
    }
};

class FleetLayoutTest : public QObject {
    Q_OBJECT

    static Cluster clusterOfNames(std::vector<std::string> names) {
        std::ranges::sort(names);
        Cluster cluster;
        for (const std::string& name : names)
            cluster.nodes.push_back(std::make_shared<Node>(Node{std::make_shared<NodeSpec>(NodeSpec{Symbol(name)})}));
        return cluster;
    }
    static QString shortened(std::vector<std::string> names) {
        const Cluster cluster = clusterOfNames(std::move(names));
        QStringList shown;
        for (const NodePtr& node : cluster.nodes)
            shown << QString::fromStdString(text::shortNodeName(cluster, node->name()));
        return shown.join(' ');
    }

private Q_SLOTS:
    void aDumpOpensOnTheFleetWithNothingSelectedAndAnExampleOnANode() {
        FleetWindow fixture;
        QVERIFY(fixture.groups().isVisible() && !fixture.find<ui::PodList>()->isVisible());
        QVERIFY(!fixture.document().pod() && fixture.fleet().litNodes().empty());
        QVERIFY(fixture.action("showFleet")->isChecked());

        fixture.trigger("planCheck");
        QVERIFY(fixture.find<ui::PlanPanel>()->isVisible() && fixture.groups().isVisible());
        fixture.trigger("showNode");
        QVERIFY(!fixture.groups().isVisible() && fixture.find<ui::PodList>()->isVisible());
        fixture.trigger("showFleet");
        ui::openExample(fixture.document(), ui::examples().front());
        QVERIFY(fixture.action("showNode")->isChecked() && fixture.find<ui::PodList>()->isVisible());
        fixture.trigger("showFleet");
        fixture.trigger("lesson:qos");
        QVERIFY(fixture.action("showLearn")->isChecked() && !fixture.groups().isVisible());
    }

    void findsTheTeamThatAsksForMostCpu() {
        FleetWindow fixture;
        const QAbstractItemModelTester tester(fixture.groups().model());
        QCOMPARE(fixture.topRows(),
                 QStringList({"search 2 6", "shop 2 4", "basket 1 3", "kube-system 1 0.5", "ml 2 0"}));
        fixture.pick("workloadGrouping", "by team");
        QTRY_COMPARE(fixture.topRows().front(), "retail 3 7");
        fixture.click(fixture.groups(), "retail");
        QCOMPARE(fixture.lit(), "1100");
        fixture.click(fixture.groups(), "cart");
        QCOMPARE(fixture.lit(), "1000");

        fixture.pick("workloadMeasure", "Memory");
        QTRY_VERIFY(fixture.topRows().front().startsWith("discovery 2 32"));
        QCOMPARE(fixture.groups().selectionModel()->selectedRows().value(0).data(), "cart");
        QTest::mouseClick(fixture.groups().header()->viewport(), Qt::LeftButton, {}, {20, 5});
        QTRY_VERIFY(fixture.topRows()[1].startsWith("research"));

        fixture.pick("workloadGrouping", "by pool");
        QTRY_COMPARE(fixture.topRows().size(), 2);
        fixture.click(fixture.groups(), "gpu");
        QCOMPARE(fixture.lit(), "0001");
        QTest::keyClick(&fixture.groups(), Qt::Key_Escape);
        QCOMPARE(fixture.lit(), "");
    }

    void aDraggedWorkloadGainsAPodAndEveryTotalShowsBeforeAndAfter() {
        FleetWindow fixture;
        QCOMPARE(fixture.total(0), "CPU. 40 allocatable. 33% requested · 13.5");
        fixture.moveTo(fixture.placeOf(fixture.groups(), "web"));
        QTest::mousePress(fixture.window().windowHandle(), Qt::LeftButton, {},
                          fixture.placeOf(fixture.groups(), "web"));
        fixture.moveTo(fixture.placeOf(fixture.groups(), "web") + QPoint(30, 0));
        fixture.moveTo(fixture.pointOf(*fixture.find<ui::FleetMapView>(), "ip-10-0-0-3."));
        fixture.drop();
        QTRY_VERIFY(fixture.topRows().contains("shop 2 → 3 6"));
        QCOMPARE(fixture.lit(), "1110");
        QCOMPARE(fixture.total(0), "CPU. 40 allocatable. 33% → 38% requested · 13.5 → 15.5");
        QVERIFY(fixture.total(3).startsWith("Pods. 6 → 7 running. 2 pending"));
        fixture.trigger("undo");
        QTRY_VERIFY(fixture.topRows().contains("shop 2 4"));
        QCOMPARE(fixture.lit(), "1100");
        QCOMPARE(fixture.fleet().now(), fixture.fleet().baseline());
    }

    void whatDoesNotRunHasItsCauseAndLeadsToTheNodeLayout() {
        FleetWindow fixture;
        const QAbstractItemModelTester tester(fixture.waiting().model());
        const auto spoken = [&](const QString& name) {
            return FleetWindow::row(fixture.waiting(), name).data(Qt::AccessibleTextRole).toString();
        };
        QCOMPARE(spoken("train"), "train, not enough GPU on its 1 node, Pods: 2");
        QCOMPARE(spoken("pricing"), "pricing, TopologyAffinityError, Pods: 1");
        fixture.click(fixture.waiting(), "pricing");
        QCOMPARE(fixture.lit(), "0100");
        QTest::mouseDClick(fixture.window().windowHandle(), Qt::LeftButton, {},
                           fixture.placeOf(fixture.waiting(), "pricing"));
        QVERIFY(!fixture.fleet().shown());
        QCOMPARE(fixture.document().node()->name().str(), "ip-10-0-0-2.ec2.internal");
        QCOMPARE(fixture.find<ui::PodList>()->selectionModel()->selectedIndexes().value(0).data(), "pricing-…z2b4c");
    }

    void aFindingAndADoubleClickedTileLeadToTheirNode() {
        FleetWindow fixture;
        auto& list = *fixture.window().findChild<QListWidget*>("findings");
        QTRY_VERIFY(list.count() > 1);
        QCOMPARE(fixture.fleet().nodesWithFindings(), ui::NodeNames{Symbol("ip-10-0-0-2.ec2.internal")});
        QCoreApplication::processEvents();
        QTest::mouseClick(fixture.window().windowHandle(), Qt::LeftButton, {},
                          fixture.pointOf(list, "Refused by the kubelet, pricing · ip-10-0-0-2"));
        QVERIFY(!fixture.fleet().shown());
        QCOMPARE(fixture.document().pod()->key.str(), "shop/pricing-7d9f8b6c5-z2b4c");

        fixture.trigger("showFleet");
        QCoreApplication::processEvents();
        QTest::mouseDClick(fixture.window().windowHandle(), Qt::LeftButton, {},
                           fixture.pointOf(*fixture.find<ui::FleetMapView>(), "ip-10-0-0-4."));
        QVERIFY(!fixture.fleet().shown());
        QCOMPARE(fixture.document().node()->name().str(), "ip-10-0-0-4.ec2.internal");
    }

    void findSelectsWorkloadsPoolsAndNamespaces() {
        FleetWindow fixture;
        const auto litBy = [&](const QString& typed) {
            QTest::keyClicks(fixture.find<ui::Finder>(), typed);
            QTest::keyClick(fixture.find<ui::Finder>(), Qt::Key_Return);
            return fixture.lit();
        };
        QCOMPARE(litBy("Gener"), "1110");
        QCOMPARE(litBy("search"), "0011");
        fixture.trigger("showNode");
        QCOMPARE(litBy("web"), "1100");
        QVERIFY(fixture.fleet().shown());
        QCOMPARE(fixture.groups().selectionModel()->selectedRows().value(0).data(), "web");
    }

    void thePartsOfTheCapacityAddUp() {
        FleetWindow fixture;
        const auto& view = *fixture.window().findChild<ui::PictureView*>("capacity");
        const auto parts = [&view] {
            QStringList names;
            for (int index = 0; index < view.partCount(); ++index)
                names << view.part(index).name;
            return names.join(", ");
        };
        QTRY_COMPARE(parts(), "Workloads: 13, DaemonSets: 0.5, Reserved: 4, Stranded by memory: 6, Free: 20.5");
        fixture.pick("capacityMeasure", "GPU");
        QCOMPARE(parts(), "Workloads: 0, Free: 2");

        const QByteArray asking = "containers: [{name: a, image: a, resources: {limits: {nvidia.com/gpu: ";
        fixture.document().open(
            loadBytes(
                "--- {kind: Node, metadata: {name: n}, status: {allocatable: {cpu: 8, nvidia.com/gpu: 8, pods: 9}}}\n"
                "--- {kind: Pod, metadata: {name: a}, spec: {nodeName: n, " +
                asking +
                "3}}}]}}\n"
                "--- {kind: Pod, metadata: {name: b}, spec: {" +
                asking + "8}}}]}}\n")
                .scenario,
            {}, {});
        QCOMPARE(capacityUseOf(*fixture.document().cluster()).stranded.byWaitingPods.gpus, 5);

        Amounts byNuma;
        for (const ui::Example& example : NON_EMPTY(ui::examples())) {
            ui::openExample(fixture.document(), example);
            const CapacityUse use = capacityUseOf(*fixture.document().cluster());
            Amounts sum = use.stranded.total();
            for (const Amounts& part :
                 {use.requested, use.daemons, use.reserved, use.cordoned, use.departing, use.free})
                sum += part;
            QCOMPARE(sum, use.capacity);
            byNuma += use.stranded.byNuma;
        }
        QVERIFY(byNuma != Amounts());
    }

    void theTablesNamePoolZoneTypeOwnerAndLabels() {
        FleetWindow fixture;
        ui::TableModel model;
        const auto rowOf = [&model](ui::TableSource source, int row) {
            model.setTable(ui::SortedTable::of(std::move(source), {}));
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells << model.index(row, column).data().toString();
            return cells.join('|');
        };
        const QString pod = rowOf(ui::podTable(fixture.fleet().now(), {.namespaceName = Symbol("basket")}), 0);
        QVERIFY2(pod.startsWith("cart-…c4d5f|basket|ip-10-0-0-1|"), qPrintable(pod));
        QVERIFY2(pod.endsWith("|Deployment/cart|general|a|medium|pod-template-hash=7d9f8b6c5, team=retail"),
                 qPrintable(pod));
        QVERIFY(
            model.table().asCsv(std::array{0}, u',').contains("cart-7d9f8b6c5-c4d5f,basket,ip-10-0-0-1.ec2.internal"));
        QVERIFY(rowOf(ui::nodeTable(fixture.fleet().now(), {}), 3).contains("|gpu|a|large|"));
    }

    void longNamesGiveWayToNumbers() {
        ui::TablePanel panel("long");
        panel.resize(500, 200);
        panel.show();
        const std::string name(70, 'n');
        panel.setTable({.header = {name, name, std::string("CPU")}, .rows = {{{name, name, 12}}}});
        QVERIFY(panel.view().columnViewportPosition(2) + panel.view().columnWidth(2) <= 500);
    }

    void namesKeepThePartThatDiffers() {
        QCOMPARE(shortened({"ip-10-0-1-5.ec2.internal", "ip-10-0-1-57.ec2.internal"}), "ip-10-0-1-5 ip-10-0-1-57");
        QCOMPARE(shortened({"w1.east", "w1.west", "w2", "w2.east", "10.0.0.1"}), "10.0.0.1 w1.east w1.west w2 w2.east");
        QCOMPARE(shortened({"gke-production-main-1a2b-x9z1", "gke-production-spot-3c4d-q7r2", "bastion"}),
                 "bastion …main-1a2b-x9z1 …spot-3c4d-q7r2");
        QCOMPARE(shortened({"east-big-worker-node-1", "east-big-worker-node-2", "west-big-worker-node-1",
                            "west-big-worker-node-2"}),
                 "east-big-worker-node-1 east-big-worker-node-2 west-big-worker-node-1 west-big-worker-node-2");
        const Phrase sentence = listOf({Symbol("w1.east"), Symbol("w1.eas"), Symbol("shop/web-7d9f8b6c5-x2k4q")});
        QCOMPARE(text::say(text::withShortNames(sentence, clusterOfNames({"w1.east"}))), "w1, w1.eas, shop/web-…x2k4q");
        QCOMPARE(text::shortPodName("web-7d9f8b6c5-151"), "web-…151");
        const Report report{.headline = {sentence}, .tables = {{.rows = {{{std::string("w1.east")}}}}}};
        const Report brief = text::withShortNames(report, clusterOfNames({"w1.east"}));
        QCOMPARE(text::say(brief.headline.text), "w1, w1.eas, shop/web-…x2k4q");
        QCOMPARE(text::say(brief.tables[0].rows[0].cells[0]), "w1");
        QCOMPARE(text::shortPodName("backup-29123456-x2k4q"), "backup-…x2k4q");
        for (const char* kept : {"kafka-0", "aws-node-cd6f4", "my-database-proxy", "-x2k4q"})
            QCOMPARE(text::shortPodName(kept), kept);
    }
};

NUMASCAPE_SUITE(FleetLayoutTest)

} // namespace numascape::test

#include "fleet_layout_test.moc"
