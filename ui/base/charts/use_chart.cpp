#include "ui/base/charts/use_chart.h"

#include "core/text/words.h"

#include <QDateTime>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

double unitOfUse(const UseCurve& curve, Symbol resourceName, std::int64_t request) {
    if (resourceName == resource::cpu)
        return 1000;
    const bool large = request > gibibyte || std::ranges::any_of(curve.highest, [](float bytes) {
                           return bytes > static_cast<float>(gibibyte);
                       });
    return static_cast<double>(large ? gibibyte : mebibyte);
}

/// Each midnight in local time or, for less than two days, each full hour or quarter of one.
std::vector<LineChart::Marker> ticksOfTime(std::int64_t from, std::int64_t to) {
    constexpr std::int64_t hour = 3600;
    constexpr std::size_t most = 400;
    const std::int64_t span = to - from;
    const bool byDay = span >= 48 * hour;
    std::vector<LineChart::Marker> ticks;
    for (QDateTime time = QDateTime::fromSecsSinceEpoch(from).date().startOfDay();
         time.toSecsSinceEpoch() <= to && ticks.size() < most;
         time = byDay ? time.addDays(1) : time.addSecs(span > 3 * hour ? hour : hour / 4)) {
        const QString form = !byDay ? "HH:mm" : span <= 8 * hour * 24 ? "ddd" : "d MMM";
        if (time.toSecsSinceEpoch() >= from)
            ticks.push_back({static_cast<double>(time.toSecsSinceEpoch()), QLocale().toString(time, form)});
    }
    return ticks;
}

} // namespace

UseChart::UseChart(const MeasuredUse& use, UseCurve curve, Symbol resourceName, std::int64_t request)
    : from_(use.from), step_(std::max<std::int64_t>(1, use.curveStep)), curve_(std::move(curve)),
      resource_(resourceName), unit_(unitOfUse(curve_, resourceName, request)), lines_(linesOf(request)) {}

double UseChart::secondsOf(std::size_t point) const {
    return static_cast<double>(from_ + static_cast<std::int64_t>(point) * step_);
}

LineChart::Data UseChart::linesOf(std::int64_t request) const {
    const auto seriesOf = [this](const Phrase& name, std::size_t colour, const std::vector<float>& amounts) {
        LineChart::Series series{{.name = text::say(name), .colour = colour, .line = Qt::SolidLine}};
        for (std::size_t point = 0; point < amounts.size(); ++point)
            series.points << QPointF(secondsOf(point), amounts[point] / unit_);
        return series;
    };
    const double end = secondsOf(points() - 1);
    LineChart::Data data{
        .title = text::say(resource_ == resource::cpu ? phrase("use", "CPU used") : phrase("use", "Memory used")),
        .series = {seriesOf(phrase("use", "peak"), 2, curve_.highest), seriesOf(phrase("use", "mean"), 0, curve_.mean)},
        .xTicks = ticksOfTime(from_, std::llround(end))};
    data.yTitle = text::say(resource_ == resource::cpu
                                ? phrase("use", "CPUs per pod")
                                : phrase("use", "%1 per pod").with(std::string(unit_ > mebibyte ? "GiB" : "MiB")));
    if (const double level = static_cast<double>(request) / unit_; request > 0)
        data.series.push_back(
            {{.name = text::say(phrase("use", "request")), .colour = Tone::Muted, .line = Qt::DashLine},
             {{secondsOf(0), level}, {end, level}}});
    return data;
}

void UseChart::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    lines_.paint(painter, theme, visible);
    if (!marked_)
        return;
    const Plot& plot = lines_.plot();
    const double x = plot.pointOf({secondsOf(*marked_), 0}).x();
    painter.setPen(QPen(theme.muted, 1));
    painter.drawLine(QLineF(x, plot.box.top(), x, plot.box.bottom()));
    painter.setPen(QPen(theme.card, 1));
    for (const auto& [amount, colour] : {std::pair(curve_.highest[*marked_], 2), std::pair(curve_.mean[*marked_], 0)}) {
        painter.setBrush(theme.series(colour));
        if (!std::isnan(amount))
            painter.drawEllipse(plot.pointOf({secondsOf(*marked_), amount / unit_}), 3.5, 3.5);
    }
}

std::size_t UseChart::pointAt(QPointF place) const {
    const QRectF& box = lines_.plot().box;
    return std::lround(std::clamp((place.x() - box.left()) / box.width(), 0.0, 1.0) *
                       static_cast<double>(points() - 1));
}

QRectF UseChart::columnOf(std::size_t point) const {
    const Plot& plot = lines_.plot();
    return {plot.pointOf({secondsOf(point), 0}).x() - 1, plot.box.top(), 2, plot.box.height()};
}

QString UseChart::timeOf(std::size_t point) const {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(std::llround(secondsOf(point))), "ddd d MMM, HH:mm");
}

QString UseChart::figuresOf(std::size_t point) const {
    if (std::isnan(curve_.mean[point]) || std::isnan(curve_.highest[point]))
        return text::say(phrase("use", "Nothing was measured."));
    return text::say(phrase("use", "Mean of the pods: %1\nPeak of the busiest: %2")
                         .with(resource::amount(resource_, std::llround(curve_.mean[point])),
                               resource::amount(resource_, std::llround(curve_.highest[point]))));
}

} // namespace numascape::ui
