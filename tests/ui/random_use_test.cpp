#include "core/io/load.h"
#include "core/io/save.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/document/pod_templates.h"
#include "ui/commands/files/examples.h"

#include <QAction>
#include <QComboBox>

#include <random>

namespace numascape::test {

/// Any order of ordinary actions leaves a window that paints, a scenario that reopens, and a way back by Undo.
class RandomUseTest : public QObject {
    Q_OBJECT

    std::mt19937 dice_;

    template <typename Items>
    auto anyOf(const Items& items) {
        return items[dice_() % std::size(items)];
    }

    void selectSomething(ui::Document& document) {
        const ClusterPtr cluster = document.cluster();
        std::vector<Pod> pods = *cluster->pending;
        const ui::PodTemplates templates = ui::templatesFor(*cluster);
        pods.push_back(document.draftOf(anyOf(templates.fitting)));
        pods.push_back(document.draftOf(anyOf(templates.others)));
        if (const NodePtr node = document.node(); node && !node->residents.empty())
            pods.push_back(anyOf(node->residents).pod);
        document.selectPod(anyOf(pods), cluster->nodes.empty() ? Symbol() : anyOf(cluster->nodes)->name());
    }

    void act(WindowFixture& fixture) {
        static constexpr std::array commands{
            "placeHere",     "placeHere",     "placeBySchedule", "bindAnyway",   "takeOff",  "deletePod",
            "clearPod",      "duplicateNode", "removeNode",      "removeNode",   "undo",     "redo",
            "stepBack",      "stepOn",        "zoomIn",          "zoomOut",      "bestNode", "page:node",
            "page:distance", "page:verdicts", "page:pods",       "page:history", "planFit",  "planDrain",
            "planCheck",     "planClose"};
        ui::Document& document = fixture.document();
        const unsigned sort = dice_() % 10;
        if (sort < 3) {
            selectSomething(document);
        } else if (sort == 3) {
            document.setMapOptions(
                {.colourBy = static_cast<ui::ColourBy>(dice_() % 5), .groupBy = Symbol(dice_() % 2 ? "pool" : "")});
        } else if (sort == 4) {
            auto* schedulers = fixture.window().findChild<QComboBox*>("scheduler");
            Q_EMIT schedulers->activated(static_cast<int>(dice_() % (schedulers->count() - 1)));
        } else {
            fixture.action(anyOf(commands))->trigger();
        }
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void leavesEverythingWhole() {
        const int actions = std::max(qEnvironmentVariableIntValue("NUMASCAPE_ROUNDS"), 60);
        for (const ui::Example& example : NON_EMPTY(ui::examples())) {
            dice_.seed(actions + (&example - ui::examples().data()));
            WindowFixture fixture;
            ui::Document& document = fixture.document();
            ui::openExample(document, example);
            const Scenario opened = document.scenario();
            for (int action = 0; action < actions; ++action)
                act(fixture);

            Progress progress;
            const QByteArray saved = io::toYaml(document.scenario());
            const io::Loaded reopened = io::load(std::array{io::Source{"saved", saved}}, progress);
            QVERIFY2(reopened.faults.empty(), reopened.faults.empty() ? "" : reopened.faults.front().what());
            QCOMPARE(io::toYaml(reopened.scenario), saved);

            document.undoStack().setIndex(0);
            QCOMPARE(document.scenario().moments.size(), opened.moments.size());
            QCOMPARE(document.scenario().at(opened.moments.size()), opened.at(opened.moments.size()));
        }
    }
};

NUMASCAPE_SUITE(RandomUseTest)

} // namespace numascape::test

#include "random_use_test.moc"
