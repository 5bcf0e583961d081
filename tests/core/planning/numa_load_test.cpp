#include "core/planning/load.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/one_node.h"
#include "tests/support/suite.h"

namespace numascape::test {

class NumaLoadTest : public QObject {
    Q_OBJECT

    static NodePtr holding(const NodePtr& node, const std::vector<Pod>& pods) {
        ClusterPtr cluster = std::make_shared<Cluster>(Cluster{.nodes = {node}});
        for (const Pod& pod : pods)
            cluster = planning_fixtures::with(cluster, pod, node->name().str());
        return cluster->nodes.front();
    }
    static std::vector<NumaLoad> spread(const NodePtr& node, Symbol name, Symbol namespaceName = {}) {
        return numaLoadsOf(*node, node->agent->occupancy(*node), name, namespaceName);
    }

private Q_SLOTS:
    void aShareIsRoundedDown() {
        QCOMPARE(text::say(requestedShare(2, 3)), "66%");
        QCOMPARE(text::say(requestedShare(29, 100)), "29%");
        QCOMPARE(text::say(requestedShare(999, 1000)), "99%");
        QCOMPARE(text::say(requestedShare(5, 0)), "0%");
    }

    void aNodeThatPinsNothingIsEvenlyLoaded() {
        const NodePtr node = holding(presetNode("n", "lab-2s", "kubelet", "{}"), {sizedPod("a", {"42"}, "62Gi")});
        QVERIFY(!cpusFreeToPin(*node, node->agent->occupancy(*node)));
        for (const Symbol name : {resource::cpu, resource::memory}) {
            const std::vector<NumaLoad> loads = spread(node, name);
            QCOMPARE(loads.size(), 2);
            for (const NumaLoad& numa : loads) {
                QCOMPARE(numa.load.requested, name == resource::cpu ? 21'000 : 31 * gibibyte);
                QCOMPARE(numa.pinned, 0);
                QCOMPARE(numa.load.share().fraction, loadOf(*node, name).share().fraction);
            }
        }
    }

    void unpinnedRequestsGoWherePinningLeavesRoom() {
        const NodePtr node = holding(
            presetNode("n", "lab-2s", "kubelet", "kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: '0,32'}"),
            {sizedPod("pinned", {"22"}), sizedPod("floating", {"2500m"})});
        const std::vector<NumaLoad> cpu = spread(node, resource::cpu);
        // The pool has 8 unreserved CPUs on NUMA 0, and 32 on NUMA 1.
        QCOMPARE(cpu[0].load, (Load{22'500, 30'000}));
        QCOMPARE(cpu[0].pinned, 22'000);
        QCOMPARE(cpu[1].load, (Load{2'000, 32'000}));
        QCOMPARE(cpu[1].pinned, 0);
        QCOMPARE(cpusFreeToPin(*node, node->agent->occupancy(*node)).value().size(), 40);
        QCOMPARE(spread(node, resource::memory)[0].pinned, 0);
        QCOMPARE(spread(node, resource::cpu, Symbol("elsewhere"))[0].load, (Load{0, 30'000}));
    }

    void sharedPodsStayOffAClosedNumaNode() {
        const Pod dedicated =
            sizedPod("db", {"8"}, "16Gi",
                     {{annotation::katalystLevel, "dedicated_cores"},
                      {Symbol("katalyst.kubewharf.io/memory_enhancement"), R"({"numa_binding": "true"})"}});
        const Pod shared = sizedPod("web", {"6"}, "4Gi", {{annotation::katalystLevel, "shared_cores"}});
        const NodePtr node = holding(presetNode("n", "lab-2s", "katalyst", "kubelet: {topologyManagerPolicy: numeric}"),
                                     {dedicated, shared});
        QCOMPARE(spread(node, resource::cpu)[0].load.requested, 8'000);
        QCOMPARE(spread(node, resource::cpu)[1].load.requested, 6'000);
        QCOMPARE(spread(node, resource::memory)[0].load.requested, 16 * gibibyte);
        QCOMPARE(spread(node, resource::memory)[1].load.requested, 4 * gibibyte);
    }

    void numaNodesAddUpToTheirNode() {
        planning_fixtures::Dice dice(12);
        int mixed = 0;
        for (int round = 0; round < 40; ++round) {
            const ClusterPtr cluster = planning_fixtures::randomCluster(dice);
            for (const NodePtr& node : cluster->nodes)
                for (const Symbol name : {resource::cpu, resource::memory}) {
                    Load sum;
                    for (const NumaLoad& numa : spread(node, name)) {
                        sum += numa.load;
                        QVERIFY(numa.pinned >= 0 && numa.pinned <= numa.load.requested);
                        mixed += numa.pinned > 0 && numa.pinned < numa.load.requested;
                    }
                    QCOMPARE(sum, node->topology() ? loadOf(*node, name) : Load());
                }
        }
        QVERIFY(mixed > 5);
    }
};

NUMASCAPE_SUITE(NumaLoadTest)

} // namespace numascape::test

#include "numa_load_test.moc"
