#include "core/agents/agent_kind.h"
#include "core/io/hardware/presets.h"
#include "core/io/inference/guess.h"
#include "tests/core/hardware/hardware_checks.h"
#include "tests/support/suite.h"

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
        QVERIFY(!io::findPreset("m5.large"));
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
