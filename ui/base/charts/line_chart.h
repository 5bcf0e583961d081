#pragma once

#include "ui/base/charts/plot.h"
#include "ui/base/charts/series_label.h"
#include "ui/base/paint/picture.h"

namespace numascape::ui {

/// Lines over two axes; the upright one includes 0. It fills its room, legend included.
class LineChart final : public Picture {
public:
    struct Series {
        SeriesLabel legend;    ///< Without a name, it is left out of the legend. Without a line, it is given one.
        QList<QPointF> points; ///< From left to right. One whose y is NaN breaks the line.
    };
    /// An upright line, such as "now" or the size of a NUMA node.
    struct Marker {
        double x = 0;
        QString label;
    };
    struct Data {
        QString title;
        QString xTitle;
        QString yTitle;
        std::vector<Series> series;
        bool stepped = false; ///< Each value holds until the next.
        std::vector<Marker> markers;
        std::vector<Marker> xTicks; ///< In place of numbers; as many are shown as there is room for.
    };

    explicit LineChart(Data data);

    QString title() const override { return data_.title; }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    const Plot& plot() const { return plot_; }

private:
    void paintAxes(QPainter& painter, const Theme& theme) const;
    void paintMarkers(QPainter& painter, const Theme& theme) const;

    Data data_;
    Legend legend_;
    Plot plot_;
    std::vector<Marker> xTicks_;
    std::vector<double> yTicks_;
};

} // namespace numascape::ui
