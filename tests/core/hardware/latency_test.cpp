#include "core/io/latency/measure.h"
#include "core/io/latency/timing.h"
#include "core/planning/changes/knowledge.h"
#include "core/planning/latency/cost_model.h"
#include "core/planning/questions/reshape.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

#include <set>

using namespace numascape;

namespace {

const QByteArray mlcOfTwoSockets = "Measuring idle latencies (in ns)...\nNuma node 0 1\n0 80 130\n1 130 80\n";

} // namespace

class LatencyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void onlyTheWaitingGrowsWithDistance() {
        QCOMPARE(cost::timeWithReadsOf(cost::farRead, 0), 1.0);
        QCOMPARE(qRound(cost::timeWithReadsOf(cost::farRead, 0.5) * 100), 131);
        QCOMPARE(cost::timeWithReadsOf(2 * cost::nearRead, 1), 2.0);
    }

    void queueingRisesWithLoad() {
        QCOMPARE(cost::queueing(0), 0.0);
        for (int percent = 1; percent <= 100; ++percent)
            QVERIFY(cost::queueing(percent / 100.0) > cost::queueing((percent - 1) / 100.0));
        QCOMPARE(qRound(cost::nearRead + cost::queueing(1)), 275);
    }

    void threadsThatWaitShareACoreWell() {
        QCOMPARE(cost::timeOnOneCore(0), 2.0);
        QCOMPARE(cost::timeOnOneCore(0.25), 1.5);
        QCOMPARE(cost::timeOnOneCore(0.9), 1.0);
    }

    void aRingVisitsEveryLinkOnce() {
        for (const std::size_t size : {16, 512, 65'536}) {
            std::vector<io::ChainLink> links(size);
            io::joinIntoRing(links);
            std::size_t steps = 1;
            for (const io::ChainLink* at = links[0].next; at != links.data() && steps <= size; at = at->next)
                ++steps;
            QCOMPARE(steps, size);
        }
    }

    void interruptionsRaiseDoubtButDoNotMoveTheFigure() {
        std::vector<double> samples(99, 80);
        QVERIFY(io::timingOf(samples).steady);
        samples.push_back(9000);
        QCOMPARE(io::timingOf(samples).nanoseconds, 80.0);
        QVERIFY(!io::timingOf(samples).steady);
        QVERIFY(!io::timingOf({50, 60, 70, 80, 90, 100}).steady);
    }

    void aPartnerThatCannotBeBoundGivesNoFigure() {
        QCOMPARE(io::timeHandovers([] { return false; }, io::Seconds(0), io::Seconds(0)).nanoseconds, 0.0);
    }

    void aLargeMachineIsSampledWithEveryKindOfNeighbour() {
        const TopologyPtr topology = io::synthesizeHardware("package:2 numa:1 l3:12 core:8 pu:2").topology;
        const std::vector<int> cpus = io::cpusToCompare(*topology, topology->cpus, 64);
        QCOMPARE(cpus.size(), std::size_t{64});
        std::set<Nearness> kinds;
        for (const int cpu : std::span(cpus).subspan(1))
            kinds.insert(nearnessOf(*topology, cpus.front(), cpu));
        QCOMPARE(kinds.size(), std::size_t{4});
        QCOMPARE(io::cpusToCompare(*topology, {3, 200}, 64), std::vector({3, 200}));
    }

    void measuringCanBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::measureThisComputer(600, progress));
    }

    void otherHardwareDoesNotInheritMeasurements() {
        const ClusterPtr plain = test::loadBytes(test::bytesOfData("hardware/lscpu.txt")).scenario.current();
        const ClusterPtr measured = test::loadBytes(mlcOfTwoSockets, plain).scenario.current();
        const Topology& topology = *measured->nodes.front()->topology();
        QCOMPARE(memoryLatency(topology, 0, 1), 130);
        QVERIFY(withNumaPerSocket(topology, 2)->latencies.empty());
        QVERIFY(withoutSmt(topology)->latencies.empty());
    }

    void measurementsOutliveARefresh() {
        const QByteArray dump =
            R"({"apiVersion": "v1", "kind": "Node", "status": {"capacity": {"cpu": 96, "memory": "380Gi"}},
            "metadata": {"name": "n1", "uid": "1", "labels": {"node.kubernetes.io/instance-type": "m5.metal"}}})";
        const ClusterPtr fresh = test::loadBytes(dump).scenario.current();
        const ClusterPtr measured = test::loadBytes(mlcOfTwoSockets, fresh).scenario.current();
        Progress progress;
        QCOMPARE(memoryLatency(*withKnowledge(*fresh, *measured, {}, progress)->nodes.front()->topology(), 1, 0), 130);
    }
};

NUMASCAPE_SUITE(LatencyTest)
#include "latency_test.moc"
