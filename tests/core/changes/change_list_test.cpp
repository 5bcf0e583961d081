#include "core/io/save.h"
#include "core/planning/changes/changes.h"
#include "core/planning/changes/refresh.h"
#include "core/planning/changes/scale_trial.h"
#include "core/planning/lookup.h"
#include "core/planning/money/node_prices.h"
#include "core/text/words.h"
#include "tests/core/changes/small_fleet.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

#include <array>
#include <set>

namespace numascape::small_fleet {
namespace {

constexpr unsigned seedCount = 12;
constexpr std::size_t changeCount = 8;

RefreshAnswer refreshed(const Scenario& scenario, int week) {
    Progress progress;
    return refresh(scenario, *opened(dump(week)).start, progress);
}

void addFile(Scenario& scenario, const QByteArray& text) {
    scenario.record(imported(*scenario.current(), test::loadBytes(text, scenario.current()).scenario.start));
}

Scenario replayedWhole(Scenario scenario) {
    replay(scenario, 0);
    return scenario;
}

} // namespace

class ChangeListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replayingEqualsApplyingAfresh() {
        int obstacles = 0;
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            std::mt19937 dice(seed);
            const Scenario made = withRandomChanges(dice, changeCount);
            QCOMPARE(contentOf(replayedWhole(made)), contentOf(made));

            const Scenario less = withoutChange(made, dice() % 3);
            for (std::size_t index = 0; index < less.moments.size(); ++index) {
                Scenario afresh{less.at(index), {less.moments[index]}, 1};
                replay(afresh, 0);
                QCOMPARE(contentOf(*afresh.current()), contentOf(*less.at(index + 1)));
                obstacles += less.moments[index].obstacle.empty() ? 0 : 1;
            }
        }
        QVERIFY(obstacles > 0);
    }

    void switchingOffAndOnChangesNothingEvenThroughAFile() {
        int mattered = 0;
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            std::mt19937 dice(seed + 100);
            const Scenario made = withRandomChanges(dice, changeCount);
            const std::size_t index = dice() % changeCount;
            Scenario off = withChangeSwitched(made, index, false);
            off.cursor = dice() % (changeCount + 1);
            QCOMPARE(off.at(index + 1), off.at(index));
            mattered += contentOf(*off.at(changeCount)) != contentOf(*made.current()) ? 1 : 0;
            const Scenario reopened = opened(io::toYaml(off));
            QCOMPARE(reopened.cursor, off.cursor);
            QCOMPARE(contentOf(reopened), contentOf(off));
            QCOMPARE(contentOf(withChangeSwitched(reopened, index, true)), contentOf(made));
        }
        QVERIFY(mattered > 4);
    }

    void theSameDumpChangesNothing() {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            std::mt19937 dice(seed + 200);
            const Scenario made = withRandomChanges(dice, changeCount);
            const RefreshAnswer answer = refreshed(made, 1);
            QCOMPARE(contentOf(answer.scenario), contentOf(made));
            QVERIFY(answer.came.empty() && answer.went.empty() && answer.workloads.empty());
        }
    }

    void aSliderGivesWhatTheStepGives() {
        const ClusterPtr cluster = after("{pool: general, nodes: 40}").current();
        const WorkloadId web = parseWorkloadKey("web");
        ScaleTrial trial(cluster, web);
        for (const std::int64_t replicas : {50, 90, 130, 60, 0, 3, 100, 7, 140}) {
            const Moment slid = trial.scaledTo(replicas);
            const Moment stepped = perform(*cluster, std::array<Step, 1>{step::Scale{web, replicas}});
            QVERIFY(slid.event == stepped.event);
            QCOMPARE(contentOf(*slid.after), contentOf(*stepped.after));
        }
    }

    void aLaterEditDoesNotBringBackAChangeThatIsOff() {
        Scenario scenario = after("{cordon: [g1]}");
        NodeSpec edited = *scenario.current()->findNode(Symbol("g1"))->spec;
        edited.labels[Symbol("rack")] = Symbol("7");
        change(scenario, step::EditNodes{{edited}});
        const NodePtr node = withChangeSwitched(scenario, 0, false).current()->findNode(Symbol("g1"));
        QVERIFY(!node->spec->unschedulable && node->spec->labels.contains(Symbol("rack")));
    }

    void nextWeekKeepsKnowledgeAndChanges() {
        const Scenario saved =
            opened(io::toYaml(after("{scale: web, replicas: 9}, {scale: db, replicas: 1}, {drain: [g1, g2]}")));
        const RefreshAnswer answer = refreshed(saved, 2);
        const Scenario& next = answer.scenario;
        QCOMPARE(next.current()->nodes.size(), 8U);
        QCOMPARE(next.start->findNode(Symbol("f3"))->spec->machine->name, "two-socket");
        QCOMPARE(lineOf(next, 0), "Scale web, 7 → 9: 2 more run");
        QCOMPARE(lineOf(next, 1), "Scale db, 3 → 1: no longer applies: there is no workload \"default/db\"");
        QVERIFY(lineOf(next, 2).startsWith("Drain g2: "));
        QCOMPARE(text::say(reportOf(answer).headline.text),
                 "2 nodes came, 2 nodes went, and 1 workload changed. 1 change no longer applies.");
        QCOMPARE(opened(io::toYaml(next)).knowledge.at("fast").machines.size(), 1U);
    }

    void hardwareFromAnAddedFileIsForThePool() {
        Scenario scenario = opened(dump());
        addFile(scenario, machineFile());
        QCOMPARE(refreshed(scenario, 2).scenario.current()->findNode(Symbol("f3"))->spec->machine->name, "two-socket");
    }

    void addedFilesReplayAndGiveWayToANewerDump() {
        Scenario scenario = opened(dump(2).left(dump(2).indexOf("--- {kind: Pod")));
        addFile(scenario, dump(2));
        addFile(scenario,
                "{kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}\n"
                "--- {kind: StatefulSet, metadata: {name: db}, spec: {replicas: 2, selector: {matchLabels: {app: db}}, "
                "template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app}]}}}}");
        QCOMPARE(contentOf(replayedWhole(opened(io::toYaml(scenario)))), contentOf(scenario));
        const RefreshAnswer answer = refreshed(scenario, 1);
        QCOMPARE(answer.superseded.size(), 2U);
        QCOMPARE(answer.scenario.current(), answer.scenario.start);
    }

    void onlyAWholeDumpCallsForARefresh() {
        const Scenario scenario = after("{scale: web, replicas: 9}");
        QVERIFY(isDumpOf(*opened(dump(2)).start, scenario));
        QVERIFY(!isDumpOf(*opened(dump().left(dump().indexOf("--- {kind: Node", 1))).start, scenario));
        QVERIFY(!isDumpOf(*opened(dump().replace("web", "shop").replace("db", "store")).start, scenario));

        Progress progress;
        const io::Loaded both =
            io::load(std::array{io::Source{"dump", dump(2)}, io::Source{"saved", io::toYaml(scenario)}}, progress);
        QCOMPARE(contentOf(both.scenario), contentOf(refreshed(scenario, 2).scenario));
    }

    void formatOneGetsStepsThatLeadToItsStates() {
        const Scenario scenario = opened(test::bytesOfData(QStringLiteral("saved/format-1.yaml")));
        QCOMPARE(scenario.moments.size(), 8U);
        QCOMPARE(contentOf(replayedWhole(scenario)), contentOf(scenario));
        QCOMPARE(contentOf(replayedWhole(opened(io::toYaml(scenario)))), contentOf(scenario));
    }

    void aPickedLabelNamesThePoolsThroughChangesSavingAndRefresh() {
        Scenario scenario = withPoolLabel(after("{pool: fast, nodes: 3}"), label::zone);
        QCOMPARE(lineOf(scenario, 0), lineOf(after("{pool: fast, nodes: 3}"), 0));
        change(scenario, step::ChangePool{Symbol("c"), 4});
        addFile(scenario, "{kind: Service, metadata: {name: web}, spec: {selector: {app: web}}}");
        for (const Scenario& each : {scenario, opened(io::toYaml(scenario)), refreshed(scenario, 2).scenario}) {
            QVERIFY(std::ranges::all_of(each.moments, &Moment::inEffect));
            QCOMPARE(requirePool(*each.current(), Symbol("c")).nodes.size(), 4U);
            for (std::size_t position = 0; position <= each.moments.size(); ++position)
                QCOMPARE(poolsOf(*each.at(position)).front().label, label::zone);
        }
        scenario.prices.pools = {{"general", 10}, {"fast", 100}};
        QCOMPARE(NodePrices(scenario).ofCluster(Census(scenario.start)).whole(), 260);
        QVERIFY(!withPoolLabel(scenario, {}).moments[1].inEffect());

        const Scenario saved = opened(test::bytesOfData(QStringLiteral("saved/format-2-pool-label.yaml")));
        QCOMPARE(requirePool(*saved.current(), Symbol("r1")).nodes.size(), 2U);
    }

    /// The file is never written again: every later release must open it.
    void formatTwoOpensForGood() {
        const Scenario scenario = opened(test::bytesOfData(QStringLiteral("saved/format-2.yaml")));
        QCOMPARE(scenario.moments.size(), 28U);
        QCOMPARE(scenario.cursor, 27U);
        QCOMPARE(scenario.knowledge.at("fast").title, "Low latency");
        std::set<std::size_t> kinds;
        for (const Moment& moment : scenario.moments)
            for (const Step& step : *moment.steps)
                kinds.insert(step.index());
        QCOMPARE(kinds.size(), 21U);
        QCOMPARE(lineOf(scenario, 0), "Scale web, 7 → 9: 2 more run");
        QCOMPARE(lineOf(scenario, 25), "Grow general, 4 → 9 nodes: switched off");
        QCOMPARE(lineOf(scenario, 26), "Cordon general-new-1: no longer applies: there is no node \"general-new-1\"");
        QCOMPARE(contentOf(replayedWhole(scenario)), contentOf(scenario));
        QVERIFY(withChangeSwitched(scenario, 25, true).moments[26].inEffect());
    }
};

NUMASCAPE_SUITE(ChangeListTest)

} // namespace numascape::small_fleet

#include "change_list_test.moc"
