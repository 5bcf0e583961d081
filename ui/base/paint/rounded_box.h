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

    void trace(QPainter& painter) const;
    /// Gives what `trace` does, but copies the pixels of a like box where it can, which is many times quicker.
    /// For the GUI thread only.
    void stamp(QPainter& painter) const;
};

} // namespace numascape::ui
