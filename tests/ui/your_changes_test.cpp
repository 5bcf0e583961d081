#include "core/io/save.h"
#include "tests/support/suite.h"
#include "tests/ui/changing_window.h"
#include "ui/base/widgets/notice.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/saver.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/panels/changes/change_list.h"
#include "ui/panels/timeline/timeline_panel.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace numascape::test {

class YourChangesTest : public QObject {
    Q_OBJECT

    static constexpr auto nextWeek = "tests/data/fleet/week-2.yaml";
    QTemporaryDir folder_;

    static void scale(ChangingWindow& user, const char* name, int replicas) {
        QVERIFY(user.document().perform(
            std::array<Step, 1>{step::Scale{{Symbol("shop"), Symbol(name), Symbol("Deployment")}, replicas}}));
    }
    static void clickChip(ChangingWindow& user, int row) {
        ui::ChangeList& list = user.shown<ui::ChangeList>("changes");
        user.clickIn(*list.viewport(), list.visualRect(list.model()->index(row, 0)).center());
    }
    static void applyForm(ChangingWindow& user) {
        QTRY_VERIFY(user.shown<ui::ChangeDialog>({}).ready());
        user.shown<ui::ChangeDialog>({}).accept();
    }
    static QString notice(ChangingWindow& user) { return user.find<ui::Importer>()->notice()->message(); }

private Q_SLOTS:
    void aPlannersWeek() {
        ChangingWindow user;
        user.clickWorkload("shop", "checkout-api");
        user.type("replicas", "200");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.changes(), QStringList{"Scale checkout-api, 4 → 200: 13 more run, 183 pending"});

        user.clickOnMap("memory");
        user.type("type", "r7i.2xlarge");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.changes().size(), 2);

        user.clickOnMap("g1");
        user.clickOnMap("g3", Qt::ShiftModifier);
        user.click("drainButton");
        QTRY_COMPARE(user.changes().value(2), "Drain 3 nodes: 9 pending");

        user.clickIn(*user.shown<ui::ChangeList>("changes").viewport(), user.list().tickOf(0).center());
        const QStringList kept{"Scale checkout-api, 4 → 200: switched off",
                               "Switch memory to r7i.2xlarge: every pod stays where it is",
                               "Drain 3 nodes: 3 pods move"};
        QTRY_COMPARE(user.changes(), kept);

        user.press(Qt::Key_S, Qt::ControlModifier);
        user.chooseFile(folder_.filePath("plan.yaml"));
        QTRY_VERIFY(!user.window().isWindowModified());

        const ClusterPtr lastWeek = user.document().cluster();
        user.click("refreshLink");
        user.chooseFile(nextWeek);
        QTRY_COMPARE(user.document().cluster()->nodes.size(), 9);
        QCOMPARE(user.changes(), kept);
        QCOMPARE(notice(user), "Refreshed: 2 nodes came, 1 node went, and 1 workload changed.");
        QCOMPARE(user.document().savePath(), folder_.filePath("plan.yaml"));

        user.click("compareChanges");
        QTRY_VERIFY(user.action("planTable")->isEnabled());
        user.trigger("planTable");
        user.chooseFile(folder_.filePath("diff.csv"));
        QFile csv(folder_.filePath("diff.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        QVERIFY(csv.readAll().contains("\nCluster,,Nodes,9,9\n"));

        scale(user, "checkout-api", 5);
        QVERIFY(user.find<ui::Importer>()->notice()->isVisible());
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.document().cluster(), lastWeek);
        QVERIFY(!user.find<ui::Importer>()->notice()->isVisible());
    }

    void aChangeIsEditedCopiedAndRemovedAndAllOfItUndoes() {
        ChangingWindow user;
        scale(user, "checkout-api", 17);
        scale(user, "basket", 3);
        const QStringList first = user.changes();
        QCOMPARE(first.back(), "Scale basket, 1 → 3: 2 pending");

        clickChip(user, 0);
        QCOMPARE(user.fleet().selected<WorkloadId>()->name.str(), "checkout-api");
        user.press(Qt::Key_Return);
        user.type("replicas", "8");
        applyForm(user);
        QTRY_COMPARE(user.changes(),
                     QStringList({"Scale checkout-api, 4 → 8: 4 more run", "Scale basket, 1 → 3: 2 more run"}));

        clickChip(user, 0);
        user.press(Qt::Key_C, Qt::ControlModifier);
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY2(command.startsWith("kubectl") && command.contains("checkout-api") && command.contains("--replicas=8"),
                 qPrintable(command));

        user.clickIn(*user.list().viewport(), user.list().menuButtonOf(0).center());
        auto& menu = user.shown<QMenu>("changeMenu");
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions()[2]).center());
        QTRY_COMPARE(user.changes(), QStringList{"Scale basket, 1 → 3: 2 more run"});
        user.trigger("undo");
        user.trigger("undo");
        QCOMPARE(user.changes(), first);
    }

    void eachKindOfChangeIsAddedByItsForm() {
        ChangingWindow user;
        user.trigger("addMove");
        user.type("workload", "data/cache");
        applyForm(user);
        user.trigger("addResize");
        user.type("workload", "data/cache");
        user.type("requests.memory", "2Gi");
        applyForm(user);
        user.trigger("addPoolChange");
        user.type("nodes", "5");
        applyForm(user);
        user.trigger("addDrain");
        user.shown<QListWidget>("nodes").item(0)->setCheckState(Qt::Checked);
        applyForm(user);
        QStringList titles;
        for (const QString& line : user.changes())
            titles << line.section(':', 0, 0);
        QCOMPARE(titles,
                 QStringList({"Move cache to general", "Resize cache", "Shrink general, 6 → 5 nodes", "Drain g1"}));
        QCOMPARE(user.document().cluster()->pending->size(), 0);
    }

    void theFirstChangeIsInSight() {
        ChangingWindow user;
        scale(user, "basket", 2);
        QTRY_VERIFY(user.list().width() > 300 &&
                    user.list().visualRect(user.list().model()->index(0, 0)).width() > 300);
    }

    void twoHundredChangesKeepToTheFoot() {
        ChangingWindow user;
        for (int count = 1; count <= 200; ++count)
            scale(user, "basket", 1 + count % 5);
        ui::ChangeList& list = user.shown<ui::ChangeList>("changes");
        const auto inSight = [&list](int row) {
            return list.viewport()->rect().contains(list.visualRect(list.model()->index(row, 0)));
        };
        QVERIFY(inSight(199) && !inSight(0) && list.height() < 50);
        QCOMPARE(user.window().size(), QSize(1366, 768));
        QCOMPARE(user.shown<QAbstractButton>("unfoldChanges").text(), "Show all 200");
        user.click("unfoldChanges");
        clickChip(user, 0);
        user.press(Qt::Key_F8, Qt::ShiftModifier);
        user.press(Qt::Key_Home);
        QTRY_VERIFY(inSight(0) && inSight(15));
        user.press(Qt::Key_Space);
        QTRY_COMPARE(user.changes().value(1), "Scale basket, 1 → 3: 2 more run");
    }

    void theButtonsLeadToTheTimelineAndAReport() {
        ChangingWindow user;
        scale(user, "basket", 2);
        QVERIFY(!user.find<ui::TimelineStrip>()->isVisible());
        user.click("timelineButton");
        QVERIFY(user.find<ui::TimelineStrip>()->isVisible());
        user.click("reportChanges");
        QTRY_VERIFY(user.shown("saveReport").isEnabled());
        user.click("saveReport");
        user.chooseFile(folder_.filePath("report.pdf"));
        QVERIFY(QFileInfo(folder_.filePath("report.pdf")).size() > 0);
    }

    void aWholeDumpOverTheScenarioOffersRefresh() {
        for (const auto intent : {ui::Importer::Intent::Open, ui::Importer::Intent::Add}) {
            ChangingWindow user;
            scale(user, "basket", 3);
            user.find<ui::Importer>()->importFiles({nextWeek}, intent);
            QVERIFY(user.answer("Cancel").contains("week-2.yaml is a whole dump"));
            QCOMPARE(user.document().undoStack().count(), 1);

            user.find<ui::Importer>()->importFiles({nextWeek}, intent);
            user.answer("Refresh");
            QTRY_COMPARE(user.document().cluster()->nodes.size(), 9);
            QCOMPARE(user.changes(),
                     QStringList{"Scale basket, 1 → 3: no longer applies: there is no workload \"shop/basket\""});
            QVERIFY2(notice(user).endsWith("1 change no longer applies."), qPrintable(notice(user)));
            QCOMPARE(user.document().undoStack().count(), 2);
        }
    }

    void aRefreshFromAnotherClusterOrFromHalfADumpChangesNothing() {
        ChangingWindow user;
        user.find<ui::Importer>()->importFiles({"tests/data/fleet/teams.yaml"}, ui::Importer::Intent::Refresh);
        QVERIFY(user.answer("Cancel").contains("another cluster"));
        io::writeFile(folder_.filePath("nodes.yaml"),
                      "{apiVersion: v1, kind: Node, metadata: {name: g1}, status: {allocatable: {cpu: 4}}}");
        user.find<ui::Importer>()->importFiles({folder_.filePath("nodes.yaml")}, ui::Importer::Intent::Refresh);
        QVERIFY(user.answer("OK").contains("needs both the nodes and their pods"));
        QCOMPARE(user.document().undoStack().count(), 0);
    }

    void aSavedScenarioRefreshesFromTheContextThatItWasReadFrom() {
        NEEDS_UNIX();
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFileInfo("tests/data/live").absoluteFilePath().toLocal8Bit());
        ChangingWindow user;
        ui::Importer& importer = *user.find<ui::Importer>();
        importer.importContext("lab");
        QTRY_COMPARE(user.document().title(), "lab");
        user.find<ui::Saver>()->saveTo(folder_.filePath("lab.yaml"));
        QTRY_COMPARE(user.document().title(), "lab.yaml");
        importer.importFiles({nextWeek}, ui::Importer::Intent::Open);
        QTRY_COMPARE(user.document().title(), "week-2.yaml");
        QCOMPARE(user.action("refreshLive")->text(), "Refresh from a live cluster…");

        importer.importFiles({folder_.filePath("lab.yaml")}, ui::Importer::Intent::Open);
        QTRY_COMPARE(user.action("refreshLive")->text(), "Refresh from lab");
        user.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(user.document().undoStack().undoText(), "Refresh from lab");
    }
};

NUMASCAPE_SUITE(YourChangesTest)

} // namespace numascape::test

#include "your_changes_test.moc"
