#include "core/planning/apply.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/impact.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::planning_fixtures;

class PlanningStepsTest : public QObject {
    Q_OBJECT

    static std::string nameOfAction(const ClusterPtr& cluster, const std::vector<Step>& steps) {
        return wordsOf(describe(perform(*cluster, steps).event));
    }

    static Step randomStep(Dice& dice, const Cluster& cluster, int number) {
        const Pod fresh = randomWorkloadPod(dice, "new" + std::to_string(number));
        const Node& node = *cluster.nodes[dice.between(0, static_cast<int>(cluster.nodes.size()) - 1)];
        const bool takeRunning = !node.residents.empty() && dice.oneIn(2);
        if (dice.oneIn(4) || (!takeRunning && cluster.pending->empty()))
            return step::AddPods{{fresh}};
        const Symbol key = takeRunning ? node.residents.front().pod.key : cluster.pending->back().key;
        switch (dice.between(0, 6)) {
        case 0:
            return step::DeletePod{key};
        case 1:
            return step::EditPod{key, fresh};
        case 2:
            return step::PlaceAll{};
        default:
            return takeRunning ? Step(step::Remove{key}) : step::Place{key, dice.oneIn(2) ? node.name() : Symbol()};
        }
    }

private Q_SLOTS:
    void namesAnActionByWhatItDid() {
        const Pod web = podOfCpus("web", 4);
        const Pod wide = podOfCpus("wide", 10);
        const ClusterPtr empty = twoSocketNodes(2);
        const Symbol second("n2");
        QCOMPARE(nameOfAction(empty, {step::AddPods{{web}}, step::Place{web.key, second}}), "Place web on n2");
        QCOMPARE(nameOfAction(with(empty, wide), {step::Place{wide.key}}), "n1 refuses wide");
        QCOMPARE(nameOfAction(with(empty, podOfCpus("huge", 99)), {step::PlaceAll{}}), "No node takes huge");
        QCOMPARE(nameOfAction(with(empty, web, "n1"), {step::Remove{web.key}, step::Place{web.key, second}}),
                 "Move web to n2");
        QCOMPARE(nameOfAction(empty, {step::AddPods{{web, wide, podOfCpus("db", 2)}}, step::PlaceAll{}}),
                 "Place 2 pods");
        QCOMPARE(nameOfAction(empty, {step::RemoveNodes{{second}}, step::RemoveNodes{{Symbol("n1")}}}),
                 "Remove 2 nodes");
    }

    void aNodeThatIsAddedByHandGetsTheDaemonSetsThatPodsImply() {
        const ClusterPtr one = with(twoSocketNodes(1), daemonPod("agent-n1", "cpu: 1"), "n1");
        const ClusterPtr two = after(one, {step::AddNodes{{*twoSocketNodes(2)->nodes[1]->spec}}});
        QCOMPARE(two->nodes[1]->requested.get(resource::cpu), 1000);
    }

    void podsThatEndOrWaitForANodeGoWithIt() {
        PodSpec ending = *podOfCpus("old", 1).spec;
        ending.deleting = true;
        ClusterPtr cluster = with(twoSocketNodes(2), makePod("old", makePodSpec(ending)), "n2");
        cluster =
            with(with(cluster, tiedToNode(daemonPod("agent-n2", "cpu: 99"), Symbol("n2"))), podOfCpus("web", 1), "n2");
        QCOMPARE(*after(cluster, {step::RemoveNodes{{Symbol("n2")}}})->pending,
                 std::vector{cluster->nodes[1]->residents.back().pod});
    }

    void refusesStepsThatCannotApply() {
        const Pod web = podOfCpus("web", 4);
        const ClusterPtr cluster = with(twoSocketNodes(1), web, "n1");
        const auto faultIn = [&](const Step& step) { return faultOf([&] { after(cluster, {step}); }); };
        QCOMPARE(faultIn(step::Remove{Symbol("default/nobody")}), "there is no pod \"default/nobody\"");
        QCOMPARE(faultIn(step::AddPods{{web}}), "there is already a pod \"default/web\"");
        QCOMPARE(faultIn(step::AddNodes{{*cluster->nodes[0]->spec}}), "there is already a node \"n1\"");
        QCOMPARE(faultIn(step::RemoveNodes{{Symbol("n9")}}), "there is no node \"n9\"");
        QVERIFY(faultIn(step::Place{web.key}).starts_with("default/web already runs on n1"));
    }

    void aRemovedNodeTakesItsDaemonsAndFreesTheRest() {
        const ClusterPtr before =
            with(with(twoSocketNodes(2), daemonPod("logs", "cpu: 1"), "n1"), podOfCpus("web", 4), "n1");
        const ClusterPtr cluster = after(before, {step::RemoveNodes{{Symbol("n1")}}});
        QCOMPARE(fingerprintOf(*cluster), "n2:\n default/web");
        QCOMPARE(wordsOf(impactOf(*before, *cluster).displaced.at(0).what), "its node is removed");
    }

    void aNewNodeStartsTheDaemonSets() {
        const Catalog catalog{
            .daemonSets = {podWith("logs", "cpu: 100m"), podWith("gpu", "cpu: 1", "nodeSelector: {gpu: x}")}};
        const ClusterPtr bare = std::make_shared<Cluster>(Cluster{.catalog = std::make_shared<Catalog>(catalog)});
        QCOMPARE(fingerprintOf(*after(bare, {step::AddNodes{{*twoSocketNodes(1)->nodes[0]->spec}}})),
                 "n1: default/logs-n1@\n");
    }

    void aStricterPolicyReturnsPodsToPending() {
        const ClusterPtr before =
            with(with(twoSocketNodes(1, "none"), podOfCpus("wide", 10), "n1"), podOfCpus("web", 2), "n1");
        const ClusterPtr cluster = after(before, {step::EditNodes{{*twoSocketNodes(1)->nodes[0]->spec}}});
        QCOMPARE(fingerprintOf(*cluster), "n1: default/web@1,9\n default/wide");
        const Impact impact = impactOf(*before, *cluster);
        QCOMPARE(wordsOf(impact.displaced.at(0).what), "refused with TopologyAffinityError: no NUMA fit");
        QCOMPARE(wordsOf(impact.repinned.at(0).what), "CPUs 2,10 become 1,9");
    }

    void givingANodeItsHardwareDropsNoPod() {
        const NodeSpec known = *twoSocketNodes(1)->nodes[0]->spec;
        NodeSpec unknown = known;
        unknown.machine = nullptr;
        unknown.statedAllocatable = twoSocketNodes(1)->nodes[0]->allocatable;
        const ClusterPtr before =
            with(after(std::make_shared<Cluster>(), {step::AddNodes{{unknown}}}), podOfCpus("wide", 10), "n1");
        const ClusterPtr cluster = after(before, {step::EditNodes{{known}}});
        QCOMPARE(cluster->nodes[0]->residents.at(0).provenance, Provenance::Unknown);
        QVERIFY(cluster->pending->empty());
    }

    void changingAPolicyDoesNotMakeInferredCpusKnown() {
        Cluster before = *with(with(twoSocketNodes(1), podOfCpus("found", 2), "n1"), podOfCpus("placed", 2), "n1");
        Node node = *before.nodes[0];
        node.residents.at(0).provenance = Provenance::Inferred;
        before.nodes[0] = std::make_shared<Node>(node);
        NodeSpec spec = *node.spec;
        Machine machine = *spec.machine;
        machine.settings.at("kubelet").set("topologyManagerScope", "pod");
        spec.machine = std::make_shared<Machine>(machine);
        const ClusterPtr cluster = after(std::make_shared<Cluster>(before), {step::EditNodes{{spec}}});
        QVERIFY(cluster->nodes[0]->agent != node.agent);
        QCOMPARE(cluster->nodes[0]->residents.at(0).provenance, Provenance::Inferred);
        QCOMPARE(cluster->nodes[0]->residents.at(1).provenance, Provenance::Placed);
    }

    void aLongTimelineSharesMoments() {
        const Pod web = podOfCpus("web", 2);
        Scenario scenario{.start = with(twoSocketNodes(1), web)};
        std::vector<Step> timeline;
        for (int round = 0; round < 1500; ++round)
            timeline.insert(timeline.end(), {step::Place{web.key, Symbol("n1")}, step::Remove{web.key}});
        timeline.emplace_back(step::Place{web.key});
        play(scenario, timeline);
        QVERIFY(scenario.moments.size() > 100 && scenario.moments.size() <= 1000);
        QCOMPARE(homeOf(*scenario.current(), "web"), "n1");

        scenario.cursor = 1;
        scenario.record({.after = scenario.start});
        QCOMPARE(scenario.moments.size(), 2U);
    }

    void oneEngineEqualsAFreshOneForEachStep() {
        for (unsigned seed = 1; seed <= 15; ++seed) {
            Dice dice(seed);
            ClusterPtr plain = randomCluster(dice);
            const ClusterPtr start = plain;
            const std::string untouched = fingerprintOf(*start);
            Engine engine(*start);
            Engine::Checkpoint saved = engine.checkpoint();
            ClusterPtr plainSaved = plain;
            for (int number = 0; number < 70; ++number) {
                if (dice.oneIn(10)) {
                    saved = engine.checkpoint();
                    plainSaved = plain;
                } else if (dice.oneIn(10)) {
                    engine.rollback(saved);
                    plain = plainSaved;
                }
                const Step step = randomStep(dice, *plain, number);
                plain = after(plain, {step});
                applyStep(engine, step);
                if (dice.oneIn(6))
                    QCOMPARE(fingerprintOf(*engine.publish()), fingerprintOf(*plain));
            }
            QCOMPARE(fingerprintOf(*engine.publish()), fingerprintOf(*plain));
            QCOMPARE(fingerprintOf(*start), untouched);
        }
    }
};

NUMASCAPE_SUITE(PlanningStepsTest)

#include "planning_steps_test.moc"
