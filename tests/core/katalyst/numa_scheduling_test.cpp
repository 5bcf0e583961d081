#include "core/agents/katalyst/enhancement.h"
#include "core/scheduling/scheduler.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"
#include "tests/core/katalyst/katalyst_fixture.h"

namespace numascape::katalyst::fixture {

/// Katalyst's scheduler plugins where no recorded case reaches, and NodeResourceTopologyMatch.
class NumaScheduling : public QObject {
    Q_OBJECT

    static Value presetNamed(std::string_view id) {
        return std::ranges::find(schedulerPresets(), id, &SchedulerPreset::id)->config;
    }

    /// One plugin, with no other filter or score.
    static Value only(const std::string& plugin, const std::string& args = "") {
        return flow("plugins: {multiPoint: {disabled: [{name: '*'}], enabled: [{name: " + plugin +
                    "}]}}, pluginConfig: [{name: " + plugin + ", args: {" + args + "}}]");
    }
    static Value match(const std::string& strategy = "LeastAllocated") {
        return only("NodeResourceTopologyMatch", "scoringStrategy: {type: " + strategy + "}");
    }

    /// The reasons, or else the total.
    static std::string verdict(const NodePtr& node, const Value& profile, const Pod& pod) {
        const Ranking ranking = Scheduler(clusterOf({node}, profile)).rank(pod);
        const Ranking::Entry& entry = ranking.nodes.front();
        return entry.feasible() ? std::to_string(entry.total) : ranking.rejections[entry.rejection].reasons.front();
    }

    /// NUMA 0 offers 6 CPUs and 31 GiB, and NUMA 1 offers 8 CPUs and 32 GiB.
    static NodePtr pinningNode(const std::string& more = "topologyManagerPolicy: single-numa-node",
                               Topology topology = server(2, 2, 4)) {
        return startNode(
            std::move(topology),
            "kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: '0,8', memoryManagerPolicy: Static, "
            "evictionHard: {memory.available: 1Gi}, reservedMemory: [{numaNode: 0, limits: {memory: 1Gi}}], " +
                more + "}",
            "n1", "kubelet");
    }

    static Pod plainPod(const std::string& containers, const std::string& name = "p") {
        return PodDraft{name, "", containers}.make();
    }

private Q_SLOTS:
    void numaAwareSchedulerEndsARefusal() {
        const std::string cpusOnly =
            "kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: '0', topologyManagerPolicy: single-numa-node";
        const std::string settings =
            cpusOnly + ", memoryManagerPolicy: Static, reservedMemory: [{numaNode: 0, limits: {memory: 100Mi}}]}";
        NodePtr split = startNode(server(2, 2, 8), settings, "a-split", "kubelet");
        NodePtr packed = startNode(server(2, 2, 8), settings, "b-packed", "kubelet");
        place(split, plainPod("app: {cpu: 8, memory: 1Gi}", "x"));
        place(split, plainPod("app: {cpu: 8, memory: 1Gi}", "y"));
        place(packed, plainPod("app: {cpu: 15, memory: 1Gi}", "z"));
        place(packed, plainPod("app: {cpu: 4, memory: 1Gi}", "w"));
        const Pod pod = plainPod("app: {cpu: 10, memory: 1Gi}");

        QCOMPARE(Scheduler(clusterOf({split, packed})).rank(pod).best, std::vector<NodeIndex>{0});
        QCOMPARE(admitPod(*split, pod).admission.reason, "TopologyAffinityError");

        Scheduler aware(clusterOf({split, packed}, presetNamed("numa-aware")));
        QCOMPARE(aware.rank(pod).best, std::vector<NodeIndex>{1});
        QVERIFY(admitPod(*packed, pod).admission.admitted());
        VERIFY_SAYS(text::say(aware.explain(pod, 0).cause), "10 needed, and at most 8 available");

        const NodePtr unpinned = startNode(server(2, 2, 8), cpusOnly + "}", "c", "kubelet");
        QCOMPARE(verdict(unpinned, presetNamed("numa-aware"), pod), "cannot align container");
        VERIFY_SAYS(text::say(Scheduler(clusterOf({unpinned}, presetNamed("numa-aware"))).explain(pod, 0).cause),
                    "every pod that requests memory. The node needs memoryManagerPolicy: Static");
    }

    void matchFiltersByScope() {
        const Pod pair = plainPod("a: {cpu: 5, memory: 1Gi}, b: {cpu: 5, memory: 1Gi}");
        const NodePtr podScope = pinningNode("topologyManagerPolicy: single-numa-node, topologyManagerScope: pod");
        QCOMPARE(verdict(pinningNode(), match(), pair), "56");
        QCOMPARE(verdict(podScope, match(), pair), "cannot align pod");
        QCOMPARE(verdict(pinningNode(), match(), plainPod("a: {cpu: 7, memory: 1Gi}, b: {cpu: 7, memory: 1Gi}")),
                 "cannot align container");
        QCOMPARE(verdict(pinningNode(), match(), plainPod("init: {cpu: 9, memory: 1Gi}, a: {cpu: 1, memory: 1Gi}")),
                 "cannot align init container");
        QCOMPARE(
            verdict(pinningNode("topologyManagerPolicy: restricted"), match(), plainPod("a: {cpu: 9, memory: 1Gi}")),
            "0");
    }

    void matchChecksOnlyDevicesUnlessGuaranteed() {
        Topology topology = server(2, 2, 4);
        topology.devices = {{Symbol("nvidia.com/gpu"), "gpu0", 0}, {Symbol("nvidia.com/gpu"), "gpu1", 1}};
        const NodePtr node = pinningNode("topologyManagerPolicy: single-numa-node", topology);
        QCOMPARE(verdict(node, match(), plainPod("a: {cpu: 12, nvidia.com/gpu: 1}")), "100");
        QCOMPARE(verdict(node, match(), plainPod("a: {nvidia.com/gpu: 2}")), "cannot align container");
    }

    void matchScoresByEachStrategy() {
        const Pod pod = plainPod("a: {cpu: 4, memory: 8Gi}");
        QCOMPARE(verdict(pinningNode(), match("LeastAllocated"), pod), "53");     // NUMA 0: (33 + 74) / 2
        QCOMPARE(verdict(pinningNode(), match("MostAllocated"), pod), "37");      // NUMA 1: (50 + 25) / 2
        QCOMPARE(verdict(pinningNode(), match("BalancedAllocation"), pod), "91"); // NUMA 0: 4/6 against 8/31
        QCOMPARE(verdict(pinningNode(), match("LeastNUMANodes"), pod), "94");
        QCOMPARE(verdict(pinningNode(""), match("LeastNUMANodes"), plainPod("a: {cpu: 9, memory: 1Gi}")), "82");
        VERIFY_SAYS(wordsOf(Scheduler(clusterOf({pinningNode()}, match())).explain(pod, 0).scores.at(0)),
                    "NUMA 0 | (33 + 74) ÷ 2 | 53\na | the lowest of 53, 62 | 53");
    }

    void defaultProfileChecksReclaimable() {
        const NodePtr node = smallNode("reclaimable: {millicpu: 4000}");
        const Pod fitting = PodDraft{"a", "reclaimed", "app: {reclaimed_millicpu: 4000}"}.make();
        const Pod large = PodDraft{"a", "reclaimed", "app: {reclaimed_millicpu: 4001}"}.make();
        QCOMPARE(verdict(node, {}, fitting), verdict(node, {}, plainPod("app: {}")));
        for (const Value& profile : {Value(), presetNamed("katalyst"), presetNamed("numa-aware")})
            QCOMPARE(verdict(node, profile, large), "Insufficient " + resource::reclaimedMillicpu.str());
        QCOMPARE(verdict(pinningNode(), presetNamed("katalyst"), fitting), "node not found in the extended cache");
    }

    void reclaimedRequestIncludesOverhead() {
        PodSpec spec = *PodDraft{"a", "reclaimed", "app: {reclaimed_millicpu: 1000}"}.make().spec;
        spec.overhead[resource::reclaimedMillicpu] = Quantity::fromUnits(1000);
        QCOMPARE(verdict(smallNode("reclaimable: {millicpu: 4000}"), only("QoSAwareNodeResourcesFit"),
                         makePod("a", makePodSpec(spec))),
                 "50");
    }

    void katalystScoresWhereUpstreamErrs() {
        const auto scoreOf = [](const std::string& strategy, const std::string& containers) {
            return verdict(smallNode(), only("NodeResourceTopology", "scoringStrategy: {type: " + strategy + "}"),
                           PodDraft{"a", "dedicated", containers, "numa_binding: true"}.make());
        };
        QCOMPARE(scoreOf("LeastAllocated", "app: {cpu: 2}, side: {}"), "75");
        QCOMPARE(scoreOf("LeastAllocated", "app: {}"), "0");
        QCOMPARE(scoreOf("LeastNUMANodes", "app: {}"), "100");
        QCOMPARE(scoreOf("BalancedAllocation", "app: {cpu: 2}"), "100");
    }

    void katalystReadsTheMemoryEnhancementStrictly() {
        const Pod pod = boundPod("a", "cpu: 9");
        QCOMPARE(verdict(smallNode(), only("NodeResourceTopology"), pod), "cannot align container");
        QCOMPARE(verdict(smallNode(), only("NodeResourceTopology"),
                         annotated(pod, memoryEnhancement, "{\"numa_binding\": \"true\", \"oom_priority\": 1}")),
                 "100");
    }

    void nativePolicyCountsFreeDevicesAndFollowsTheScope() {
        Topology topology = server(2, 2, 4);
        topology.devices = {{Symbol("nvidia.com/gpu"), "gpu0", 0}, {Symbol("nvidia.com/gpu"), "gpu1", 0}};
        NodePtr node = startNode(topology, "katalyst: {cpuPolicy: native}, kubelet: {reservedSystemCPUs: '0,8', "
                                           "topologyManagerPolicy: single-numa-node, topologyManagerScope: pod}");
        const Value profile = only("NodeResourceTopology", "resourcePluginPolicy: native");
        const Pod pair =
            plainPod("a: {cpu: 1, memory: 1Gi, nvidia.com/gpu: 1}, b: {cpu: 1, memory: 1Gi, nvidia.com/gpu: 1}");
        QCOMPARE(verdict(node, profile, pair), "53"); // NUMA 0: (66 + 93 + 0) / 3
        place(node, plainPod("a: {cpu: 1, memory: 1Gi, nvidia.com/gpu: 1}", "first"));
        QCOMPARE(verdict(node, profile, pair), "cannot align pod");
    }

    void nativePolicyJudgesGuaranteedPods() {
        const NodePtr node =
            startNode(server(2, 2, 4), "katalyst: {cpuPolicy: native}, kubelet: {reservedSystemCPUs: '0,8', "
                                       "topologyManagerPolicy: single-numa-node}");
        const Value profile = only("NodeResourceTopology", "resourcePluginPolicy: native");
        QCOMPARE(verdict(node, profile, plainPod("a: {cpu: 4, memory: 8Gi}")), "54");
        QCOMPARE(verdict(node, profile, plainPod("a: {cpu: 7, memory: 1Gi}, b: {cpu: 7, memory: 1Gi}")),
                 "cannot align container");
        QCOMPARE(verdict(node, profile, plainPod("a: {cpu: 8500m, memory: 1Gi}")), "100");
        QCOMPARE(verdict(smallNode(), profile, plainPod("a: {cpu: 9, memory: 1Gi}")), "0");
        VERIFY_SAYS(errorOf([&] {
                        verdict(node, only("NodeResourceTopology", "resourcePluginPolicy: static"), plainPod("a: {}"));
                    }),
                    "dynamic, native");
    }
};

NUMASCAPE_SUITE(NumaScheduling)

} // namespace numascape::katalyst::fixture

#include "numa_scheduling_test.moc"
