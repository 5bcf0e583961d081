#pragma once

#include "ui/base/theme/theme.h"

#include <QPainterPath>

class QPainter;

/// The ways that data takes through a machine, and the dots that travel on them.
namespace numascape::ui {

/// Straight lines through the points, with rounded corners.
QPainterPath routeThrough(const QList<QPointF>& points, double radius);

/// A dot `distance` along the route. It is a ring on its way out, and full once it carries the data. Its tail reaches
/// back to `tailDistance`, so a quick dot has a long one.
struct Traveller {
    double distance = 0;
    double tailDistance = 0;
    bool laden = true;
};
void drawTraveller(QPainter& painter, const QPainterPath& route, const Traveller& traveller, double radius,
                   const QColor& colour, const Theme& theme);
/// Where a dot is after `trips` journeys to the end of a route and back.
Traveller onRoundTrip(double trips, double length);

/// A figure in a rounded frame, such as stands on a route.
QRectF pillAround(QPointF centre, const QString& text);
void drawPill(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour, const Theme& theme);

} // namespace numascape::ui
