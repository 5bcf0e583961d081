#pragma once

#include "core/model/node_specs_watch.h"
#include "ui/panels/map/map_layout.h"
#include "ui/panels/map/map_legend.h"
#include "ui/panels/map/map_scene.h"

namespace numascape::ui {

/// The cluster: a tile for each node, with a heat cell for each NUMA node and the selected pod's verdict.
class MapPicture final : public Picture {
public:
    /// On screen the legend stays in sight while the tiles scroll, so there it is a picture of its own.
    enum class Legend { Included, Apart };

    explicit MapPicture(const Document& document, Legend legend = Legend::Included);

    /// Reads the document again; `arrange` must follow.
    void refresh();
    /// Without a level, the map takes the largest that fits.
    void setZoom(std::optional<int> level) { zoom_ = level; }
    const MapLayout& layout() const { return layout_; }
    const MapScene& scene() const { return scene_; }
    /// Where the ring lies that marks a node as selected or pointed at; empty for a node that is not shown.
    QRectF ringOf(Symbol nodeName) const;

    /// For a page on which nothing can be selected.
    void hideSelection() { showsSelection_ = false; }

    QString title() const override;
    QString subtitle() const override { return scene_.summary(layout_.order()); }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    void paintRing(QPainter& painter, Symbol nodeName, const Theme& theme, double width) const;

    const Document& document_;
    MapScene scene_;
    MapLayout layout_;
    NodeSpecsWatch specs_;
    Symbol groupBy_;
    std::optional<MapLegend> legend_;
    std::optional<int> zoom_;
    QSizeF tilesSize_;
    bool showsSelection_ = true;
};

} // namespace numascape::ui
