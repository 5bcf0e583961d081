#include "core/io/save.h"
#include "core/planning/lookup.h"
#include "core/planning/questions/variant.h"
#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/commands/files/importer.h"
#include "ui/tools/lessons/lesson_strip.h"
#include "ui/tools/lessons/panel_ring.h"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

using namespace numascape;

class LessonsTest : public QObject {
    Q_OBJECT
    using Kind = ui::LessonStep::Kind;

    struct Classroom : test::WindowFixture {
        ui::LessonPlayer& player() { return shell().lessonPlayer(); }
        QString text(const char* name) { return window().findChild<QLabel*>(name)->text(); }
        void press(const char* name, int index = 0) {
            QPushButton* button = window().findChildren<QPushButton*>(name).at(index);
            QVERIFY2(button->isVisible() && button->isEnabled(), name);
            button->click();
        }
        void discard() {
            for (QAbstractButton* button : find<QMessageBox>()->buttons())
                if (button->text() == "Discard")
                    button->click();
        }
        void perform(const std::vector<Step>& steps) { QVERIFY(document().perform(steps)); }
    };

    /// Every change that a task may forbid, made on top of its solution.
    static std::vector<std::vector<Step>> forbiddenChanges(const ui::LessonStep& task) {
        const Cluster& solved = *task.after.current();
        NodeSpec extra = *solved.nodes.front()->spec;
        extra.name = Symbol("extra");
        std::vector<std::vector<Step>> changes{{step::AddNodes{{extra}}},
                                               {step::RemoveNodes{{solved.nodes.back()->name()}}},
                                               stepsFor(solved, Variant::parse("scheduler=classic")),
                                               stepsFor(solved, Variant::parse("numa-per-socket=2"))};
        if (!task.goal.maySetNodes)
            changes.push_back(stepsFor(solved, Variant::parse("topologyManagerPolicy=restricted")));
        for (const NodePtr& node : task.before.current()->nodes)
            for (const Resident& resident : node->residents) {
                const Pod& pod = resident.pod;
                changes.push_back({step::Remove{pod.key}});
                changes.push_back({step::DeletePod{pod.key}});
                PodSpec smaller = *pod.spec;
                smaller.containers.front().requests = {{Symbol("cpu"), Value("100m").quantity()}};
                changes.push_back({step::EditPod{pod.key, {pod.key, makePodSpec(smaller)}}});
            }
        return changes;
    }

    static void playQuestion(Classroom& room, const ui::LessonStep& step) {
        QVERIFY(!room.document().judgement());
        QVERIFY(room.document().highlight() == ui::Highlight());
        QVERIFY(!room.find<ui::PanelRing>()->isVisible());
        room.press("lessonOption", step.answer == 0 ? 1 : 0);
        QCOMPARE(room.text("lessonStatus"), "Not quite.");
        room.press("lessonRestart");
        QCOMPARE(room.document().cluster(), step.before.current());
        room.press("lessonOption", step.answer);
        QCOMPARE(room.text("lessonStatus"), "That is right.");
        QCOMPARE(room.text("lessonWords").toStdString(), step.followUp);
    }

    static void playTask(Classroom& room, const ui::LessonStep& step) {
        QVERIFY(!room.player().standing().solved);
        room.press("lessonHint");
        QVERIFY(room.text("lessonWords").toStdString().ends_with(step.followUp));
        room.press("lessonSolution");
        QVERIFY(room.player().standing().solved);
        for (const std::vector<Step>& change : forbiddenChanges(step)) {
            room.perform(change);
            QVERIFY2(!room.player().standing().solved, qPrintable(room.document().undoStack().undoText()));
            room.document().undoStack().undo();
            QVERIFY(room.text("lessonStatus").startsWith("Solved"));
        }
    }

    QString editedLesson(const QByteArray& from, const QByteArray& to) {
        QByteArray source = ui::readLesson(":/lessons/06-refusal.yaml").source;
        const qsizetype at = source.indexOf(from);
        editedLine_ = static_cast<int>(source.left(at).count('\n')) + 1;
        const QString path = folder_.filePath("mine.yaml");
        io::writeFile(path, source.replace(at, from.size(), to));
        return path;
    }

    QTemporaryDir folder_;
    int editedLine_ = 0;

private Q_SLOTS:
    void everyLessonPlays_data() {
        QTest::addColumn<QString>("path");
        QCOMPARE(ui::builtInLessons().size(), 11);
        for (const QString& path : NON_EMPTY(ui::builtInLessons()))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    /// Reading a lesson has the engine confirm its facts.
    void everyLessonPlays() {
        QFETCH(QString, path);
        Classroom room;
        try {
            room.player().start(ui::readLesson(path));
        } catch (const InputError& error) {
            QFAIL(qPrintable(text::say(error)));
        }
        const ui::Lesson lesson = *room.player().lesson();
        QVERIFY(std::ranges::count(lesson.steps, Kind::Task, &ui::LessonStep::kind) > 0);
        QCOMPARE(lesson.source.count("facts:") + lesson.source.count("goal:"), std::ssize(lesson.steps));
        for (const ui::LessonStep& step : lesson.steps) {
            QCOMPARE(room.text("lessonWords").toStdString(), step.text);
            QCOMPARE(room.document().cluster(), step.before.current());
            if (step.kind == Kind::Ask)
                playQuestion(room, step);
            if (step.kind == Kind::Task)
                playTask(room, step);
            QCOMPARE(room.document().pod() ? room.document().pod()->key : Symbol(), step.pod);
            QVERIFY(room.document().highlight() == step.highlight);
            QCOMPARE(room.find<ui::PanelRing>()->isVisible(), step.panel.has_value());
            QCOMPARE(room.window().size(), QSize(1366, 768));
            if (!room.player().atEnd())
                room.press("lessonNext");
        }
        for (auto step = lesson.steps.rbegin() + 1; step != lesson.steps.rend(); ++step) {
            room.press("lessonBack");
            QCOMPARE(room.document().cluster(), step->after.current());
        }
    }

    void aTaskIsCheckedLiveAndKept() {
        Classroom room;
        room.trigger("lesson:refusal");
        room.player().goTo(4);
        room.selectPod("default/gateway");
        room.trigger("takeOff");
        room.selectPod("default/database", "node-01");
        room.trigger("placeHere");
        QCOMPARE(room.text("lessonStatus"), "gateway has to run again.");
        room.trigger("lessonBack");
        QVERIFY(!requirePod(*room.document().cluster(), Symbol("default/database")).node);
        room.trigger("lessonNext");
        room.selectPod("default/gateway", "node-02");
        room.trigger("placeHere");
        QVERIFY(room.player().standing().solved);
        room.press("lessonNext");
        QVERIFY(room.player().standing().solved);
        room.discard();
        QTRY_COMPARE(room.player().lesson()->title, "SMT siblings and full cores");
    }

    void noClickLosesWhatTheUserChanged() {
        Classroom room;
        room.trigger("lesson:refusal");
        room.perform({step::Remove{Symbol("default/gateway")}});
        const ClusterPtr own = room.document().cluster();
        room.press("lessonNext");
        QVERIFY(!room.document().undoStack().isClean());
        room.press("lessonBack");
        QCOMPARE(room.document().cluster(), own);
        room.press("lessonRestart");
        QVERIFY(room.document().cluster() != own && room.document().undoStack().isClean());
        room.trigger("undo");
        QCOMPARE(room.document().cluster(), own);
    }

    void keysAloneWork() {
        Classroom room;
        room.trigger("lesson:refusal");
        QWindow* window = room.window().windowHandle();
        QTest::keyClick(window, Qt::Key_Space);
        QVERIFY(room.player().predicting());
        QTest::keyClick(window, Qt::Key_1);
        QTRY_COMPARE(room.text("lessonStatus"), "That is right.");
        QTest::keyClick(window, Qt::Key_PageDown, Qt::ControlModifier);
        QTest::keyClick(window, Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(room.text("lessonWords").contains("TopologyAffinityError"));
        QTest::keyClick(window, Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(room.player().position(), 1);
    }

    void aNumberIsAnsweredByItsOwnKeys() {
        Classroom room;
        room.trigger("lesson:qos");
        room.player().goTo(2);
        QTest::keyClick(room.window().windowHandle(), Qt::Key_0);
        QTRY_COMPARE(room.text("lessonStatus"), "That is right.");
        room.trigger("lesson:topology");
        room.player().goTo(2);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_6})
            QTest::keyClick(room.window().windowHandle(), key);
        QTRY_COMPARE(room.text("lessonStatus"), "That is right.");
    }

    void aLessonOutlastsAChangeOfLanguage() {
        Classroom room;
        room.trigger("lesson:qos");
        room.player().goTo(3);
        room.press("lessonOption", 1);
        const QPointer<QWidget> first = &room.window();
        QCoreApplication::postEvent(first, new QEvent(QEvent::LanguageChange));
        QTRY_VERIFY(!first && room.find<ui::PanelRing>()->isVisible());
        QCOMPARE(room.text("lessonStatus"), "That is right.");
    }

    void unsavedWorkIsGuardedAndOtherFilesEndTheLesson() {
        Classroom room;
        room.trigger("placeBySchedule");
        room.trigger("lesson:qos");
        QVERIFY(!room.player().lesson());
        room.discard();
        QTRY_VERIFY(room.find<ui::LessonStrip>()->isVisible());
        room.window().findChild<QAction*>("example:classic")->trigger();
        QVERIFY(!room.find<ui::LessonStrip>()->isVisible());
        QVERIFY(!room.action("lessonNext")->isEnabled());
    }

    void aCopyIsEditedAndOpenedLikeAnyFile() {
        Classroom room;
        room.trigger("lesson:refusal");
        room.trigger("copyLesson");
        const QString copy = folder_.filePath("copy.yaml");
        Q_EMIT room.find<QFileDialog>()->fileSelected(copy);
        room.find<QFileDialog>()->close();
        QCOMPARE(ui::readLesson(copy).source, room.player().lesson()->source);

        const QString mine = editedLesson("A node with room refuses a pod", "<b>Mine</b>");
        room.find<ui::Importer>()->importFiles({mine}, ui::Importer::Intent::Open);
        QTRY_VERIFY(room.player().lesson() && room.player().lesson()->title == "<b>Mine</b>");
        QVERIFY(room.document().savePath().isEmpty());
    }

    void mistakesHaveFileLineAndCause_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* from, const char* to, const char* cause) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(cause);
        };
        row("best: node-01", "best: node-02", "best is \"node-01\"");
        row("best: node-01", "bets: node-01", "bets");
        row("answer: 1", "answer: 4", "answer");
        row("answer: 1", "answer: 2", "best is \"node-01\"");
        row("best: [node-01, ", "best: [", "one value for each option");
        row("options: [node-01, node-02, Neither]", "options: [One]", "2 to 5 options");
        row("hint:", "hnit:", "hnit");
        row("panel: map", "panel: moon", "moon");
        row("    pod: database", "    pod: nobody", "nobody");
        row("    node: node-01", "    node: nowhere", "nowhere");
        row("{place: database}", "{place: nothing}", "nothing");
        row("scheduler: numa-aware", "colour: red", "colour");
        row("goal: [{pod: database, runs: true}]", "goal: [{pod: gateway, runs: true}]", "met before");
        row("{place: queue, node: node-02}, ", "  ", "queue has to run again");
        row("cpu: 6", "cpu: six", "six");
    }

    void mistakesHaveFileLineAndCause() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const QString path = editedLesson(from, to);
        try {
            ui::readLesson(path);
            QFAIL("it was read");
        } catch (const InputError& error) {
            const QString said = text::say(error);
            QVERIFY2(said.startsWith(path + ':' + QString::number(editedLine_) + ':') && said.contains(cause),
                     qPrintable(said));
        }
    }
};

NUMASCAPE_SUITE(LessonsTest)
#include "lessons_test.moc"
