#include "core/io/load.h"
#include "core/io/save.h"
#include "core/planning/changes/changes.h"
#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/panels/fleet_map/fleet_map_view.h"
#include "ui/panels/node/node_picture.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QSpinBox>

namespace numascape::test {
namespace {

/// By default on the built-in example, in which database-0 fits nowhere.
class EvictingWindow : public WindowFixture {
public:
    EvictingWindow() { trigger("example:preemption"); }
    explicit EvictingWindow(const QString& file) : WindowFixture({file}) {}

    /// Clicks a button of the question that comes, and gives what that said.
    QString answer(const QString& button) {
        if (!QTest::qWaitFor([this] { return find<QMessageBox>() && find<QMessageBox>()->isVisible(); }))
            return {};
        QString said = find<QMessageBox>()->text();
        const QList<QAbstractButton*> buttons = find<QMessageBox>()->buttons();
        for (QAbstractButton* candidate : buttons)
            if (candidate->text().remove(u'&') == button)
                candidate->click();
        window().activateWindow();
        return QTest::qWaitFor([this] { return !find<QMessageBox>(); }) ? said : QString();
    }
    QString homeOf(const std::string& name) {
        const Cluster& cluster = *document().cluster();
        const auto found = cluster.findPod(Symbol("default/" + name));
        return !found ? "absent" : found->node ? text::say(cluster.nodes[*found->node]->name()) : "pending";
    }
};

} // namespace

class EvictingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleOpensOnAnEvictionInVain() {
        EvictingWindow fixture;
        using enum Verdict::Kind;
        std::vector<Verdict::Kind> kinds;
        for (const Verdict& verdict : fixture.document().judgement()->verdicts)
            kinds.push_back(verdict.kind);
        QCOMPARE(kinds, (std::vector{EvictsInVain, Evicts, Infeasible, Evicts}));
        const QString why = SheetProbe(fixture, "why").words();
        QVERIFY(why.contains("would evict 2 pods from node-01, and still be refused"));
        QVERIFY(why.contains("a lower priority (10 against 100)"));
        QVERIFY(why.contains("evicting on node-02 would work"));

        const ui::NodePicture picture(fixture.document(), ui::NodePicture::Use::Screen);
        QVERIFY(picture.scene().isVictim(Symbol("default/batch-0")) &&
                !picture.scene().isVictim(Symbol("default/api-0")));
        QCOMPARE(picture.scene().numa.at(0).freeAfter, 12);
        QVERIFY(picture.scene().claimedCpus.empty());

        fixture.document().selectNode(Symbol("node-04"));
        QTRY_VERIFY(SheetProbe(fixture, "why").words().contains("breaks the disruption budget"));
    }

    void aDropAsksFirstAndIsOneUndoStepThatIsSaved() {
        EvictingWindow fixture;
        ui::Document& document = fixture.document();
        const ClusterPtr before = document.cluster();
        fixture.dragOver("database-0", "node-02");
        const NodePtr previewed = document.preview()->after;
        fixture.drop();
        QVERIFY(fixture.answer("Cancel").contains("reports-0"));
        QCOMPARE(document.cluster(), before);

        fixture.trigger("placeHere");
        QVERIFY(fixture.answer("Evict and place").contains("The scheduler itself would evict on node-01"));
        QTRY_COMPARE(fixture.homeOf("database-0"), "node-02");
        QCOMPARE(fixture.homeOf("reports-0"), "pending");
        QVERIFY(document.node()->agent->save() == previewed->agent->save());

        Progress progress;
        Scenario opened = io::load(std::array{io::Source{"saved", io::toYaml(document.scenario())}}, progress).scenario;
        replay(opened, 0);
        QCOMPARE(text::say(describe(opened.moments.back().event)), "Evict 1 pod from node-02 for database-0");
        fixture.trigger("undo");
        QCOMPARE(document.cluster(), before);
    }

    void evictingInVainCostsTheVictimsAndPlacesNothing() {
        EvictingWindow fixture;
        fixture.trigger("placeBySchedule");
        QVERIFY(fixture.answer("Evict anyway").contains("would still be refused"));
        QTRY_COMPARE(fixture.homeOf("batch-0"), "pending");
        QCOMPARE(fixture.homeOf("database-0"), "pending");
        QCOMPARE(fixture.document().preview()->kind, Verdict::Kind::Refused);
    }

    void bindingAnywayEvictsNobody() {
        EvictingWindow fixture;
        const ClusterPtr before = fixture.document().cluster();
        fixture.document().selectNode(Symbol("node-02"));
        fixture.trigger("bindAnyway");
        QCOMPARE(fixture.document().cluster(), before);
        QVERIFY(!fixture.find<QMessageBox>());
    }

    void placingAllAsksToo() {
        EvictingWindow fixture;
        const ClusterPtr before = fixture.document().cluster();
        fixture.trigger("placeAll");
        QVERIFY(fixture.answer("Place only what fits").contains("Evict 2 pods"));
        QCOMPARE(fixture.document().cluster(), before);
    }

    void aWorkloadThatIsDroppedOnAPoolAsksToo() {
        EvictingWindow fixture("tests/data/fleet/full-pool.yaml");
        ui::Document& document = fixture.document();
        const ClusterPtr before = document.cluster();
        document.fleet().setShown(true);
        document.fleet().select(WorkloadId{Symbol("default"), Symbol("database"), Symbol("StatefulSet")});
        QTRY_VERIFY(fixture.find<ui::FleetMapView>()->isVisible());
        ui::FleetMapView& map = *fixture.find<ui::FleetMapView>();
        ui::WorkloadTree& waiting = *fixture.find<ui::WorkloadsPanel>()->waiting;
        const auto rows = [&] {
            return waiting.rows().match(waiting.rows().index(0, 0), Qt::DisplayRole, "database", 1, Qt::MatchRecursive);
        };
        QTRY_VERIFY(!rows().isEmpty());
        QCoreApplication::processEvents(); // for the panels to take their places
        const QPoint row = waiting.viewport()->mapTo(&fixture.window(), waiting.visualRect(rows().front()).center());
        fixture.moveTo(row);
        QTest::mousePress(fixture.window().windowHandle(), Qt::LeftButton, {}, row);
        fixture.moveTo(row + QPoint(20, 0));
        QVERIFY(fixture.find<ui::PodDrag>()->active());
        fixture.moveTo(fixture.pointOf(map, map.picture().scene.cards().front().title + ". "));
        QTRY_VERIFY(map.picture().scene.showsLanding());
        fixture.drop();
        QVERIFY(fixture.answer("Evict and place").contains("by evicting 2 pods"));
        QTRY_COMPARE(document.scenario().moments.back().event.kind, Event::Kind::PreemptedForMany);
        fixture.trigger("undo");
        QCOMPARE(document.cluster(), before);
    }

    void theInspectorOffersToEvictForWaitingReplicas() {
        EvictingWindow fixture;
        fixture.document().fleet().setShown(true);
        fixture.document().fleet().select(WorkloadId{Symbol("default"), Symbol("database"), Symbol("StatefulSet")});
        auto* link = fixture.window().findChild<QAbstractButton*>("evictForReplicas");
        QTRY_VERIFY(link->isVisible());
        link->click();
        QVERIFY(fixture.answer("Evict and place").contains("Then 0 of 1 would run"));
        QTRY_COMPARE(fixture.document().scenario().moments.back().event.count, 2);
    }

    void theFormSetsThePriority() {
        EvictingWindow fixture;
        fixture.trigger("editPod");
        QTRY_VERIFY(fixture.find<ui::ChangeDialog>());
        ui::ChangeDialog& form = *fixture.find<ui::ChangeDialog>();
        QCOMPARE(form.findChild<QSpinBox*>("priority")->value(), 1000);
        form.findChild<QSpinBox*>("priority")->setValue(50);
        QTRY_VERIFY(form.ready());
        form.accept();
        // It no longer outranks reports-0.
        QTRY_COMPARE(fixture.document().judgement()->verdicts[1].kind, Verdict::Kind::Infeasible);
    }
};

NUMASCAPE_SUITE(EvictingTest)

} // namespace numascape::test

#include "evicting_test.moc"
