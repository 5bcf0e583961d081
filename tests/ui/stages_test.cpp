#include "core/io/latency/measure.h"
#include "core/io/values.h"
#include "core/text/words.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"
#include "tests/ui/classroom.h"
#include "ui/base/widgets/animation.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/pool_question.h"
#include "ui/panels/distance/distance_picture.h"
#include "ui/tools/lessons/hand_in.h"
#include "ui/tools/lessons/lesson_file.h"
#include "ui/tools/lessons/marking.h"
#include "ui/tools/measure/measure_dialog.h"
#include "ui/tools/stages/stage_view.h"

#include <QScopeGuard>
#include <QSettings>
#include <QSlider>

#include <atomic>

using namespace numascape;

/// The animated stages of the first lesson, and measured latencies in the window.
class StagesTest : public QObject {
    Q_OBJECT
    using Knob = ui::StageState::Knob;

    static constexpr auto firstLesson = ":/lessons/00-why-numa.yaml";
    static constexpr auto measured = "tests/data/saved/format-3-latencies.yaml";

    static QPoint placeOf(const ui::StageView& stage, int value) {
        return stage.picture().movablePieces().front().places.at(value).center().toPoint();
    }

    static QString mistakeIn(const char* stage) {
        try {
            ui::readStage(io::parseValue(stage), true);
        } catch (const InputError& error) {
            return text::say(error.cause);
        }
        return {};
    }

    static QString partsOf(const ui::PictureView& view) {
        QStringList names;
        for (int index = 0; index < view.partCount(); ++index)
            names << view.part(index).name;
        return names.join(u'\n');
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void memoryIsDraggedToTheOtherSocket() {
        test::Classroom room(firstLesson);
        room.player().goTo(1);
        auto* stage = room.find<ui::StageView>();
        QTRY_VERIFY(stage->isVisible() && stage->width() > 1300);
        QTest::mousePress(stage, Qt::LeftButton, {}, placeOf(*stage, 0));
        QTest::mouseMove(stage, placeOf(*stage, 1) - QPoint(60, 40));
        QVERIFY(stage->accessibleDescription().endsWith("131 ns."));
        QVERIFY(!room.player().standing().solved);
        QTest::mouseRelease(stage, Qt::LeftButton, {}, placeOf(*stage, 1));
        QVERIFY(room.player().standing().solved);

        QTest::keyClick(stage, Qt::Key_Left);
        QCOMPARE(room.text("lessonFeedback"), "Not yet. The threads and their memory are on the same socket.");
        QTest::mouseClick(stage, Qt::LeftButton, {}, placeOf(*stage, 1));
        room.player().goTo(0);
        room.player().goTo(1);
        QCOMPARE(stage->state()[Knob::Memory], 1);
        room.press("lessonRestart");
        QCOMPARE(stage->state()[Knob::Memory], 0);
    }

    void aSliderSolvesATaskAndIsHandedIn() {
        test::Classroom room(firstLesson);
        room.player().goTo(3);
        QSlider* waiting = room.find<ui::StageView>()->findChild<QSlider*>();
        waiting->setValue(30);
        QCOMPARE(room.text("lessonFeedback"), "Not yet. It takes 1.18 times as long; the aim is at most 1.1.");
        waiting->setValue(10);
        const ui::Lesson& lesson = *room.player().lesson();
        const std::vector<Value> objects = ui::objectsIn(ui::handInText(lesson, room.player().answers()));
        const ui::StudentAnswers answers = ui::readAnswers(objects.back(), lesson);
        QCOMPARE(ui::tallyOf(lesson, answers).right, 1);
        QCOMPARE(ui::tallyOf(lesson, answers).answered, 1);
    }

    void theRaceDoesNotGiveAnAnswerAway() {
        test::Classroom room(firstLesson);
        room.player().goTo(2);
        const auto* stage = room.find<ui::StageView>();
        QVERIFY(!stage->state().race);
        room.player().choose(0);
        QVERIFY(stage->state().race);
        QCOMPARE(stage->state().slowdown(), 1.31);
        const Value handout = ui::handoutOf(ui::objectsIn(room.player().lesson()->source)).front();
        for (const Value& step : NON_EMPTY(handout["steps"].items()))
            QVERIFY(step["stage"]["then"].isNull());
    }

    void mistakesInAStageAreNamed() {
        QCOMPARE(mistakeIn("{name: memory, controls: [memory], goal: {reads: far}, then: {memory: 1}}"), "");
        QVERIFY(mistakeIn("{name: memory, goal: {reads: near}}").contains("before anything is done"));
        QVERIFY(mistakeIn("{name: memory, goal: {reads: far}, then: {memory: 1}}").contains("with these controls"));
        QVERIFY(mistakeIn("{name: core, load: 5}").contains("load"));
        QVERIFY(mistakeIn("{name: core, partner: 9}").contains("partner"));
    }

    void nothingRunsWhilePausedOrHidden() {
        test::Classroom room(firstLesson);
        const auto running = [&] {
            return std::ranges::count_if(room.window().findChildren<ui::Animation*>(), &ui::Animation::running);
        };
        QTRY_COMPARE(running(), 1);
        room.trigger("pauseAnimation");
        QCOMPARE(running(), 0);
        room.trigger("pauseAnimation");
        QCOMPARE(running(), 1);
        room.trigger("showFleet");
        QCOMPARE(running(), 0);
    }

    void pathsAreInNanosecondsOnlyWhereMeasured() {
        test::WindowFixture withFigures({measured});
        QTRY_VERIFY(withFigures.document().node());
        const ui::DistancePicture picture(withFigures.document());
        QCOMPARE(picture.subtitle(), "measured with mlc");
        QVERIFY(picture.matrix()->describe({0, 1}).endsWith("150 ns"));
        const Topology& topology = *withFigures.document().node()->topology();
        QVERIFY(!ui::PathCosts(topology, ui::PathCosts::Target::Device).measured());

        Topology unmeasured = topology;
        unmeasured.latencies.memory = {};
        QCOMPARE(text::say(ui::PathCosts(unmeasured).label(0, 0)), "distance 10");
        QCOMPARE(text::say(ui::PathCosts(unmeasured).label(0, 1)), "distance unknown");
    }

    void aPastedTableGoesToTheChosenPoolAndMovesNoPod() {
        test::WindowFixture fixture;
        const ClusterPtr before = fixture.document().cluster();
        fixture.find<ui::Importer>()->import(
            {{"pasted", "Measuring idle latencies (in ns)...\nNuma node 0 1\n0 80 130\n1 130 80\n"}},
            ui::Importer::Intent::Add);
        QTRY_VERIFY(fixture.find<ui::PoolQuestion>() || fixture.document().cluster() != before);
        if (auto* question = fixture.find<ui::PoolQuestion>())
            question->accept();
        QTRY_VERIFY(fixture.document().cluster() != before);
        QCOMPARE(memoryLatency(*fixture.document().node()->topology(), 0, 1), 130);
        for (const NodePtr& node : NON_EMPTY(fixture.document().cluster()->nodes))
            QCOMPARE(node->agent, before->findNode(node->name())->agent);
    }

    void theDialogShowsItsResultWithItsDoubts() {
        QWidget window;
        const TopologyPtr topology =
            test::loadBytes(test::bytesOfData("saved/format-3-latencies.yaml")).machines.front()->topology;
        auto* dialog = new ui::MeasureDialog(window, [topology](Progress&) { return io::Hardware{topology}; });
        dialog->open();
        const auto* view = dialog->findChild<ui::PictureView*>();
        QTRY_VERIFY(view->isVisible());
        QVERIFY(partsOf(*view).contains("L1 cache, 48\u00a0KiB: 1.1 ns"));
        QVERIFY(partsOf(*view).contains("virtual machine"));
        QCOMPARE(*test::loadBytes(dialog->savedForm()).scenario.current()->nodes.front()->topology(), *topology);
    }

    void cancelStopsTheMeasuring() {
        QWidget window;
        const auto stopped = std::make_shared<std::atomic<bool>>(false);
        auto* dialog = new ui::MeasureDialog(window, [stopped](Progress& progress) {
            const auto tell = qScopeGuard([&] { *stopped = true; });
            return io::measureThisComputer(600, progress);
        });
        dialog->open();
        dialog->reject();
        QTRY_VERIFY_WITH_TIMEOUT(*stopped, 60'000);
    }
};

NUMASCAPE_SUITE(StagesTest)
#include "stages_test.moc"
