#include "core/agents/node_changes.h"
#include "core/io/values.h"
#include "core/planning/distance.h"
#include "tests/support/suite.h"

using namespace numascape;

class DistanceTest : public QObject {
    Q_OBJECT

    /// Two NUMA nodes of four CPUs and 8 GiB, with a GPU on the first. CPU 0 is reserved.
    static Node emptyNode(bool statesDistances = true) {
        Topology topology{.sockets = {CpuSet::range(0, 3), CpuSet::range(4, 7)},
                          .numaNodes = {{0, CpuSet::range(0, 3), 8 * gibibyte}, {1, CpuSet::range(4, 7), 8 * gibibyte}},
                          .devices = {{Symbol("nvidia.com/gpu"), "gpu0", 0}}};
        for (int cpu = 0; cpu < 8; ++cpu)
            topology.cores.push_back({cpu});
        if (statesDistances) {
            topology.numaNodes[0].distances = {10, 20};
            topology.numaNodes[1].distances = {20, 10};
        }
        const Machine machine{.name = "m",
                              .topology = makeTopology(topology),
                              .settings =
                                  io::parseValue("kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: '0'}")};
        return NodeStarter().start(
            std::make_shared<NodeSpec>(NodeSpec{.name = Symbol("n"), .machine = std::make_shared<Machine>(machine)}));
    }

    static Container container(const std::string& name, std::int64_t milli, int gpus = 0) {
        Container made{
            .name = name,
            .limits = {{resource::cpu, Quantity::fromMilli(milli)}, {resource::memory, Quantity::fromUnits(gibibyte)}}};
        if (gpus > 0)
            made.limits[Symbol("nvidia.com/gpu")] = Quantity::fromUnits(gpus);
        return made;
    }

    static PodDistance placed(std::vector<Container> containers, const Node& node = emptyNode()) {
        const Pod pod = makePod("p", makePodSpec({.containers = std::move(containers)}));
        return distanceOf(pod, *admitPod(node, pod).node).value();
    }

private Q_SLOTS:
    void aWholePodIsLocal() {
        const PodDistance distance = placed({container("a", 4000)});
        QCOMPARE(distance.cpus, CpuSet::range(4, 7));
        QCOMPARE(distance.memory.mean, 10.0);
        QCOMPARE(distance.memory.best, 10.0);
        QVERIFY(!distance.memoryPinned && !distance.devices.mean);
    }

    void aFarDeviceIsMeasuredAgainstANearOne() {
        const PodDistance distance = placed({container("a", 4000, 1)});
        QCOMPARE(distance.devices.mean, 20.0);
        QCOMPARE(distance.devices.best, 10.0);
        QCOMPARE(distance.devicesByNumaNode.at(0), std::vector<std::string>{"gpu0"});
    }

    void aPodLargerThanANumaNodeCannotBeLocal() {
        // Four CPUs and one. Memory follows them: (16 * 10 + 8 * 20 + 1 * 10) / 25. At best it is all with the four.
        const PodDistance distance = placed({container("a", 5000)});
        QCOMPARE(*distance.memory.mean, 13.2);
        QCOMPARE(*distance.memory.best, 12.0);
        QCOMPARE(distance.memory.paths.size(), 4U);
    }

    void containersApartAreEachLocal() {
        const PodDistance distance = placed({container("a", 4000), container("b", 2000)});
        QCOMPARE(distance.memory.paths.size(), 2U);
        QCOMPARE(*distance.memory.mean, 10.0);
    }

    void aSharingPodRoamsItsPool() {
        const PodDistance distance = placed({container("a", 500)});
        QVERIFY(distance.sharesCpus);
        QCOMPARE(*distance.memory.mean, 15.0);
        QCOMPARE(*distance.memory.best, 10.0);
    }

    void noDistanceIsInvented() {
        const PodDistance distance = placed({container("a", 5000)}, emptyNode(false));
        QCOMPARE(distance.memory.paths.size(), 4U);
        QVERIFY(!distance.memory.mean && !distance.memory.best);
    }

    void anAbsentPodHasNone() {
        QVERIFY(!distanceOf(makePod("p", makePodSpec({.containers = {container("a", 1000)}})), emptyNode()));
    }
};

NUMASCAPE_SUITE(DistanceTest)
#include "distance_test.moc"
