#include "ui/panels/history/history_picture.h"

#include "core/planning/load.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double chartTitleHeight = 20;

UsageByState measureAllStates(const Scenario& scenario) {
    Progress progress;
    return measureStates(scenario, {}, progress);
}

std::vector<Usage> inTimelineOrder(const Scenario& scenario, const UsageByState& usages) {
    std::vector<Usage> ordered;
    for (std::size_t position = 0; position <= scenario.moments.size(); ++position)
        ordered.push_back(usages.at(scenario.at(position)));
    return ordered;
}

double shareOf(const Usage& usage, Amounts Usage::* part, std::int64_t Amounts::* field) {
    const std::int64_t whole = usage.allocatable.*field;
    return whole > 0 ? static_cast<double>(usage.*part.*field) / static_cast<double>(whole) : 0;
}

} // namespace

UsageByState measureStates(const Scenario& scenario, const UsageByState& known, Progress& progress) {
    UsageMeter meter;
    UsageByState usages;
    for (std::size_t position = 0; position <= scenario.moments.size(); ++position) {
        progress.check();
        const ClusterPtr& state = scenario.at(position);
        const auto found = known.find(state);
        usages[state] = found == known.end() ? meter.measure(*state) : found->second;
    }
    return usages;
}

HistoryPicture::HistoryPicture(const Document& document)
    : HistoryPicture(document.scenario(), measureAllStates(document.scenario())) {}

HistoryPicture::HistoryPicture(const Scenario& scenario, const UsageByState& usages)
    : usages_(inTimelineOrder(scenario, usages)), cursor_(scenario.cursor),
      charts_{chartOf(&Usage::requested, phrase("plan", "Requested")),
              chartOf(&Usage::stranded, phrase("plan", "Stranded"))} {}

LineChart HistoryPicture::chartOf(Amounts Usage::* part, const Phrase& name) const {
    const std::array names{phrase("column", "CPUs"), phrase("column", "Memory"), phrase("column", "GPUs")};
    LineChart::Data data{.title = text::say(name),
                         .xTitle = text::say(phrase("column", "Step")),
                         .yTitle = text::say(phrase("history", "Per cent of what the nodes offer")),
                         .stepped = true,
                         .markers = {{static_cast<double>(cursor_), text::say(phrase("history", "now"))}}};
    for (std::size_t kind = 0; kind < amountFields.size(); ++kind) {
        const auto field = amountFields[kind];
        if (std::ranges::none_of(usages_, [field](const Usage& usage) { return usage.allocatable.*field > 0; }))
            continue;
        LineChart::Series series{{text::say(names[kind]), kind}};
        for (const Usage& usage : usages_)
            series.points << QPointF(static_cast<double>(series.points.size()), 100 * shareOf(usage, part, field));
        // One state would be a single point, so it is drawn as a level line.
        if (usages_.size() == 1)
            series.points << QPointF(1, series.points.front().y());
        data.series.push_back(std::move(series));
    }
    return LineChart(std::move(data));
}

QString HistoryPicture::title() const {
    return text::say(phrase("history", "Requests over time"));
}

QString HistoryPicture::describe(std::size_t position) const {
    const auto share = [&](Amounts Usage::* part, std::int64_t Amounts::* field) {
        return requestedShare(usages_[position].*part.*field, usages_[position].allocatable.*field);
    };
    return text::say(phrase("history", "Step %1: %2 of the CPUs and %3 of the memory requested; %4 and %5 stranded")
                         .with(position, share(&Usage::requested, &Amounts::cpuMilli),
                               share(&Usage::requested, &Amounts::memory), share(&Usage::stranded, &Amounts::cpuMilli),
                               share(&Usage::stranded, &Amounts::memory)));
}

QSizeF HistoryPicture::arrange(QSizeF room) {
    constexpr double gap = 16;
    const QSizeF each((room.width() - gap) / 2, room.height() - chartTitleHeight - 1);
    secondLeft_ = each.width() + gap;
    return {room.width(),
            chartTitleHeight + std::max(charts_[0].arrange(each).height(), charts_[1].arrange(each).height())};
}

void HistoryPicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    double left = 0;
    for (const LineChart& chart : charts_) {
        drawLabel(painter, QRectF(left, 0, secondLeft_, chartTitleHeight), chart.title(), TextRole::SmallStrong,
                  theme.text);
        painter.save();
        painter.translate(left, chartTitleHeight);
        chart.paint(painter, theme, {});
        painter.restore();
        left += secondLeft_;
    }
}

std::size_t HistoryPicture::positionAt(QPointF point) const {
    const bool second = point.x() >= secondLeft_;
    const Plot& plot = charts_[second ? 1 : 0].plot();
    const double along = (point.x() - (second ? secondLeft_ : 0) - plot.box.left()) / plot.box.width();
    return qRound(std::clamp(along, 0.0, 1.0) * static_cast<double>(usages_.size() - 1));
}

QRectF HistoryPicture::columnOf(std::size_t position) const {
    const Plot& plot = charts_[0].plot();
    return {plot.pointOf({static_cast<double>(position), 0}).x() - 2, chartTitleHeight + plot.box.top(), 4,
            plot.box.height()};
}

} // namespace numascape::ui
