#pragma once

#include "core/model/use.h"
#include "ui/base/charts/line_chart.h"

#include <optional>

namespace numascape::ui {

/// One resource of a workload through time: the mean replica and the busiest, against what each requests.
class UseChart final : public Picture {
public:
    /// The curve is not empty. `request` is 0 if there is none.
    UseChart(const MeasuredUse& use, UseCurve curve, Symbol resourceName, std::int64_t request);

    QString title() const override { return lines_.title(); }
    QSizeF arrange(QSizeF room) override { return lines_.arrange(room); }
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    std::size_t points() const { return curve_.mean.size(); }
    std::size_t pointAt(QPointF place) const;
    QRectF columnOf(std::size_t point) const;
    /// Its time, and its figures a line each.
    QString timeOf(std::size_t point) const;
    QString figuresOf(std::size_t point) const;
    void mark(std::optional<std::size_t> point) { marked_ = point; }

private:
    LineChart::Data linesOf(std::int64_t request) const;
    double secondsOf(std::size_t point) const;

    std::int64_t from_;
    std::int64_t step_;
    UseCurve curve_;
    Symbol resource_;
    double unit_; ///< Millicores or bytes in one unit of the upright axis.
    LineChart lines_;
    std::optional<std::size_t> marked_;
};

} // namespace numascape::ui
