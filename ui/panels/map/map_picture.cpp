#include "ui/panels/map/map_picture.h"

#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/map/tile_painter.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double legendMargin = 8;

} // namespace

MapPicture::MapPicture(const Document& document, Legend legend) : document_(document), scene_(document) {
    if (legend == Legend::Included)
        legend_.emplace(document);
    refresh();
}

void MapPicture::refresh() {
    scene_.refresh();
    const bool regrouped = std::exchange(groupBy_, document_.mapOptions().groupBy) != document_.mapOptions().groupBy;
    if (specs_.changedIn(document_.cluster()) || regrouped)
        layout_.setNodes(*document_.cluster(), groupBy_);
}

QString MapPicture::title() const {
    if (!document_.pod() || document_.mapOptions().overlay)
        return text::say(phrase("map", "Cluster"));
    return text::say(phrase("map", "Nodes for %1").with(text::shortPodName(*document_.pod())));
}

QSizeF MapPicture::arrange(QSizeF room) {
    const auto legendHeight = [&] { return legend_ ? legend_->arrange(room).height() + legendMargin : 0; };
    tilesSize_ = layout_.arrange(room - QSizeF(0, legendHeight()), zoom_);
    if (layout_.order().empty())
        tilesSize_.setHeight(40);
    if (legend_)
        legend_->setDetail(layout_.detail());
    return tilesSize_ + QSizeF(0, legendHeight());
}

void MapPicture::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    if (layout_.order().empty())
        drawParagraph(painter, QRectF({}, tilesSize_),
                      text::say(phrase("map", "There are no nodes yet. Add some, or open a file that has them.")),
                      TextRole::Body, theme.muted);

    const TilePainter tiles(painter, theme, scene_, layout_.detail());
    painter.save();
    // Thousands of small squares are both quicker and crisper on whole pixels.
    painter.setRenderHint(QPainter::Antialiasing,
                          layout_.detail() != Detail::Dots && layout_.detail() != Detail::Cells);
    for (const MapLayout::Group& group : layout_.groups()) {
        if (group.heading.intersects(visible))
            tiles.paintGroup(group);
        if (layout_.detail() != Detail::Pools)
            for (const NodeIndex index : layout_.nodesIn(group, visible))
                if (const QRectF tile = layout_.tileOf(index); tile.intersects(visible)) {
                    tiles.paintNode(index, tile);
                    if (!scene_.passesFilter(index))
                        drawVeil(painter, tile, theme.card);
                }
    }
    painter.restore();

    paintRing(painter, document_.pointedNode(), theme, 1);
    if (const NodePtr selected = document_.node(); selected && showsSelection_)
        paintRing(painter, selected->name(), theme, 2.5);
    if (legend_) {
        painter.save();
        painter.translate(0, tilesSize_.height() + legendMargin);
        legend_->paint(painter, theme, {});
        painter.restore();
    }
}

QRectF MapPicture::ringOf(Symbol nodeName) const {
    const std::optional<NodeIndex> index = document_.cluster()->indexOf(nodeName);
    const QRectF tile = index ? layout_.tileOf(*index) : QRectF();
    return tile.isEmpty() || tile.height() >= 40 ? tile : tile.marginsAdded(QMarginsF() + 6);
}

void MapPicture::paintRing(QPainter& painter, Symbol nodeName, const Theme& theme, double width) const {
    const QRectF ring = ringOf(nodeName);
    if (ring.isEmpty())
        return;
    if (layout_.detail() != Detail::Dots && layout_.detail() != Detail::Cells) {
        drawBox(painter, ring, 7, {}, theme.accent, width);
        // Where the ring covers a frame that warns, that frame moves inside it.
        const NodeIndex index = document_.cluster()->indexOf(nodeName).value();
        if (const auto warning = warningFrameOf(scene_, index, theme); warning && ring == layout_.tileOf(index))
            drawBox(painter, ring - (QMarginsF() + width), 7 - width, {}, *warning, 2);
        return;
    }
    // To be seen among thousands of blue squares, a ring needs a clear margin and another colour.
    drawBox(painter, ring, 6, {}, theme.card, 6);
    drawBox(painter, ring.adjusted(2, 2, -2, -2), 4, {}, theme.text, width);
}

} // namespace numascape::ui
