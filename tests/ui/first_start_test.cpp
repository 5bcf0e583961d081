#include "tests/support/suite.h"
#include "tests/ui/classroom.h"
#include "tests/ui/misfits.h"
#include "ui/base/widgets/notice.h"
#include "ui/panels/pods/pod_list.h"
#include "ui/tools/lessons/course.h"
#include "ui/window/first_start.h"

#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QTest>

using namespace numascape;

class FirstStartTest : public QObject {
    Q_OBJECT

    struct Started : test::Classroom {
        Started() { window().showAtStart(); }
        QString notices() {
            QString all;
            for (const ui::Notice* notice : window().findChildren<ui::Notice*>())
                all += notice->isVisible() ? notice->message() : QString();
            return all;
        }
    };

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void oneDoorLeadsToTheFirstLesson() {
        Started first;
        QVERIFY(!first.find<ui::PodList>()->isVisible());
        QTRY_COMPARE(test::misfitsIn(*first.find<ui::WelcomePage>()).filter("Door"), QStringList());
        first.press("doorLearn");
        QCOMPARE(first.player().lesson()->path, ui::course().front().path);
        QTRY_VERIFY(!first.find<ui::WelcomePage>());
    }

    void theDoorsStayUntilAClusterIsOpen() {
        Started first;
        first.press("doorCluster");
        auto* ways = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(ways && ways->actions().contains(first.action("readLive")));
        ways->close();
        QVERIFY(first.find<ui::WelcomePage>()->isVisible());
        first.trigger("example:classic");
        QVERIFY(first.find<ui::PodList>()->isVisible());
    }

    void theExampleInvitesUntilTheFirstDrop() {
        {
            Started first;
            first.press("doorExample");
            QVERIFY(first.notices().startsWith("Try it: drag"));
        }
        {
            Started second;
            QVERIFY(!second.find<ui::WelcomePage>() && second.notices().startsWith("Try it: drag"));
            QTest::qWait(1);
            second.dragOver("api", "node-01");
            second.drop();
            QVERIFY(second.notices().startsWith("The node below"));
            second.window().saveLayout();
        }
        Started third;
        QVERIFY(!third.find<ui::WelcomePage>() && third.notices().isEmpty());
    }
};

NUMASCAPE_SUITE(FirstStartTest)
#include "first_start_test.moc"
