#include "core/model/input_error.h"
#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/node_pools.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace numascape::test {

class FormsTest : public QObject {
    Q_OBJECT

    static ui::ChangeDialog& openForm(WindowFixture& fixture, const char* command) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        fixture.trigger(command);
        return *fixture.find<ui::ChangeDialog>();
    }
    static void choose(QWidget& form, const char* field, const char* value) {
        auto* box = form.findChild<QComboBox*>(field);
        QVERIFY2(box && box->findData(value) >= 0, value);
        box->setCurrentIndex(box->findData(value));
    }
    static void type(QWidget& form, const char* field, const char* text) {
        auto* line = form.findChild<QLineEdit*>(field);
        line->clear();
        QTest::keyClicks(line, text);
    }
    static void apply(ui::ChangeDialog& form) {
        QTRY_VERIFY(form.ready());
        form.accept();
    }

private Q_SLOTS:
    void makesReplicasThatStayGuaranteed() {
        WindowFixture fixture;
        const std::size_t waiting = fixture.document().cluster()->pending->size();
        ui::ChangeDialog& form = openForm(fixture, "newPod");
        type(form, "name", "solver-1");
        type(form, "cpu", "4");
        type(form, "nvidia.com/gpu", "1");
        form.findChild<QSpinBox*>("replicas")->setValue(3);
        apply(form);
        QCOMPARE(fixture.document().cluster()->pending->size(), waiting + 3);
        const Pod last = fixture.document().cluster()->pending->back();
        QCOMPARE(last.key.str(), "default/solver-3");
        QCOMPARE(last.spec->qos, QosClass::Guaranteed);
        QCOMPARE(last.spec->request.get(resource::cpu), 4000);
        QCOMPARE(last.spec->containers[0].limits.get(Symbol("nvidia.com/gpu")).units(), 1);
    }

    void aFormStartsInItsFirstFieldAndEnterAppliesIt() {
        WindowFixture fixture;
        ui::ChangeDialog& form = openForm(fixture, "newPod");
        QVERIFY(QTest::qWaitForWindowActive(&form));
        QCOMPARE(form.focusWidget()->objectName(), "name");
        QTest::keyClicks(form.focusWidget(), "typed");
        for (QPushButton* button : form.findChildren<QPushButton*>())
            button->setFocus(); // passing over the buttons must not cost the form its default
        form.findChild<QLineEdit*>("cpu")->setFocus();
        QTest::keyClick(form.focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(fixture.document().pod()->key.str(), "default/typed");
    }

    void everyExampleRunsAReadyProfile() {
        for (const QFileInfo& example : NON_EMPTY(QDir("resources/examples").entryInfoList(QDir::Files))) {
            WindowFixture fixture({example.filePath()});
            for (const QComboBox* chooser : NON_EMPTY(fixture.window().findChildren<QComboBox*>()))
                QVERIFY2(chooser->currentText() != "Own profile…", qPrintable(example.fileName()));
        }
    }

    void aMistypedAmountCannotBeApplied() {
        WindowFixture fixture;
        ui::ChangeDialog& form = openForm(fixture, "newPod");
        type(form, "memory", "4GB");
        form.accept();
        QVERIFY(form.isVisible());
        QCOMPARE(fixture.document().undoStack().count(), 0);
    }

    void aReclaimedPodAsksUnderKatalystsNames() {
        WindowFixture fixture;
        ui::ChangeDialog& form = openForm(fixture, "newPod");
        QVERIFY(!form.findChild<QWidget*>("suppression_tolerance_rate")->isVisible());
        choose(form, "qos_level", "reclaimed_cores");
        QVERIFY(form.findChild<QWidget*>("suppression_tolerance_rate")->isVisible());
        type(form, "cpu", "1.5");
        apply(form);
        const Resources request = fixture.document().pod()->spec->request;
        QCOMPARE(request.get(resource::reclaimedMillicpu), 1500);
        QCOMPARE(request.get(resource::reclaimedMemory), 16 * gibibyte);
        QVERIFY(!request.contains(resource::cpu));
    }

    void aRunningPodsLevelChangesInPlace() {
        WindowFixture fixture;
        fixture.selectPod("default/shop-0");
        ui::ChangeDialog& form = openForm(fixture, "editPod");
        choose(form, "qos_level", "reclaimed_cores");
        apply(form);
        QCOMPARE(fixture.document().scenario().moments.back().event.kind, Event::Kind::Updated);
        QCOMPARE(fixture.document().pod()->spec->level, KatalystLevel::Reclaimed);
        QVERIFY(fixture.document().nodeOfPod());
        const QString why = SheetProbe(fixture, "why").words();
        for (const char* told : {"Before: shared; After: reclaimed", "Pool; Before: share; After: the same",
                                 "for a request of 10, so it stays untouched"})
            QVERIFY2(why.contains(told), qPrintable(why));
    }

    void podsThatASettingRefusesAreListedAndThenPending() {
        WindowFixture fixture;
        fixture.document().selectNode(Symbol("node-03"));
        const ClusterPtr before = fixture.document().cluster();
        ui::ChangeDialog& form = openForm(fixture, "editNode");
        type(form, "reservedSystemCPUs", "0-7,32-39");
        QTRY_VERIFY(form.ready());
        QCOMPARE(form.findChild<QListWidget*>()->count(), 2);
        QCOMPARE(fixture.document().cluster(), before);
        form.accept();
        QCOMPARE(fixture.document().node()->residents.size(), 1);
        QCOMPARE(fixture.document().cluster()->pending->size(), before->pending->size() + 1);
        fixture.trigger("undo");
        QCOMPARE(fixture.document().cluster(), before);
    }

    void everyFieldReachesAllNodesLikeIt() {
        WindowFixture fixture;
        ui::Document& document = fixture.document();
        document.selectNode(Symbol("node-01"));
        const std::vector<NodePtr> pool = ui::poolOf(*document.cluster(), *document.node()->spec);
        QVERIFY(pool.size() > 1);
        ui::ChangeDialog& form = openForm(fixture, "editNode");
        form.findChild<QComboBox*>("reach")->setCurrentIndex(1);
        form.findChild<QCheckBox*>("cordoned")->click();
        auto* labels = form.findChild<QLineEdit*>("labels");
        labels->setText(labels->text() + ", team=blue");
        type(form, "taints", "repair=soon:NoSchedule");
        apply(form);
        QCOMPARE(document.scenario().moments.back().event.count, std::ssize(pool));
        for (const NodePtr& before : pool) {
            const NodeSpec& after = *document.cluster()->findNode(before->name())->spec;
            Labels expected = before->spec->labels;
            expected[Symbol("team")] = Symbol("blue");
            QCOMPARE(after.labels, expected);
            QCOMPARE(after.taints.size(), before->spec->taints.size() + 1);
            QVERIFY(after.unschedulable);
        }
    }

    void aCordonThatIsLeftAloneDoesNotSpread() {
        WindowFixture fixture;
        ui::Document& document = fixture.document();
        document.selectNode(Symbol("node-01"));
        NodeSpec cordoned = *document.node()->spec;
        cordoned.unschedulable = true;
        QVERIFY(document.perform(std::vector<Step>{step::EditNodes{{cordoned}}}));
        ui::ChangeDialog& form = openForm(fixture, "editNode");
        form.findChild<QComboBox*>("reach")->setCurrentIndex(1);
        QCOMPARE(form.findChild<QCheckBox*>("cordoned")->checkState(), Qt::PartiallyChecked);
        type(form, "taints", "repair=soon:NoSchedule");
        apply(form);
        for (const NodePtr& node : NON_EMPTY(document.cluster()->nodes))
            QCOMPARE(node->spec->unschedulable, node->name() == "node-01");
    }

    void addsNodesOfEveryAgentOnOtherHardware() {
        WindowFixture fixture;
        for (const char* agent : {"kubelet", "katalyst", "volcano", "cloudpods"}) {
            const std::size_t nodes = fixture.document().cluster()->nodes.size();
            ui::ChangeDialog& form = openForm(fixture, "addNodes");
            form.findChild<QSpinBox*>("count")->setValue(2);
            choose(form, "hardware", "lab-4numa");
            choose(form, "agent", agent);
            apply(form);
            QCOMPARE(fixture.document().cluster()->nodes.size(), nodes + 2);
            QCOMPARE(fixture.document().node()->spec->machine->agent, agent);
            QCOMPARE(fixture.document().node()->topology()->numaNodes.size(), 4);
        }
        QCOMPARE(fixture.document().node()->name().str(), "node-19");
    }

    void duplicatesAndRemovesANode() {
        WindowFixture fixture;
        fixture.document().selectNode(Symbol("node-03"));
        fixture.trigger("duplicateNode");
        QCOMPARE(fixture.document().node()->name().str(), "node-13");
        fixture.document().selectNode(Symbol("node-03"));
        fixture.trigger("removeNode");
        QVERIFY(!fixture.document().cluster()->findPod(Symbol("default/kafka-1"))->node);
    }

    void oneClickGivesAPoolAssumedHardware() {
        WindowFixture fixture({"tests/data/stories/pod-without-requests-scores.yaml"});
        fixture.trigger("assumeHardware");
        QTRY_VERIFY(fixture.document().node()->topology());
        for (const NodePtr& node : NON_EMPTY(fixture.document().cluster()->nodes)) {
            QVERIFY(node->spec->machine->hardwareAssumed());
            QCOMPARE(node->topology()->cpus.size(), 8);
            QCOMPARE(node->residents.size(), 1);
            QVERIFY(node->spec->machine->settings["kubelet"]["cpuManagerPolicy"].isNull());
        }
    }

    void oneClickPinsAPoolAsTheUsersOwnChange() {
        WindowFixture fixture({"tests/data/stories/pod-without-requests-scores.yaml"});
        fixture.trigger("pinPool");
        QTRY_VERIFY(fixture.document().node()->topology());
        for (const NodePtr& node : NON_EMPTY(fixture.document().cluster()->nodes)) {
            QCOMPARE(node->spec->machine->settings["kubelet"]["cpuManagerPolicy"].text(), "static");
            QCOMPARE(node->spec->machine->settingsSource, FactSource::User);
            QCOMPARE(node->residents.at(0).provenance, Provenance::Inferred);
        }
        QVERIFY(!fixture.action("pinPool")->isEnabled());
    }

    void takesACloudsInstanceTypeByName() {
        WindowFixture fixture({"tests/data/stories/pod-without-requests-scores.yaml"});
        ui::ChangeDialog& form = openForm(fixture, "editNode");
        choose(form, "hardware", ":cloud");
        form.findChild<QLineEdit*>("instanceType")->setText("m7i.16xlarge");
        apply(form);
        const MachinePtr machine = fixture.document().node()->spec->machine;
        QCOMPARE(machine->topology->cpus.size(), 64);
        QVERIFY(machine->settings["kubelet"]["cpuManagerPolicy"].isNull());
    }

    void aStrategyChangesTheRanking() {
        WindowFixture fixture;
        ui::ChangeDialog& form = openForm(fixture, "editScheduler");
        choose(form, "scoringStrategy", "MostAllocated");
        apply(form);
        const NodeIndex best = fixture.document().judgement()->ranking.best.front();
        QCOMPARE(fixture.document().cluster()->nodes[best]->name().str(),
                 "node-04"); // 68 + 94, against 74 + 81 on node-03
    }

    void labelsAndTaintsReadBackAsTyped() {
        QCOMPARE(ui::typedForm(ui::readTypedLabels(" b=2,a  c=")), "a, b=2, c");
        QCOMPARE(ui::typedForm(ui::readTypedTaints("gpu=yes:NoSchedule spot:PreferNoSchedule")),
                 "gpu=yes:NoSchedule, spot:PreferNoSchedule");
        QVERIFY_THROWS_EXCEPTION(InputError, ui::readTypedTaints("gpu=yes"));
    }
};

NUMASCAPE_SUITE(FormsTest)

} // namespace numascape::test

#include "forms_test.moc"
