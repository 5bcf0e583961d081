#include "ui/base/charts/bar_chart.h"

#include "core/text/words.h"

#include <QBarSet>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QPainter>

#include <cmath>
#include <span>

namespace numascape::ui {
namespace {

constexpr double barShare = 0.76; ///< Of a row's height.
constexpr double barGap = 6;
constexpr double markRoom = 13;

double widthOfEnding(const BarChart::Category& category) {
    return widthOf(category.figure, TextRole::SmallStrong) + (category.mark ? markRoom + 2 : 0) +
           (category.remark.isEmpty() ? 0 : widthOf(category.remark, TextRole::Small) + 4);
}

} // namespace

BarChart::BarChart(Data data) : data_(std::move(data)) {
    for (const Series& series : data_.series)
        if (!series.legend.name.isEmpty())
            legend_.add(series.legend.legendEntry());
    for (const SeriesLabel& remark : data_.remarks)
        legend_.add(remark.legendEntry());
}

double BarChart::rowHeight() const {
    return data_.stacked ? stackedRowHeight : std::max(stackedRowHeight, 18.0 * std::ssize(data_.series));
}

Span BarChart::extentOf(std::size_t category) const {
    Span extent;
    for (const Series& series : data_.series) {
        const double value = series.values[category];
        extent.include(!data_.stacked ? value : value + (value < 0 ? extent.low : extent.high));
        if (!series.ranges.empty()) {
            extent.include(series.ranges[category].low);
            extent.include(series.ranges[category].high);
        }
    }
    return extent;
}

QString BarChart::figureOf(std::size_t category, std::size_t series) const {
    const Series& one = data_.series[series];
    const double value = one.values[category];
    if (one.ranges.empty() || one.ranges[category].length() <= 0)
        return text::say(value);
    return text::say(
        phrase("charts", "%1 (%2 to %3)").with(value, one.ranges[category].low, one.ranges[category].high));
}

double BarChart::roomAfterBars() const {
    double widest = 0;
    for (std::size_t category = 0; category < data_.categories.size(); ++category) {
        if (!data_.stacked)
            for (std::size_t series = 0; series < data_.series.size(); ++series)
                widest = std::max(widest, widthOf(figureOf(category, series), TextRole::Small));
        else if (extentOf(category).length() > 0) // a row without a bar has its whole width for text
            widest = std::max(widest, widthOfEnding(data_.categories[category]));
    }
    return std::ceil(widest) + barGap + 4;
}

QSizeF BarChart::arrange(QSizeF room) {
    width_ = room.width();
    double names = 0;
    plot_.x = {};
    for (std::size_t category = 0; category < data_.categories.size(); ++category) {
        names = std::max(names, widthOf(data_.categories[category].name, TextRole::SmallStrong));
        const Span extent = extentOf(category);
        plot_.x.include(extent.low);
        plot_.x.include(extent.high);
    }
    if (plot_.x.length() <= 0)
        plot_.x.high = 1;
    const auto rows = static_cast<double>(data_.categories.size());
    const double left = std::round(std::min(names + 1, width_ * data_.namesShare)) + barGap + 4;
    plot_.y = {-0.5, rows - 0.5};
    plot_.box = QRectF(left, 0, std::max(width_ - left - roomAfterBars(), width_ / 5), rows * rowHeight());
    return {width_, legend_.arrange(plot_.box.bottom() + 2, width_)};
}

QRectF BarChart::rowOf(std::size_t category) const {
    return {0, static_cast<double>(category) * rowHeight(), width_, rowHeight()};
}

QRectF BarChart::barOf(std::size_t category, std::size_t series) const {
    const double value = data_.series[series].values[category];
    double start = 0;
    double height = rowHeight() * barShare;
    double top = rowOf(category).center().y() - height / 2;
    if (data_.stacked) {
        for (const Series& earlier : std::span(data_.series).first(series))
            if ((earlier.values[category] < 0) == (value < 0))
                start += earlier.values[category];
    } else {
        height /= static_cast<double>(data_.series.size());
        top += height * static_cast<double>(series);
    }
    return QRectF(QPointF(plot_.pointOf({start, 0}).x(), top),
                  QPointF(plot_.pointOf({start + value, 0}).x(), top + height))
        .normalized();
}

QAbstractSeries* BarChart::makeBars(const Theme& theme) const {
    QAbstractBarSeries* bars = nullptr;
    if (data_.stacked)
        bars = new QHorizontalStackedBarSeries;
    else
        bars = new QHorizontalBarSeries;
    bars->setBarWidth(barShare);
    // Qt Charts counts categories, and the bars of a group, from the bottom.
    for (const Series& series : data_.series) {
        auto* set = new QBarSet(QString(), bars); // `insert` would not take it over
        set->append(QList<qreal>(series.values.rbegin(), series.values.rend()));
        set->setBrush(series.legend.colourIn(theme));
        set->setPen(QPen(theme.card, 1));
        bars->insert(data_.stacked ? bars->count() : 0, set);
    }
    return bars;
}

void BarChart::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    for (std::size_t index = 0; index < data_.categories.size(); ++index) {
        const Category& category = data_.categories[index];
        const QRectF row = rowOf(index);
        if (category.selected || category.pointedAt)
            drawBox(painter, row, 4, category.selected ? theme.selection : theme.inset,
                    category.selected ? QColor() : theme.outline);
        drawName(painter, QRectF(4, row.top(), plot_.box.left() - barGap - 4, row.height()), category.name,
                 category.selected ? TextRole::SmallStrong : TextRole::Small, theme.text);
    }
    if (!data_.categories.empty() && !data_.series.empty())
        plot_.paint(painter, {makeBars(theme)});
    if (plot_.x.low < 0)
        painter.fillRect(QRectF(plot_.pointOf({}).x() - 0.5, 0, 1, plot_.box.height()), theme.text);
    for (std::size_t category = 0; category < data_.categories.size(); ++category)
        data_.stacked ? paintStackLabels(painter, theme, category) : paintGroupLabels(painter, theme, category);
    legend_.paint(painter, theme);
}

void BarChart::paintStackLabels(QPainter& painter, const Theme& theme, std::size_t category) const {
    for (std::size_t series = 0; data_.valuesInside && series < data_.series.size(); ++series) {
        const QRectF bar = barOf(category, series);
        const QString figure = figureOf(category, series);
        if (widthOf(figure, TextRole::Tiny) + 4 <= bar.width())
            drawLabel(painter, bar, figure, TextRole::Tiny, inkOn(data_.series[series].legend.colourIn(theme)),
                      Qt::AlignHCenter);
    }
    const Category& about = data_.categories[category];
    const Span extent = extentOf(category);
    QRectF rest = rowOf(category);
    rest.setLeft(extent.length() > 0 ? plot_.pointOf({extent.high, 0}).x() + barGap : plot_.box.left());
    drawLabel(painter, rest, about.figure, TextRole::SmallStrong, theme.text);
    if (!about.figure.isEmpty())
        rest.setLeft(rest.left() + widthOf(about.figure, TextRole::SmallStrong) + 4);
    if (about.mark) {
        drawMark(painter, QRectF(rest.left(), rest.center().y() - 5, 10, 10), *about.mark, theme.colourOf(about.tone));
        rest.setLeft(rest.left() + markRoom);
    }
    drawLabel(painter, rest, about.remark, TextRole::Small, theme.colourOf(about.tone));
}

void BarChart::paintGroupLabels(QPainter& painter, const Theme& theme, std::size_t category) const {
    for (std::size_t series = 0; series < data_.series.size(); ++series) {
        const QRectF bar = barOf(category, series);
        double end = bar.right();
        if (const std::vector<Span>& ranges = data_.series[series].ranges;
            !ranges.empty() && ranges[category].length() > 0) {
            const double low = plot_.pointOf({ranges[category].low, 0}).x();
            const double high = plot_.pointOf({ranges[category].high, 0}).x();
            const double middle = bar.center().y();
            painter.setPen(QPen(theme.text, 1.2));
            painter.drawLines(QList<QLineF>{
                {low, middle, high, middle}, {low, middle - 3, low, middle + 3}, {high, middle - 3, high, middle + 3}});
            end = std::max(end, high);
        }
        drawLabel(painter, QRectF(end + barGap, bar.top(), width_ - end - barGap, bar.height()),
                  figureOf(category, series), TextRole::Small, theme.text);
    }
}

} // namespace numascape::ui
