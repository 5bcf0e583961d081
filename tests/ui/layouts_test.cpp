#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/map/map_view.h"
#include "ui/tools/plan/plan_panel.h"
#include "ui/window/panel_area.h"

#include <QLineEdit>
#include <QMenuBar>

namespace numascape::test {

class LayoutsTest : public QObject {
    Q_OBJECT

    static QRect placeOf(const QWidget* panel) { return {panel->mapTo(panel->window(), QPoint()), panel->size()}; }

    static QList<QAction*> actionsUnder(const QWidget& menu) {
        QList<QAction*> all;
        for (QAction* action : menu.actions())
            all << (action->menu() ? actionsUnder(*action->menu()) : QList{action});
        return all;
    }

private Q_SLOTS:
    /// A panel that outlived its window would still answer the document, with actions that are gone.
    void noPanelOutlivesTheWindow() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const qsizetype before = QApplication::allWidgets().size();
        {
            const WindowFixture fixture;
            QVERIFY(QApplication::allWidgets().size() > before);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(QApplication::allWidgets().size(), before);
    }

    void theSamePanelsTakeTheShapesOfAFleetAndOfALesson() {
        using ui::Pane;
        ui::PanelArea area;
        auto* map = new QLineEdit;
        auto* strip = new QWidget;
        auto* list = new QWidget;
        auto* upper = new QWidget;
        auto* lower = new QWidget;
        auto* notice = new QWidget;
        strip->setFixedHeight(60);
        notice->hide();
        map->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        const ui::PanelLayout fleet{
            .above = {strip, notice},
            .middle = Pane::row({{list, {"list", 20}}, map, Pane::column({upper, lower}, {"side", 25})})};
        const ui::PanelLayout learn{
            .middle = Pane::column({map, Pane::row({{upper, {"race", 60}}, lower}, {"foot", 25})}), .below = {strip}};
        area.setPanelLayout(fleet);
        area.resize(1016, 616);
        area.show();
        QVERIFY(QTest::qWaitForWindowActive(&area));
        map->setFocus();

        for (int round = 0; round < 2; ++round) {
            QTRY_COMPARE(placeOf(map), QRect(216, 76, 534, 532));
            QCOMPARE(placeOf(strip), QRect(8, 8, 1000, 60));
            QCOMPARE(placeOf(list), QRect(8, 76, 200, 532));
            QCOMPARE(placeOf(lower), QRect(758, 346, 250, 262));
            QVERIFY(list->isVisible() && !notice->isVisible() && map->hasFocus());

            area.setPanelLayout(learn);
            QTRY_COMPARE(placeOf(map), QRect(8, 8, 1000, 391));
            QCOMPARE(placeOf(upper), QRect(8, 407, 600, 133));
            QCOMPARE(placeOf(strip), QRect(8, 548, 1000, 60));
            QVERIFY(!list->isVisible() && lower->isVisible() && map->hasFocus());
            area.setPanelLayout(fleet);
        }
    }

    void thePlannerTakesTheSideAndALessonTakesItBack() {
        WindowFixture fixture;
        const auto* map = fixture.find<ui::MapView>();
        const auto* planner = fixture.find<ui::PlanPanel>();
        const QRect before = placeOf(map);
        QVERIFY(!planner->isVisible());
        fixture.trigger("planFit");
        QVERIFY(planner->isVisible());
        QTRY_VERIFY(placeOf(map).width() < before.width());
        QCOMPARE(placeOf(map).topLeft(), before.topLeft());
        fixture.trigger("planClose");
        QTRY_COMPARE(placeOf(map), before);

        fixture.trigger("planFit");
        fixture.trigger("lesson:qos");
        QVERIFY(!planner->isVisible() && !planner->leave->isEnabled());
    }

    void everyActionStandsInAMenuWithAShortcutOfItsOwn() {
        WindowFixture fixture;
        const QList<QAction*> inMenus = actionsUnder(*fixture.window().menuBar());
        QSet<QKeySequence> taken;
        for (QAction* action : fixture.window().findChildren<QAction*>()) {
            QVERIFY2(action->objectName().isEmpty() || inMenus.contains(action), qPrintable(action->objectName()));
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        QVERIFY(taken.contains(QKeySequence(Qt::ALT | Qt::Key_1)));
    }
};

NUMASCAPE_SUITE(LayoutsTest)

} // namespace numascape::test

#include "layouts_test.moc"
