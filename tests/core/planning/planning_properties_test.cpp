#include "core/planning/apply.h"
#include "core/planning/engine.h"
#include "core/planning/questions/compare.h"
#include "core/planning/questions/drain.h"
#include "core/planning/questions/fit.h"
#include "core/planning/questions/moves.h"
#include "core/planning/questions/size.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::planning_fixtures;

/// On seeded random clusters: each shortcut equals the plain path, and each proposal does what its answer says.
class PlanningPropertiesTest : public QObject {
    Q_OBJECT

    Progress progress_;

    static void forSeeds(unsigned count, const std::function<void(Dice&, const ClusterPtr&)>& test) {
        for (unsigned seed = 1; seed <= count && !QTest::currentTestFailed(); ++seed) {
            Dice dice(seed);
            test(dice, randomCluster(dice));
            if (QTest::currentTestFailed())
                qWarning("seed %u", seed);
        }
    }

private Q_SLOTS:
    void fillingNodeByNodeEqualsPlacingInTurn() {
        std::int64_t refused = 0;
        int proposed = 0;
        forSeeds(80, [&](Dice& dice, const ClusterPtr& cluster) {
            const Pod pod = randomWorkloadPod(dice, "new");
            const FitAnswer quick = ask(cluster, FitQuery{{{pod}}}, progress_);
            const FitAnswer plain = ask(cluster, FitQuery{{{pod}, {pod}}}, progress_);
            for (std::size_t node = 0; node < cluster->nodes.size(); ++node) {
                QCOMPARE(quick.nodes[node].admitted, plain.nodes[node].admitted);
                QCOMPARE(quick.nodes[node].scheduler, plain.nodes[node].scheduler);
                QCOMPARE(quick.nodes[node].reason, plain.nodes[node].reason);
                QCOMPARE(quick.nodes[node].stranded, plain.nodes[node].stranded);
            }
            refused += quick.scheduler - quick.admitted;
            for (const Proposal& proposal : reportOf(quick).proposals) {
                QCOMPARE(firstRefusedIn(cluster, proposal.steps()), "");
                ++proposed;
            }
        });
        QVERIFY(refused > 0 && proposed > 0);
    }

    void tryingTheNextNodeTakesTheBestNodeThatAdmits() {
        int misdirected = 0;
        forSeeds(40, [&](Dice& dice, const ClusterPtr& cluster) {
            const std::array specs{randomWorkloadPod(dice, "a").spec, randomWorkloadPod(dice, "b").spec};
            Engine engine(*cluster);
            const Engine::Checkpoint start = engine.checkpoint();
            for (int number = 0; number < 16; ++number) {
                if (dice.oneIn(5))
                    engine.rollback(start);
                const Pod pod = makePod("new" + std::to_string(number), specs.at(dice.between(0, 1)));
                const Judgement judgement = Judge().judge(engine.publish(), pod);
                const auto best = std::ranges::find_if(judgement.order,
                                                       [&](NodeIndex node) { return judgement.verdicts[node].runs(); });
                const Placement placement = engine.schedule(pod, OnRefusal::TryNextNode);
                QCOMPARE(placement.node, best == judgement.order.end() ? std::nullopt : std::optional(*best));
                QCOMPARE(placement.refusedBy.has_value(), best != judgement.order.begin());
                misdirected += placement.refusedBy.has_value() ? 1 : 0;
            }
        });
        QVERIFY(misdirected > 0);
    }

    void losingEachNodeEqualsDrainingItAlone() {
        std::int64_t stranded = 0;
        forSeeds(40, [&](Dice&, const ClusterPtr& cluster) {
            for (const LossAnswer::Loss& loss : ask(cluster, LossQuery{}, progress_).losses) {
                const DrainAnswer alone = ask(cluster, DrainQuery{{loss.name}}, progress_);
                QCOMPARE(std::ssize(loss.stranded), alone.stranded());
                QCOMPARE(loss.misdirected, alone.misdirected());
                const std::vector<Step> steps = reportOf(alone).proposals.at(0).steps();
                QCOMPARE(firstRefusedIn(cluster, steps), "");
                const auto left = std::ranges::count_if(alone.fates, [](const DrainAnswer::Fate& fate) {
                    return fate.to.empty() || fate.pod.spec->owner.kind.empty();
                });
                QCOMPARE(std::ssize(*after(cluster, steps)->pending), std::ssize(*cluster->pending) + left);
                stranded += alone.stranded();
            }
        });
        QVERIFY(stranded > 0);
    }

    void provingRoomEqualsPlacing() {
        int proven = 0;
        int unsafe = 0;
        std::int64_t misdirected = 0;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            Dice dice(seed);
            const ClusterPtr cluster = randomCluster(dice, 20, 3, seed % 2 == 0 ? 30 : 2);
            const LossAnswer plain = ask(cluster, LossQuery{}, progress_);
            for (const LossAnswer::Loss& loss : ask(cluster, LossQuery{.placingBudget = 0}, progress_).losses) {
                const LossAnswer::Loss& played = *std::ranges::find(plain.losses, loss.name, &LossAnswer::Loss::name);
                QCOMPARE(loss.stranded, played.stranded);
                QCOMPARE(loss.misdirected, played.misdirected);
                misdirected += loss.misdirected;
                proven += loss.proven && loss.moved > 1 ? 1 : 0;
                unsafe += loss.stranded.empty() ? 0 : 1;
            }
        }
        QVERIFY(proven > 20 && unsafe > 20 && misdirected > 0);
    }

    void movesWorkInTheirOrderAndNoFewerDo() {
        std::size_t moves = 0;
        forSeeds(80, [&](Dice& dice, const ClusterPtr& cluster) {
            const Pod pod = randomWorkloadPod(dice, "new");
            const MovesAnswer answer = ask(cluster, MovesQuery{pod}, progress_);
            const bool fitsNow = std::ranges::any_of(Judge().judge(cluster, pod).verdicts, &Verdict::runs);
            QCOMPARE(!answer.node.empty() && answer.moves.empty(), fitsNow);
            QCOMPARE(firstRefusedIn(cluster, answer.steps), "");
            const ClusterPtr moved = after(cluster, answer.steps);
            QCOMPARE(homeOf(*moved, "new"), answer.node.str());
            QCOMPARE(moved->pending->size(), cluster->pending->size());
            moves += answer.moves.size();
        });
        QVERIFY(moves > 5);
    }

    void whatIsBoughtRunsThePodsAndKeepsItsPromises() {
        int safe = 0;
        forSeeds(30, [&](Dice& dice, const ClusterPtr& cluster) {
            const SizeQuery query{.types = dice.oneIn(3) ? machineTypesOf(*cluster) : std::vector<MachineType>(),
                                  .growth = dice.oneIn(2) ? 1 : 1.7,
                                  .promises = {.spareNodes = dice.between(0, 1), .loseZone = dice.oneIn(3)}};
            for (const SizeAnswer answer = ask(cluster, query, progress_);
                 const SizeAnswer::Option& option : NON_EMPTY(answer.options)) {
                const ClusterPtr bought = applied(*cluster, *option.steps);
                QCOMPARE(std::ssize(bought->nodes), option.machines());
                QCOMPARE(bought->pending->size(), option.leftOut.size());
                std::size_t unsafe = 0;
                for (const auto& [promised, loss] : {std::pair{query.promises.spareNodes > 0, LossQuery()},
                                                     std::pair{query.promises.loseZone, LossQuery{label::zone}}})
                    if (promised && !bought->nodes.empty())
                        unsafe +=
                            std::ranges::count(ask(bought, loss, progress_).losses, false,
                                               [](const LossAnswer::Loss& each) { return each.stranded.empty(); });
                QCOMPARE(unsafe, option.unmet.size());
                safe += query.promises.coverLosses() && unsafe == 0 ? 1 : 0;
            }
        });
        QVERIFY(safe > 10);
    }

    void nodesThatCanGoLeaveNoPodPending() {
        std::size_t removed = 0;
        forSeeds(40, [&](Dice&, const ClusterPtr& cluster) {
            const RemovableNodes found = findRemovableNodes(cluster, {}, progress_);
            const ClusterPtr drained = applied(*cluster, found.steps());
            QCOMPARE(fingerprintOf(*drained), fingerprintOf(*found.after));
            QCOMPARE(drained->nodes.size() + found.nodes.size(), cluster->nodes.size());
            QCOMPARE(drained->pending->size(), cluster->pending->size());
            removed += found.nodes.size();
        });
        QVERIFY(removed > 5);
    }

    void adoptingAVariantGivesItsFates() {
        forSeeds(15, [&](Dice&, const ClusterPtr& cluster) {
            const CompareQuery query{{Variant::parse("scheduler=bin-packing")}, {.count = 3, .seed = 7}};
            const CompareAnswer answer = ask(cluster, query, progress_);
            QCOMPARE(ask(cluster, query, progress_).results[1].strandedCpuMilli, answer.results[1].strandedCpuMilli);
            const std::vector<Step> steps = reportOf(answer).proposals.at(0).steps();
            QCOMPARE(firstRefusedIn(cluster, steps), "");
            const ClusterPtr adopted = after(cluster, steps);
            for (std::size_t position = 0; position < answer.pods.size(); ++position)
                QCOMPARE(homeOf(*adopted, answer.pods[position].shortName()),
                         answer.results[1].fates[position].node.str());
        });
    }

    void aUsageMeterEqualsAFreshOne() {
        UsageMeter cached;
        forSeeds(20, [&](Dice& dice, const ClusterPtr& cluster) {
            for (const ClusterPtr& state : {cluster, with(cluster, randomWorkloadPod(dice, "new"), "n1")}) {
                const Usage usage = cached.measure(*state);
                QCOMPARE(usage, UsageMeter().measure(*state));
                QVERIFY(usage.stranded.cpuMilli >= 0 &&
                        usage.stranded.cpuMilli <= usage.allocatable.cpuMilli - usage.requested.cpuMilli);
            }
        });
    }
};

NUMASCAPE_SUITE(PlanningPropertiesTest)
#include "planning_properties_test.moc"
