#include "ui/base/charts/line_chart.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

#include <QLineSeries>
#include <QPainter>

#include <array>
#include <cmath>

namespace numascape::ui {
namespace {

constexpr double axisLine = 15;

/// 1, 2 or 5 times a power of ten, giving about `wanted` ticks.
double tickStepOf(const Span& span, double wanted, bool whole) {
    const double least = std::max(span.length() / std::max(wanted, 1.0), whole ? 1.0 : 0.0);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (power * factor >= least)
            return power * factor;
    return power * 10;
}

std::vector<double> ticksOver(const Span& span, double step) {
    std::vector<double> ticks;
    for (auto count = static_cast<std::int64_t>(std::ceil(span.low / step));
         static_cast<double>(count) <= span.high / step + 1e-9; ++count)
        ticks.push_back(static_cast<double>(count) * step);
    return ticks;
}

std::vector<LineChart::Marker> ticksThatFit(const std::vector<LineChart::Marker>& all, double width) {
    std::vector<LineChart::Marker> ticks;
    if (all.empty())
        return ticks;
    const double needed = (widthOf(all.front().label, TextRole::Tiny) + 12) * static_cast<double>(all.size());
    for (std::size_t at = 0; at < all.size(); at += static_cast<std::size_t>(std::ceil(needed / width)))
        ticks.push_back(all[at]);
    return ticks;
}

std::vector<QList<QPointF>> unbrokenRuns(const QList<QPointF>& points) {
    std::vector<QList<QPointF>> runs(1);
    for (const QPointF& point : points) {
        if (!std::isnan(point.y()))
            runs.back() << point;
        else if (!runs.back().isEmpty())
            runs.emplace_back();
    }
    return runs;
}

QList<QPointF> asStairs(const QList<QPointF>& points) {
    QList<QPointF> stairs;
    for (const QPointF& point : points) {
        if (!stairs.isEmpty())
            stairs << QPointF(point.x(), stairs.last().y());
        stairs << point;
    }
    return stairs;
}

} // namespace

LineChart::LineChart(Data data) : data_(std::move(data)) {
    // Dashes tell the lines apart without colour, and let one show through another.
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    for (std::size_t position = 0; Series & series : data_.series) {
        if (const Qt::PenStyle dash = dashes[position++ % dashes.size()]; series.legend.line == Qt::NoPen)
            series.legend.line = dash;
        if (!series.legend.name.isEmpty())
            legend_.add(series.legend.legendEntry());
    }
}

QSizeF LineChart::arrange(QSizeF room) {
    std::optional<Span> across;
    plot_.y = {};
    bool wholeX = true;
    bool wholeY = true;
    for (const Series& series : data_.series)
        for (const QPointF& point : series.points) {
            across = across.value_or(Span{point.x(), point.x()});
            across->include(point.x());
            if (std::isnan(point.y()))
                continue;
            plot_.y.include(point.y());
            wholeX = wholeX && point.x() == std::round(point.x());
            wholeY = wholeY && point.y() == std::round(point.y());
        }
    plot_.x = across.value_or(Span());
    for (Span* span : {&plot_.x, &plot_.y})
        if (span->length() <= 0)
            span->high += 1;

    const double top = data_.yTitle.isEmpty() && data_.markers.empty() ? 6 : axisLine + 6;
    const double under = data_.xTitle.isEmpty() ? axisLine + 2 : 2 * axisLine;
    const double height = std::max(40.0, room.height() - top - under - legend_.arrange(0, room.width()));
    // Headroom keeps the highest line off the edge, where half of its stroke would be cut.
    plot_.y.high += plot_.y.length() * 0.06;
    yTicks_ = ticksOver(plot_.y, tickStepOf(plot_.y, height / 22, wholeY));
    double left = 0;
    for (const double tick : yTicks_)
        left = std::max(left, std::ceil(widthOf(text::say(tick), TextRole::Tiny)) + 6);
    plot_.y.low -= plot_.y.length() * 2 / height;
    plot_.box = QRectF(left, top, std::max(20.0, room.width() - left - 14), height);
    xTicks_ = ticksThatFit(data_.xTicks, plot_.box.width());
    if (data_.xTicks.empty())
        for (const double tick : ticksOver(plot_.x, tickStepOf(plot_.x, plot_.box.width() / 40, wholeX)))
            xTicks_.push_back({tick, text::say(tick)});
    return {room.width(), legend_.arrange(plot_.box.bottom() + under, room.width())};
}

void LineChart::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    paintAxes(painter, theme);
    paintMarkers(painter, theme);
    QList<QAbstractSeries*> lines;
    for (const Series& series : data_.series) {
        for (const QList<QPointF>& run : unbrokenRuns(series.points)) {
            auto* line = new QLineSeries;
            line->replace(data_.stepped ? asStairs(run) : run);
            line->setPen(QPen(series.legend.colourIn(theme), 2, series.legend.line, Qt::FlatCap));
            line->setPointsVisible(run.size() == 1);
            lines << line;
        }
    }
    plot_.paint(painter, lines);
    legend_.paint(painter, theme);
}

void LineChart::paintAxes(QPainter& painter, const Theme& theme) const {
    const QRectF& box = plot_.box;
    for (const double tick : yTicks_) {
        const double y = std::round(plot_.pointOf({0, tick}).y());
        painter.fillRect(QRectF(box.left(), y, box.width(), 1), tick == 0 ? theme.outline : theme.border);
        drawLabel(painter, QRectF(0, y - 7, box.left() - 5, 14), text::say(tick), TextRole::Tiny, theme.muted,
                  Qt::AlignRight);
    }
    for (const Marker& tick : xTicks_)
        drawLabel(painter, QRectF(plot_.pointOf({tick.x, 0}).x() - 25, box.bottom() + 1, 50, axisLine), tick.label,
                  TextRole::Tiny, theme.muted, Qt::AlignHCenter);
    drawLabel(painter, QRectF(0, 0, box.right(), axisLine), data_.yTitle, TextRole::Tiny, theme.muted);
    drawLabel(painter, QRectF(box.left(), box.bottom() + axisLine, box.width(), axisLine), data_.xTitle, TextRole::Tiny,
              theme.muted, Qt::AlignHCenter);
}

void LineChart::paintMarkers(QPainter& painter, const Theme& theme) const {
    const QRectF& box = plot_.box;
    double taken = widthOf(data_.yTitle, TextRole::Tiny);
    for (const Marker& marker : data_.markers) {
        if (marker.x < plot_.x.low || marker.x > plot_.x.high)
            continue;
        const double x = plot_.pointOf({marker.x, 0}).x();
        painter.setPen(QPen(theme.muted, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, axisLine, x, box.bottom()));
        const double width = widthOf(marker.label, TextRole::Tiny);
        const double left = std::min(x - width / 2, box.right() + 14 - width);
        if (left < taken + 6)
            continue;
        drawLabel(painter, QRectF(left, 0, width, axisLine), marker.label, TextRole::Tiny, theme.text);
        taken = left + width;
    }
}

} // namespace numascape::ui
