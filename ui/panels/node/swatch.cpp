#include "ui/panels/node/swatch.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

namespace numascape::ui::nodeview {
namespace {

/// A bit for each corner, or each edge, clockwise from the top right corner or the bottom edge.
using Sides = unsigned;

Sides cornersOf(const Holder& pod) {
    static constexpr std::array<Sides, Looks::cornerPatterns> corners{1, 4,  5, 8,  2,  10, 9, 6,
                                                                      3, 12, 7, 13, 11, 14, 15};
    return corners[pod.ordinal % corners.size()];
}

Sides edgesOf(const Holder& pool) {
    static constexpr std::array<Sides, 6> edges{0, 2, 8, 4, 6, 12};
    const Sides ofClass = pool.podClass == PodClass::Reclaimed ? 1 : pool.podClass == PodClass::System ? 10 : 0;
    return ofClass ^ edges[pool.ordinal % edges.size()];
}

void drawCorners(QPainter& painter, const QRectF& box, Sides corners, const QColor& ink) {
    const double side = std::min(box.width(), box.height());
    const double margin = std::clamp(side / 14, 0.6, 2.5);
    const double reach = std::clamp(side / 4.6, 2.6, 8.0);
    const QRectF inner = box.adjusted(margin, margin, -margin, -margin);
    const std::array points{inner.topRight(), inner.bottomRight(), inner.bottomLeft(), inner.topLeft()};
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
        if ((corners >> corner & 1U) == 0)
            continue;
        const QPointF at = points[corner];
        painter.drawPolygon(QPolygonF(
            {at, at + QPointF(corner < 2 ? -reach : reach, 0), at + QPointF(0, corner % 3 == 0 ? reach : -reach)}));
    }
}

void drawEdges(QPainter& painter, const QRectF& box, Sides edges, const QColor& ink) {
    const double thickness = std::clamp(std::min(box.width(), box.height()) / 11, 1.0, 2.5);
    const double end = radiusOf(box);
    const QRectF across(box.left() + end, box.top(), box.width() - 2 * end, thickness);
    const QRectF down(box.left(), box.top() + end, thickness, box.height() - 2 * end);
    const std::array lines{across.translated(0, box.height() - thickness), down, across,
                           down.translated(box.width() - thickness, 0)};
    for (std::size_t edge = 0; edge < lines.size(); ++edge)
        if ((edges >> edge & 1U) != 0)
            painter.fillRect(lines[edge], ink);
}

double outlineWidthOf(const QRectF& box) {
    return box.height() < 16 ? 1 : 1.5;
}

void drawPoolEdges(QPainter& painter, const QRectF& box, const Holder& pool, const Theme& theme) {
    const QColor colour = colourOf(pool, theme);
    drawEdges(painter, box, edgesOf(pool), theme.style == Theme::Style::Dark ? colour : colour.darker(125));
}

} // namespace

double radiusOf(const QRectF& box) {
    return std::min(std::min(box.width(), box.height()) / 7, 5.0);
}

QColor colourOf(const Holder& holder, const Theme& theme) {
    // Dark hues first: pools are pale, and take the light ones.
    static constexpr std::array<std::size_t, Looks::hues> forPods{0, 4, 1, 3, 6, 2, 5, 7};
    static constexpr std::array<std::size_t, 4> forFurtherPools{3, 5, 7, 4};
    if (holder.kind == CpuGroup::Kind::Reserved || holder.kind == CpuGroup::Kind::Idle)
        return theme.reserved;
    if (holder.kind == CpuGroup::Kind::Pool && holder.ordinal > 0)
        return theme.series(forFurtherPools[(holder.ordinal - 1) % forFurtherPools.size()]);
    if (holder.kind == CpuGroup::Kind::Pool || holder.sharer)
        return theme.colourOf(holder.podClass);
    return theme.series(forPods[holder.ordinal % forPods.size()]);
}

QColor drawSwatch(QPainter& painter, const QRectF& box, const Holder* holder, const Theme& theme) {
    const double radius = radiusOf(box);
    if (!holder) {
        drawBox(painter, box, radius, theme.inset, theme.outline);
        return theme.text;
    }
    const QColor colour = colourOf(*holder, theme);
    switch (holder->kind) {
    case CpuGroup::Kind::Reserved:
        drawBox(painter, box, radius, colour);
        return Qt::white;
    case CpuGroup::Kind::Exclusive:
        drawBox(painter, box, radius, colour);
        drawCorners(painter, box, cornersOf(*holder), inkOn(colour));
        return inkOn(colour);
    case CpuGroup::Kind::Booked:
        drawBox(painter, box, radius, theme.tint(colour, 0.14), colour, outlineWidthOf(box) + 0.5);
        drawCorners(painter, box, cornersOf(*holder), colour);
        return theme.text;
    case CpuGroup::Kind::Idle:
        drawBox(painter, box, radius, theme.card, colour, 1, Qt::DotLine);
        return theme.muted;
    case CpuGroup::Kind::Pool:
        break;
    }
    const QColor fill = theme.tint(colour, std::lerp(0.2, 0.62, holder->depth()));
    drawBox(painter, box, radius, fill);
    drawPoolEdges(painter, box, *holder, theme);
    return inkOn(fill);
}

void drawFurtherPool(QPainter& painter, const QRectF& box, const Holder& pool, const Theme& theme) {
    // The reclaim pool may have no CPU to itself, so a mere line would be all that is seen of it.
    if (pool.podClass == PodClass::Reclaimed) {
        const QRectF band = box.adjusted(0, std::round(box.height() * 0.76), 0, 0);
        drawBox(painter, band, std::min(radiusOf(box), band.height() / 2), theme.tint(colourOf(pool, theme), 0.62));
    }
    drawPoolEdges(painter, box, pool, theme);
}

QColor drawGhost(QPainter& painter, const QRectF& box, const Theme& theme) {
    // Dashes would run into the number of a small cell, and white would not stand out from a pool.
    const bool small = box.height() < 16;
    drawBox(painter, box, radiusOf(box), theme.tint(theme.accent, small ? 0.16 : 0));
    drawHatch(painter, box.adjusted(1, 1, -1, -1), theme.tint(theme.accent, small ? 0.4 : 0.32), small ? 5 : 7,
              small ? 1.8 : 2.2);
    drawBox(painter, box, radiusOf(box), {}, theme.accent, outlineWidthOf(box), small ? Qt::SolidLine : Qt::DashLine);
    return theme.text;
}

QColor drawVictim(QPainter& painter, const QRectF& box, const Holder& holder, const Theme& theme) {
    const bool small = box.height() < 16;
    drawBox(painter, box, radiusOf(box), theme.tint(colourOf(holder, theme), 0.22), theme.bad, 1);
    // A long bar is hatched, since one cross would be too flat to see.
    QColor ink = theme.bad;
    ink.setAlphaF(small ? 0.75F : 0.55F);
    if (box.width() > 3 * box.height()) {
        drawHatch(painter, box.adjusted(1, 1, -1, -1), ink, 5, 1.2);
        return theme.text;
    }
    const QRectF inner = box - (QMarginsF() + std::min(box.width(), box.height()) / 8);
    painter.setPen(QPen(ink, small ? 1 : 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLineF>{{inner.topLeft(), inner.bottomRight()}, {inner.bottomLeft(), inner.topRight()}});
    return theme.text;
}

void drawClaim(QPainter& painter, const QRectF& box, const Theme& theme) {
    drawBox(painter, box.adjusted(-0.5, -0.5, 0.5, 0.5), radiusOf(box) + 0.5, {}, theme.accent,
            outlineWidthOf(box) + 0.75);
}

void drawRing(QPainter& painter, const QRectF& box, const Theme& theme) {
    drawBox(painter, box.adjusted(-0.5, -0.5, 0.5, 0.5), radiusOf(box) + 0.5, {}, theme.text,
            box.height() < 16 ? 1.25 : 2);
}

void drawGhostOutline(QPainter& painter, const QRectF& box, const Theme& theme) {
    // A small cell's number fills it, so its line goes round the outside.
    if (std::min(box.width(), box.height()) < 30)
        return drawBox(painter, box + (QMarginsF() + 0.5), radiusOf(box) + 0.5, {}, theme.tint(theme.accent, 0.7),
                       0.75);
    drawBox(painter, box, radiusOf(box), {}, theme.accent, outlineWidthOf(box), Qt::DashLine);
}

void drawMovedBadge(QPainter& painter, const QRectF& box, const Theme& theme) {
    const double radius = std::clamp(std::min(box.width(), box.height()) / 4.6, 2.6, 7.0);
    const QPointF centre = box.topLeft() + QPointF(radius, radius) * 0.55;
    painter.setPen(QPen(theme.card, 0.9));
    painter.setBrush(theme.bad);
    painter.drawEllipse(centre, radius, radius);
    if (radius < 4)
        return;
    const double arm = radius / 2;
    const QPointF tip = centre + QPointF(arm, 0);
    painter.setPen(QPen(theme.card, radius / 4.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLineF>{
        {centre - QPointF(arm, 0), tip}, {centre - QPointF(0, arm), tip}, {centre + QPointF(0, arm), tip}});
}

} // namespace numascape::ui::nodeview
