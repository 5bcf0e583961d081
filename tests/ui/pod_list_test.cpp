#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/theme/appearance.h"
#include "ui/commands/files/examples.h"
#include "ui/panels/pods/pod_list.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QContextMenuEvent>
#include <QSignalSpy>

namespace numascape::test {

class PodListTest : public QObject {
    Q_OBJECT

    static QStringList headingsOf(const ui::PodList& list) {
        QStringList headings;
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            const QModelIndex index = list.model()->index(row, 0);
            if (!index.data(ui::PodListModel::PodRole).isValid())
                headings << index.data().toString();
            if (list.rowHeight(row) != list.sizeHintForIndex(index).height())
                headings << QString("row %1 has the wrong height").arg(row);
        }
        return headings;
    }
    static QString selectedIn(const ui::PodList& list) {
        return list.selectionModel()->selectedIndexes().value(0).data().toString();
    }
    static void click(WindowFixture& fixture, const QString& row) {
        QTest::mouseClick(fixture.window().windowHandle(), Qt::LeftButton, {},
                          fixture.pointOf(*fixture.find<ui::PodList>(), row));
    }

private Q_SLOTS:
    void anArrowAtTheEndSelectsTheLastPodAgain() {
        WindowFixture fixture;
        ui::PodList* list = fixture.find<ui::PodList>();
        // The list ends in a folded heading.
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return, Qt::Key_End})
            QTest::keyClick(list, key);
        QVERIFY(fixture.document().pod());
        const Symbol last = fixture.document().pod()->key;
        fixture.document().clearPod();
        QTest::keyClick(list, Qt::Key_Down);
        QVERIFY(fixture.document().pod() && fixture.document().pod()->key == last);
    }

    void theModelStaysSoundThroughEveryKindOfChange() {
        WindowFixture fixture;
        const ui::PodList& list = *fixture.find<ui::PodList>();
        const QAbstractItemModelTester tester(list.model());
        fixture.dragOver("packet-core", "node-02");
        fixture.drop();
        QCOMPARE(selectedIn(list), "packet-core-1");
        fixture.trigger("takeOff");
        QCOMPARE(headingsOf(list).filter("Pending").size(), 1);
        QCOMPARE(selectedIn(list), "packet-core-1");

        fixture.document().setMapOptions({.namespaceName = Symbol("elsewhere")});
        QCOMPARE(headingsOf(list), QStringList({"Templates", "Templates for other agents"}));
        QCOMPARE(selectedIn(list), "");
        fixture.document().setMapOptions({});
        fixture.trigger("undo");
        for (const ui::Example& example : ui::examples()) {
            ui::openExample(fixture.document(), example);
            click(fixture, "Templates for other");
            QCOMPARE(headingsOf(list).filter("wrong height"), QStringList());
        }
    }

    void foldingKeepsTheSelectedPod() {
        WindowFixture fixture;
        const ui::PodList& list = *fixture.find<ui::PodList>();
        click(fixture, "api,");
        const int rows = list.model()->rowCount();
        click(fixture, "Templates");
        QVERIFY(list.model()->rowCount() < rows);
        QCOMPARE(selectedIn(list), "");
        QCOMPARE(fixture.document().pod()->key.str(), "default/api-1");
        QTest::keyClick(fixture.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(list.model()->rowCount(), rows);
        QCOMPARE(selectedIn(list), "api");
    }

    void homeAndEndReachTheHeadings() {
        WindowFixture fixture;
        const ui::PodList& list = *fixture.find<ui::PodList>();
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_End, Qt::Key_Return, Qt::Key_Down})
            QTest::keyClick(fixture.window().windowHandle(), key);
        QVERIFY(fixture.document().podIsDraft());
        QCOMPARE(list.currentIndex().siblingAtRow(list.currentIndex().row() - 1).data(), "Templates for other agents");
        QTest::keyClick(fixture.window().windowHandle(), Qt::Key_Home);
        QCOMPARE(list.currentIndex().row(), 0);
        QVERIFY(!fixture.document().pod());
    }

    void theLastOfManyPendingPodsIsScrolledIntoSight() {
        WindowFixture fixture;
        const ui::PodList& list = *fixture.find<ui::PodList>();
        step::AddPods added;
        const PodSpecPtr spec = makePodSpec({.containers = {{.name = "a"}}});
        for (int number = 0; number < 5000; ++number)
            added.pods.push_back(makePod("many-" + std::to_string(number), spec));
        QVERIFY(fixture.document().perform(std::vector<Step>{added}));
        fixture.selectPod("default/many-4999");
        QCOMPARE(selectedIn(list), "many-4999");
        QVERIFY(list.viewport()->rect().contains(list.visualRect(list.currentIndex())));
    }

    void rowsGrowInPresentationMode() {
        WindowFixture fixture;
        const ui::PodList& list = *fixture.find<ui::PodList>();
        const QStringList headings = headingsOf(list);
        const int height = list.rowHeight(1);
        ui::Appearance::instance().apply(ui::Theme::Style::Light, 1.5);
        const auto restore = qScopeGuard([] { ui::Appearance::instance().apply(ui::Theme::Style::Light, 1); });
        QCOMPARE(list.rowHeight(1), height * 3 / 2);
        QCOMPARE(headingsOf(list), headings);
    }

    void theMenuAndADoubleClickAreAboutTheRowUnderThePointer() {
        WindowFixture fixture;
        ui::PodList list(fixture.document(), *fixture.find<ui::PodDrag>());
        list.show();
        const QSignalSpy menus(&list, &ui::PodList::menuRequested);
        const QSignalSpy edits(&list, &ui::PodList::editRequested);
        const QModelIndex row = list.model()->index(3, 0);
        const QPoint point = list.visualRect(row).center();
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, list.viewport()->mapToGlobal(point));
        QApplication::sendEvent(list.viewport(), &request);
        QCOMPARE(menus.size(), 1);
        QCOMPARE(selectedIn(list), row.data().toString());
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(row).center());
        QCOMPARE(edits.size(), 1);
    }

    void aRowIsReadAloudAndHasATip() {
        WindowFixture fixture;
        auto* list = fixture.find<ui::PodList>();
        const QModelIndex row = list->currentIndex();
        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(list)->tableInterface();
        QVERIFY(table->cellAt(row.row(), 0)->text(QAccessible::Name).startsWith("packet-core, Guaranteed, "));
        QVERIFY(table->cellAt(row.row(), 0)->state().selected);
        QVERIFY(row.data(Qt::ToolTipRole).toString().contains("Drag it onto a node"));
    }
};

NUMASCAPE_SUITE(PodListTest)

} // namespace numascape::test

#include "pod_list_test.moc"
