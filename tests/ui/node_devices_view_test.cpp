#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/node/device_painter.h"
#include "ui/panels/node/device_ways.h"
#include "ui/panels/node/node_view.h"

#include <algorithm>

using namespace numascape;
using ui::nodeview::MachineLayout;

class NodeDevicesViewTest : public QObject {
    Q_OBJECT

    std::optional<test::WindowFixture> fixture_;

    ui::Document& document() { return fixture_->document(); }
    ui::NodeView& view() { return *fixture_->find<ui::NodeView>(); }
    const ui::NodePicture& picture() { return view().picture(); }
    const ui::nodeview::Scene& scene() { return picture().scene(); }
    static Symbol key(const std::string& name) { return Symbol("default/" + name); }

    void show(const char* node, const QStringList& files = {"tests/data/devices/places.yaml"}) {
        fixture_.emplace(files);
        fixture_->trigger("showNode");
        QTRY_VERIFY(view().isVisible());
        document().clearPod();
        document().selectNode(Symbol(node));
    }
    MachineLayout::Chip chipOf(const std::string& name) {
        const std::vector<MachineLayout::Chip>& chips = picture().machine().chips;
        const auto isIt = [&](const MachineLayout::Chip& chip) { return scene().devices[chip.device].name == name; };
        return chips.at(std::ranges::find_if(chips, isIt) - chips.begin());
    }
    std::optional<int> numaAround(const std::string& name) {
        return picture().hitAt(picture().placed(chipOf(name).box).center()).numaId;
    }
    QString tipAt(const QRectF& inMachine) {
        const ui::nodeview::Description tip = picture().hitAt(picture().placed(inMachine).center()).description;
        return tip.heading + '\n' + tip.lines.join('\n');
    }
    std::vector<ui::nodeview::Way> waysOf(const std::string& pod) {
        return ui::nodeview::waysOf(key(pod), picture().machine(), scene());
    }
    bool legendHas(const QString& words) {
        return std::ranges::count(picture().legend().entries(), words, &ui::nodeview::NodeLegend::Entry::text) == 1;
    }
    bool runsAlongTheLink(const QPolygonF& points) {
        const QLineF link = picture().machine().links.at(0).line;
        return points.contains(link.p1()) && points.contains(link.p2());
    }

private Q_SLOTS:
    void cleanup() { fixture_.reset(); }

    void devicesStandUnderTheirRootsAndNumaNodes() {
        show("rails");
        QCOMPARE(picture().machine().chips.size(), 10U);
        QCOMPARE(chipOf("gpu-2").root, chipOf("pci-0000-91-00-0").root);
        QVERIFY(chipOf("gpu-2").root != chipOf("gpu-3").root);
        QCOMPARE(chipOf("pci-0000-91-00-0").label, "NIC 91:00.0");
        QCOMPARE(numaAround("gpu-1"), 0);
        QCOMPARE(numaAround("gpu-2"), 1);
        QVERIFY(tipAt(chipOf("gpu-2").box).contains("its PCIe root pci0000:90 is on NUMA 1"));
        QVERIFY(tipAt(chipOf("gpu-0").box).contains("notebook-0 has it.\nnotebook-1 has it."));
        QVERIFY(tipAt(chipOf("gpu-1").box).contains("default/kept"));
        QVERIFY(tipAt(chipOf("gpu-3").box).contains("example.com/ecc-errors"));
        QVERIFY(legendHas("tainted") && legendHas("claimed, no pod"));
    }

    void aDragShowsTheGhostAndItsWayAcrossTheLink() {
        show("rails");
        const auto lastChip = [this] {
            ui::NodePicture fixed(document(), ui::NodePicture::Use::Screen);
            fixed.arrange({726, 340});
            return fixed.placed(fixed.machine().chips.back().box);
        };
        const QRectF before = lastChip();
        fixture_->dragOver("train", "rails");
        QCOMPARE(lastChip(), before);
        QCOMPARE(scene().ghost, key("train"));
        QCOMPARE(scene().holdersOfDevice(chipOf("gpu-2").device), std::vector{key("train")});
        QCOMPARE(picture().status().tone, Tone::Warning);
        const ui::nodeview::Way way = waysOf("train").at(0);
        QVERIFY(way.far && runsAlongTheLink(way.points) && way.root == chipOf("gpu-2").root);
        QVERIFY(legendHas("to a far device"));

        fixture_->drop();
        QVERIFY(scene().ghost.empty());
        QCOMPARE(waysOf("train").at(0).points, way.points);
    }

    void aNearWayStaysInItsNumaNodeAndSharedCpusHaveNone() {
        show("listed");
        fixture_->selectPod("default/train", "listed");
        const ui::nodeview::Way way = waysOf("train").at(0);
        QVERIFY(!way.far && way.points.boundingRect().right() < picture().machine().links.at(0).line.x1());
        fixture_->selectPod("default/batch", "listed");
        QCOMPARE(scene().holdersOfDevice(chipOf("gpu-0").device), std::vector{key("batch")});
        QVERIFY(waysOf("batch").empty());
    }

    void aDeviceOfUnknownPlaceStandsApart() {
        show("unplaced");
        fixture_->selectPod("default/train", "unplaced");
        QCOMPARE(numaAround("gpu-0"), std::nullopt);
        QVERIFY(waysOf("train").empty());
        QVERIFY(text::say(picture().status().text).contains("NUMA unchecked"));
    }

    void partitionsAndSharesArePiecesOfOneCard() {
        show("parts");
        fixture_->selectPod("default/half", "parts");
        const MachineLayout::Chip gpu = chipOf("gpu-0");
        const std::vector<ui::nodeview::DevicePiece> pieces = scene().piecesOf(gpu.device);
        QCOMPARE(pieces.size(), 2U);
        QVERIFY(pieces[0].pod == key("small") && pieces[0].start == 0 && pieces[0].end == 0.25);
        QVERIFY(pieces[1].pod == key("half") && pieces[1].start == 0.5 && pieces[1].end == 1);
        QVERIFY(
            tipAt(ui::nodeview::boxOfPiece(pieces[1], gpu.track)).startsWith("gpu-0-mig-2g-2\nA partition of gpu-0"));

        fixture_->selectPod("default/apart", "parts");
        QVERIFY(tipAt(chipOf("cpudevnuma000").box).contains("apart would take 8 of 32 cpu."));
        QVERIFY(scene().holderOfPod(key("apart"))->cpus.empty());
        QVERIFY(runsAlongTheLink(waysOf("apart").at(0).points));
    }

    void aNodeWithoutHardwareStillShowsItsDevices() {
        show("bare");
        QCOMPARE(picture().machine().frames.size(), 2U);
        QVERIFY(picture().machine().frames.front().box.contains(chipOf("gpu-0").box));
        QVERIFY(picture().machine().frames.back().box.contains(chipOf("gpu-1").box));
        fixture_->selectPod("default/batch", "bare");
        QVERIFY(tipAt(chipOf("gpu-0").box).contains("batch would get it."));
    }

    void aClickOnADeviceSelectsItsPod() {
        show("rails");
        const QPoint point = view().viewport()->mapFrom(&fixture_->window(), fixture_->pointOf(view(), "gpu-0,"));
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, point);
        QCOMPARE(scene().selected, key("notebook-0"));
    }

    void eightGpusAndEightNicsAreAllNamedOnALaptop() {
        show("tern-h100-02", {"tests/data/claims/cluster.yaml", "tests/data/claims/machine.yaml"});
        fixture_->selectPod("default/finetune-0", "tern-h100-02");
        const MachineLayout& layout = picture().machine();
        QVERIFY(layout.numbered && layout.chips.size() == 16 && layout.roots.size() == 8);
        QVERIFY(picture().placed({{}, layout.size}).bottom() < view().viewport()->height());
        QCOMPARE(chipOf("pci-0000-bb-00-0").label, "NIC bb:00.0");
        const std::vector<ui::nodeview::Way> ways = waysOf("finetune-0");
        QVERIFY(ways.size() == 1 && ways.front().root == chipOf("gpu-6").root && runsAlongTheLink(ways.front().points));
    }
};

NUMASCAPE_SUITE(NodeDevicesViewTest)
#include "node_devices_view_test.moc"
