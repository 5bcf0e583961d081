#include "tests/core/katalyst/katalyst_fixture.h"

#include <random>

namespace numascape::katalyst::fixture {

/// A seeded run of placements, removals and updates on a random machine.
class RandomHistory {
public:
    explicit RandomHistory(unsigned seed) : dice_(seed) {
        const int numaNodes = std::stoi(oneOf({"1", "2", "4"}));
        Topology topology = server(std::min(numaNodes, 2), numaNodes, 4);
        topology.nics = {{.name = "eth0", .numaNode = 0},
                         {.name = "eth1", .numaNode = numaNodes - 1, .networkNamespace = "fast"}};
        for (int id = 0; id < numaNodes; ++id)
            topology.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(id), id});
        std::string settings = "kubelet: {reservedSystemCPUs: '0', topologyManagerPolicy: ";
        settings += oneOf({"numeric", "numeric", "numeric", "best-effort", "restricted", "single-numa-node", "none"});
        settings += "}, katalyst: {reservedCPUs: 2, reservedMemoryGiB: 2, ";
        settings += oneOf({"enableReclaim: true}", "}", "}", "cpuPolicy: native}"});
        node = startNode(topology, settings);
    }

    Pod nextPod() {
        PodDraft draft{"p" + std::to_string(++made_),
                       oneOf({"dedicated", "dedicated", "dedicated", "shared", "", "reclaimed", "system", "gold"})};
        for (const char* name : {"init", "app", "side"}) {
            if (std::string_view(name) != "app" && dice_() % 4 != 0)
                continue;
            draft.containers += std::string(name) + ": {cpu: " + oneOf({"500m", "1", "2", "3", "9"});
            draft.containers += oneOf({"", ", memory: 1Gi", ", memory: 2Gi", ", memory: 20Gi"});
            draft.containers += oneOf({"}, ", "}, ", "}, ", ", net_bandwidth: 9000}, ", ", nvidia.com/gpu: 1}, "});
        }
        draft.enhancements = "numa_binding: true, " + oneOf({"", "", "numa_exclusive: true", "cpuset_pool: batch",
                                                             "cpuset_pool: web", "namespace_type: host_ns"});
        return draft.make();
    }

    /// Sometimes removes or updates a running pod.
    void stir() {
        if (node->residents.empty() || dice_() % 2 == 0)
            return;
        const Pod pod = node->residents[dice_() % node->residents.size()].pod;
        const std::string level = oneOf({"", "", "shared_cores", "reclaimed_cores"});
        node = level.empty() || pod.spec->level == KatalystLevel::System
                   ? releasePod(*node, pod)
                   : updatePod(*node, annotated(pod, annotation::katalystLevel, level)).node;
    }

    NodePtr node;

private:
    std::string oneOf(std::initializer_list<const char*> options) { return options.begin()[dice_() % options.size()]; }

    std::mt19937 dice_;
    int made_ = 0;
};

class KatalystProperties : public QObject {
    Q_OBJECT

    static void forEachStep(const std::function<void(const NodePtr&, const Pod&)>& check) {
        std::map<bool, int> outcomes;
        for (unsigned seed = 1; seed <= 30; ++seed) {
            RandomHistory history(seed);
            for (int step = 0; step < 16; ++step) {
                const Pod pod = history.nextPod();
                check(history.node, pod);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                ++outcomes[place(history.node, pod).admitted()];
                history.stir();
            }
        }
        QVERIFY(outcomes[true] > 100 && outcomes[false] > 100);
    }

    static std::string summaryOf(const Admission& admission) {
        std::string summary = admission.admitted() ? "admitted" : admission.reason;
        for (const Grant& grant : admission.grants) {
            summary += ' ' + grant.container + ':' + grant.cpus.str() + '/' + grant.memoryNodes.str() + '/' + grant.nic;
            for (const std::string& device : grant.devices)
                summary += '+' + device;
        }
        return summary;
    }

    static NodePtr restored(const NodePtr& node, const Value& state) {
        auto copy = std::make_shared<Node>(*node);
        std::shared_ptr<Agent> agent = NodeStarter().start(node->spec).agent->clone();
        agent->restore(state, *copy);
        copy->agent = agent;
        return copy;
    }

private Q_SLOTS:
    void nothingIsGivenTwice() {
        int exclusive = 0;
        forEachStep([&](const NodePtr& node, const Pod&) {
            const Occupancy occupancy = node->agent->occupancy(*node);
            CpuSet held;
            for (const CpuGroup& group : occupancy.groups)
                if (group.kind == CpuGroup::Kind::Reserved || group.kind == CpuGroup::Kind::Exclusive) {
                    QVERIFY(!held.intersects(group.cpus));
                    held |= group.cpus;
                    exclusive += group.kind == CpuGroup::Kind::Exclusive;
                }
            for (const CpuGroup& group : occupancy.groups)
                if (group.kind == CpuGroup::Kind::Pool && group.podClass == PodClass::Shared)
                    QVERIFY(reportOf(node)["sharedCpus"].cpus().contains(group.cpus));
            std::map<int, std::int64_t> memory;
            for (const MemoryShare& share : occupancy.memory)
                memory[share.numaNode] += share.bytes;
            for (const auto& [id, bytes] : memory)
                QVERIFY(bytes <= 32 * gibibyte);
            for (const DeviceUse& use : occupancy.devices)
                QVERIFY(use.id.starts_with("eth") ||
                        std::ranges::count(occupancy.devices, use.id, &DeviceUse::id) == 1);
        });
        QVERIFY(exclusive > 20);
    }

    void probeEqualsAdmit() {
        forEachStep([](const NodePtr& node, const Pod& pod) {
            QCOMPARE(summaryOf(node->agent->probe(pod, *node)), summaryOf(admitPod(*node, pod).admission));
        });
    }

    void tracingChangesNothingAndExplainsAll() {
        forEachStep([](const NodePtr& node, const Pod& pod) {
            Trace trace;
            const NodeChange traced = admitPod(*node, pod, &trace);
            const NodeChange plain = admitPod(*node, pod);
            QCOMPARE(summaryOf(traced.admission), summaryOf(plain.admission));
            QVERIFY(traced.node->agent->save() == plain.node->agent->save());
            QCOMPARE(trace.numaVerdicts.size(), node->topology()->numaNodes.size());
            QVERIFY(traced.admission.admitted() ||
                    (!traced.admission.brief.empty() && !traced.admission.cause.empty()));
        });
    }

    void restoredStateGoesOnAlike() {
        forEachStep([](const NodePtr& node, const Pod& pod) {
            const NodePtr copy = restored(node, node->agent->save());
            QVERIFY(reportOf(copy) == reportOf(node));
            Trace original;
            Trace again;
            node->agent->describe(*node, original);
            copy->agent->describe(*copy, again);
            QCOMPARE(wordsOf(again), wordsOf(original));
            QVERIFY(admitPod(*copy, pod).node->agent->save() == admitPod(*node, pod).node->agent->save());
        });
    }

    void restoreRejectsStatesThatCannotBe() {
        NodePtr node = smallNode("reservedCPUs: 2");
        place(node, boundPod("a", "cpu: 1, memory: 1Gi"));
        place(node, boundPod("b", "cpu: 1, memory: 1Gi"));
        const auto entry = [](const std::string& name, const std::string& fields) {
            return "{pod: default/" + name + ", containers: {app: {" + fields + "}}}, ";
        };
        const auto cpus = [](const std::string& list) { return "cpu: {level: dedicated_cores, cpus: '" + list + "'}"; };
        QCOMPARE(errorOf([&] {
                     restored(node, flow("pools: {reclaim: '12-15'}, pods: [" + entry("a", cpus("1")) +
                                         entry("b", cpus("2")) + "]"));
                 }),
                 QString());
        for (const std::string& pods :
             {entry("a", cpus("1")) + entry("b", cpus("1")), entry("a", cpus("0")), entry("a", cpus("99")),
              entry("c", cpus("1")), entry("a", "") + entry("a", ""), entry("a", "nic: eth7"),
              entry("a", "memory: {level: dedicated_cores, numaNodes: '0', bytes: [99999999999]}"),
              entry("a", "memory: {level: dedicated_cores, numaNodes: '0-1', bytes: [1]}")})
            VERIFY_SAYS(errorOf([&] { restored(node, flow("pods: [" + pods + "]")); }), "does not fit this node");
    }
};

NUMASCAPE_SUITE(KatalystProperties)

} // namespace numascape::katalyst::fixture

#include "katalyst_property_test.moc"
