#include "core/agents/kubelet/cpu_layout.h"
#include "core/agents/node_changes.h"
#include "core/io/values.h"
#include "tests/core/kubelet/kubelet_fixtures.h"
#include "tests/support/suite.h"

#include <set>

using namespace numascape;
using namespace numascape::kubelet;
using namespace numascape::kubelet::fixtures;

/// Properties that hold after every step of random histories on random machines.
class KubeletHistoryTest : public QObject {
    Q_OBJECT

    static void checkCpus(const Node& node) {
        CpuSet covered;
        CpuSet reserved;
        for (const CpuGroup& group : node.agent->occupancy(node).groups) {
            if (group.kind != CpuGroup::Kind::Pool || reserved.empty())
                QVERIFY(!covered.intersects(group.cpus) || !CpuLayout(*node.topology()).equalCores);
            else
                QVERIFY(reserved.contains(covered & group.cpus) || !CpuLayout(*node.topology()).equalCores);
            covered |= group.cpus;
            if (group.kind == CpuGroup::Kind::Reserved)
                reserved = group.cpus;
        }
        QCOMPARE(covered.str(), node.topology()->cpus.str());
    }

    /// What the zones lack is what the shares show, and no device is held twice.
    static void checkMemoryAndDevices(const Node& node) {
        const Occupancy occupancy = node.agent->occupancy(node);
        Resources taken;
        for (const Zone& zone : node.agent->zones()) {
            for (const auto& [name, amount] : zone.allocatable) {
                QVERIFY(zone.available.get(name) >= 0 && zone.available.get(name) <= amount);
                taken[name] += amount - zone.available.get(name);
            }
        }
        Resources shown;
        for (const MemoryShare& share : occupancy.memory)
            shown[share.type] += share.pod.empty() ? 0 : share.bytes;
        for (const auto& [type, bytes] : shown)
            QVERIFY(bytes <= taken.get(type));
        std::set<std::string> ids;
        for (const DeviceUse& use : occupancy.devices)
            QVERIFY(ids.insert(use.id).second);
    }

    static void checkSaving(const Node& node, const Node& empty, const Pod& next) {
        const std::unique_ptr<Agent> restored = empty.agent->clone();
        restored->restore(io::parseValue(io::toYaml(node.agent->save())), node);
        QCOMPARE(io::toYaml(restored->save()), io::toYaml(node.agent->save()));
        QVERIFY(restored->zones() == node.agent->zones());
        QCOMPARE(summaryOf(restored->probe(next, node)), summaryOf(node.agent->probe(next, node)));
    }

    static void checkTrace(const Trace& trace, const Admission& admission, const Node& node) {
        QCOMPARE(trace.numaVerdicts.size(), node.topology()->numaNodes.size());
        QVERIFY(admission.admitted() || !(admission.brief.empty() || admission.cause.empty()));
        QVERIFY(!trace.sections.empty());
        for (const Section& section : trace.sections) {
            QVERIFY(section.table.rows.size() <= 10);
            for (const Table::Row& row : section.table.rows)
                QCOMPARE(row.cells.size(), section.table.header.size());
            for (const Line& line : section.lines) {
                const std::string words = wordsOf(line.text);
                QVERIFY2(words.find_first_of("%{") == std::string::npos && words.find("  ") == std::string::npos &&
                             words.find(" ,") == std::string::npos && words.find(" .") == std::string::npos,
                         words.c_str());
                QVERIFY(node.topology()->cpus.contains(line.spot.cpus));
            }
        }
    }

    static void checkAdmission(Node& node, const Pod& pod) {
        const Admission probed = node.agent->probe(pod, node);
        const NodeChange untraced = admitPod(node, pod);
        const std::unique_ptr<Agent> adopter = node.agent->clone();
        if (!adopter->adopt(pod, node).admitted())
            QVERIFY(adopter->save() == node.agent->save());

        Trace trace;
        const Admission traced = place(node, pod, &trace);
        QCOMPARE(summaryOf(probed), summaryOf(traced));
        QCOMPARE(summaryOf(untraced.admission), summaryOf(traced));
        QVERIFY(untraced.node->agent->save() == node.agent->save());
        if (traced.admitted())
            QCOMPARE(summaryOf({.grants = node.agent->grantsOf(pod)}), summaryOf(traced));
        checkTrace(trace, traced, node);
    }

private Q_SLOTS:
    void everyStepKeepsTheBooks() {
        int admitted = 0;
        for (unsigned seed = 0; seed < 80; ++seed) {
            Dice dice(seed);
            const Topology topology = randomMachine(dice);
            const Node empty = startNodeWith(topology, randomSettings(dice, topology));
            Node node = empty;
            for (int step = 0; step < 14; ++step) {
                const Pod pod = randomPod(dice, "p" + std::to_string(step), topology);
                if (const int last = static_cast<int>(node.residents.size()) - 1; last >= 0 && dice.oneIn(3))
                    node = *releasePod(node, node.residents[dice.between(0, last)].pod);
                checkSaving(node, empty, pod);
                checkAdmission(node, pod);
                checkCpus(node);
                checkMemoryAndDevices(node);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                admitted += node.find(pod.key) ? 1 : 0;
            }
        }
        QVERIFY2(admitted > 250, "the histories should admit many of their pods");
    }

    void memoryIsConserved() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Node empty = startNode(gridMachine(2, 2, 4, 2), "memoryManagerPolicy: Static, topologyManagerPolicy: "
                                                                  "restricted, reservedMemory: [{numaNode: 0, limits: "
                                                                  "{memory: 100Mi}}]");
            Node node = empty;
            for (int step = 0; step < 12; ++step) {
                const std::string limits = "cpu: 1, memory: " + std::to_string(dice.between(1, 24)) + "Gi";
                place(node, podOf("p" + std::to_string(step), limits));
                if (!node.residents.empty() && dice.oneIn(3))
                    node = *releasePod(node, node.residents.front().pod);
                std::int64_t total = 0;
                for (const Zone& zone : node.agent->zones())
                    total += zone.available.get(resource::memory);
                QCOMPARE(total + node.requested.get(resource::memory), node.allocatable.get(resource::memory));
                for (const MemoryShare& share : node.agent->occupancy(node).memory)
                    total += share.bytes;
                QCOMPARE(total, node.topology()->memory());
            }
            while (!node.residents.empty())
                node = *releasePod(node, node.residents.back().pod);
            QVERIFY(node.agent->save() == empty.agent->save());
        }
    }
};

NUMASCAPE_SUITE(KubeletHistoryTest)
#include "kubelet_history_test.moc"
