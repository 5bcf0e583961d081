#include "tests/core/io/loading.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/sheet/sheet_view.h"
#include "ui/tools/plan/plan_panel.h"
#include "ui/tools/plan/question_page.h"
#include "ui/tools/report/paged_table.h"
#include "ui/window/finder.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace numascape;

namespace {

/// Opens a question on three small nodes and works its page.
class PlanProbe {
public:
    explicit PlanProbe(const QString& command, const std::string& pod = "default/wanted",
                       const QString& file = QStringLiteral("tests/data/plan/three-nodes.yaml"))
        : fixture({file}) {
        fixture.selectPod(pod, "n1");
        turnTo(command);
    }

    void turnTo(const QString& command) {
        fixture.trigger(command);
        page = fixture.window().findChild<ui::QuestionPage*>(command + "Page");
    }
    template <typename Widget>
    Widget& field(const char* id, int position = 0) const {
        return *page->findChildren<Widget*>(QLatin1String(id)).at(position);
    }
    void choose(const char* id, const QString& item, int position = 0) const {
        auto& box = field<QComboBox>(id, position);
        box.setCurrentIndex(box.findText(item, Qt::MatchStartsWith));
        Q_EMIT box.activated(box.currentIndex());
    }
    QString words() const {
        const auto& view = field<ui::SheetView>("answer");
        QStringList names;
        for (int index = 0; index < view.partCount(); ++index)
            names << view.part(index).name;
        return names.join(u'\n');
    }
    bool says(const QString& part) const {
        return QTest::qWaitFor([&] { return page->current() && words().contains(part); }, 20'000);
    }
    void click(const QString& part) {
        QTest::mouseClick(fixture.window().windowHandle(), Qt::LeftButton, {},
                          fixture.pointOf(field<ui::SheetView>("answer"), part));
    }

    test::WindowFixture fixture;
    ui::Document& document = fixture.document();
    ui::QuestionPage* page = nullptr;
};

} // namespace

class PlannerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachQuestionAnswersAtOnceAndAppliesAsOneStep_data() {
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("proposal");
        QTest::addColumn<QString>("pod");
        QTest::newRow("planFit") << "1 more pod would run" << "Add 1 pod" << "default/a";
        QTest::newRow("planDrain") << "1 of 2" << "Drain n1" << "default/a";
        QTest::newRow("planLoss") << "cannot be lost" << "" << "default/a";
        QTest::newRow("planSize") << "You need " << "Place the pending pods" << "default/a";
        QTest::newRow("planCompare") << "Topology policy: best-effort" << "Switch to \"Topology" << "default/a";
        QTest::newRow("planCheck") << "Nothing is wrong" << "" << "default/a";
        QTest::newRow("planMoves") << "wanted can go to n3" << "Place wanted" << "default/wanted";
    }

    void eachQuestionAnswersAtOnceAndAppliesAsOneStep() {
        QFETCH(QString, headline);
        QFETCH(QString, proposal);
        QFETCH(QString, pod);
        PlanProbe plan(QTest::currentDataTag(), pod.toStdString());
        const ClusterPtr before = plan.document.cluster();
        QVERIFY2(plan.says(headline), qPrintable(plan.words()));
        QCOMPARE(plan.document.cluster(), before);
        if (proposal.isEmpty())
            return;
        plan.click(proposal);
        QTRY_COMPARE(plan.document.undoStack().count(), 1);
        QVERIFY(plan.document.cluster() != before);
        plan.document.undoStack().undo();
        QCOMPARE(plan.document.cluster(), before);
    }

    void theHeatGoesWithThePanel() {
        PlanProbe plan("planFit", "default/a");
        QVERIFY(plan.says("would run"));
        QCOMPARE(plan.document.mapOptions().overlay->nodes.at(Symbol("n1")).heat, 0.0);
        QCOMPARE(plan.document.mapOptions().overlay->nodes.at(Symbol("n3")).heat, 1.0);
        plan.fixture.trigger("planClose");
        QVERIFY(!plan.document.mapOptions().overlay);
        QVERIFY(plan.fixture.window().findChild<ui::SheetView*>("why")->isVisible());
        plan.turnTo("planFit");
        QVERIFY(plan.document.mapOptions().overlay);
    }

    void anOutdatedAnswerCannotBeAppliedAndIsAskedAgain() {
        PlanProbe plan("planFit", "default/a");
        QVERIFY(plan.says("1 more pod would run"));
        plan.document.perform(std::array<Step, 1>{step::Remove{Symbol("default/b")}});
        QVERIFY(!plan.page->current());
        for (const ui::Sheet::Part& part : NON_EMPTY(plan.field<ui::SheetView>("answer").sheet().parts()))
            QVERIFY(!part.name.startsWith("Add") || !part.press);
        QVERIFY2(plan.says("2 more pods would run"), qPrintable(plan.words()));
    }

    void theUserCanSayThatTheClusterHasNoneOfAKind() {
        PlanProbe plan("planCheck");
        plan.document.open(
            test::loadBytes(
                "--- {kind: Node, metadata: {name: n1, uid: u}, status: {allocatable: {cpu: 8, pods: 9}}}\n"
                "--- {kind: Pod, metadata: {name: a, uid: u}, spec: {nodeName: n1, priority: 0, containers: [{name: a, image: a}]}}")
                .scenario,
            {}, {});
        plan.turnTo("planCheck");
        QVERIFY2(plan.says("whether there are workloads that lack pods"), qPrintable(plan.words()));
        plan.click("No DaemonSet, Deployment");
        QVERIFY2(plan.says("Nothing is wrong"), qPrintable(plan.words()));
        QVERIFY(!plan.words().contains("was read."));
        plan.fixture.trigger("undo");
        QVERIFY(plan.says("workloads that lack pods"));
    }

    void undoWorksFromTheEmptySearchField() {
        PlanProbe plan("planFit", "default/a");
        plan.document.perform(std::array<Step, 1>{step::Remove{Symbol("default/b")}});
        plan.fixture.window().activateWindow();
        auto* finder = plan.fixture.window().findChild<ui::Finder*>();
        finder->setFocus();
        QTRY_VERIFY(finder->hasFocus());
        QTest::keyClick(plan.fixture.window().windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(plan.document.undoStack().index(), 0);
    }

    void cancelDropsTheRun() {
        PlanProbe plan("planSize");
        const QSignalSpy answered(plan.page, &ui::QuestionPage::answerChanged);
        auto& button = plan.field<QAbstractButton>("ask");
        button.click();
        QCOMPARE(button.text(), "Cancel");
        button.click();
        QTest::qWait(400);
        QCOMPARE(answered.count(), 0);
        QVERIFY(button.isVisible());
        button.click();
        QVERIFY(plan.says("You need "));
    }

    void aPoolIsLostByItsLabel() {
        PlanProbe plan("planDrain");
        plan.choose("selector", "pool");
        QCOMPARE(plan.field<QComboBox>("which").currentText(), "left");
        QVERIFY2(plan.says("would be stranded"), qPrintable(plan.words()));
    }

    void aRowLeadsToItsPodAndKeepsTheQuestion() {
        PlanProbe plan("planDrain");
        QVERIFY(plan.says("default/a"));
        plan.click("default/a");
        QCOMPARE(plan.document.pod()->key, Symbol("default/a"));
        QCOMPARE(plan.document.node()->name(), Symbol("n3"));
        QVERIFY(plan.page->current());
    }

    void theFormFollowsOnlyWhatWasSelectedAnew() {
        PlanProbe plan("planMoves", "default/a");
        plan.choose("pod", "wanted");
        plan.document.selectNode(Symbol("n2"));
        QVERIFY2(plan.says("wanted can go"), qPrintable(plan.words()));
        plan.fixture.selectPod("default/c");
        QVERIFY2(plan.says("Nothing: c can go"), qPrintable(plan.words()));
    }

    void aMixIsCountedInSets() {
        PlanProbe plan("planFit", "default/a");
        plan.field<QAbstractButton>("add").click();
        QVERIFY2(plan.says("whole set"), qPrintable(plan.words()));
        plan.field<QAbstractButton>("remove").click();
        QVERIFY(plan.says("Count against pod size"));
    }

    void aPriceIsUsedOrRefused() {
        PlanProbe plan("planSize");
        plan.choose("type", "lab-2s");
        plan.field<QLineEdit>("price").setText("1,200");
        QTRY_VERIFY(plan.words().contains("is not a price"));
        plan.field<QLineEdit>("price").setText("100");
        QVERIFY2(plan.says("Buy 1 × lab-2s. That costs 100."), qPrintable(plan.words()));
    }

    void aTableThatIsTooWideShowsItsFirstColumns() {
        const ReportTable table{.header = std::vector<Phrase>(12, std::string("Title")),
                                .rows = {{std::vector<Phrase>(12, std::string("1,000,000"))}}};
        QStringList parts;
        ui::WrittenSheet([&](ui::Sheet& sheet) {
            ui::writeFirstRows(sheet, table, {});
            parts = {sheet.parts().front().name, sheet.parts().back().name};
        }).arrange({300, 400});
        const qsizetype shown = parts.last().count("1,000,000");
        QVERIFY(shown > 1 && shown < 12);
        QVERIFY2(parts.first().contains(QString("%1 of 12 columns").arg(shown)), qPrintable(parts.first()));
    }

    void longNamesAndSentencesFitAPanel() {
        const std::string node = "harbour-compute-01";
        const ReportTable table{
            .header = std::vector<Phrase>(4, std::string("Title")),
            .rows = {{{std::string("edge/packet-router-5489c7d4f4-q997s"), node, node,
                       std::string("3 node(s) had untolerated taint(s), 5 didn't match the affinity/selector.")}}}};
        for (int width = 100; width <= 800; width += 20) {
            bool whole = false;
            ui::WrittenSheet([&](ui::Sheet& sheet) {
                ui::writeFirstRows(sheet, table, {});
                whole = sheet.parts().back().name.contains("untolerated");
            }).arrange({static_cast<double>(width), 400});
            QVERIFY(width < 460 || whole);
        }
    }

    void changesJoinIntoOneVariant() {
        PlanProbe plan("planCompare");
        plan.choose("variant", "and also", 1);
        QVERIFY2(plan.says("bin packing, Topology policy: best-effort"), qPrintable(plan.words()));
    }

    void anExampleOpensOnItsOwnPoint() {
        test::WindowFixture fixture;
        fixture.trigger("example:budgets");
        const auto* planner = fixture.find<ui::PlanPanel>();
        QTRY_VERIFY(planner->isVisible());
        fixture.trigger("example:quota");
        QTRY_VERIFY(!planner->isVisible());
        QCOMPARE(fixture.document().pod()->key.str(), "default/worker-3");
    }

    void anEmptyClusterIsAnsweredOrRefused() {
        PlanProbe plan("planCheck");
        plan.document.open({}, "empty");
        for (const char* id :
             {"planFit", "planDrain", "planLoss", "planSize", "planCompare", "planCheck", "planMoves", "planDiff"}) {
            plan.turnTo(id);
            QTRY_VERIFY2(!plan.words().isEmpty(), id);
        }
    }

    void beforeAndAfterFollowsAChangeAndIsSavedAsPictureAndCsv() {
        PlanProbe plan("planDiff");
        QVERIFY(plan.says("3 nodes"));
        QVERIFY(plan.document.perform(std::array<Step, 1>{step::RemoveNodes{{Symbol("n3")}}}));
        QVERIFY(plan.says("3 → 2 nodes"));
        const QTemporaryDir folder;
        for (const auto& [action, name] : {std::pair("planPicture", "diff.png"), std::pair("planTable", "diff.csv")}) {
            plan.fixture.trigger(action);
            QFileDialog* dialog = plan.fixture.find<QFileDialog>();
            Q_EMIT dialog->fileSelected(folder.filePath(name));
            delete dialog;
        }
        QCOMPARE(QImage(folder.filePath("diff.png")).size(), QSize(1920, 1080));
        QFile csv(folder.filePath("diff.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QVERIFY(csv.readAll().contains("\nCluster,,Nodes,3,2\n"));
    }

    void sayingThatThereAreNoneEndsTheDoubtUntilItIsUndone() {
        PlanProbe plan("planCheck", "default/web", "tests/data/plan/nodes-and-pods.yaml");
        QVERIFY2(plan.says("workloads that lack pods"), qPrintable(plan.words()));
        plan.click("No DaemonSet");
        QVERIFY2(plan.says("Nothing is wrong"), qPrintable(plan.words()));
        QVERIFY(!plan.words().contains("workloads that lack pods"));
        plan.fixture.trigger("undo");
        QVERIFY2(plan.says("workloads that lack pods"), qPrintable(plan.words()));
    }

    void theUseChartFollowsAndScrubs() {
        test::WindowFixture fixture({QStringLiteral("tests/data/plan/three-nodes.yaml")});
        fixture.trigger("page:history");
        auto& view = *fixture.window().findChild<ui::PictureView*>("historyView");
        QTRY_COMPARE(view.partCount(), 6);
        QVERIFY2(view.statusTip().startsWith("Step 5: 55% of the CPUs"), qPrintable(view.statusTip()));
        QTest::mouseClick(fixture.window().windowHandle(), Qt::LeftButton, {}, fixture.pointOf(view, "Step 2"));
        QCOMPARE(fixture.document().scenario().cursor, 2U);
        QTest::keyClick(&view, Qt::Key_Left);
        QVERIFY2(view.statusTip().startsWith("Step 1: 11% of the CPUs"), qPrintable(view.statusTip()));
    }
};

NUMASCAPE_SUITE(PlannerTest)
#include "planner_test.moc"
