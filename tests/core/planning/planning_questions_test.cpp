#include "core/planning/pod_edits.h"
#include "core/planning/questions/check.h"
#include "core/planning/questions/compare.h"
#include "core/planning/questions/drain.h"
#include "core/planning/questions/fit.h"
#include "core/planning/questions/moves.h"
#include "core/planning/questions/reshape.h"
#include "core/planning/questions/size.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::planning_fixtures;

/// Small cases whose answers can be worked out on paper.
class PlanningQuestionsTest : public QObject {
    Q_OBJECT

    Progress progress_;

    static ClusterPtr withReplicas(const ClusterPtr& cluster, const Pod& pod, int count) {
        PodCopier copier(*cluster);
        step::AddPods add;
        while (std::ssize(add.pods) < count)
            add.pods.push_back(copier.copyOf(pod));
        return after(cluster, {add});
    }

    static NodeSpec plainNode(const char* name, std::int64_t cpus) {
        return {.name = Symbol(name),
                .statedAllocatable = Resources{{resource::cpu, cpus * 1000}, {resource::pods, 110}}};
    }

    SizeAnswer::Pool poolFor(const ClusterPtr& cluster, SizeQuery query) {
        query.types = machineTypesOf(*cluster);
        return ask(cluster, query, progress_).options.at(0).pools.at(0);
    }

private Q_SLOTS:
    void copiesPassOverTheNamesThatAreTaken() {
        const Pod pod = podOfCpus("web", 1);
        ClusterPtr cluster = with(twoSocketNodes(1), makePod("web-copy-2", pod.spec), "n1");
        cluster = with(cluster, makePod("web-copy-299", pod.spec));
        PodCopier copier(*cluster);
        for (int number = 1; number <= 300; ++number)
            if (number != 2 && number != 299)
                QCOMPARE(copier.copyOf(pod).shortName(), "web-copy-" + std::to_string(number));
    }

    void fitCountsBothJudgesAndWhatIsStranded() {
        const FitAnswer answer = ask(twoSocketNodes(2), FitQuery{{{podOfCpus("db", 7)}}, true}, progress_);
        QCOMPARE(answer.scheduler, 4);
        QCOMPARE(answer.admitted, 2);
        QCOMPARE(answer.nodes[0].reason, "TopologyAffinityError");
        QCOMPARE(answer.stranded.cpuMilli, 14'000);
        QCOMPARE(answer.stranded.gpus, 8);
        QCOMPARE(answer.curve.at(7).admitted, 2);
        QCOMPARE(answer.curve.at(8).admitted, 0); // nine CPUs, the cliff
        QCOMPARE(answer.curve.at(8).scheduler, 2);
    }

    void fitKeepsTaintsApartAndDrawsNoEmptyCurve() {
        step::AddNodes add{{plainNode("gpu", 8), plainNode("ledger", 8)}};
        for (NodeSpec& node : add.nodes)
            node.taints.push_back({.key = node.name});
        const Report report = reportOf(
            ask(after(std::make_shared<Cluster>(), {add}), FitQuery{{{podWith("web", "cpu: 1")}}, true}, progress_));
        QCOMPARE(report.charts.size(), 1U);
        QCOMPARE(wordsOf(listOf(report.charts.front().categories)), "taint gpu, taint ledger");
    }

    void fitSaysOneCpu() {
        const ClusterPtr cluster = after(std::make_shared<Cluster>(), {step::AddNodes{{plainNode("n1", 3)}}});
        const Report report = reportOf(ask(cluster, FitQuery{{{podWith("web", "cpu: 2")}}}, progress_));
        QVERIFY(wordsOf(report.remarks.back().text).starts_with("Left stranded: 1 CPU and"));
    }

    void fitHeedsRulesBetweenCopiesAndMixes() {
        const Pod lonely = podWith("db", "cpu: 1, memory: 1Gi", shunning("db", label::zone));
        QCOMPARE(ask(twoSocketNodes(4), FitQuery{{{lonely}}}, progress_).admitted, 2);
        const FitAnswer mix =
            ask(twoSocketNodes(1), FitQuery{{{podOfCpus("db", 4)}, {podOfCpus("web", 1), 2}}}, progress_);
        QCOMPARE(mix.admitted, 6);
        QCOMPARE(mix.podsPerSet(), 3);
    }

    void fitStopsCountingWhereNothingLimits() {
        NodeSpec roomy{.name = Symbol("n1"), .statedAllocatable = Resources{{resource::pods, INT64_MAX}}};
        const FitAnswer answer = ask(after(std::make_shared<Cluster>(), {step::AddNodes{{roomy}}}),
                                     FitQuery{{{podWith("idle", "")}}}, progress_);
        QVERIFY(answer.capped);
        QCOMPARE(answer.admitted, FitAnswer::nodeLimit);
    }

    void drainGoesOnToTheNextBestNodeAndLeavesDaemons() {
        // n2 has more CPUs free than n3, but not 8 on one NUMA node.
        ClusterPtr cluster =
            with(with(twoSocketNodes(3), podOfCpus("db", 8), "n1"), daemonPod("logs", "cpu: 100m"), "n1");
        cluster = with(with(cluster, podOfCpus("filler", 6), "n2"), podOfCpus("small", 2), "n2");
        cluster = with(after(cluster, {step::DeletePod{Symbol("default/filler")}}), podOfCpus("other", 6), "n3");
        const DrainAnswer answer = ask(cluster, DrainQuery{{Symbol("n1")}}, progress_);
        QCOMPARE(answer.fates.size(), 1U);
        QCOMPARE(answer.fates[0].to.str(), "n3");
        QCOMPARE(answer.misdirected(), 1);
        QCOMPARE(answer.staying.at(0).shortName(), "logs");

        const DrainAnswer zone =
            ask(cluster, DrainQuery{.selector = Selector::of({{label::zone, Symbol("a")}})}, progress_);
        QCOMPARE(zone.nodes, (std::vector<NodeIndex>{0, 2}));
        QCOMPARE(zone.stranded(), 1);
        const LossAnswer losses = ask(cluster, LossQuery{label::zone}, progress_);
        QCOMPARE(losses.losses.at(0).name.str(), "a");
        QCOMPARE(losses.losses.at(0).stranded.at(0).shortName(), "db");
    }

    void drainHeedsVolumesAndAdmitsWhatItCannotKnow() {
        const Pod db = podWith("db", "cpu: 1", "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]");
        const ClusterPtr unknown = with(twoSocketNodes(2), db, "n1");
        const Report hopeful = reportOf(ask(unknown, DrainQuery{{Symbol("n1")}}, progress_));
        QCOMPARE(hopeful.unchecked.size(), 1U);
        QVERIFY(hopeful.headline.tone != Tone::Good);

        Cluster tied = *unknown;
        const NodeAffinity inZoneA{.required = {{{.labels = Selector::of({{label::zone, Symbol("a")}})}}}};
        tied.catalog =
            std::make_shared<Catalog>(Catalog{.volumeClaims = {{Symbol("default/data"), {.volume = Symbol("disk")}}},
                                              .volumes = {{Symbol("disk"), {.nodeAffinity = inZoneA}}}});
        QCOMPARE(ask(std::make_shared<Cluster>(tied), DrainQuery{{Symbol("n1")}}, progress_).stranded(), 1);
    }

    void sizeShowsRealPlacementsBesideTheBound() {
        // By totals two pods of 7 CPUs share a machine; on one NUMA node each, they do not.
        const ClusterPtr cluster = withReplicas(twoSocketNodes(2), podOfCpus("db", 7), 6);
        const SizeAnswer::Pool plain = poolFor(cluster, {});
        QCOMPARE(plain.lowerBound, 3);
        QCOMPARE(plain.machines, (Range{6, 6}));
        QCOMPARE(poolFor(cluster, {.growth = 1.5}).machines.high, 9);
        QCOMPARE(poolFor(cluster, {.promises = {.highestUse = 0.25}}).machines.high, 12);
        QCOMPARE(poolFor(cluster, {.promises = {.spareNodes = 2}}).machines.high, 8);
        QCOMPARE(poolFor(cluster, {.promises = {.loseZone = true}}).machines.high, 12);
        QCOMPARE(poolFor(cluster, {.promises = {.loseZone = true}, .zones = 4}).machines.high, 8);
    }

    void sizeCountsDaemonsAndLeavesOutTheHopeless() {
        const ClusterPtr withDaemon = with(twoSocketNodes(1), daemonPod("logs", "cpu: 2"), "n1");
        QCOMPARE(poolFor(withReplicas(withDaemon, podWith("web", "cpu: 1"), 28), {}).machines.high, 3);

        const Pod lonely = podWith("db", "cpu: 1", shunning("db", label::zone));
        const ClusterPtr cluster = with(withReplicas(twoSocketNodes(2), lonely, 3), podOfCpus("wide", 10));
        const SizeAnswer answer = ask(cluster, SizeQuery{machineTypesOf(*cluster)}, progress_);
        QCOMPARE(answer.options.at(0).machines(), 2);
        QCOMPARE(answer.options.at(0).leftOut.size(), 2U);
    }

    void sizeMixesTypesByPrice() {
        const ClusterPtr cluster =
            with(withReplicas(twoSocketNodes(1), podWith("web", "cpu: 7"), 8), podWith("train", "nvidia.com/gpu: 1"));
        SizeQuery query{machineTypesOf(*cluster)};
        query.types[0].price = 10;
        const Resources plain{{resource::cpu, 14'000}, {resource::memory, gibibyte}, {resource::pods, 110}};
        query.types.push_back({"plain", {.statedAllocatable = plain}, 2});
        const SizeAnswer answer = ask(cluster, query, progress_);
        QCOMPARE(QString::fromStdString(wordsOf(reportOf(answer).headline.text)).section(u'.', 0, 0),
                 "Buy 1 × two-socket, 4 × plain");
        QCOMPARE(answer.options.at(0).cost(), 18);
        QCOMPARE(answer.options.at(1).cost(), 40);
        QCOMPARE(answer.options.at(2).leftOut.size(), 1U);
    }

    void sizeUsesTheRoomOnMachinesThatAreNeededAnyway() {
        ClusterPtr cluster =
            after(std::make_shared<Cluster>(), {step::AddNodes{{plainNode("big", 16), plainNode("small", 4)}}});
        cluster = with(with(cluster, podWith("db", "cpu: 9"), "big"), podWith("web", "cpu: 2"), "small");
        for (const char* name : {"a", "b", "c"})
            cluster = with(cluster, podWith(name, "cpu: 2"), "big");
        SizeQuery query{machineTypesOf(*cluster)};
        query.types[0].price = 10;
        query.types[1].price = 2;
        const SizeAnswer answer = ask(cluster, query, progress_);
        QCOMPARE(answer.options.size(), 3U);
        QCOMPARE(answer.options.front().cost(), 12); // not 14, with every small pod on a small machine
    }

    void sizeFindsThePoolsCheapestType() {
        NodeSpec owned = plainNode("n1", 4);
        owned.labels[label::instanceType] = Symbol("small");
        const ClusterPtr cluster =
            withReplicas(after(std::make_shared<Cluster>(), {step::AddNodes{{owned}}}), podWith("web", "cpu: 3"), 10);
        const MachinePtr machine = twoSocketNodes(1)->nodes.front()->spec->machine;
        const auto priced = [&](const std::string& name, double price, const std::string& cloud) {
            return PricedType{
                name, price, {16'000, 32 * gibibyte}, {cloud}, [=] { return step::NodeType{Symbol(name), machine}; }};
        };
        Scenario scenario{cluster};
        scenario.prices.types = {{"small", 10}, {"large", 35}, {"dear", 60}, {"foreign", 1}};
        const SizeAnswer answer = ask(
            cluster,
            SizeQuery{.prices = NodePrices(scenario),
                      .catalogue = {priced("dear", 60, ""), priced("large", 35, ""), priced("foreign", 1, "elsewhere")},
                      .familyOf = [](const std::string& /*type*/) { return PricedType::Family(); }},
            progress_);
        QCOMPARE(answer.options.size(), 2U);
        QCOMPARE(answer.options[0].pools.at(0).type, "large");
        QCOMPARE(answer.options[0].cost(), 70);
        QCOMPARE(answer.options[1].cost(), 100);
        QCOMPARE(answer.trials.size(), 2U); // Totals alone rule the dear type out.
    }

    void compareTriesPoliciesAndFirmware() {
        const ClusterPtr cluster = withReplicas(twoSocketNodes(2), podOfCpus("db", 7), 4);
        CompareQuery query;
        for (const char* text :
             {"topologyManagerPolicy=best-effort", "smt=off", "numa-per-socket=2", "reservedSystemCPUs=0,4"})
            query.variants.push_back(Variant::parse(text));
        const CompareAnswer answer = ask(cluster, query, progress_);
        std::vector<std::int64_t> admitted;
        admitted.reserve(answer.results.size());
        for (const CompareAnswer::Result& result : answer.results)
            admitted.push_back(result.admitted.low);
        QCOMPARE(admitted, (std::vector<std::int64_t>{2, 4, 0, 0, 4}));
        QCOMPARE(answer.results[0].misdirected, (Range{2, 2}));
        QCOMPARE(answer.results[4].aligned, (Range{4, 4}));
        QCOMPARE(QString::fromStdString(wordsOf(reportOf(answer).headline.text)),
                 "\"Reserved CPUs: 0,4\" admits as many pods as any, and aligns the most: 4. This could change with "
                 "what is not known: whether the guessed hardware is right."); // that of the other firmware settings

        const auto faultIn = [&](const char* text) {
            return faultOf([&] { stepsFor(*cluster, Variant::parse(text)); });
        };
        QCOMPARE(faultIn("colour=red"), "no scheduler or agent in use has the setting \"colour\"");
        QCOMPARE(faultIn("smt=on"), "smt takes one of off, not \"on\"");
        QCOMPARE(faultIn("numa-per-socket=8"), "a socket has fewer than 8 cores");
    }

    void reshapingKeepsTheHardware() {
        const Topology machine = *twoSocketNodes(1)->nodes[0]->topology();
        const TopologyPtr divided = withNumaPerSocket(machine, 2);
        QCOMPARE(divided->numaNodes.at(3).cpus.str(), "6-7,14-15");
        QCOMPARE(divided->devices.at(3).numaNode, 3);
        QCOMPARE(divided->memory(), machine.memory());
        QCOMPARE(withNumaPerSocket(*divided, 1)->numaNodes.at(1).cpus, machine.numaNodes[1].cpus);
        QCOMPARE(withoutSmt(machine)->cpus.str(), "0-7");
    }

    void checkListsTheWorstFirst() {
        QVERIFY(ask(with(twoSocketNodes(1), podOfCpus("web", 2), "n1"), CheckQuery{}, progress_).findings.empty());
        const auto findingsIn = [&](const ClusterPtr& cluster) {
            std::string text;
            for (const Finding& finding : ask(cluster, CheckQuery{}, progress_).findings)
                text += std::string(nameOf(finding.severity)) + " " + std::string(nameOf(finding.kind)) + " " +
                        finding.pod.str() + ";";
            return text;
        };
        QCOMPARE(findingsIn(with(with(twoSocketNodes(1), podWith("near", "cpu: 2500m, memory: 1Gi"), "n1"),
                                 podOfCpus("wide", 10))),
                 "error attracts-and-refuses default/wide;warning misses-pinning default/near;");
        const ClusterPtr loose = twoSocketNodes(1, "none");
        QCOMPARE(findingsIn(with(loose, podWith("train", "cpu: 2, memory: 1Gi, nvidia.com/gpu: 3"), "n1")),
                 "warning remote-device default/train;");
        QCOMPARE(findingsIn(with(with(loose, podOfCpus("all", 14), "n1"), podWith("idle", ""), "n1")),
                 "warning pool-squeezed ;note split default/all;");
    }

    void movesFindsTheFewest() {
        // n1 needs two pods gone for a whole NUMA node, n2 one.
        ClusterPtr cluster = twoSocketNodes(2);
        for (const auto& [name, cpus, node] :
             {std::tuple("a", 6, "n1"), {"b", 2, "n1"}, {"c", 2, "n1"}, {"d", 6, "n2"}, {"e", 2, "n2"}})
            cluster = with(cluster, podOfCpus(name, cpus), node);
        const MovesAnswer answer = ask(cluster, MovesQuery{podOfCpus("db", 8)}, progress_);
        QCOMPARE(answer.node.str(), "n2");
        QCOMPARE(answer.moves.size(), 1U);
        QCOMPARE(answer.moves[0].pod.shortName(), "e");
        QVERIFY(answer.exhaustive);
        QCOMPARE(ask(cluster, MovesQuery{podOfCpus("db", 8), Symbol("n1")}, progress_).moves.size(), 2U);
        QVERIFY(ask(cluster, MovesQuery{podOfCpus("db", 8), Symbol("n1"), 1}, progress_).node.empty());
        QVERIFY(!ask(cluster, MovesQuery{podOfCpus("wide", 10)}, progress_).obstacle.empty());
    }

    void movesRestartsAPodOnItsOwnNode() {
        const ClusterPtr cluster =
            after(with(with(twoSocketNodes(1), podOfCpus("gone", 6), "n1"), podOfCpus("web", 2), "n1"),
                  {step::DeletePod{Symbol("default/gone")}});
        const MovesAnswer answer = ask(cluster, MovesQuery{podOfCpus("db", 8)}, progress_);
        QVERIFY(answer.moves.at(0).waits);
        QCOMPARE(fingerprintOf(*after(cluster, answer.steps)), "n1: default/db@4-7,12-15 default/web@1,9\n");
    }

    void usageStrandsWhatTheScarcerResourceCannotServe() {
        const Usage usage = UsageMeter().measure(*with(twoSocketNodes(2), podWith("web", "cpu: 14"), "n1"));
        QCOMPARE(usage.nodesUsed, 1);
        QCOMPARE(usage.stranded, (numascape::Amounts{0, usage.allocatable.memory / 2, 4}));
    }

    void aCancelledQuestionStops() {
        Progress cancelled;
        cancelled.cancel();
        const ClusterPtr cluster = with(twoSocketNodes(3), podOfCpus("web", 2), "n1");
        QVERIFY_THROWS_EXCEPTION(Cancelled, ask(cluster, FitQuery{{{podOfCpus("db", 2)}}}, cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, ask(cluster, LossQuery{}, cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, ask(cluster, SizeQuery{machineTypesOf(*cluster)}, cancelled));
    }
};

NUMASCAPE_SUITE(PlanningQuestionsTest)
#include "planning_questions_test.moc"
