#include "ui/panels/timeline/timeline_picture.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double stripHeight = 26;
constexpr double stripMargin = stripHeight / 2;

/// A placement is a dot, a removal a ring, a refusal a cross, and any other change a square.
void paintEventMark(QPainter& painter, const Theme& theme, const Event& event, const QRectF& box, double strength) {
    const QColor podColour = theme.tint(theme.colourOf(event.podClass), strength);
    switch (event.kind) {
    case Event::Kind::Placed:
    case Event::Kind::Moved:
    case Event::Kind::Preempted:
        return drawBox(painter, box, box.width() / 2, podColour);
    case Event::Kind::Removed:
        return drawBox(painter, box, box.width() / 2, theme.card, podColour, 2);
    case Event::Kind::Refused:
    case Event::Kind::Unschedulable:
    case Event::Kind::PreemptedInVain:
        painter.fillRect(box, theme.card);
        return drawMark(painter, box, Mark::Cross, theme.tint(theme.bad, strength));
    default:
        return drawBox(painter, box.adjusted(1, 1, -1, -1), 2, theme.tint(theme.muted, strength));
    }
}

Legend eventLegend(const Scenario& scenario) {
    std::vector<std::pair<Event, Phrase>> entries;
    for (std::size_t id = 0; id < podClassCount; ++id)
        if (std::ranges::count(scenario.moments, PodClass(id),
                               [](const Moment& moment) { return moment.event.podClass; }) > 0)
            entries.emplace_back(Event{.podClass = PodClass(id)}, titleOf(PodClass(id)));
    entries.emplace_back(Event{.kind = Event::Kind::Removed, .podClass = PodClass::System},
                         phrase("timeline", "taken off"));
    entries.emplace_back(Event{.kind = Event::Kind::Refused}, phrase("timeline", "refused"));
    entries.emplace_back(Event{.kind = Event::Kind::NodesEdited}, phrase("timeline", "other change"));
    Legend legend;
    for (const auto& [event, meaning] : entries) {
        const auto mark = [shown = event](QPainter& painter, const Theme& theme, const QRectF& box) {
            paintEventMark(painter, theme, shown, box.adjusted(0, 2, 0, -2), 1);
        };
        legend.add({text::say(meaning), mark, 10});
    }
    return legend;
}

} // namespace

QString TimelinePicture::title() const {
    return text::say(phrase("timeline", "Timeline"));
}

QString TimelinePicture::describe(std::size_t position) const {
    return text::say(position == 0 ? phrase("timeline", "The start")
                                   : numascape::describe(document_.scenario().moments[position - 1].event));
}

QString TimelinePicture::subtitle() const {
    const Scenario& scenario = document_.scenario();
    if (scenario.moments.empty())
        return text::say(phrase("timeline", "Each change that you make appears here."));
    return text::say(phrase("timeline", "Step %1 of %2: %3")
                         .with(scenario.cursor, scenario.moments.size(), describe(scenario.cursor).toStdString()));
}

QSizeF TimelinePicture::arrange(QSizeF room) {
    width_ = room.width();
    if (withLegend_)
        legend_ = eventLegend(document_.scenario());
    return {width_, legend_.arrange(stripHeight, width_)};
}

double TimelinePicture::pitch() const {
    const auto steps = static_cast<double>(std::max<std::size_t>(document_.scenario().moments.size(), 1));
    return std::clamp((width_ - 2 * stripMargin) / steps, 0.001, 72.0);
}

QRectF TimelinePicture::boxOf(std::size_t position) const {
    const double side = std::clamp(pitch() - 3, 3.0, 12.0);
    return {stripMargin + pitch() * static_cast<double>(position) - side / 2, (stripHeight - side) / 2, side, side};
}

std::size_t TimelinePicture::positionAt(QPointF point) const {
    return std::min(static_cast<std::size_t>(std::max(0.0, std::round((point.x() - stripMargin) / pitch()))),
                    document_.scenario().moments.size());
}

void TimelinePicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    const Scenario& scenario = document_.scenario();
    const QPointF cursor = boxOf(scenario.cursor).center();
    const QRectF line(stripMargin, cursor.y() - 1, width_ - 2 * stripMargin, 2);
    painter.fillRect(line, theme.border);
    painter.fillRect(QRectF(line.topLeft(), QPointF(cursor.x(), line.bottom())), theme.outline);
    drawBox(painter, QRectF(cursor - QPointF(11, 11), QSizeF(22, 22)), 11, theme.card, theme.accent, 2);
    drawBox(painter, boxOf(0).adjusted(2, 2, -2, -2), 6, theme.outline);
    for (std::size_t position = 1; position <= scenario.moments.size(); ++position)
        paintEventMark(painter, theme, scenario.moments[position - 1].event, boxOf(position),
                       position > scenario.cursor ? 0.4 : 1);
    legend_.paint(painter, theme);
}

} // namespace numascape::ui
