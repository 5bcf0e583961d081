#pragma once

#include "ui/base/paint/legend.h"
#include "ui/base/paint/picture.h"
#include "ui/panels/fleet_map/card_grid.h"
#include "ui/panels/fleet_map/fleet_scene.h"

namespace numascape::ui {

/// A card's heading, or one of its tiles. They are ordered as they are read.
struct MapPlace {
    static constexpr int heading = -1;

    std::size_t card = 0;
    int tile = heading;
    auto operator<=>(const MapPlace&) const = default;
};

/// The fleet: a card for each pool, filled with a tile for each node, over a legend.
class FleetMapPicture final : public Picture {
public:
    /// What only the screen shows. After a change, repaint what it touches.
    struct Cues {
        std::optional<MapPlace> pointed;
        std::optional<MapPlace> focused;
        QRectF band;
        QString hint;  ///< At the end of the legend, if there is room.
        QString offer; ///< In each pool's heading, while a drop there would take a whole workload.
    };

    explicit FleetMapPicture(const Document& document) : scene(document) { scene.refresh(); }

    QString title() const override;
    QString subtitle() const override;
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    const std::vector<CardGrid>& grids() const { return grids_; }
    const Legend& legend() const { return legend_; }
    /// Anywhere on a card but on a tile counts as its heading.
    std::optional<MapPlace> placeAt(QPointF point) const;
    std::optional<MapPlace> placeOf(Symbol nodeName) const;
    bool has(MapPlace place) const { return place.card < grids_.size() && place.tile < grids_[place.card].count; }
    /// These two give nothing for a place that is no longer there; the second also for a heading or a removed node.
    QRectF boxOf(MapPlace place) const;
    std::optional<NodeIndex> nodeAt(MapPlace place) const;

    FleetScene scene; ///< After a change to it, `arrange` must follow.
    Cues cues;

private:
    void paintCard(QPainter& painter, const Theme& theme, std::size_t card, const QRectF& visible) const;
    void paintHeading(QPainter& painter, const Theme& theme, std::size_t card) const;
    void paintRing(QPainter& painter, const Theme& theme, std::optional<MapPlace> place, Qt::PenStyle style) const;

    std::vector<CardGrid> grids_;
    Legend legend_;
    QRectF legendBox_;
};

} // namespace numascape::ui
