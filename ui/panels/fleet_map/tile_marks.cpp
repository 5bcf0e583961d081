#include "ui/panels/fleet_map/tile_marks.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/paint/figures.h"
#include "ui/base/paint/verdict_look.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

constexpr double leastForMark = 10;

void drawMarkedTile(QPainter& painter, const QRectF& box, const QColor& fill, Mark mark, const QColor& ink) {
    drawBox(painter, box, radiusOfTile(box), fill);
    if (box.height() >= leastForMark) {
        const double half = std::clamp(box.height() * 0.27, 4.0, 8.0);
        drawMark(painter, QRectF(box.center(), QSizeF()) + (QMarginsF() + half), mark, ink);
    } else if (mark == Mark::Alert || mark == Mark::Split) {
        painter.fillRect(QRectF(std::floor(box.center().x()), box.top(), 1, box.height()), ink);
    }
}

QColor fillOfVerdict(const Theme& theme, Verdict::Kind kind) {
    if (kind == Verdict::Kind::Infeasible)
        return theme.tint(theme.outline, 0.3);
    if (kind == Verdict::Kind::Unchecked)
        return theme.tint(theme.good, 0.45);
    const Tone tone = lookOf(kind).tone;
    return tone == Tone::Warning ? theme.series(2) : theme.tint(theme.colourOf(tone), tone == Tone::Good ? 0.85 : 1);
}

} // namespace

double radiusOfTile(const QRectF& box) {
    return box.height() < leastForMark ? 0 : std::min(7.0, 2 + std::floor(box.height() / 16));
}

bool drawStateTile(QPainter& painter, const Theme& theme, const QRectF& box, const TileMarks& marks) {
    if (marks.replicas > 0) {
        drawBox(painter, box, radiusOfTile(box), theme.accent);
        const TextRole role = box.height() < 16   ? TextRole::Tiny
                              : box.height() < 40 ? TextRole::SmallStrong
                                                  : TextRole::Title;
        if (box.height() >= leastForMark && widthOf(countText(marks.replicas), role) <= box.width())
            drawLabel(painter, box, countText(marks.replicas), role, inkOn(theme.accent), Qt::AlignHCenter);
    } else if (marks.runsHere) {
        drawMarkedTile(painter, box, theme.accent, Mark::Dot, inkOn(theme.accent));
    } else if (marks.verdict || marks.alert) {
        const Verdict::Kind kind = marks.verdict.value_or(Verdict::Kind::Refused);
        const QColor fill = fillOfVerdict(theme, kind);
        drawMarkedTile(painter, box, fill, lookOf(kind).mark,
                       kind == Verdict::Kind::Infeasible ? theme.outline : inkOn(fill));
    } else {
        return false;
    }
    return true;
}

void drawRemovedTile(QPainter& painter, const Theme& theme, const QRectF& box) {
    drawBox(painter, box, radiusOfTile(box), theme.card, theme.reserved, 1,
            box.height() < leastForMark ? Qt::DotLine : Qt::DashLine);
}

void drawTileMarks(QPainter& painter, const Theme& theme, const QRectF& box, const TileMarks& marks) {
    const bool small = box.height() < leastForMark;
    // An empty node that is lit would look like a full one that is dimmed.
    if (marks.lit && !marks.picked && !small)
        drawBox(painter, box, radiusOfTile(box), {}, theme.heat(0.8), box.height() < 48 ? 1 : 2);
    if (marks.cordoned) {
        QColor ink = theme.muted;
        ink.setAlphaF(box.height() < 48 ? 0.9F : 0.25F); // words on a large tile must stay readable
        drawHatch(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), ink, small ? 3 : 6, small ? 1 : 1.4);
    }
    if (marks.changed) {
        const double side = std::clamp(std::round(box.height() * 0.5), std::min(4.0, box.height()), 12.0);
        const QPointF corner = box.topRight();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.series(2));
        painter.drawPolygon(QPolygonF(QList<QPointF>{corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
    }
    if (!marks.finding && !marks.picked)
        return;
    // A ring stands clear of the fill, whose colour may be close to its own.
    const double width = small ? 1 : box.height() < 20 ? 1.5 : 2;
    const QRectF ring = box + (QMarginsF() + (small ? 0 : 1));
    const double radius = small ? 0 : radiusOfTile(box) + 1;
    if (!small)
        drawBox(painter, ring, radius, {}, theme.card, width + 1);
    drawBox(painter, ring, radius, {}, marks.picked ? theme.text : theme.bad, width);
    if (marks.finding && (small || marks.picked))
        painter.fillRect(QRectF(box.center(), QSizeF()) + (QMarginsF() + std::min(3.0, box.height() / 3)), theme.bad);
}

} // namespace numascape::ui
