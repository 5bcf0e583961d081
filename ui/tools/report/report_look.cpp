#include "ui/tools/report/report_look.h"

#include "core/text/words.h"
#include "ui/base/charts/bar_chart.h"
#include "ui/base/charts/line_chart.h"
#include "ui/base/sheet/writing.h"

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

} // namespace

void writeHeadline(Sheet& sheet, const Report& report) {
    writeBanner(sheet, report.headline, markOfTone(report.headline.tone));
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
