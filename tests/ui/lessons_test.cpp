#include "core/io/save.h"
#include "core/io/values.h"
#include "core/planning/lookup.h"
#include "core/planning/questions/variant.h"
#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/classroom.h"
#include "tests/ui/sheet_probe.h"
#include "ui/commands/help/terms.h"
#include "ui/panels/node/node_view.h"
#include "ui/panels/pods/pod_list.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson_strip.h"
#include "ui/tools/lessons/lesson_text.h"
#include "ui/tools/lessons/panel_ring.h"
#include "ui/tools/lessons/pod_manifest.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace numascape;

class LessonsTest : public QObject {
    Q_OBJECT
    using Kind = ui::LessonStep::Kind;

    using Classroom = test::Classroom;

    static constexpr auto firstRelease = "tests/data/lessons/first-release.yaml";
    static constexpr auto pinning = "tests/data/lessons/pinning.yaml";

    /// Changes that the task forbids, to be made on top of its solution.
    static std::vector<std::vector<Step>> forbiddenChanges(const ui::LessonStep& task) {
        const Cluster& solved = *task.after.current();
        NodeSpec extra = *solved.nodes.front()->spec;
        NodeSpec larger = extra;
        larger.statedAllocatable = solved.nodes.front()->allocatable;
        (*larger.statedAllocatable)[resource::cpu] += 1000;
        extra.name = Symbol("extra");
        std::vector<std::vector<Step>> changes{{step::RemoveNodes{{solved.nodes.back()->name()}}},
                                               {step::EditNodes{{larger}}},
                                               {step::PutNodes{solved.nodes}}};
        if (!task.goal.mayAddNodes)
            changes.push_back({step::AddNodes{{extra}}});
        if (!task.goal.maySetScheduler)
            changes.push_back({step::SetSchedulers{{{.name = Symbol("other")}}}});
        if (!task.goal.maySetNodes)
            changes.push_back({step::Cordon{{solved.nodes.front()->name()}}});
        for (const NodePtr& node : task.before.current()->nodes)
            for (const Resident& resident : node->residents) {
                const Pod& pod = resident.pod;
                if (const auto found = solved.findPod(pod.key); !found || !found->node)
                    continue;
                changes.push_back({step::Remove{pod.key}});
                changes.push_back({step::DeletePod{pod.key}});
                PodSpec smaller = *pod.spec;
                smaller.containers.front().requests = {{Symbol("cpu"), Value("10m").quantity()}};
                if (pod.key != task.goal.editablePod)
                    changes.push_back({step::EditPod{pod.key, {pod.key, makePodSpec(smaller)}}});
            }
        return changes;
    }

    static QString plain(const std::string& marked) { return ui::plainLessonText(QString::fromStdString(marked)); }

    static void playQuestion(Classroom& room, const ui::LessonStep& step) {
        QVERIFY(!room.document().judgement());
        QVERIFY(room.document().highlight() == ui::Highlight());
        QVERIFY(!room.find<ui::PanelRing>()->isVisible());
        const QString question = room.text("lessonWords");
        for (int option = 0; option < std::ssize(step.options); ++option) {
            if (option == step.answer)
                continue;
            room.press("lessonOption", option);
            QVERIFY(
                room.text("lessonFeedback").startsWith(("Not quite. " + plain(step.options[option].why)).trimmed()));
            room.press("lessonRestart");
            QCOMPARE(room.document().cluster(), step.before.current());
        }
        room.press("lessonOption", step.answer.value());
        QVERIFY(room.text("lessonFeedback").startsWith("That is right."));
        QVERIFY(room.text("lessonFeedback").endsWith(plain(step.followUp)));
        QCOMPARE(room.text("lessonWords"), question);
    }

    static void playTask(Classroom& room, const ui::LessonStep& step) {
        QVERIFY(!room.player().standing().solved);
        if (!step.followUp.empty()) {
            room.press("lessonHint");
            QVERIFY(room.text("lessonHintWords").endsWith(plain(step.followUp)));
        }
        room.press("lessonSolution");
        QVERIFY(room.player().standing().solved);
        if (step.after.current()->nodes.empty())
            return;
        for (const std::vector<Step>& change : forbiddenChanges(step)) {
            room.perform(change);
            QVERIFY2(!room.player().standing().solved, qPrintable(room.document().undoStack().undoText()));
            room.document().undoStack().undo();
            QVERIFY(room.text("lessonFeedback").startsWith("This is one solution."));
        }
    }

    QString editedLesson(const QByteArray& from, const QByteArray& to) {
        QByteArray source = ui::readLesson(firstRelease).source;
        const qsizetype at = source.indexOf(from);
        editedLine_ = static_cast<int>(source.left(at).count('\n')) + 1;
        const QString path = folder_.filePath("mine.yaml");
        io::writeFile(path, source.replace(at, from.size(), to));
        return path;
    }

    QTemporaryDir folder_;
    int editedLine_ = 0;

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void everyLessonPlays_data() {
        QTest::addColumn<QString>("path");
        for (const ui::CourseLesson& lesson : NON_EMPTY(ui::course()))
            QTest::newRow(qPrintable(lesson.id)) << lesson.path;
        for (const char* path : {firstRelease, pinning, "tests/data/lessons/evicting.yaml"})
            QTest::newRow(path) << path;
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
        if (const ui::CourseLesson* listed = ui::inCourse(lesson))
            QCOMPARE(listed->title, lesson.title);
        for (const ui::LessonStep& step : lesson.steps) {
            QVERIFY(plain(step.text).startsWith(room.text("lessonWords")) && !room.text("lessonWords").isEmpty());
            for (const std::string& words : {step.text, step.more, step.followUp, step.done, lesson.takeaway})
                QVERIFY2(!plain(words).contains(u'['), "a link names no term of the glossary");
            QCOMPARE(room.document().cluster(), step.before.current());
            if (step.kind == Kind::Ask)
                playQuestion(room, step);
            if (step.kind == Kind::Task)
                playTask(room, step);
            QCOMPARE(room.document().pod() ? room.document().pod()->key : Symbol(), step.pod);
            if (step.kind != Kind::Task)
                QVERIFY(room.document().highlight() == step.highlight);
            QCOMPARE(room.find<ui::PanelRing>()->isVisible(), step.panel && step.panels.size() > 1);
            QCOMPARE(room.window().size(), QSize(1366, 768));
            room.press("lessonNext");
        }
        QVERIFY(room.player().concluded() && !room.find<QMessageBox>());
        QVERIFY(room.text("takeaway").startsWith(plain(lesson.takeaway)));
        for (const ui::LessonStep& step : lesson.steps | std::views::reverse) {
            room.trigger("lessonBack");
            QCOMPARE(room.document().cluster(), step.after.current());
        }
    }

    void aStepShowsOnlyWhatItNeeds() {
        Classroom room(pinning);
        const auto* machine = room.find<ui::NodeView>();
        QTRY_VERIFY(machine->width() > 1300 && machine->height() > 480);
        QVERIFY(!room.find<ui::PodList>()->isVisible() && !room.yaml().isVisible());
        room.trigger("lessonNext");
        QVERIFY(room.yaml().isVisible() && room.yaml().isReadOnly() && !room.find<ui::PodList>()->isVisible());
        room.trigger("showNode");
        QVERIFY(room.find<ui::PodList>()->isVisible() && room.find<ui::LessonStrip>()->isVisible());
        room.trigger("showLearn");
        QVERIFY(!room.find<ui::PodList>()->isVisible() && room.yaml().isVisible());
    }

    void largeTypeKeepsTheMemoryFigures() {
        Classroom room(pinning);
        const auto* machine = room.find<ui::NodeView>();
        room.trigger("presentation");
        const auto restore = qScopeGuard([&] { room.trigger("presentation"); });
        for (int step = 0; step < 4; ++step) {
            room.player().goTo(step);
            room.player().choose(1);
            QTRY_VERIFY(machine->picture().showsMemoryFigures() && machine->height() > 340);
        }
    }

    void aTaskIsSolvedInTheYaml() {
        Classroom room(pinning);
        room.player().goTo(2);
        room.trigger("editPod");
        QVERIFY(room.yaml().hasFocus() && !room.find<QDialog>());
        QTest::qWait(1);
        const QPoint corner = room.yaml().mapToGlobal(QPoint());
        room.retype("2Gi", "two");
        room.press("placeEdited");
        QVERIFY(!room.player().clusterChanged());
        room.retype("two", "5Gi");
        QTRY_VERIFY(room.text("podYamlStatus").contains("limit"));
        QVERIFY(!room.player().clusterChanged());
        room.retype("5Gi", "2Gi");
        QTRY_COMPARE(room.text("podYamlStatus"), "Class: Burstable");
        room.press("placeEdited");
        QCOMPARE(room.text("lessonFeedback"), "Not yet. It is still Burstable: each limit must equal its request.");
        QTest::qWait(1);
        QCOMPARE(room.yaml().mapToGlobal(QPoint()), corner);

        const ClusterPtr placed = room.document().cluster();
        room.retype("2Gi", "lots");
        QTRY_VERIFY(room.text("podYamlStatus").startsWith("Line 11:"));
        QCOMPARE(room.document().cluster(), placed);
        room.retype("memory: lots", "memroy: 4");
        QTRY_VERIFY(room.document().cluster() != placed);
        // On the way it asks for more than the node has, and is back once it fits.
        room.retype("memroy: 4", "memory: 400Gi");
        room.retype("memory: 4Gi", "memory: 400Gi");
        QTRY_COMPARE(room.text("lessonFeedback"), "Not yet. web is not running.");
        room.retype("400Gi", "1Gi");
        QTRY_VERIFY(room.text("lessonFeedback").startsWith("Solved. Well done. The memory"));
        room.retype("    - name: app", "    - name: app\n      colour: red");
        QTRY_COMPARE(room.text("podYamlStatus"), "Line 8: “colour” has no effect here.");
        room.press("lessonRestart");
        QVERIFY(room.yaml().toPlainText().contains("memory: 2Gi"));

        // An edit counts even if the step is left before the pause is over.
        const int position = room.player().position();
        room.retype("2Gi", "3Gi");
        room.player().goTo(position - 1);
        room.player().goTo(position);
        QVERIFY(room.yaml().toPlainText().contains("memory: 3Gi"));
    }

    void everyManifestReadsBackAsItsPod() {
        int annotated = 0;
        for (const ui::CourseLesson& listed : ui::course())
            for (const ui::LessonStep& step : ui::readLesson(listed.path).steps) {
                if (!step.panels.contains(ui::LessonStep::Panel::Yaml))
                    continue;
                const Cluster& cluster = *step.before.current();
                const Pod pod = requirePod(cluster, step.pod).pod;
                const QString shown = ui::manifestText(pod);
                const Pod read = ui::podFromManifest(io::parseValue(shown.toStdString()), pod, *cluster.catalog);
                QVERIFY2(*read.spec == *pod.spec && !shown.contains(u'\\'), qPrintable(shown));
                annotated += shown.contains("'{") ? 1 : 0;
            }
        QVERIFY(annotated > 0);
    }

    void aTaskHasItsControlAndNoRemedy() {
        Classroom room(pinning);
        room.player().goTo(3);
        test::SheetProbe why(room, "why");
        QVERIFY(room.document().preview()->needsRemedies() && !why.words().contains("What would help"));
        auto* policy = room.window().findChild<QComboBox*>("control:topologyManagerPolicy");
        QCOMPARE(policy->currentData(), "single-numa-node");
        policy->setCurrentIndex(policy->findData("best-effort"));
        Q_EMIT policy->activated(policy->currentIndex());
        QCOMPARE(room.text("lessonFeedback"), "Not yet. large is not running.");
        room.trigger("placeHere");
        QVERIFY(room.player().standing().solved);
        room.press("lessonRestart");
        room.trigger("closeLesson");
        QTRY_VERIFY(why.words().contains("What would help"));
    }

    void aSolutionThatWasSeenEarnsNoPraise() {
        Classroom room(pinning);
        room.player().goTo(2);
        room.press("lessonSolution");
        room.press("lessonRestart");
        room.retype("2Gi", "4Gi");
        room.press("placeEdited");
        QCOMPARE(room.text("lessonFeedback"), "This is one solution. The memory decided who gets the CPUs.");
    }

    void onlyTheSchedulerMayEvict() {
        Classroom room("tests/data/lessons/evicting.yaml");
        room.retype("spec:", "spec:\n  priorityClassName: high");
        QTRY_COMPARE(room.document().pod()->spec->priority, 100);
        const Symbol urgent("default/urgent");
        room.perform({step::DeletePod{Symbol("default/batch")}, step::Place{urgent}});
        QCOMPARE(room.text("lessonFeedback"), "Not yet. batch must stay as it was.");
        room.trigger("undo");
        room.perform({step::Place{.pod = urgent, .preempts = true}});
        QVERIFY(room.player().standing().solved);
    }

    void whatIsLackingIsPutIntoWords() {
        const ClusterPtr cluster = ui::readLesson(pinning).steps[2].after.current();
        const auto lack = [&](const char* facts) {
            const ui::Fact fact = ui::readFacts(io::parseValue(facts)).front();
            return ui::holds(fact, cluster) ? QString() : text::say(ui::lackOf(fact, cluster));
        };
        QCOMPARE(lack("[{pod: web, pinned: '>2'}]"),
                 "Number of its own CPUs (web): 2, where the task needs more than 2.");
        QCOMPARE(lack("[{pending: [0, 2]}]"), "Pending pods: 1, where the task needs 0 or 2.");
        QCOMPARE(lack("[{pod: web, pinned: '>=2'}]") + lack("[{pod: web, limit.memory: '<5Gi'}]"), "");
    }

    void textHasEmphasisAndLinksAndNothingElse() {
        const std::vector<ui::Term> terms = ui::glossaryTerms();
        const auto socket = std::ranges::find(terms, "Socket", &ui::Term::name) - terms.begin();
        QCOMPARE(ui::lessonHtml("*a* **b** `*c*` [sockets] [it](socket)"),
                 QStringLiteral("<i>a</i> <b>b</b> <code>*c*</code> <a href=\"%1\">sockets</a> <a href=\"%1\">it</a>")
                     .arg(socket));
        for (const QString words : {"2*4*2 and 2 * 4 * 2", "[no term]", "![x](/etc/hostname) [a](https://example.org)",
                                    "<img src=\"a.png\"> <a href=\"0\">&amp;"})
            QCOMPARE(ui::lessonHtml(words), words.toHtmlEscaped());

        Classroom room(pinning);
        Q_EMIT room.window().findChild<QLabel*>("lessonWords")->linkActivated(QString::number(socket));
        QCOMPARE(room.text("definition"), terms[socket].definition);
    }

    void aTaskIsCheckedLiveAndKept() {
        Classroom room(firstRelease);
        room.player().goTo(4);
        room.selectPod("default/gateway");
        room.trigger("takeOff");
        room.selectPod("default/database", "node-01");
        room.trigger("placeHere");
        QCOMPARE(room.text("lessonFeedback"), "Not yet. gateway has to run again.");
        room.trigger("lessonBack");
        QVERIFY(!requirePod(*room.document().cluster(), Symbol("default/database")).node);
        room.trigger("lessonNext");
        room.selectPod("default/gateway", "node-02");
        room.trigger("placeHere");
        QVERIFY(room.player().standing().solved);
        room.press("lessonNext");
        QVERIFY(room.text("lessonTally").endsWith("1 of 3"));
        room.trigger("lesson:qos");
        QCOMPARE(ui::inCourse(*room.player().lesson())->id, "qos");
    }

    void noClickLosesWhatTheUserChanged() {
        Classroom room(firstRelease);
        room.perform({step::Remove{Symbol("default/gateway")}});
        const ClusterPtr own = room.document().cluster();
        room.press("lessonNext");
        room.press("lessonBack");
        QCOMPARE(room.document().cluster(), own);
        room.press("lessonRestart");
        QVERIFY(room.document().cluster() != own);
        room.trigger("undo");
        QCOMPARE(room.document().cluster(), own);
        QVERIFY(room.document().undoStack().isClean());
        room.perform({step::PutNodes{own->nodes}});
        QVERIFY(!room.document().undoStack().isClean());
    }

    void progressIsRemembered() {
        const ui::CourseLesson& first = ui::course()[0];
        const ui::CourseLesson& second = ui::course()[1];
        {
            Classroom room(first.path);
            room.player().goTo(static_cast<int>(room.player().lesson()->steps.size()));
            room.press("nextLesson");
            room.player().goTo(2);
        }
        Classroom room;
        room.trigger("showLearn");
        QVERIFY(
            room.window().findChild<QPushButton*>("door:" + first.id)->accessibleDescription().endsWith("Finished"));
        room.press(qPrintable("door:" + second.id));
        QCOMPARE(room.player().position(), 2);
        QVERIFY(room.document().title().startsWith("2 · "));
    }

    void keysAloneWork() {
        Classroom room(firstRelease);
        QWindow* window = room.window().windowHandle();
        QTest::keyClick(window, Qt::Key_Space);
        QVERIFY(room.player().predicting());
        QTest::keyClick(window, Qt::Key_1);
        QTRY_VERIFY(room.text("lessonFeedback").startsWith("That is right."));
        QTest::keyClick(window, Qt::Key_PageDown);
        QTest::keyClick(window, Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(room.text("lessonFeedback").contains("TopologyAffinityError"));
        QTest::keyClick(window, Qt::Key_PageUp);
        QCOMPARE(room.player().position(), 1);
    }

    void aNumberIsAnsweredByItsOwnKeys() {
        Classroom room(pinning);
        room.player().goTo(1);
        QTest::keyClick(room.window().windowHandle(), Qt::Key_0);
        QTRY_VERIFY(room.text("lessonFeedback").startsWith("That is right."));
        room.press("lessonOption", 2);
        QVERIFY(room.text("lessonFeedback").startsWith("Not “2”. Nothing is rounded up."));
        QCOMPARE(room.player().answer().choice, 0);
    }

    void aLessonOutlastsAChangeOfLanguage() {
        Classroom room(firstRelease);
        room.player().goTo(1);
        room.press("lessonOption", 0);
        const QPointer<QWidget> first = &room.window();
        QCoreApplication::postEvent(first, new QEvent(QEvent::LanguageChange));
        QTRY_VERIFY(!first && room.find<ui::PanelRing>()->isVisible());
        QVERIFY(room.text("lessonFeedback").startsWith("That is right.") && room.action("showLearn")->isChecked());
    }

    void unsavedWorkIsGuardedAndOtherFilesEndTheLesson() {
        Classroom room;
        room.trigger("placeBySchedule");
        room.trigger("lesson:qos");
        QVERIFY(!room.player().lesson());
        room.discard();
        QTRY_VERIFY(room.find<ui::LessonStrip>()->isVisible());
        room.window().findChild<QAction*>("example:classic")->trigger();
        QVERIFY(!room.find<ui::LessonStrip>()->isVisible() && room.action("showNode")->isChecked());
        QVERIFY(!room.action("lessonNext")->isEnabled());
    }

    void aCopyIsEditedAndOpenedLikeAnyFile() {
        Classroom room;
        room.trigger("lesson:qos");
        room.trigger("copyLesson");
        const QString copy = folder_.filePath("copy.yaml");
        room.chooseFile(copy);
        QCOMPARE(ui::readLesson(copy).source, room.player().lesson()->source);

        room.open(editedLesson("A node with room refuses a pod", "<b>Mine</b>"));
        QCOMPARE(room.player().lesson()->title, "<b>Mine</b>");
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
        row("light: {panel: map}", "controls: [reservedSystemCPUs]", "no switch or choice");
        row("light: {panel: map}", "show: [stars]", "stars");
        row("{pod: database, best: node-01}", "{pod: databse, runs: false}", "databse");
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
