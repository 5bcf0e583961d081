#include "core/planning/lookup.h"
#include "core/planning/pod_edits.h"
#include "core/planning/qos_explanation.h"
#include "core/planning/remedies.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

#include <set>

using namespace numascape;
using namespace numascape::planning_fixtures;

class PlanningJudgeTest : public QObject {
    Q_OBJECT

    static Preview previewOnFirst(const ClusterPtr& cluster, const Pod& pod) {
        Judge judge;
        return judge.preview(judge.judge(cluster, pod), 0);
    }

    static std::string linesOf(const Trace& trace) {
        std::string text;
        for (const Section& section : trace.sections)
            for (const Line& line : section.lines)
                text += wordsOf(line.text) + "\n";
        return text;
    }

    static std::string verdictsIn(const Judgement& judgement) {
        std::string text;
        for (NodeIndex node = 0; node < judgement.verdicts.size(); ++node) {
            const Verdict& verdict = judgement.verdicts[node];
            text += std::to_string(static_cast<int>(verdict.kind)) + " #" + std::to_string(verdict.rank) +
                    (verdict.tied ? "= " : " ") + verdict.reason + wordsOf(judgement.briefOn(node)) + "\n";
        }
        return text;
    }

    static std::vector<std::string> actionsFor(const ClusterPtr& cluster, const Pod& pod) {
        Progress progress;
        std::vector<std::string> actions;
        for (const Remedy& remedy : findRemedies(cluster, pod, Symbol("n1"), progress))
            actions.push_back(wordsOf(remedy.action) + firstRefusedIn(cluster, remedy.steps));
        return actions;
    }

    static bool offers(const ClusterPtr& cluster, const Pod& pod, const std::string& action) {
        const std::vector<std::string> actions = actionsFor(cluster, pod);
        if (std::ranges::count(actions, action) == 1)
            return true;
        for (const std::string& other : actions)
            qWarning("offered: %s", other.c_str());
        return false;
    }

private Q_SLOTS:
    void ranksNodesAndCallsTiesTies() {
        const Judgement judgement =
            Judge().judge(with(twoSocketNodes(3), podOfCpus("db", 4), "n1"), podOfCpus("web", 2));
        QCOMPARE(judgement.order, (std::vector<NodeIndex>{1, 2, 0}));
        QCOMPARE(verdictsIn(judgement), "0 #3 \n0 #1= \n0 #1= \n");
    }

    void judgesARunningPodAsIfTakenOff() {
        const Pod web = podOfCpus("web", 8);
        const Judgement judgement = Judge().judge(with(twoSocketNodes(1), web, "n1"), web);
        QCOMPARE(judgement.verdicts[0].kind, Verdict::Kind::Admitted);
        QVERIFY(judgement.cluster->nodes[0]->residents.empty());
    }

    void namesTheContainerThatSpoilsTheClass() {
        const auto spoilerOf = [](const std::string& more) {
            return wordsOf(qosSpoiler(*podWith("web", "cpu: 2, memory: 1Gi", more).spec));
        };
        QCOMPARE(spoilerOf(""), "");
        QCOMPARE(spoilerOf("initContainers: [{name: proxy, restartPolicy: Always, resources: {limits: {cpu: 1}}}]"),
                 "Sidecar proxy sets no memory limit.");
        QCOMPARE(
            spoilerOf(
                "initContainers: [{name: prep, resources: {requests: {cpu: 500m}, limits: {cpu: 1, memory: 1Gi}}}]"),
            "Init container prep has a CPU request of 500m, but a limit of 1.");
    }

    void showsAKatalystLevelAsIgnoredElsewhere() {
        PodSpec spec = *podOfCpus("web", 2).spec;
        spec.annotations[annotation::katalystLevel] = "dedicated_cores";
        const Preview preview = previewOnFirst(twoSocketNodes(1), makePod("web", makePodSpec(spec)));
        QVERIFY(linesOf(preview.trace).find("dedicated_cores, is ignored") != std::string::npos);
        QCOMPARE(wordsOf(preview.headline.text), "web would run on n1, with CPUs 1,9 on NUMA 0 to itself.");
    }

    void findsEachSortOfSplit() {
        const ClusterPtr loose = twoSocketNodes(1, "none");
        const auto splitOf = [](const ClusterPtr& cluster, const Pod& pod) {
            return wordsOf(Judge().judge(cluster, pod).briefOn(0));
        };
        QCOMPARE(splitOf(loose, podOfCpus("web", 4)), "");
        QCOMPARE(splitOf(loose, podOfCpus("wide", 10)), "CPUs split");
        QCOMPARE(splitOf(loose, podWith("train", "cpu: 2, memory: 1Gi, nvidia.com/gpu: 3")), "remote device");
        QCOMPARE(splitOf(loose, podOfCpus("odd", 3)), "");
        const Preview halves = previewOnFirst(with(loose, podOfCpus("odd", 3), "n1"), podOfCpus("one", 1));
        QCOMPARE(halves.kind, Verdict::Kind::Split);
        QCOMPARE(wordsOf(halves.splits.at(0).text), "CPU 10 shares a core with another pod.");

        const Topology& topology = *loose->nodes[0]->topology();
        const auto kindIn = [&](const std::vector<Grant>& grants) {
            return findSplits(podOfCpus("web", 2), grants, topology, [] { return CpuSet(); }).at(0).kind;
        };
        QCOMPARE(kindIn({{.cpus = {1, 9}, .memoryNodes = {1}}}), Split::Kind::Memory);
        QCOMPARE(kindIn({{.cpus = {1, 9}}, {.cpus = {4, 12}}}), Split::Kind::Containers);
    }

    void recallsTheMomentOfPlacing() {
        const Pod first = podOfCpus("first", 6);
        const Pod second = podOfCpus("second", 4);
        Scenario scenario{.start = with(with(twoSocketNodes(1), first), second)};
        const std::string then = linesOf(previewOnFirst(with(twoSocketNodes(1), first, "n1"), second).trace);
        play(scenario, std::vector<Step>{step::PlaceAll{}, step::Remove{first.key}});
        const Preview recalled = Judge().recall(scenario, requirePod(*scenario.current(), second.key));
        QCOMPARE(linesOf(recalled.trace), then);
        QCOMPARE(wordsOf(recalled.headline.text), "second runs on n1, with CPUs 4-5,12-13 on NUMA 1 to itself.");

        // Without the history a replay would pick NUMA node 0, and must not be told as the reason.
        const Scenario bare{.start = scenario.current()};
        const Preview unexplained = Judge().recall(bare, requirePod(*bare.current(), second.key));
        QVERIFY(linesOf(unexplained.trace).find("were not kept") != std::string::npos);
        QCOMPARE(wordsOf(unexplained.headline.text), wordsOf(recalled.headline.text));
    }

    void everyStoryHasItsRemedy_data() {
        QTest::addColumn<QString>("story");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("pod");
        QTest::addColumn<QString>("action");
        const char* const cores = "reserved-cpus-split-two-cores";
        QTest::newRow("gpus") << "gpus-free-on-different-sockets" << 2 << "train-c" << "Take train-a off n1";
        QTest::newRow("milli") << "init-sidecar-and-finished-pods" << 0 << "one-milli-more"
                               << "Lower the CPU request from 2.201 to 2.2";
        QTest::newRow("odd") << cores << 0 << "odd" << "Round the CPU requests up to whole cores, 8 CPUs in all";
        QTest::newRow("all") << cores << 0 << "all-allocatable" << "Lower the CPU request from 22 to 20";
        QTest::newRow("two changes") << cores << 3 << "all-allocatable"
                                     << "Take whole-cores off n1. Turn off full-pcpus-only on n1";
        QTest::newRow("memory") << "second-database-refused-with-memory-free" << 2 << "db-1"
                                << "Lower the memory request from 42 GiB to 39 GiB";
        QTest::newRow("init") << "small-init-container-picks-the-socket" << 1 << "small-init"
                              << "Give init container prepare as many CPUs as the pod, 8";
    }

    void everyStoryHasItsRemedy() {
        QFETCH(const QString, story);
        QFETCH(const int, steps);
        QFETCH(const QString, pod);
        QFETCH(const QString, action);
        const ClusterPtr cluster = storyAfter(story.toStdString(), steps);
        QVERIFY(
            offers(cluster, requirePod(*cluster, Symbol("default/" + pod.toStdString())).pod, action.toStdString()));
    }

    void remediesOpenANodeMoveAPodAndMendASplit() {
        NodeSpec shut = *twoSocketNodes(1)->nodes[0]->spec;
        shut.unschedulable = true;
        shut.taints = {{.key = Symbol("gpu")}};
        QVERIFY(offers(after(twoSocketNodes(1), {step::EditNodes{{shut}}}), podOfCpus("web", 2),
                       "Uncordon n1. Tolerate the taint gpu"));

        const ClusterPtr busy = with(twoSocketNodes(2), podOfCpus("db", 8), "n1");
        QVERIFY(offers(busy, podOfCpus("web", 8), "Move db to n2"));
        QVERIFY(offers(twoSocketNodes(1, "best-effort"), podOfCpus("wide", 10), "Lower the CPU request from 10 to 8"));
        QVERIFY(actionsFor(busy, podOfCpus("small", 2)).empty());
    }

    void previewEqualsResultAndACachedJudgeAFreshOne() {
        std::set<Verdict::Kind> seen;
        for (unsigned seed = 1; seed <= 20; ++seed) {
            Dice dice(seed);
            Judge cached;
            ClusterPtr cluster = randomCluster(dice);
            for (int round = 0; round < 8; ++round) {
                const Pod pod = randomWorkloadPod(dice, "new" + std::to_string(round));
                for (int again = 0; again < 2; ++again) {
                    const Judgement judgement = cached.judge(cluster, pod);
                    QCOMPARE(verdictsIn(judgement), verdictsIn(Judge().judge(cluster, pod)));
                    const auto node =
                        static_cast<NodeIndex>(dice.between(0, static_cast<int>(cluster->nodes.size()) - 1));
                    const Preview preview = cached.preview(judgement, node);
                    QCOMPARE(preview.kind, judgement.verdicts[node].kind);
                    seen.insert(preview.kind);

                    std::vector<Step> steps = stepsToMakePending(*cluster, pod);
                    steps.emplace_back(step::Place{pod.key, preview.before->name()});
                    cluster = after(cluster, steps);
                    QCOMPARE(fingerprintOf({.nodes = {cluster->nodes[node]}}),
                             fingerprintOf({.nodes = {preview.after}}));
                }
            }
        }
        QCOMPARE(seen.size(), 5U);
    }

    void everyRemedyWorks() {
        int tried = 0;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            Dice dice(seed);
            const ClusterPtr cluster = randomCluster(dice);
            const std::vector<Resident>& residents = cluster->nodes[1]->residents;
            const Pod pod = dice.oneIn(3) && !residents.empty() ? residents.back().pod : randomWorkloadPod(dice, "new");
            Progress progress;
            for (const Remedy& remedy : findRemedies(cluster, pod, Symbol("n1"), progress)) {
                QCOMPARE(firstRefusedIn(cluster, remedy.steps), "");
                QCOMPARE(homeOf(*after(cluster, remedy.steps), std::string(pod.name())), "n1");
                ++tried;
            }
        }
        QVERIFY(tried > 30);
    }
};

NUMASCAPE_SUITE(PlanningJudgeTest)
#include "planning_judge_test.moc"
