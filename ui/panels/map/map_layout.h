#pragma once

#include "core/model/cluster.h"

#include <QRectF>

namespace numascape::ui {

/// How much a tile shows; it follows the zoom.
enum class Detail {
    Pools,   ///< A tile for each group.
    Dots,    ///< A square for each node.
    Cells,   ///< Its NUMA nodes, without text.
    Compact, ///< Its name, and its verdict as a mark and a rank.
    Full,
};

/// Tiles in rows, under a heading for each group; dots have it beside them.
/// Positions are arithmetic, so nothing is stored for a tile.
class MapLayout {
public:
    static constexpr int zoomLevels = 8;
    static constexpr int fullZoom = 6;
    static constexpr int narrowestFullTile = 112;

    struct Group {
        Symbol name;
        std::vector<NodeIndex> nodes;
        QRectF heading; ///< At Detail::Pools, its tile. Empty where the map is not grouped.
        double top = 0;
    };
    /// A tile's place: which group, and how far into it.
    struct Slot {
        std::size_t group = 0;
        std::size_t position = 0;
    };

    void setNodes(const Cluster& cluster, Symbol groupBy);
    /// With no zoom level given, it takes the largest that fits. Gives the size.
    QSizeF arrange(QSizeF room, std::optional<int> zoom);

    int zoom() const { return zoom_; }
    Detail detail() const;
    int columns() const { return columns_; }
    const std::vector<Group>& groups() const { return groups_; }
    /// Every node, in reading order.
    const std::vector<NodeIndex>& order() const { return order_; }

    /// At Detail::Pools, its group's.
    QRectF tileOf(NodeIndex node) const;
    /// The gaps between tiles belong to the nearest.
    std::optional<NodeIndex> nodeAt(QPointF point) const;
    const Group* groupAt(QPointF point) const;
    /// The nodes of a group whose rows reach into `area`.
    std::span<const NodeIndex> nodesIn(const Group& group, const QRectF& area) const;

private:
    /// Tiles are `growth` larger than their level has them.
    double place(QSizeF room, int level, double growth = 0);
    double placeDots(QSizeF room, int level);
    double placePools(QSizeF room);

    std::vector<Group> groups_;
    std::vector<NodeIndex> order_;
    std::vector<Slot> slots_; ///< By NodeIndex.
    bool grouped_ = false;
    int zoom_ = fullZoom;
    int columns_ = 1;
    QSizeF pitch_;
    double gap_ = 0;
    double indent_ = 0; ///< The width of headings that stand beside their tiles.
};

} // namespace numascape::ui
