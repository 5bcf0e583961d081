#include "ui/base/paint/traffic.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {

QPainterPath routeThrough(const QList<QPointF>& points, double radius) {
    QPainterPath route(points.front());
    const auto towards = [radius](QPointF corner, QPointF neighbour) {
        const double length = QLineF(corner, neighbour).length();
        return length > 0 ? corner + (neighbour - corner) * std::min(radius / length, 0.5) : corner;
    };
    for (qsizetype index = 1; index + 1 < points.size(); ++index) {
        route.lineTo(towards(points[index], points[index - 1]));
        route.quadTo(points[index], towards(points[index], points[index + 1]));
    }
    route.lineTo(points.back());
    return route;
}

void drawTraveller(QPainter& painter, const QPainterPath& route, const Traveller& traveller, double radius,
                   const QColor& colour, const Theme& theme) {
    constexpr int tailPieces = 6;
    const auto pointAt = [&](double distance) { return route.pointAtPercent(route.percentAtLength(distance)); };
    const QPointF head = pointAt(traveller.distance);
    QPointF nearer = head;
    for (int piece = 1; piece <= tailPieces && traveller.tailDistance != traveller.distance; ++piece) {
        const double back = static_cast<double>(piece) / tailPieces;
        const QPointF farther = pointAt(std::lerp(traveller.distance, traveller.tailDistance, back));
        QColor faded = colour;
        faded.setAlphaF(static_cast<float>(0.55 - 0.45 * back));
        painter.setPen(QPen(faded, radius * (1.4 - back), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(nearer, farther);
        nearer = farther;
    }
    const double size = traveller.laden ? radius : radius * 0.7;
    painter.setPen(QPen(colour, radius / 3));
    painter.setBrush(traveller.laden ? colour : theme.card);
    painter.drawEllipse(head, size, size);
}

Traveller onRoundTrip(double trips, double length) {
    constexpr double tail = 0.035;
    const auto distanceAt = [length](double part) { return length * (1 - std::abs(1 - 2 * part)); };
    const double part = trips - std::floor(trips);
    const bool returning = part >= 0.5;
    return {distanceAt(part), distanceAt(std::max(part - tail, returning ? 0.5 : 0.0)), returning};
}

QRectF pillAround(QPointF centre, const QString& text) {
    QRectF box(0, 0, std::ceil(widthOf(text, TextRole::SmallStrong)) + 12, 17);
    box.moveCenter(centre.toPoint());
    return box;
}

void drawPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour, const Theme& theme) {
    drawBox(painter, box, box.height() / 2, theme.card, colour);
    drawLabel(painter, box, text, TextRole::SmallStrong, colour, Qt::AlignHCenter);
}

} // namespace numascape::ui
