#include "ui/panels/fleet_map/fleet_map_picture.h"

#include "core/model/ranges.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/fleet_map/fleet_tiles.h"
#include "ui/panels/fleet_map/tile_marks.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

namespace numascape::ui {
namespace {

constexpr double aboveLegend = 6;
constexpr double cardRadius = 7;

} // namespace

QString FleetMapPicture::title() const {
    const Document& document = scene.document();
    if (document.pod() && !document.mapOptions().overlay)
        return text::say(phrase("map", "Nodes for %1").with(text::shortPodName(document.pod()->name())));
    return text::say(phrase("map", "%n node(s)", nullptr, std::ssize(document.cluster()->nodes)));
}

QString FleetMapPicture::subtitle() const {
    std::vector<NodeIndex> all(scene.document().cluster()->nodes.size());
    std::iota(all.begin(), all.end(), 0);
    // The title has the first part, or needs none.
    return scene.heat().summary(all).section(" · ", 1);
}

QSizeF FleetMapPicture::arrange(QSizeF room) {
    const std::vector<int> counts = mapped(scene.cards(), &PoolCard::tileCount);
    // A map of another width is a new picture anyway.
    const std::vector<CardGrid> former = room.width() == legendBox_.width() ? grids_ : std::vector<CardGrid>();
    const auto fitCards = [&](double legendHeight) {
        grids_ = layOutCards(counts, room - QSizeF(0, legendHeight + aboveLegend), former);
    };
    // The legend follows the size of the tiles, and mostly takes one row. A landing must not move the heading that
    // is under the pointer.
    const bool stays = scene.showsLanding() && !grids_.empty();
    if (!stays)
        fitCards(Legend::rowHeight);
    legend_ = legendOf(scene, grids_);
    if (const double height = legend_.arrange(0, room.width()); !stays && height > Legend::rowHeight)
        fitCards(height);
    const double top = grids_.empty() ? 40 : grids_.back().box.bottom() + aboveLegend;
    legendBox_ = QRectF(0, top, room.width(), legend_.arrange(top, room.width()) - top);
    return {room.width(), legendBox_.bottom()};
}

void FleetMapPicture::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    if (grids_.empty())
        return drawParagraph(
            painter, {0, 0, legendBox_.width(), 40},
            text::say(phrase("map", "There are no nodes yet. Add some, or open a file that has them.")), TextRole::Body,
            theme.muted);
    for (std::size_t card = 0; card < grids_.size(); ++card)
        if (grids_[card].box.intersects(visible))
            paintCard(painter, theme, card, visible);
    paintRing(painter, theme, cues.pointed, Qt::SolidLine);
    if (cues.offer.isEmpty())
        paintRing(painter, theme, cues.focused, Qt::DotLine);
    if (!cues.band.isEmpty()) {
        QColor wash = theme.accent;
        wash.setAlphaF(0.14F);
        painter.setPen(theme.accent);
        painter.setBrush(wash);
        painter.drawRect(cues.band);
    }
    if (!legendBox_.intersects(visible))
        return;
    legend_.paint(painter, theme);
    QRectF rest = legend_.boxOf(legend_.entries().size() - 1);
    rest.setLeft(rest.right() + 12);
    rest.setRight(legendBox_.right() - 2);
    if (widthOf(cues.hint, TextRole::Small) <= rest.width())
        drawLabel(painter, rest, cues.hint, TextRole::Small, theme.muted, Qt::AlignRight);
}

void FleetMapPicture::paintCard(QPainter& painter, const Theme& theme, std::size_t card, const QRectF& visible) const {
    const CardGrid& grid = grids_[card];
    const bool selected = scene.isSelected(scene.cards()[card]);
    const bool pointed = cues.pointed == MapPlace{card};
    // Most repaints are of a few tiles, and need not trace the card's edge.
    if (grid.box.adjusted(cardRadius, cardRadius, -cardRadius, -cardRadius).contains(visible))
        painter.fillRect(visible, cardGround(theme));
    else
        drawBox(painter, grid.box, cardRadius, cardGround(theme), selected || pointed ? theme.accent : theme.border,
                selected ? 2 : 1);
    if (grid.heading.intersects(visible))
        paintHeading(painter, theme, card);
    paintTiles(painter, theme, scene, card, grid, visible);
}

void FleetMapPicture::paintHeading(QPainter& painter, const Theme& theme, std::size_t card) const {
    const PoolCard& pool = scene.cards()[card];
    const CardGrid& grid = grids_[card];
    const bool offers = !cues.offer.isEmpty() && pool.pool && !pool.nodes.empty();
    if (offers)
        drawBox(painter, grid.heading.adjusted(3, 3, -3, 0), 5, theme.selection, theme.accent, 1,
                cues.pointed == MapPlace{card} ? Qt::SolidLine : Qt::DashLine);
    const QRectF line(grid.box.left() + CardGrid::padding, grid.box.top() + 5, grid.box.width() - 2 * CardGrid::padding,
                      18);
    const QString figure = scene.showsLanding() ? QString() : scene.figureOf(card);
    const TextRole figureRole = scene.showsVerdicts() ? TextRole::Small : TextRole::Strong;
    drawLabel(painter, line, figure, figureRole, theme.text, Qt::AlignRight);
    drawName(painter, line.adjusted(0, 0, -widthOf(figure, figureRole) - 8, 0), pool.title, TextRole::Strong,
             theme.text);
    if (!grid.hasSecondLine)
        return;
    QStringList facts = offers ? QStringList{cues.offer} : pool.facts;
    while (facts.size() > 1 && widthOf(facts.join(" · "), TextRole::Small) > line.width())
        facts.removeLast();
    drawLabel(painter, line.translated(0, 17), facts.join(" · "), TextRole::Small, offers ? theme.accent : theme.muted);
}

void FleetMapPicture::paintRing(QPainter& painter, const Theme& theme, std::optional<MapPlace> place,
                                Qt::PenStyle style) const {
    if (!place || !has(*place))
        return;
    const QRectF box = boxOf(*place);
    if (place->tile == MapPlace::heading) {
        if (style != Qt::SolidLine)
            drawBox(painter, box.adjusted(3, 3, -3, 0), 5, {}, theme.accent, 1.5, style);
        return;
    }
    const double radius = radiusOfTile(box) + 3;
    drawBox(painter, box + (QMarginsF() + 3), radius, {}, theme.card, 3);
    drawBox(painter, box + (QMarginsF() + 3), radius, {}, theme.accent, 2, style);
}

std::optional<MapPlace> FleetMapPicture::placeAt(QPointF point) const {
    for (std::size_t card = 0; card < grids_.size(); ++card)
        if (grids_[card].box.contains(point))
            return MapPlace{card, grids_[card].tileAt(point).value_or(MapPlace::heading)};
    return std::nullopt;
}

std::optional<MapPlace> FleetMapPicture::placeOf(Symbol nodeName) const {
    const std::optional<NodeIndex> node = scene.document().cluster()->indexOf(nodeName);
    for (std::size_t card = 0; node && card < scene.cards().size(); ++card) {
        const std::vector<NodeIndex>& nodes = scene.cards()[card].nodes;
        if (const auto found = std::ranges::find(nodes, *node); found != nodes.end())
            return MapPlace{card, static_cast<int>(found - nodes.begin())};
    }
    return std::nullopt;
}

QRectF FleetMapPicture::boxOf(MapPlace place) const {
    if (!has(place))
        return {};
    return place.tile == MapPlace::heading ? grids_[place.card].heading : grids_[place.card].tile(place.tile);
}

std::optional<NodeIndex> FleetMapPicture::nodeAt(MapPlace place) const {
    if (!has(place) || place.tile == MapPlace::heading || place.tile >= std::ssize(scene.cards()[place.card].nodes))
        return std::nullopt;
    return scene.cards()[place.card].nodes[place.tile];
}

} // namespace numascape::ui
