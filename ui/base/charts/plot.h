#pragma once

#include <QList>
#include <QRectF>

#include <algorithm>

class QAbstractSeries;
class QPainter;

namespace numascape::ui {

struct Span {
    double low = 0;
    double high = 0;

    double length() const { return high - low; }
    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// The area of a chart that holds its series. Qt Charts draws those; the words around them are drawn by the charts of
/// this folder, as plain text that is elided to fit, which Qt Charts' own labels are not.
struct Plot {
    QRectF box;
    Span x;
    Span y; ///< Upwards.

    QPointF pointOf(QPointF value) const;
    /// Takes the series over. Only on the GUI thread.
    void paint(QPainter& painter, const QList<QAbstractSeries*>& series) const;
};

} // namespace numascape::ui
