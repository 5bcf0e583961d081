#include "ui/tools/report/report_look.h"

#include "core/text/words.h"
#include "ui/base/charts/bar_chart.h"
#include "ui/base/charts/line_chart.h"
#include "ui/base/sheet/writing.h"

#include <QPainter>

namespace numascape::ui {
namespace {

SeriesLabel legendOfSeries(const Chart& chart, std::size_t position) {
    const Chart::Series& series = chart.series[position];
    SeriesLabel entry{chart.series.size() > 1 ? text::say(series.name) : QString()};
    if (series.tone != Tone::Plain)
        entry.colour = series.tone;
    else
        entry.colour = static_cast<std::size_t>(
            std::ranges::count(std::span(chart.series).first(position), Tone::Plain, &Chart::Series::tone));
    return entry;
}

std::shared_ptr<Picture> barsOf(const Chart& chart) {
    const bool stacked = chart.kind == Chart::Kind::StackedBars;
    BarChart::Data data{.stacked = stacked, .namesShare = 0.45};
    for (const Phrase& name : chart.categories)
        data.categories.push_back({text::say(name)});
    for (std::size_t position = 0; position < chart.series.size(); ++position)
        data.series.push_back({legendOfSeries(chart, position), chart.series[position].values});
    return std::make_shared<BarChart>(std::move(data));
}

std::shared_ptr<Picture> linesOf(const Chart& chart) {
    LineChart::Data data{.xTitle = text::say(chart.xTitle), .yTitle = text::say(chart.yTitle)};
    for (std::size_t position = 0; position < chart.series.size(); ++position) {
        data.series.push_back({legendOfSeries(chart, position)});
        for (std::size_t point = 0; point < chart.xs.size(); ++point)
            data.series.back().points << QPointF(chart.xs[point], chart.series[position].values[point]);
    }
    for (const Chart::Mark& mark : chart.marks)
        data.markers.push_back({mark.x, text::say(mark.label)});
    return std::make_shared<LineChart>(std::move(data));
}

/// Every value in words, for screen readers and for copying.
QString spokenForm(const Chart& chart) {
    QStringList lines;
    for (const Chart::Series& series : chart.series) {
        std::vector<Phrase> items{series.name};
        for (std::size_t position = 0; position < series.values.size(); ++position)
            items.push_back(phrase("plan", "%1: %2")
                                .with(chart.xs.empty() ? chart.categories[position] : Phrase(chart.xs[position]),
                                      series.values[position]));
        lines << text::say(listOf(std::move(items)));
    }
    return lines.join(u'\n');
}

Mark markOfTone(Tone tone) {
    switch (tone) {
    case Tone::Good:
        return Mark::Tick;
    case Tone::Warning:
        return Mark::Alert;
    case Tone::Bad:
        return Mark::Cross;
    default:
        return Mark::Dot;
    }
}

void drawScaled(QPainter& painter, const QRectF& box, const QString& words, double scale, const QColor& ink) {
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    drawParagraph(painter, QRectF({}, box.size() / scale), words, TextRole::Title, ink);
    painter.restore();
}

/// Side by side, each on a card.
void writeKeyFigures(Sheet& sheet, std::span<const KeyFigure> figures) {
    constexpr double gap = 8;
    constexpr double inset = 10;
    const double width = (sheet.width() + gap) / static_cast<double>(std::max<std::size_t>(3, figures.size())) - gap;
    const double inner = width - 2 * inset;
    double scale = 1.5;
    double remarks = 0;
    for (const KeyFigure& figure : figures) {
        scale = std::min(scale, inner / (widthOf(text::say(figure.value), TextRole::Title) + 2));
        remarks = std::max(remarks, heightOf(text::say(figure.remark), TextRole::Small, inner));
    }
    sheet.take(3);
    QRectF card = sheet.take(54 + remarks);
    card.setWidth(width);
    for (const KeyFigure& figure : figures) {
        sheet.draw(card, [=](QPainter& painter, const Theme& theme) {
            const double left = card.left() + inset;
            drawBox(painter, card, 6, theme.inset, theme.border);
            drawLabel(painter, {left, card.top() + 5, inner, 16}, text::say(figure.title), TextRole::SmallStrong,
                      theme.muted);
            drawScaled(painter, {left, card.top() + 21, inner, 28}, text::say(figure.value), scale,
                       theme.colourOf(figure.tone));
            drawParagraph(painter, {left, card.top() + 48, inner, remarks}, text::say(figure.remark), TextRole::Small,
                          theme.muted);
        });
        sheet.add({.box = card, .name = text::say(listOf({figure.title, figure.value, figure.remark}))});
        card.translate(width + gap, 0);
    }
    sheet.take(3);
}

} // namespace

void writeLarge(Sheet& sheet, const QString& words, double scale) {
    const double height = heightOf(words, TextRole::Title, (sheet.width() - 2 * Sheet::margin) / scale);
    const QRectF box = sheet.take(height * scale + 4).adjusted(Sheet::margin, 0, -Sheet::margin, 0);
    sheet.draw(box, [=](QPainter& painter, const Theme& theme) { drawScaled(painter, box, words, scale, theme.text); });
}

void writeHeadline(Sheet& sheet, const Report& report) {
    writeBanner(sheet, report.headline, markOfTone(report.headline.tone));
    if (!report.figures.empty())
        writeKeyFigures(sheet, report.figures);
    for (const Line& remark : report.remarks)
        writeLine(sheet, remark);
}

void writeFindings(Sheet& sheet, const Report& report) {
    writeHeadline(sheet, report);
    for (const Phrase& line : report.unchecked)
        writeLine(sheet, {line, Tone::Muted});
}

void writeChart(Sheet& sheet, const Chart& chart) {
    constexpr double lineChartHeight = 190;
    if (chart.categories.empty() && chart.xs.empty())
        return;
    const bool lines = chart.kind == Chart::Kind::Lines;
    sheet.take(8);
    writeHeading(sheet, {.title = text::say(chart.title), .remark = lines ? QString() : text::say(chart.yTitle)});
    sheet.add({.box = lines ? sheet.embed(linesOf(chart), lineChartHeight) : sheet.embed(barsOf(chart), 0),
               .name = spokenForm(chart)});
}

void writeRisks(Sheet& sheet, const Report& report) {
    if (report.risks.empty())
        return;
    sheet.take(8);
    writeHeading(sheet, {.title = text::say(phrase("report", "Risks"))});
    for (const Line& risk : report.risks) {
        const QString words = text::say(risk.text);
        const double left = Sheet::margin + 15;
        const QRectF row = sheet.take(heightOf(words, TextRole::Small, sheet.width() - left - Sheet::margin) + 3);
        sheet.draw(row, [=, tone = risk.tone](QPainter& painter, const Theme& theme) {
            drawMark(painter, {Sheet::margin, row.top() + 4, 10, 10}, markOfTone(tone),
                     tone == Tone::Plain ? theme.muted : theme.colourOf(tone));
            drawParagraph(painter, row.adjusted(left, 1, -Sheet::margin, 0), words, TextRole::Small, theme.text);
        });
        sheet.add({.box = row, .name = words});
    }
}

void writeAssumptions(Sheet& sheet, const Report& report) {
    if (report.assumptions.empty())
        return;
    sheet.take(8);
    writeHeading(sheet, {.title = text::say(phrase("report", "Assumptions"))});
    for (const Phrase& line : report.assumptions)
        writeLine(sheet, {line, Tone::Muted});
}

std::shared_ptr<const MapOverlay> overlayOf(const NodeHeat& heat) {
    if (heat.entries.empty())
        return nullptr;
    const double most = std::max(1.0, std::ranges::max(heat.entries, {}, &NodeHeat::Entry::value).value);
    auto overlay = std::make_shared<MapOverlay>(MapOverlay{.title = heat.title, .low = 0, .high = most});
    for (const NodeHeat::Entry& entry : heat.entries)
        overlay->nodes[entry.node] = {entry.value / most, entry.value, entry.caption, entry.tone == Tone::Bad};
    return overlay;
}

} // namespace numascape::ui
