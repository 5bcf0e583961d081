#include "tests/support/suite.h"
#include "ui/base/document/opening.h"
#include "ui/panels/map/map_layout.h"
#include "ui/panels/map/numa_loads.h"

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
                    layout.setNodes(pooledNodes(count), groupBy, {});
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

    void fiveThousandNodesFitWithoutScrolling() {
        ui::MapLayout layout;
        layout.setNodes(pooledNodes(5000), Symbol("pool"), {});
        QVERIFY(layout.arrange({1150, 280}, std::nullopt).height() <= 280);
        QCOMPARE(layout.detail(), ui::Detail::Dots);
    }

    void aFilterLeavesOnlyItsNodes() {
        ui::MapLayout layout;
        layout.setNodes(pooledNodes(7), {}, Selector::of({{Symbol("pool"), Symbol("1")}}));
        layout.arrange({700, 200}, std::nullopt);
        QCOMPARE(layout.order(), (std::vector<NodeIndex>{1, 4}));
        QVERIFY(layout.tileOf(0).isEmpty());
    }

    void sharedLoadBelongsToNoNumaNode() {
        const NodePtr node = ui::builtInScenario(":/examples/tour.yaml").current()->findNode(Symbol("node-01"));
        const ui::NumaLoads loads = ui::numaLoadsOf(*node, {});
        QCOMPARE(loads.cells.size(), 2);
        QCOMPARE(loads.cells[0].pinned.cpu, 12'000);
        QCOMPARE(loads.cells[0].pinned.memory, 48 * gibibyte);
        QCOMPARE(loads.cells[0].freeCpus, 18);
        QCOMPARE(loads.cells[0].pinned.cpuCapacity, 30'000);
        QCOMPARE(loads.cells[0].pinned.memoryCapacity, 126 * gibibyte);
        QCOMPARE(loads.cells[1].pinned.cpu, 0);
        QCOMPARE(loads.floating.cpu, 5'000);
        QCOMPARE(loads.floating.cpuCapacity, 50'000);
        QCOMPARE(loads.floating.memory, 12 * gibibyte);
        QCOMPARE(ui::numaLoadsOf(*node, Symbol("elsewhere")).cells[0].pinned.cpu, 0);
    }
};

NUMASCAPE_SUITE(MapTest)

} // namespace numascape::test

#include "map_test.moc"
