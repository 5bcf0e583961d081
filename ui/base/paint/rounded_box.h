#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace numascape::ui {

/// The stroke lies inside `box`. An invalid colour draws no fill or no stroke.
struct RoundedBox {
    QRectF box;
    double radius = 0;
    QColor fill;
    QColor stroke;
    double strokeWidth = 1;
    Qt::PenStyle strokeStyle = Qt::SolidLine;

    void paint(QPainter& painter) const;
    /// Paints the same, but copies the pixels of an earlier box of this shape and colour, which is many times quicker.
    /// For the GUI thread only.
    void paintCached(QPainter& painter) const;
};

} // namespace numascape::ui
