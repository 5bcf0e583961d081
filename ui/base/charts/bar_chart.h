#pragma once

#include "ui/base/charts/plot.h"
#include "ui/base/charts/series_label.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/picture.h"

#include <optional>

namespace numascape::ui {

/// Horizontal bars, a row for each category. It takes the width of its room, and the height that its rows need.
class BarChart final : public Picture {
public:
    struct Category {
        QString name;
        QString figure; ///< After a stack, in bold: its total.
        QString remark; ///< After that, in `tone`: "tie".
        std::optional<Mark> mark;
        Tone tone = Tone::Muted;
        bool selected = false;
        bool pointedAt = false;
    };
    struct Series {
        SeriesLabel legend;         ///< Without a name, it is left out of the legend.
        std::vector<double> values; ///< By category; they may be negative.
        std::vector<Span> ranges;   ///< By category, or empty: a whisker on each bar. Only where they are grouped.
    };
    struct Data {
        QString title;
        std::vector<Category> categories;
        std::vector<Series> series;
        bool stacked = true; ///< Otherwise a category's bars are grouped, each followed by its value.
        bool valuesInside = true;
        double namesShare = 0.38;         ///< The most of the width that the names may take.
        std::vector<SeriesLabel> remarks; ///< They follow the series in the legend.
    };

    explicit BarChart(Data data);

    QString title() const override { return data_.title; }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    QRectF rowOf(std::size_t category) const;
    QRectF barOf(std::size_t category, std::size_t series) const;
    const Legend& legend() const { return legend_; }

    static constexpr double stackedRowHeight = 20;

private:
    double rowHeight() const;
    Span extentOf(std::size_t category) const;
    QString figureOf(std::size_t category, std::size_t series) const;
    double roomAfterBars() const;
    QAbstractSeries* makeBars(const Theme& theme) const;
    void paintStackLabels(QPainter& painter, const Theme& theme, std::size_t category) const;
    void paintGroupLabels(QPainter& painter, const Theme& theme, std::size_t category) const;

    Data data_;
    Legend legend_;
    Plot plot_;
    double width_ = 0;
};

} // namespace numascape::ui
