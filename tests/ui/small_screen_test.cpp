#include "core/text/language.h"
#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/misfits.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/button_row.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/forms/change_dialog.h"
#include "ui/tools/plan/question_page.h"
#include "ui/window/features.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>
#include <memory>

namespace numascape::test {

/// Walks through the layouts and dialogs on a screen of 1280x720. With NUMASCAPE_SHOTS naming a folder, it leaves a
/// picture of each there.
class SmallScreenTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> fixture_;
    QStringList misfits_;

    static void settle() {
        for (int pass = 0; pass < 8; ++pass) // each layout tells its parent's by an event
            QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void start(const QStringList& files = {}) {
        QFETCH_GLOBAL(const QString, language);
        QFETCH_GLOBAL(const bool, large);
        QSettings().setValue("language", language);
        fixture_ = std::make_unique<WindowFixture>();
        QCOMPARE(fixture_->window().screen()->size(), QSize(1280, 720));
        fixture_->window().resize(ui::roomOnScreen(fixture_->window()));
        if (large)
            fixture_->trigger("presentation");
        if (!files.isEmpty())
            fixture_->find<ui::Importer>()->importFiles(files, ui::Importer::Intent::Open);
        QTRY_VERIFY(!fixture_->find<ui::Importer>()->busy());
    }

    void look(const QString& where, QWidget* dialog = nullptr) {
        settle();
        QWidget& shown = dialog ? *dialog : fixture_->window();
        // An answer that has only just come from a worker is not laid out yet.
        if (!QTest::qWaitFor([&] { return misfitsIn(shown).isEmpty(); }, 2000))
            for (const QString& misfit : misfitsIn(shown))
                misfits_ << where + ": " + misfit;
        QFETCH_GLOBAL(const QString, language);
        QFETCH_GLOBAL(const bool, large);
        if (const QString folder = qEnvironmentVariable("NUMASCAPE_SHOTS"); !folder.isEmpty())
            shown.grab().save(QStringLiteral("%1/%2%3 %4.png").arg(folder, language, large ? "-large" : "", where));
        // A window that was forced to grow would hide what else is wrong.
        fixture_->window().resize(ui::roomOnScreen(fixture_->window()));
    }

    void lookAtDialog(const QString& where) {
        QDialog* dialog = nullptr;
        QVERIFY2(QTest::qWaitFor([&] {
                     for (QDialog* each : fixture_->window().findChildren<QDialog*>())
                         dialog = each->isVisible() ? each : dialog;
                     return dialog != nullptr;
                 }),
                 qPrintable(where));
        look(where, dialog);
        if (auto* tabs = dialog->findChild<QTabWidget*>())
            for (int index = 1; index < tabs->count(); ++index) {
                tabs->setCurrentIndex(index);
                look(where + ' ' + QString::number(index), dialog);
            }
        dialog->reject();
        settle();
    }

    void lookAtQuestions(const QString& where, bool answered) {
        auto* planner = fixture_->find<ui::PlanPanel>();
        for (QAction* question : NON_EMPTY(planner->questions)) {
            question->trigger();
            const auto* page = planner->findChild<ui::QuestionPage*>(question->objectName() + "Page");
            const auto* button = page->findChild<QPushButton*>("ask");
            if (answered) // or else refused, which offers to work it out again
                QTRY_VERIFY_WITH_TIMEOUT(page->answer() || button->property("role") == "primary", 60'000);
            look(where + ' ' + question->objectName());
        }
        fixture_->trigger("planClose");
    }

    void verifyThatAllFitted() {
        for (const QString& misfit : std::as_const(misfits_))
            qWarning().noquote() << misfit;
        QCOMPARE(misfits_.size(), 0);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("large");
        QTest::newRow("German") << "de" << false;
        QTest::newRow("German in large type") << "de" << true;
    }

    void cleanup() {
        fixture_.reset();
        misfits_.clear();
        QSettings().clear();
        text::useLanguage("en");
    }

    void theNodeLayoutFits() {
        start();
        for (QAction* page : NON_EMPTY(fixture_->find<ui::DetailCard>()->pageActions)) {
            page->trigger();
            look("page " + page->objectName().section(':', 1));
        }
        fixture_->trigger("page:node");
        lookAtQuestions("node", false);
        for (const ui::Example& example : NON_EMPTY(ui::examples())) {
            ui::openExample(fixture_->document(), example);
            look(QStringLiteral("example ") + example.id);
        }
        verifyThatAllFitted();
    }

    void theFleetLayoutFits() {
        start({"tests/data/fleet/week-1.yaml"});
        ui::Fleet& fleet = fixture_->document().fleet();
        QVERIFY(fleet.shown());
        look("fleet");
        const ui::NodeNames one{fleet.now()->cluster()->nodes.front()->name()};
        const ui::NodeNames two{*one.begin(), fleet.now()->cluster()->nodes.back()->name()};
        const WorkloadId workload = fleet.now()->workloads().front().id;
        for (int index = 0; const ui::FleetSelection& selection :
                            std::vector<ui::FleetSelection>{workload, ui::GroupId{{}, workload.namespaceName.str()},
                                                            ui::PoolId{fleet.now()->pools().front().name}, one, two}) {
            fleet.select(selection);
            look("selection " + QString::number(index++));
        }
        for (const char* change : {"cordon", "uncordon", "drain", "uncordon", "cordon"}) {
            const int before = fixture_->document().undoStack().count();
            fixture_->trigger(change);
            QTRY_COMPARE(fixture_->document().undoStack().count(), before + 1);
        }
        look("changes");
        fixture_->trigger("showTimeline");
        look("timeline");
        fixture_->trigger("showTimeline");
        lookAtQuestions("fleet", true);
        fixture_->trigger("showNode");
        look("fleet by node");
        verifyThatAllFitted();
    }

    void everyStepOfTheLessonsFits() {
        start();
        int steps = 0;
        ui::LessonPlayer& player = fixture_->shell().lessonPlayer();
        fixture_->trigger("showLearn");
        look("course");
        for (QAction* lesson : fixture_->window().findChildren<QAction*>(QRegularExpression("^lesson:"))) {
            lesson->trigger();
            for (int press = 0;; ++press, ++steps) {
                look(lesson->objectName().replace(':', ' ') + ' ' + QString::number(press));
                if (player.concluded())
                    break;
                // A wrong answer has the most to say.
                if (player.predicting())
                    player.choose(player.step().answer == 0 ? 1 : 0);
                else
                    fixture_->trigger("lessonNext");
            }
        }
        QVERIFY(steps > 50);
        fixture_->trigger("showFleet");
        look("lesson over the fleet");
        verifyThatAllFitted();
    }

    void everyDialogFits() {
        start();
        for (const char* name : {"newPod", "editPod", "addNodes", "editNode", "editScheduler", "export", "glossary",
                                 "about", "open", "saveAs", "measure"}) {
            fixture_->trigger(name);
            lookAtDialog(name);
        }
        ui::Importer& importer = *fixture_->find<ui::Importer>();
        importer.importFiles({"tests/data/fleet/week-1.yaml"}, ui::Importer::Intent::Open);
        QTRY_VERIFY(!importer.busy());
        importer.notice()->findChild<ui::ButtonRow*>()->findChildren<QToolButton*>().at(1)->click();
        lookAtDialog("summary");
        for (const char* name : {"editPrices", "readPrometheus", "planReport"}) {
            fixture_->trigger(name);
            lookAtDialog(name);
        }
        for (QAction* form : NON_EMPTY(fixture_->find<ui::ChangesPanel>()->addMenu->actions()))
            if (!form->isSeparator()) {
                form->trigger();
                lookAtDialog("fleet " + form->objectName());
            }
        QApplication::clipboard()->setText(
            "{kind: KubeletConfiguration, cpuManagerPolicy: static, reservedSystemCPUs: '0'}");
        fixture_->trigger("paste");
        lookAtDialog("pool question");
        importer.importFiles({"tests/data/fleet/week-2.yaml"}, ui::Importer::Intent::Add);
        lookAtDialog("refresh offer");

        const QString longText = QStringLiteral("This line tells of one fault among very many.\n").repeated(200);
        QCOMPARE(ui::openMessage(fixture_->window(), "Faults", longText)->detailedText(), longText);
        lookAtDialog("long message");
        verifyThatAllFitted();
    }

    void aPreviewLeavesTheEditedFieldInSight() {
        start();
        fixture_->trigger("editNode");
        auto* dialog = fixture_->find<ui::ChangeDialog>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        auto* scroller = static_cast<ui::FormScroller*>(dialog->findChild<QScrollArea*>());
        auto* affected = dialog->findChild<QListWidget*>(QString(), Qt::FindDirectChildrenOnly);
        QTRY_VERIFY(dialog->ready());
        int edited = 0;
        for (QWidget* field : scroller->findChildren<QWidget*>()) {
            if (!field->isVisible() || !field->isEnabled() || field->accessibleName().isEmpty() ||
                field->focusPolicy() == Qt::NoFocus)
                continue;
            affected->hide();
            settle();
            field->setFocus(Qt::TabFocusReason);
            settle();
            affected->show();
            settle();
            QVERIFY2(field->visibleRegion().boundingRect() == field->rect(), qPrintable(field->accessibleName()));
            ++edited;
        }
        QVERIFY(edited > 5);
        look("preview", dialog);
        verifyThatAllFitted();
    }

    void buttonsWithoutRoomMoveIntoAMenu() {
        start();
        ui::ButtonRow row;
        QList<QToolButton*> tabs;
        for (const char* name : {"The first tab", "The second tab", "The third tab", "The fourth tab"}) {
            tabs << ui::linkButton(name);
            tabs.back()->setCheckable(true);
            row.add(tabs.back());
        }
        const auto inSight = [&tabs] {
            QString marks;
            for (const QToolButton* tab : std::as_const(tabs))
                marks += tab->isVisible() ? 'x' : '-';
            return marks;
        };
        auto* more = row.findChild<QToolButton*>("more");
        row.show();
        QTRY_COMPARE(inSight(), "xxxx");
        QVERIFY(!more->isVisible());
        row.resize(row.width() - tabs.back()->width(), row.height());
        QTRY_COMPARE(inSight(), "xx--");

        Q_EMIT more->menu()->aboutToShow();
        QCOMPARE(more->menu()->actions().size(), 2);
        more->menu()->actions().back()->trigger();
        QVERIFY(tabs.back()->isChecked());
        QCOMPARE(inSight(), "x--x");
        tabs[0]->hide();
        tabs[1]->hide();
        QCOMPARE(inSight(), "--xx");
        QVERIFY(!more->isVisible());
    }

    void theHeaderKeepsAButtonDisabledThatItHadNoRoomFor() {
        start();
        const QAction* undo = fixture_->action("undo");
        const QList<QToolButton*> buttons = fixture_->window().findChildren<QToolButton*>();
        const QToolButton* button = *std::ranges::find(buttons, undo, &QToolButton::defaultAction);
        fixture_->window().resize(800, 600);
        QTRY_VERIFY(!button->isVisible());
        fixture_->window().resize(1900, 1000);
        QTRY_VERIFY(button->isVisible());
        QVERIFY(!undo->isEnabled() && !button->isEnabled());
    }

    void aSqueezedOrCutWidgetIsNoticed() {
        QWidget window;
        window.resize(300, 100);
        (new QPushButton("A button with a long caption", &window))->setGeometry(0, 0, 20, 40);
        (new QPushButton("Out", &window))->setGeometry(250, 50, 100, 40);
        window.show();
        const QStringList found = misfitsIn(window);
        QCOMPARE(found.size(), 2);
        QVERIFY(found[0].contains("has 20x40") && found[1].contains("cut by its parent"));
    }
};

NUMASCAPE_SUITE(SmallScreenTest)

} // namespace numascape::test

#include "small_screen_test.moc"
