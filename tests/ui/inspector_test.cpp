#include "core/planning/changes/shortfall.h"
#include "core/planning/lookup.h"
#include "tests/support/suite.h"
#include "tests/ui/changing_window.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/panels/inspector/count_slider.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/panels/tables/table_panel.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>

namespace numascape::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static QPoint pointAt(ChangingWindow& user, const QSlider& slider, int count) {
        return slider.mapTo(&user.window(), QPoint(qRound(8.5 + (slider.width() - 17.0) * count / slider.maximum()),
                                                   slider.height() / 2));
    }
    static QString cordoned(ChangingWindow& user) {
        QStringList names;
        for (const NodePtr& node : user.document().cluster()->nodes)
            if (node->spec->unschedulable)
                names << node->name().str().c_str();
        return names.join(' ');
    }

private Q_SLOTS:
    void aSweepIsOneChangeAndOneUndoStepThatTheClusterFollows() {
        ChangingWindow user;
        user.clickWorkload("shop", "checkout-api");
        QTRY_COMPARE(user.verdict(), "4 of 4 run. There is room for 13 more.");
        auto& slider = user.shown<QSlider>("replicasSlider");
        QCOMPARE(slider.accessibleDescription(), "17 fit");

        user.moveTo(pointAt(user, slider, 4));
        QTest::mousePress(user.window().windowHandle(), Qt::LeftButton, {}, pointAt(user, slider, 4));
        user.moveTo(pointAt(user, slider, 10));
        QTRY_COMPARE(user.changes(), QStringList{"Scale checkout-api, 4 → 10: 6 more run"});
        for (const int count : {2, 30, 20})
            user.moveTo(pointAt(user, slider, count));
        user.drop();
        QTRY_COMPARE(user.changes(), QStringList{"Scale checkout-api, 4 → 20: 13 more run, 3 pending"});
        QCOMPARE(user.verdict(), "17 of 20 would run. No node that it may use has enough CPU left: it asks for 1.");
        QCOMPARE(user.document().undoStack().count(), 1);
        QCOMPARE(user.document().undoStack().undoText(), "Scale checkout-api, 4 → 20");

        user.clickIn(user.window(), pointAt(user, slider, 4));
        QTRY_COMPARE(user.changes(), QStringList());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.shown<QSpinBox>("replicas").value(), 20);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.document().cluster(), user.document().scenario().start);
    }

    void aSweepBackToItsStartLeavesNothing() {
        ChangingWindow user;
        user.clickWorkload("shop", "checkout-api");
        user.press(Qt::Key_F8);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(user.changes().size(), 1);
        user.press(Qt::Key_Left);
        QTRY_COMPARE(user.changes().size(), 0);
        QCOMPARE(user.document().undoStack().count(), 0);
    }

    void theLinkAddsTheFewestNodesOnWhichAllRun() {
        ChangingWindow user;
        user.clickWorkload("shop", "checkout-api");
        user.type("replicas", "200");
        user.press(Qt::Key_Return);
        QCOMPARE(user.shown<QAbstractButton>("addNeededNodes").text(), "Add 61 nodes");
        user.click("addNeededNodes");
        QTRY_COMPARE(user.changes().value(1), "Grow general, 6 → 67 nodes: 183 more run");
        QTRY_COMPARE(user.verdict(), "200 of 200 would run. There is no room for another.");
        user.click("showOne");
        QVERIFY(!user.fleet().shown() && user.document().nodeOfPod() == user.document().node());
    }

    void noNodesAreOfferedWhereTheyWouldNotHelp() {
        ChangingWindow user;
        const WorkloadId basket{Symbol("shop"), Symbol("basket"), Symbol("Deployment")};
        QVERIFY(user.document().perform(
            std::array<Step, 1>{step::Resize{basket, "", {{resource::cpu, Quantity::fromUnits(5)}}}}));
        Progress progress;
        QVERIFY(!whyReplicasWait(*user.document().cluster(), basket).empty());
        QVERIFY(!growthFor(*user.document().cluster(), basket, progress));
    }

    void theQosClassFollowsRequestsAndLimits() {
        ChangingWindow user;
        user.clickWorkload("shop", "checkout-api");
        const auto& result = user.shown<QLabel>("qosResult");
        QCOMPARE(result.text(), "QoS class: Burstable");
        user.type("limits.cpu", "500m");
        QVERIFY2(result.text().contains("above its limit"), qPrintable(result.text()));
        user.press(Qt::Key_Return);
        user.type("requests.cpu", "0.5");
        user.type("limits.memory", "1Gi");
        QCOMPARE(result.text(), "QoS class: Burstable → Guaranteed");
        QCOMPARE(user.changes(), QStringList());
        user.click("applyResize");
        QTRY_COMPARE(result.text(), "QoS class: Guaranteed");
        QTRY_COMPARE(user.verdict(), "4 of 4 would run. There is room for 36 more.");

        user.type("requests.memory", "512Mi");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(result.text(), "QoS class: Burstable");
        QCOMPARE(user.changes().size(), 1);
        QCOMPARE(user.fleet().now()->findWorkload(*user.fleet().selected<WorkloadId>())->requested.get(resource::cpu),
                 2000);
    }

    void thePodFormCountsTheWorkloadsReplicas() {
        ChangingWindow user;
        user.selectPod("shop/checkout-api-7d9f8b6c5-x2k4b");
        user.press(Qt::Key_F2);
        QCOMPARE(user.shown<ui::ChangeDialog>({}).findChild<QSpinBox*>("replicas")->value(), 4);
        user.type("replicas", "9");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.changes(), QStringList{"Scale checkout-api, 4 → 9: 5 more run"});
    }

    void aPoolTakesAnotherTypeAndSizeInOneChange() {
        ChangingWindow user;
        user.clickOnMap("memory");
        user.type("type", "no-such-type");
        user.press(Qt::Key_Return);
        user.type("type", "r7i.2xlarge");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.changes(), QStringList{"Switch memory to r7i.2xlarge: every pod stays where it is"});
        user.type("poolNodes", "3");
        user.press(Qt::Key_Return);
        QTRY_VERIFY(user.changes().join("|").startsWith("Switch memory to r7i.2xlarge, 2 → 3 nodes"));
        const Pool pool = requirePool(*user.document().cluster(), Symbol("memory"));
        QCOMPARE(pool.nodeTemplate.statedAmounts().get(resource::cpu), 8000);
        QCOMPARE(pool.nodeTemplate.taints.size(), 1);

        user.click("pinThisPool");
        QTRY_COMPARE(user.changes().size(), 2);
        QVERIFY(!user.window().findChild<QWidget*>("pinThisPool")->isVisible());
    }

    void severalNodesAreCordonedEditedAndRemovedTogether() {
        ChangingWindow user;
        QVERIFY(!user.action("drain")->isEnabled() && !user.action("removeNode")->isEnabled());
        user.clickOnMap("g1");
        user.clickOnMap("g2", Qt::ControlModifier);
        user.press(Qt::Key_K, Qt::ControlModifier);
        QTRY_COMPARE(cordoned(user), "g1 g2");
        user.click("uncordonButton");
        QTRY_COMPARE(cordoned(user), "");

        user.click("editNodes");
        user.type("taints", "spot=yes:NoSchedule");
        QTRY_VERIFY(user.shown<ui::ChangeDialog>({}).ready());
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.changes().size(), 3);
        for (const char* name : {"g1", "g2", "g3"})
            QCOMPARE(user.document().cluster()->findNode(Symbol(name))->spec->taints.empty(), name == QString("g3"));

        user.press(Qt::Key_Delete, Qt::ShiftModifier);
        QTRY_COMPARE(user.changes().value(3), "Remove 2 nodes: 2 pods move");
        QVERIFY(!user.find<ui::Inspector>()->inspecting());
    }

    void aSettingForSeveralNodesLeavesEachItsHardware() {
        ChangingWindow user;
        const MachinePtr before = user.document().cluster()->findNode(Symbol("m1"))->spec->machine;
        user.clickOnMap("g1");
        user.clickOnMap("m1", Qt::ControlModifier);
        user.press(Qt::Key_F4);
        auto& form = user.shown<ui::ChangeDialog>({});
        auto* policy = form.findChild<QComboBox*>("topologyManagerPolicy");
        policy->setCurrentIndex(policy->findData("restricted"));
        QTRY_VERIFY(form.ready());
        form.accept();
        const MachinePtr after = user.document().cluster()->findNode(Symbol("m1"))->spec->machine;
        QVERIFY(after->topology == before->topology && after->settings != before->settings);
    }

    void rowsOfTheNodeTableAreDrainedTogether() {
        ChangingWindow user;
        user.trigger("page:nodes");
        QTableView& table = user.shown<ui::TablePanel>("nodes").view();
        QTRY_COMPARE(table.model()->rowCount(), 8);
        user.clickIn(*table.viewport(), table.visualRect(table.model()->index(1, 0)).center());
        user.clickIn(*table.viewport(), table.visualRect(table.model()->index(3, 0)).center(), Qt::ShiftModifier);
        QVERIFY(table.actions().contains(user.action("drain")));
        QCOMPARE(user.action("drain")->iconText(), "Drain 3 nodes");
        user.press(Qt::Key_J, Qt::ControlModifier);
        QTRY_COMPARE(cordoned(user), "g2 g3 g4");
    }

    void aGroupLeadsToItsLargestWorkload() {
        ChangingWindow user;
        user.clickWorkload("shop", {});
        QTRY_COMPARE(user.verdict(), "5 of 5 run. The pods of 2 workloads.");
        for (QAbstractButton* row : user.shown("groupPage").findChildren<QAbstractButton*>())
            if (row->accessibleName() == "checkout-api: 4")
                QTest::mouseClick(row, Qt::LeftButton);
        QCOMPARE(user.shown<QSpinBox>("replicas").value(), 4);
        user.click("deselect");
        QVERIFY(!user.find<ui::Inspector>()->inspecting() && user.shown("capacity").isVisible());
    }

    void aPreviewLeavesTheEditedFieldInSight() {
        ChangingWindow user;
        user.clickOnMap("g1");
        user.press(Qt::Key_F4);
        auto& form = user.shown<ui::ChangeDialog>({});
        auto& field = user.shown<QComboBox>("agent");
        field.setFocus();
        for (const int height : {420, 330}) {
            form.resize(form.width(), height);
            QTRY_COMPARE(field.visibleRegion().boundingRect().height(), field.height());
        }
        form.findChild<QListWidget*>()->show();
        QTest::qWait(10);
        QTRY_COMPARE(field.visibleRegion().boundingRect().height(), field.height());
    }
};

NUMASCAPE_SUITE(InspectorTest)

} // namespace numascape::test

#include "inspector_test.moc"
