#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/document/opening.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/map/map_layout.h"
#include "ui/panels/map/map_picture.h"
#include "ui/panels/map/tile_heat.h"

#include <QPainter>

namespace numascape::test {

class MapTest : public QObject {
    Q_OBJECT

    static Cluster pooledNodes(int count) {
        Cluster cluster;
        for (int number = 0; number < count; ++number) {
            const NodeSpec spec{.name = Symbol(std::to_string(100'000 + number)),
                                .labels = {{Symbol("pool"), Symbol(std::to_string(number % 3))}}};
            cluster.nodes.push_back(std::make_shared<Node>(Node{std::make_shared<NodeSpec>(spec)}));
        }
        return cluster;
    }

private Q_SLOTS:
    void everyTileIsFoundWhereItIsDrawn() {
        for (const int count : {1, 7, 200})
            for (const Symbol groupBy : {Symbol(), Symbol("pool")})
                for (int zoom = 1; zoom < ui::MapLayout::zoomLevels; ++zoom) {
                    ui::MapLayout layout;
                    layout.setNodes(pooledNodes(count), groupBy);
                    const QRectF bounds({}, layout.arrange({727, 200}, zoom));
                    for (const ui::MapLayout::Group& group : NON_EMPTY(layout.groups()))
                        for (const NodeIndex index : NON_EMPTY(group.nodes)) {
                            const QRectF tile = layout.tileOf(index);
                            QVERIFY(bounds.contains(tile));
                            QCOMPARE(layout.nodeAt(tile.center()), index);
                            QCOMPARE(std::ranges::count(layout.nodesIn(group, tile), index), 1);
                        }
                }
    }

    void aSelectedNodeThatRefusesKeepsItsRedFrame() {
        WindowFixture fixture({"resources/examples/tour.yaml"});
        fixture.selectPod("default/kafka-0", "node-04");
        const ui::Document& document = fixture.document();
        QCOMPARE(document.preview()->kind, Verdict::Kind::Refused);
        ui::MapPicture picture(document, ui::MapPicture::Legend::Included);
        picture.arrange({727, 200});
        const ui::Theme& theme = ui::Theme::of(ui::Theme::Style::Light);
        QImage image(727, 200, QImage::Format_RGB32);
        QPainter painter(&image);
        picture.paint(painter, theme, image.rect());
        const QRectF ring = picture.ringOf(Symbol("node-04"));
        QList<QRgb> edge;
        for (int inwards = -1; inwards < 5; ++inwards)
            edge << image.pixel(qRound(ring.left()) + inwards, qRound(ring.center().y()));
        QVERIFY(edge.contains(theme.accent.rgb()) && edge.contains(theme.bad.rgb()));
    }

    void fiveThousandNodesFitWithoutScrolling() {
        ui::MapLayout layout;
        layout.setNodes(pooledNodes(5000), Symbol("pool"));
        QVERIFY(layout.arrange({1150, 280}, std::nullopt).height() <= 280);
        QCOMPARE(layout.detail(), ui::Detail::Dots);
    }

    void hostsInOneDomainAreToldApartWhereRoomIsShort() {
        const auto drawn = [](const QString& name) {
            QImage image(100, 20, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            ui::drawName(painter, image.rect(), name, ui::TextRole::Tiny, Qt::black);
            painter.end();
            return image;
        };
        QVERIFY(drawn("ip-10-42-224-94.eu-west-1.compute.internal") !=
                drawn("ip-10-42-224-95.eu-west-1.compute.internal"));
    }

    void aCellShowsAllThatIsRequestedAndWhatOfItIsPinned() {
        const NodePtr node = ui::builtInScenario(":/examples/tour.yaml").current()->findNode(Symbol("node-01"));
        // 12 CPUs are pinned on NUMA 0, and 5 float over the 18 and 32 that are left.
        const std::vector<ui::Patch> cells = ui::patchesOfNumaNodes(*node, {});
        QCOMPARE(cells.size(), 2);
        QCOMPARE(text::say(cells[0].figure), "46%");
        QCOMPARE(cells[0].heat, 0.46);
        QCOMPARE(cells[0].pinned, 0.4);
        QCOMPARE(text::say(cells[1].figure), "10%");
        QCOMPARE(cells[1].pinned, 0.0);
        QCOMPARE(text::say(ui::patchOfNode(*node, {}).figure), "27%");
        QCOMPARE(text::say(ui::describeRequests(*node, {}).at(1)), "– NUMA 0: 46% (13.8 of 30), 12 pinned");
        QCOMPARE(text::say(ui::patchesOfNumaNodes(*node, {.colourBy = ui::ColourBy::ExclusiveCpus})[0].figure), "18");
        QCOMPARE(ui::patchesOfNumaNodes(*node, {.namespaceName = Symbol("elsewhere")})[0].heat, 0.0);
    }
};

NUMASCAPE_SUITE(MapTest)

} // namespace numascape::test

#include "map_test.moc"
