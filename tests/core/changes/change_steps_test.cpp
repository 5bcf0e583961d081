#include "core/io/kubectl_commands.h"
#include "core/model/pool.h"
#include "core/planning/changes/changes.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/changes/scale_trial.h"
#include "core/planning/lookup.h"
#include "tests/core/changes/small_fleet.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

namespace numascape::small_fleet {
namespace {

using planning_fixtures::faultOf;
using planning_fixtures::homeOf;
using planning_fixtures::wordsOf;

QString lastLineAfter(const QByteArray& steps) {
    const Scenario scenario = after(steps);
    return lineOf(scenario, scenario.moments.size() - 1);
}

QString nodesOfPool(const Cluster& cluster, const char* pool) {
    QStringList names;
    for (const NodeIndex index : requirePool(cluster, Symbol(pool)).nodes)
        names << QString::fromStdString(cluster.nodes[index]->name().str());
    return names.join(' ');
}

std::string commandAfter(const QByteArray& steps) {
    const Scenario scenario = after(steps);
    return io::kubectlCommandsFor(*scenario.start, scenario.moments.front()).at(0);
}

} // namespace

class ChangeStepsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scalingUpPlacesWhatFits() {
        QCOMPARE(lastLineAfter("{scale: web, replicas: 20}"), "Scale web, 7 → 20: 5 more run, 8 pending");
        QCOMPARE(lastLineAfter("{scale: idle, replicas: 2}"), "Scale idle, 0 → 2: 2 more run");
    }

    void scalingDownEndsPendingPodsAndThenThoseThatShareANode() {
        QCOMPARE(lastLineAfter("{scale: web, replicas: 20}, {scale: web, replicas: 12}"),
                 "Scale web, 20 → 12: 8 fewer pending");
        const ClusterPtr cluster = after("{scale: web, replicas: 6}").current();
        QCOMPARE(homeOf(*cluster, "web-aa-y"), "");
        QCOMPARE(homeOf(*cluster, "web-aa-xg6"), "g6");
    }

    void aStatefulSetGoesByOrdinalsToZeroAndBack() {
        const Scenario scenario =
            after("{scale: db, replicas: 1}, {scale: db, replicas: 0}, {scale: default/StatefulSet/db, replicas: 2}");
        QCOMPARE(homeOf(*scenario.at(1), "db-0"), "g1");
        QVERIFY(!scenario.at(1)->findPod(Symbol("default/db-1")));
        QVERIFY(!homeOf(*scenario.at(3), "db-0").empty() && !homeOf(*scenario.at(3), "db-1").empty());
    }

    void aPodThatNowHasRoomIsTriedAgain() {
        QCOMPARE(homeOf(*after("{scale: web, replicas: 0}").current(), "big-cc-x"), "g4");
        QCOMPARE(homeOf(*after("{pool: general, nodes: 7}").current(), "big-cc-x"), "general-new-1");
        // This one had room before, so the change has nothing to do with it.
        QCOMPARE(homeOf(*after("{remove: web-aa-y}, {scale: db, replicas: 2}").current(), "web-aa-y"), "");
    }

    void resizingRollsEveryPodOut() {
        const ClusterPtr cluster = after("{resize: web, requests: {cpu: 500m}, limits: {cpu: null}}").current();
        const Replicas web(*cluster, parseWorkloadKey("web"));
        QCOMPARE(web.count(), 7);
        for (const Cluster::Located& each : web.pods())
            QVERIFY(each.node && each.pod.spec->request.get(resource::cpu) == 500 &&
                    each.pod.spec->qos == QosClass::Burstable);
        QCOMPARE(faultOf([] { after("{resize: web, requests: {cpu: 3}}"); }),
                 "the CPU request of app would be above its limit: 3 against 2");
    }

    void aResizedDaemonSetStaysOnItsNodesAndComesToNewOnes() {
        const ClusterPtr cluster = after("{resize: agent, requests: {cpu: 50m}}, {pool: fast, nodes: 3}").current();
        QCOMPARE(homeOf(*cluster, "agent-g3"), "g3");
        QCOMPARE(cluster->findNode(Symbol("fast-new-1"))->requested.get(resource::cpu), 50);
    }

    void aPoolShrinksByItsEmptiestNodesAndKeepsZonesEven() {
        QCOMPARE(nodesOfPool(*after("{pool: general, nodes: 4}").current(), "general"), "g1 g2 g3 g6");
        QCOMPARE(requirePool(*after("{pool: general, nodes: 3}").current(), Symbol("general")).zones.size(), 3U);
        QCOMPARE(lastLineAfter("{pool: general, nodes: 4}"), "Shrink general, 6 → 4 nodes: 1 pod moves, 1 pending");
    }

    void newNodesAreLikeTheirPool() {
        const ClusterPtr cluster = after("{pool: general, nodes: 8}, {pool: fast, nodes: 3}").current();
        const NodeSpec& general = *cluster->findNode(Symbol("general-new-2"))->spec;
        QCOMPARE(general.labels.get(label::zone).str(), "b");
        QCOMPARE(general.labels.get(Symbol("disk.example/zone")).str(), "b");
        const NodeSpec& fast = *cluster->findNode(Symbol("fast-new-1"))->spec;
        QCOMPARE(fast.taints.size(), 1U);
        QCOMPARE(fast.machine->name, "two-socket");
        QCOMPARE(homeOf(*cluster, "agent-fast-new-1"), "fast-new-1");
    }

    void anotherTypeKeepsAllButTheHardware() {
        const ClusterPtr cluster =
            after("{pool: fast, type: p4d.24xlarge}, {pool: general, type: p4d.24xlarge}").current();
        const Node& fast = *cluster->findNode(Symbol("f1"));
        QCOMPARE(fast.allocatable.get(resource::cpu), 95'900);
        QCOMPARE(fast.allocatable.get(Symbol("nvidia.com/gpu")), 8);
        QCOMPARE(fast.spec->taints.size(), 1U);
        QCOMPARE(fast.spec->machine->settings["kubelet"]["topologyManagerPolicy"].text(), "single-numa-node");
        QVERIFY(cluster->findNode(Symbol("g1"))->spec->machine->settings["kubelet"]["cpuManagerPolicy"].isNull());
        QCOMPARE(homeOf(*cluster, "db-0"), "g1");
        QVERIFY(cluster->pending->empty());
    }

    void drainingCordonsAndLeavesTheDaemons() {
        const Scenario scenario = after("{drain: [g1]}, {uncordon: g1}, {removeNodes: [g1]}");
        QCOMPARE(lineOf(scenario, 0), "Drain g1: 2 pods move");
        QVERIFY(scenario.at(1)->findNode(Symbol("g1"))->spec->unschedulable);
        QCOMPARE(homeOf(*scenario.at(1), "agent-g1"), "g1");
        QCOMPARE(lineOf(scenario, 1), "Uncordon g1: 1 more runs");
        QCOMPARE(lineOf(scenario, 2), "Remove g1: 1 pending");
    }

    void aRefusedPodGoesOnToTheNextNodeAndIsCounted() {
        Scenario scenario{.start = planning_fixtures::twoSocketNodes(2)};
        for (const auto& [name, cpus, node] : {std::tuple{"a", 3, "n1"}, {"b", 4, "n1"}, {"c", 8, "n2"}})
            scenario.start = planning_fixtures::with(scenario.start, planning_fixtures::podOfCpus(name, cpus), node);
        change(scenario, step::Deploy{planning_fixtures::podOfCpus("wide", 6), 1});
        QCOMPARE(lineOf(scenario, 0), "Deploy 1 × wide: 1 more runs, 1 first sent to a node that refuses");
    }

    void everyNewPodGetsTheNodeSelectorOfItsNamespace() {
        const Pod pod = planning_fixtures::podOfCpus("new", 1);
        for (const char* node : {"n1", "n2"}) {
            Scenario scenario =
                withBaselineCatalog({.start = planning_fixtures::twoSocketNodes(2)}, [&](Catalog& catalog) {
                    catalog.namespaceNodeSelectors[pod.spec->namespaceName] = {{label::hostname, Symbol(node)}};
                });
            change(scenario, step::Deploy{makePod("web", pod.spec), 2});
            change(scenario, step::AddPods{{pod}});
            change(scenario, step::PlaceAll{});
            QCOMPARE(scenario.current()->findNode(Symbol(node))->residents.size(), 3U);
        }
    }

    void aWorkloadMovesToATaintedPool() {
        QCOMPARE(lastLineAfter("{move: db, pool: fast}"), "Move db to fast: 3 pods move");
    }

    void aWrongNameIsAnError() {
        QCOMPARE(faultOf([] { after("{scale: wbe, replicas: 1}"); }), "there is no workload \"default/wbe\"");
        QCOMPARE(faultOf([] { after("{pool: slow, nodes: 1}"); }),
                 "there is no pool \"slow\"; the largest are general, fast");
        QVERIFY(faultOf([] { after("{pool: fast, type: huge}"); }).starts_with("there is no type \"huge\""));
        QVERIFY(faultOf([] { after("{scale: agent, replicas: 1}"); }).starts_with("agent is a DaemonSet"));
        QVERIFY(faultOf([] { after("{drain: [g9]}"); }).starts_with("this step names the node g9"));
    }

    void theLimitHasItsCause() {
        ScaleTrial trial(after("").start, parseWorkloadKey("web"));
        const ScaleTrial::Limit limit = trial.limit(1000);
        QCOMPARE(limit.fit, 12);
        QCOMPARE(wordsOf(limit.cause), "No node that it may use has enough CPU left: it asks for 2.");
        QVERIFY(trial.limit(10).fit == 10 && trial.limit(10).cause.empty());
    }

    void aChangeToAWorkloadIsACommand() {
        QCOMPARE(commandAfter("{scale: web, replicas: 9}"),
                 "kubectl scale deployment/web --namespace=default --replicas=9");
        QCOMPARE(
            commandAfter("{resize: db, requests: {cpu: 500m, memory: 1Mi}}"),
            "kubectl set resources statefulset/db --namespace=default --containers=app --requests=cpu=500m,memory=1Mi");
        QCOMPARE(
            commandAfter("{resize: db, limits: {\"it's; $(x)\": null}}"),
            "kubectl patch statefulset/db --namespace=default --type=strategic '--patch={\"spec\":{\"template\":{\"spec\":"
            "{\"containers\":[{\"name\":\"app\",\"resources\":{\"limits\":{\"it'\\''s; $(x)\":null}}}]}}}}'");
        QVERIFY(commandAfter("{move: db, pool: fast}")
                    .find("\"nodeSelector\":{\"eks.amazonaws.com/nodegroup\":\"fast\"},\"tolerations\":[{") !=
                std::string::npos);
    }
};

NUMASCAPE_SUITE(ChangeStepsTest)

} // namespace numascape::small_fleet

#include "change_steps_test.moc"
