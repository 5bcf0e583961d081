#include "core/planning/engine.h"
#include "core/planning/questions/drain.h"
#include "core/planning/victims.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::planning_fixtures;

namespace {

/// Of one of three apps, some of which keep apart or spread.
Pod podOfRandomPriority(Dice& dice, const std::string& name, int highest) {
    const Symbol app("app" + std::to_string(dice.between(1, 3)));
    PodSpec spec{
        .labels = {{Symbol("app"), app}},
        .owner = {Symbol("StatefulSet"), app},
        .containers = {{.name = "app", .requests = {{resource::cpu, Quantity::fromUnits(dice.between(2, 7))}}}},
        .priority = dice.between(0, highest)};
    if (dice.oneIn(6))
        spec.antiAffinity.required.push_back({.selector = Selector::of(spec.labels), .topologyKey = label::hostname});
    if (dice.oneIn(6))
        spec.spread.push_back(
            {.selector = Selector::of(spec.labels), .topologyKey = label::zone, .maxSkew = 2, .required = true});
    return makePod(name, makePodSpec(std::move(spec)));
}

Pod nominatedTo(const Pod& pod, Symbol node) {
    PodSpec spec = *pod.spec;
    spec.nomination = {pod.key, node};
    return {pod.key, makePodSpec(std::move(spec))};
}

/// Nodes with that many pods tried on them, and a few pending pods that are nominated.
ClusterPtr crowdedCluster(Dice& dice, int pods) {
    Engine engine(*twoSocketNodes(5, "none"));
    for (int number = 0; number < pods; ++number)
        engine.schedule(podOfRandomPriority(dice, "old-" + std::to_string(number), 3), OnRefusal::Stop);
    for (int number = dice.between(0, 2); number > 0; --number)
        engine.queue().push(nominatedTo(podOfRandomPriority(dice, "nominee-" + std::to_string(number), 5),
                                        engine.node(dice.between(0, 4)).name()));
    return engine.publish();
}

std::string candidatesInWords(const Preemption& preemption) {
    std::string words;
    for (const Candidate& candidate : preemption.candidates) {
        words += "\n" + std::to_string(candidate.node) + ':';
        for (const Victim& victim : candidate.victims)
            words += ' ' + victim.pod.key.str();
    }
    return words;
}

} // namespace

class PreemptionTest : public QObject {
    Q_OBJECT

    static bool fitsWithout(const Cluster& cluster, const Pod& pod, NodeIndex node, std::span<const Victim> victims) {
        Engine evicting(cluster);
        evicting.evict(podsThatEnd(victims), node);
        return Engine(*evicting.publish()).rank(pod).nodes[node].feasible();
    }

private Q_SLOTS:
    void victimsMakeRoomAndNoneIsSpare() {
        int checked = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            const ClusterPtr cluster = crowdedCluster(dice, 30);
            const Pod pod = podOfRandomPriority(dice, "new", 6);
            for (const Preemption found = Engine(*cluster).preemption(pod);
                 const Candidate& candidate : found.candidates) {
                QVERIFY(fitsWithout(*cluster, pod, candidate.node, candidate.victims));
                for (std::size_t kept = 0; kept < candidate.victims.size(); ++kept) {
                    QVERIFY(candidate.victims[kept].pod.spec->priority < pod.spec->priority);
                    std::vector<Victim> others = candidate.victims;
                    others.erase(others.begin() + static_cast<std::ptrdiff_t>(kept));
                    QVERIFY(!fitsWithout(*cluster, pod, candidate.node, others));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 40);
    }

    void aLongLivedEngineAnswersAsAFreshOne() {
        int evictions = 0;
        int placements = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            Engine engine(*crowdedCluster(dice, dice.between(5, 20)));
            const std::array models{podOfRandomPriority(dice, "a", 6), podOfRandomPriority(dice, "b", 6)};
            for (int number = 0; number < 12; ++number) {
                const std::vector<Pod> nominees = engine.queue().nominees();
                const Pod pod = !nominees.empty() && dice.oneIn(8)
                                    ? nominees.front()
                                    : makePod("new-" + std::to_string(number), models[number / 4 % 2].spec);
                Engine fresh(*engine.publish());
                const Ranking ranking = fresh.rank(pod);
                QCOMPARE(candidatesInWords(engine.preemption(pod)), candidatesInWords(fresh.preemption(pod)));
                const Placement placement = engine.schedule(pod, OnRefusal::Stop);
                QCOMPARE(placement.node, ranking.best.empty() ? std::nullopt : std::optional(ranking.best.front()));
                placements += placement.node ? 1 : 0;
                if (!placement.node)
                    evictions += engine.preempt(pod, OnRefusal::Stop).node ? 1 : 0;
            }
        }
        QVERIFY(evictions > 30 && placements > 30);
    }

    void applyingADrainWithEvictionsGivesWhatWasPromised() {
        int applied = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            Dice dice(seed);
            const ClusterPtr cluster = crowdedCluster(dice, 20);
            Progress progress;
            const DrainAnswer answer = ask(cluster, DrainQuery{{Symbol("n1")}}, progress);
            if (!answer.withEvictions)
                continue;
            const ClusterPtr drained = after(cluster, reportOf(answer).proposals.back().steps());
            for (const auto& [pod, node] : answer.withEvictions->placed)
                QCOMPARE(homeOf(*drained, pod.shortName()), node.str());
            for (const WithEvictions::Eviction& each : answer.withEvictions->evictions)
                QCOMPARE(homeOf(*drained, each.victim.pod.shortName()), each.to.str());
            ++applied;
        }
        QVERIFY(applied > 5);
    }

    void aNominationHoldsRoomUntilItsPodIsBoundAndIsNotCopied() {
        const Pod nominee = nominatedTo(podOfCpus("nominee", 10), Symbol("n2"));
        const Pod copy = makePod("copy", nominee.spec);
        Engine engine(*with(twoSocketNodes(2, "none"), nominee));
        const Engine::Checkpoint waiting = engine.checkpoint();
        QVERIFY(!engine.rank(copy).nodes[1].feasible());
        QCOMPARE(engine.schedule(nominee, OnRefusal::Stop).node, std::optional<NodeIndex>(1));
        QVERIFY(engine.rank(podOfCpus("small", 4)).nodes[1].feasible());
        QVERIFY(engine.node(1).residents.front().pod.nominatedNode().empty());
        engine.rollback(waiting);
        QVERIFY(!engine.rank(copy).nodes[1].feasible());
    }

    void aPlannerEvictsOnlyWhereTheKubeletThenAdmits() {
        const auto ranked = [](const std::string& name, int cpus, int priority) {
            return podWith(name, "memory: 1Gi, cpu: " + std::to_string(cpus), "priority: " + std::to_string(priority));
        };
        ClusterPtr cluster = twoSocketNodes(2);
        for (const auto& [pod, node] : {std::pair{ranked("safe-a", 4, 9), "n1"},
                                        {ranked("safe-b", 4, 9), "n1"},
                                        {ranked("low", 4, 0), "n1"},
                                        {ranked("safe-c", 6, 9), "n2"},
                                        {ranked("middle", 8, 1), "n2"}})
            cluster = with(cluster, pod, node);
        const Pod wide = ranked("wide", 6, 5);
        const Placement real = Engine(*cluster).preempt(wide, OnRefusal::Stop);
        QVERIFY(!real.node);
        QCOMPARE(wordsOf(namesOf(real.victims)), "low");

        Engine planner(*cluster);
        const Placement planned = planner.preempt(wide, OnRefusal::TryNextNode);
        QCOMPARE(planned.refusedBy, std::optional<NodeIndex>(0));
        QCOMPARE(planned.node, std::optional<NodeIndex>(1));
        QCOMPARE(wordsOf(namesOf(planned.victims)), "middle");
        QCOMPARE(planner.nodes()[0], cluster->nodes[0]);
    }
};

NUMASCAPE_SUITE(PreemptionTest)
#include "preemption_test.moc"
