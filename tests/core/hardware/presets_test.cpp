#include "core/agents/agent_kind.h"
#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/presets.h"
#include "core/io/inference/guess.h"
#include "tests/core/hardware/hardware_checks.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace numascape;
using namespace numascape::test;

class PresetsTest : public QObject {
    Q_OBJECT

    static const Topology& topologyOf(const char* id) { return *io::findPreset(id)->hardware.topology; }

private Q_SLOTS:
    void eachIsFoundByItsId() {
        for (const io::Preset& preset : NON_EMPTY(io::presets()))
            QCOMPARE(io::findPreset(preset.id), &preset);
        QVERIFY(!io::findPreset(""));
        QVERIFY(!io::findPreset("m5.enormous"));
    }

    void everyInstanceTypeHasItsMeasuredNumaNodes() {
        QCOMPARE(io::instanceTypes().size(), 3235U);
        for (const io::InstanceType& type : io::instanceTypes()) {
            const TopologyPtr topology = io::findPreset(type.name)->hardware.topology;
            QVERIFY2(topology->cpus.size() == type.cpus && topology->numaNodes.size() == type.numaCpus.size() &&
                         std::ssize(topology->cores) * type.threadsPerCore == type.cpus,
                     type.name.c_str());
        }
        QCOMPARE(topologyOf("m6i.2xlarge").cores.front().str(), "0,4");
        QCOMPARE(topologyOf("standard_d8s_v5").cores.front().str(), "0-1");
        QCOMPARE(io::findPreset("m6i.2xlarge")->title, "AWS m6i.2xlarge, Intel Xeon Platinum 8375C");
        QVERIFY(!topologyOf("p4d.24xlarge").devices.at(7).numaNode);
    }

    /// Each family of types is guessed from all the others, as a new one would be.
    void theGuessForAnUnknownTypeIsMostlyRight() {
        const QRegularExpression size(QStringLiteral(R"(\.[^.]*$|(?<=_[A-Z]|_[A-Z]{2})[-\d]+|-.*)"));
        std::vector<std::pair<QString, const io::InstanceType*>> large;
        for (const io::InstanceType& type : io::instanceTypes())
            if (type.cpus > 32)
                large.emplace_back(QString::fromStdString(type.name).remove(size), &type);
        int right = 0;
        for (const auto& [family, type] : large) {
            std::vector<io::InstanceType> others;
            for (const auto& [otherFamily, other] : large)
                if (other->cpus == type->cpus && otherFamily != family)
                    others.push_back(*other);
            const io::InstanceType* like = io::likeliestType(others, type->name, type->arm, type->cpus);
            right += (like ? like->numaCpus.size() : 2) == type->numaCpus.size() ? 1 : 0;
        }
        qInfo("%d of %zu have the right number of NUMA nodes", right, large.size());
        QVERIFY(right > 750);
    }

    void haveTheirFigures() {
        QCOMPARE(joinedNumaCpus(topologyOf("small-2s")), "0:0-3,8-11 | 1:4-7,12-15");
        QCOMPARE(joinedSets(topologyOf("lab-2s").l3Caches), "0-7,32-39 | 8-15,40-47 | 16-23,48-55 | 24-31,56-63");
        QCOMPARE(topologyOf("lab-gpu").devices.size(), 4U);
        QCOMPARE(joinedNumaCpus(topologyOf("power9")), "0:0-79 | 8:80-159 | 252: | 253: | 254: | 255:");
        QCOMPARE(topologyOf("gb200").memory(), (2 * 478 + 4 * 184) * gibibyte);
        QCOMPARE(topologyOf("gb200").distance(0, 18), 120);
        QCOMPARE(topologyOf("c8i.96xlarge").distance(0, 4), 28);
    }

    void sayWhatTheyAssume() {
        QVERIFY(io::findPreset("g4dn.metal")->hardware.assumed.empty());
        QVERIFY(io::findPreset("m6a.metal")->hardware.memoryAssumed);
    }

    void aKnownInstanceTypePicksItsLayout() {
        NodeSpec node{.labels = {{label::instanceType, Symbol("m6a.metal")}},
                      .capacity = {{resource::cpu, 192'000}, {resource::memory, 700 * gibibyte}}};
        QCOMPARE(io::assumedMachine(node)->topology->numaNodes.size(), 4U);
        QCOMPARE(io::assumedMachine(node)->topology->memory(), 700 * gibibyte);
        node.capacity[resource::cpu] = 96'000;
        QCOMPARE(io::assumedMachine(node)->topology->cpus.size(), 96);
    }

    void anAssumedMachineExplainsTheAllocatable() {
        const Symbol gpu("nvidia.com/gpu");
        const Symbol pages = resource::hugepages(gibibyte);
        for (const int cpus : {1, 2, 3, 7, 32, 33, 34, 47, 96, 255, 768}) {
            const Resources allocatable{{resource::cpu, cpus * 1000 - 90},
                                        {resource::memory, 9 * gibibyte + cpus},
                                        {pages, 3 * gibibyte},
                                        {gpu, 3},
                                        {resource::pods, 58}};
            const MachinePtr machine =
                io::assumedMachine({.capacity = {{resource::cpu, cpus * 1000}, {resource::memory, 13 * gibibyte + 1}},
                                    .statedAllocatable = allocatable});
            QVERIFY(machine->hardwareAssumed() && machine->settingsAssumed());
            QCOMPARE(machine->topology->cpus.size(), cpus);
            const Resources derived = agentKind(machine->agent).start(*machine, {}).allocatable;
            for (const auto& [name, amount] : NON_EMPTY(allocatable))
                QCOMPARE(derived.get(name), amount);
        }
    }

    void anyNodeGetsAMachineThatStarts() {
        for (const std::int64_t amount : {std::int64_t{0}, std::int64_t{1}, std::int64_t{1500}, INT64_MAX}) {
            const Resources amounts{{resource::cpu, amount},
                                    {resource::memory, amount},
                                    {resource::hugepages(2 * mebibyte), amount},
                                    {Symbol("example.com/fpga"), amount}};
            for (const NodeSpec& node : {NodeSpec{.capacity = amounts}, NodeSpec{.statedAllocatable = amounts}}) {
                const MachinePtr machine = io::assumedMachine(node);
                QVERIFY(agentKind(machine->agent).start(*machine, {}).agent);
            }
        }
    }
};

NUMASCAPE_SUITE(PresetsTest)
#include "presets_test.moc"
