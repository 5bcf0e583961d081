#include "core/agents/node_changes.h"
#include "core/io/hardware/presets.h"
#include "tests/support/suite.h"
#include "ui/panels/node/machine_layout.h"

#include <QDir>

using namespace numascape;
using ui::nodeview::MachineLayout;

class NodeLayoutTest : public QObject {
    Q_OBJECT

    static constexpr QSizeF smallRoom{730, 230};
    static constexpr QSizeF largeRoom{1200, 440};

    static bool overlap(std::vector<QRectF> boxes) {
        std::ranges::sort(boxes, {}, &QRectF::left);
        for (auto one = boxes.begin(); one != boxes.end(); ++one)
            for (auto other = one + 1; other != boxes.end() && other->left() < one->right(); ++other)
                if (one->intersects(*other))
                    return true;
        return false;
    }

    static MachineLayout laidOut(const Topology& topology, QSizeF room) {
        const auto machine = std::make_shared<Machine>(Machine{.topology = std::make_shared<Topology>(topology)});
        const Node node = NodeStarter().start(std::make_shared<NodeSpec>(NodeSpec{.machine = machine}));
        return ui::nodeview::layOutMachine(topology, room, ui::nodeview::cardsOf(devicesOf(node)));
    }

    /// Empty if all is well.
    static QString faultOf(const Topology& topology, QSizeF room) {
        const MachineLayout layout = laidOut(topology, room);
        std::vector<QRectF> parts = boxesOf(layout.cells);
        CpuSet drawn;
        for (const MachineLayout::Cell& cell : layout.cells)
            drawn.insert(cell.cpu);
        if (drawn != topology.cpus || std::ssize(layout.cells) != drawn.size())
            return "not one cell for each CPU";
        if (layout.chips.size() != topology.devices.size() + topology.nics.size())
            return "not one chip for each device";
        for (const MachineLayout::Chip& chip : layout.chips)
            if (!layout.roots.at(chip.root).box.contains(chip.box))
                return "a device lies outside its root";
        if (overlap(boxesOf(layout.chips)))
            return "devices overlap";
        std::ranges::copy(boxesOf(layout.roots), std::back_inserter(parts));
        std::ranges::copy(boxesOf(layout.memory), std::back_inserter(parts));
        if (overlap(parts))
            return "parts overlap";
        std::ranges::copy(boxesOf(layout.frames), std::back_inserter(parts));
        const QRectF bounds(0, 0, room.width(), layout.size.height());
        if (!std::ranges::all_of(parts, [&](const QRectF& box) { return bounds.contains(box); }))
            return "a part lies outside";

        NumaSet framed = ui::nodeview::emptyNumaNodes(topology);
        for (const MachineLayout::Frame& frame : layout.frames) {
            for (const MachineLayout::Cell& cell : layout.cells)
                if (frame.cpus.contains(cell.cpu) ? !frame.box.contains(cell.box) : frame.box.intersects(cell.box))
                    return "a frame holds other cells than its own";
            if (const std::optional<int> id = frame.numaId()) {
                if (framed.contains(*id) || frame.cpus != topology.findNumaNode(*id)->cpus)
                    return "a NUMA node is in pieces";
                framed.insert(*id);
            }
        }
        return framed == topology.numaIds() ? QString() : "a NUMA node is missing";
    }

    template <typename Part>
    static std::vector<QRectF> boxesOf(const std::vector<Part>& parts) {
        std::vector<QRectF> boxes(parts.size());
        std::ranges::transform(parts, boxes.begin(), &Part::box);
        return boxes;
    }

    static void check(const Topology& topology, const QString& name) {
        for (const QSizeF room : {smallRoom, largeRoom, QSizeF(300, 120)}) {
            const QString fault = faultOf(topology, room);
            QVERIFY2(fault.isEmpty(), qPrintable(name + ": " + fault));
        }
        const MachineLayout large = laidOut(topology, largeRoom);
        QVERIFY2(large.numbered && large.size.height() <= largeRoom.height(), qPrintable(name));
        QVERIFY2(laidOut(topology, smallRoom).size.height() <= smallRoom.height(), qPrintable(name));
    }

private Q_SLOTS:
    void everyPresetFits() {
        for (const io::Preset& preset : NON_EMPTY(io::presets()))
            check(*preset.hardware.topology, QString::fromStdString(preset.id));
    }

    void everySampleMachineFits() {
        const QDir samples("../shared/samples/hardware");
        if (!samples.exists())
            QSKIP("The sample machines are not here.");
        for (const QString& name : NON_EMPTY(samples.entryList({"*.xml", "*.txt"}))) {
            QFile file(samples.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            check(*io::readHardware(file.readAll().toStdString()).topology, name);
        }
    }

    void largestMachinesKeepTheirNumbers() {
        check(*io::synthesizeHardware("package:2 numa:4 l3:3 core:16 pu:2").topology, "768 threads");
    }

    void crossingLevelsKeepNumaNodesWhole() {
        Topology crossed{.sockets = {CpuSet::range(0, 5), CpuSet::range(6, 11)},
                         .l3Caches = {CpuSet::range(2, 5)},
                         .numaNodes = {{0, CpuSet::range(0, 3), gibibyte},
                                       {1, CpuSet::range(4, 7), gibibyte},
                                       {5, CpuSet::range(8, 9), gibibyte},
                                       {6, {}, gibibyte},
                                       {7, {}, 0}},
                         .devices = {{Symbol("example.com/fpga"), "loose", std::nullopt}}};
        for (int core = 0; core < 6; ++core)
            crossed.cores.push_back(CpuSet::range(2 * core, 2 * core + 1));
        check(*makeTopology(crossed), "crossed");
    }

    void manyDevicesOnManyRootsFit() {
        Topology crowded = *io::synthesizeHardware("package:2 numa:1 core:16 pu:2").topology;
        for (int gpu = 0; gpu < 8; ++gpu) {
            const Symbol root("pci0000:" + std::to_string(10 + gpu));
            crowded.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(gpu), gpu / 4, root});
            for (int function = 0; function < 8; ++function)
                crowded.nics.push_back(
                    {.name = "vf" + std::to_string(8 * gpu + function), .numaNode = gpu / 4, .pcieRoot = root});
        }
        check(crowded, "crowded");
    }

    void aRoomOfNoSizeStillGivesEveryCell() {
        const Topology& topology = *io::findPreset("lab-gpu")->hardware.topology;
        QCOMPARE(std::ssize(laidOut(topology, {0, -60}).cells), topology.cpus.size());
    }

    void twoSocketsAreLinkedByTheirDistance() {
        const MachineLayout layout =
            ui::nodeview::layOutMachine(*io::findPreset("epyc-9555-nps4")->hardware.topology, largeRoom);
        QCOMPARE(layout.links.size(), 1U);
        QCOMPARE(layout.links.front().nearest, 32);
    }
};

NUMASCAPE_SUITE(NodeLayoutTest)
#include "node_layout_test.moc"
