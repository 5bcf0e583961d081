#include "core/agents/volcano/ledger.h"
#include "core/agents/volcano/volcano.h"
#include "core/model/input_error.h"
#include "core/scheduling/scheduler.h"
#include "tests/support/one_node.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::test;

class VolcanoTest : public QObject {
    Q_OBJECT

    static NodePtr ledgerNode(const std::string& policy, const std::string& own = "{}", const char* name = "n1",
                              const char* preset = "small-2s", const std::string& reserve = "1") {
        return presetNode(name, preset, "volcano",
                          "kubelet: {cpuManagerPolicy: static, kubeReserved: {cpu: " + reserve +
                              "}, topologyManagerPolicy: " + policy + "}\nvolcano: " + own);
    }
    static Pod asking(const char* policy, const std::vector<std::string>& cpus) {
        return sizedPod("p", cpus, "1Gi", {{volcano::policyAnnotation, policy}});
    }
    static Cluster clusterOf(std::vector<NodePtr> nodes, const char* kind = "volcano") {
        return {.nodes = std::move(nodes), .catalog = std::make_shared<Catalog>(Catalog{.forcedSchedulerKind = kind})};
    }
    static QString explanationOf(const NodePtr& node, const Pod& pod) {
        Trace trace;
        admitPod(*node, pod, &trace);
        return linesOf(trace.sections).join('\n');
    }

private Q_SLOTS:
    void takes_data() {
        QTest::addColumn<QString>("coded");
        QTest::addColumn<QString>("intended");
        QTest::newRow("0-3,9-11") << "0-1" << "1,9";
        QTest::newRow("5-7,12-15") << "5,12" << "5,13";
        QTest::newRow("0-15") << "0,4,8,12" << "0,8";
        QTest::newRow("3") << "" << "";
    }

    void takes() {
        const volcano::CoreMap map(io::findPreset("small-2s")->hardware.topology, {});
        const CpuSet pool = *CpuSet::parse(QTest::currentDataTag());
        QTEST(QString::fromStdString(volcano::takeAsCoded(map, pool, 2).str()), "coded");
        QTEST(QString::fromStdString(volcano::takeAsIntended(map, pool, 2).str()), "intended");
    }

    void showsBookingIntentAndKubelet() {
        const QString explanation =
            explanationOf(ledgerNode("single-numa-node", "{freeCpus: '0-3,9-11'}"), sizedPod("p", {"2"}));
        QVERIFY2(explanation.startsWith("Volcano books, 1,9\nIts algorithm intends, 1,9\nKubelet would pin, 1,9\n"
                                        "All three agree.\nVolcano pins nothing"),
                 qPrintable(explanation));
    }

    void saysWhyTheyDiffer_data() {
        QTest::addColumn<QString>("freeCpus");
        QTest::addColumn<QString>("why");
        QTest::newRow("half a core") << "0-3,10-11" << "takes core 1 for wholly free because CPU 1 is free";
        QTest::newRow("second socket") << "5-7,12-15" << "overlooks the free core 1 because CPU 1 is not";
    }

    void saysWhyTheyDiffer() {
        QFETCH(QString, freeCpus);
        QFETCH(QString, why);
        const QString explanation = explanationOf(
            ledgerNode("single-numa-node", "{freeCpus: '" + freeCpus.toStdString() + "'}"), sizedPod("p", {"2"}));
        QVERIFY2(explanation.contains(why), qPrintable(explanation));
    }

    void itsOwnReserveRefusesWhatTheKubeletWouldRun() {
        const NodePtr node = ledgerNode("single-numa-node", "{}", "n1", "small-2s", "2");
        Trace trace;
        const Admission admission = admitPod(*node, sizedPod("p", {"8"}), &trace).admission;
        QCOMPARE(admission.reason, "plugin numa-aware predicates failed for task p container c0 on node n1");
        QCOMPARE(text::say(admission.cause),
                 "c0 needs 8 CPUs, which takes 2 NUMA nodes in Volcano's ledger; single-numa-node allows 1.");
        QCOMPARE(text::say(trace.numaVerdicts.at(1).text), "It has 6 of the 8 CPUs free in Volcano's ledger.");
        QVERIFY(linesOf(trace.sections).contains("Volcano counts 4 CPUs as reserved: 0,4,8,12."));
    }

    void bestEffortAdmitsWithoutABookingAndScoresHighest() {
        const Cluster cluster =
            clusterOf({ledgerNode("best-effort"), ledgerNode("best-effort", "{freeCpus: 1-2}", "n2")});
        const Pod pod = asking("best-effort", {"4"});
        const Ranking ranking = Scheduler(cluster).rank(pod);
        QCOMPARE(ranking.nodes[0].total, 0);
        QCOMPARE(ranking.nodes[1].total, 100);
        QVERIFY(explanationOf(cluster.nodes[1], pod).contains("The kubelet would not run this pod"));
    }

    void runningPodsBookOnlyWithoutFreeCpus() {
        const std::array pods{sizedPod("p", {"4"})};
        Node replayed = *ledgerNode("restricted");
        Node reported = *ledgerNode("restricted", "{freeCpus: 0-9}");
        adoptPods(replayed, pods);
        adoptPods(reported, pods);
        QCOMPARE(volcano::Ledger::of(replayed)->freeCpus().size(), 12);
        QCOMPARE(volcano::Ledger::of(reported)->freeCpus().str(), "0-9");
        QCOMPARE(replayed.agent->occupancy(replayed).groups[1].kind, CpuGroup::Kind::Booked);
    }

    void aStepBoundByHandMeetsTheFilter() {
        const NodePtr node = ledgerNode("restricted");
        QCOMPARE(admitPod(*node, sizedPod("p", {"16"})).admission.reason, "Insufficient cpu");
        QCOMPARE(admitPod(*node, asking("best-effort", {"1"})).admission.reason,
                 "task topology polocy[best-effort] is different with node[restricted]");
    }

    void explainsAnAgentThatDoesNotFit() {
        const Pod pod = asking("restricted", {"2"});
        const Ranking onKubelets = Scheduler(clusterOf({presetNode("n1", "small-2s", "kubelet", "{}")})).rank(pod);
        QCOMPARE(onKubelets.message, "0/1 nodes are unavailable: 1 numa info is empty.");
        QVERIFY(text::say(onKubelets.obstacle).contains("Give the nodes the Volcano agent"));
        QVERIFY(!Scheduler(clusterOf({ledgerNode("restricted")}, "kube")).rank(pod).obstacle.empty());
    }

    void refusesSettingsThatCannotBe() {
        for (const char* own :
             {"{freeCpus: 0-16}", "{coreIds: [0, 1]}", "{coreIds: [0,1,2,3,4,5,6,-7]}", "{freeCPUs: 1}"})
            QVERIFY_THROWS_EXCEPTION(InputError, ledgerNode("restricted", own));
    }

    void everySettingReachesAFieldThatIsRead() {
        const AgentKind kind = volcano::kind();
        const auto settings = kind.settings(*io::findPreset("small-2s")->hardware.topology);
        QCOMPARE(settings.size(), 5U);
        for (const Setting& setting : settings) {
            Value values;
            const std::string text = setting.choices.empty() ? "2" : setting.choices.back().value;
            setting.write(values, text);
            QVERIFY(kind.relevantSettings(values) == values);
            QCOMPARE(setting.read(values), text);
        }
    }

    void keepsItsBooksThroughAnyHistory() {
        std::mt19937 dice(3);
        for (const char* preset : {"small-2s", "lab-4numa", "dell-r740-snc2", "power9", "gb200"})
            for (const char* policy : {"best-effort", "restricted", "single-numa-node"}) {
                const NodePtr idle = ledgerNode(policy, "{}", "n1", preset);
                NodePtr node = idle;
                for (int step = 0; step < 25; ++step) {
                    if (dice() % 3 == 0 && !node->residents.empty())
                        node = releasePod(*node, node->residents[dice() % node->residents.size()].pod);
                    const auto size = std::to_string(1 + dice() % (node->topology()->cpus.size() / 2));
                    const Pod pod = sizedPod("p" + std::to_string(step), {size, dice() % 2 == 0 ? "500m" : "1"});
                    checkStep(node, pod);
                    if (QTest::currentTestFailed())
                        return;
                }
                while (!node->residents.empty())
                    node = releasePod(*node, node->residents.front().pod);
                QVERIFY(node->agent->save() == idle->agent->save());
                QVERIFY(volcano::Ledger::of(*node)->freeCpus() == node->topology()->cpus);
            }
    }

private:
    static void checkStep(NodePtr& node, const Pod& pod) {
        const Admission probed = node->agent->probe(pod, *node);
        Trace trace;
        Trace traceReopened;
        const NodeChange change = admitPod(*node, pod, &trace);
        admitPod(reopened(*node), pod, &traceReopened);
        QCOMPARE(linesOf(traceReopened.sections), linesOf(trace.sections));
        QCOMPARE(probed.reason, change.admission.reason);
        QVERIFY(std::ranges::equal(probed.grants, change.admission.grants, {}, &Grant::cpus, &Grant::cpus));
        QCOMPARE(Scheduler(clusterOf({node})).rank(pod).nodes[0].feasible(), probed.admitted());

        const volcano::Ledger& before = *volcano::Ledger::of(*node);
        CpuSet left = before.freeCpus();
        for (const Grant& grant : probed.grants) {
            QVERIFY((left - before.setup().reserved).contains(grant.cpus));
            left -= grant.cpus;
        }
        QVERIFY(volcano::Ledger::of(*change.node)->freeCpus() == left);
        node = change.node;
    }
};

NUMASCAPE_SUITE(VolcanoTest)
#include "volcano_test.moc"
