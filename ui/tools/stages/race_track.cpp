#include "ui/tools/stages/race_track.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/rounded_box.h"
#include "ui/tools/stages/stage_parts.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

constexpr double laneMarkWidth = 14;
constexpr double laneResultWidth = 72;

} // namespace

RaceTrack::RaceTrack(Race race, const QRectF& card) : race_(std::move(race)), inside_(card.adjusted(14, 2, -12, -7)) {
    for (const Race::Lane& lane : race_.lanes)
        titleWidth_ = std::max(titleWidth_, laneMarkWidth + widthOf(text::say(lane.title), TextRole::SmallStrong) + 12);
}

QRectF RaceTrack::rowOf(std::size_t lane) const {
    const double height = (inside_.height() - stage::headHeight) / static_cast<double>(race_.lanes.size());
    return {inside_.left(), inside_.top() + stage::headHeight + static_cast<double>(lane) * height, inside_.width(),
            height};
}

QRectF RaceTrack::barOf(std::size_t lane) const {
    const QRectF row = rowOf(lane);
    const double margin = std::max(row.height() * 0.2, 2.5);
    return row.adjusted(titleWidth_, margin, -laneResultWidth, -margin);
}

void RaceTrack::paintBoard(QPainter& painter, const Theme& theme) const {
    drawLabel(painter, QRectF(inside_.topLeft(), QSizeF(inside_.width(), stage::headHeight)), text::say(race_.title),
              TextRole::Strong, theme.text);
    for (std::size_t index = 0; index < race_.lanes.size(); ++index) {
        const Race::Lane& lane = race_.lanes[index];
        const QRectF row = rowOf(index);
        if (lane.isShown)
            drawMark(painter, QRectF(row.left(), row.center().y() - 4.5, 9, 9), Mark::Dot, theme.colourOf(lane.tone));
        drawLabel(painter, row.adjusted(laneMarkWidth, 0, 0, 0), text::say(lane.title),
                  lane.isShown ? TextRole::SmallStrong : TextRole::Small, lane.isShown ? theme.text : theme.muted);
        drawBox(painter, barOf(index), 4, theme.tint(theme.outline, 0.28));
        const QString seconds =
            QLocale().toString(std::round(lane.seconds * 100) / 100, 'f', lane.seconds < 10 ? 2 : 1);
        drawLabel(painter, row, text::say(phrase("stage", "%1 s").with(seconds.toStdString())), TextRole::Strong,
                  theme.colourOf(lane.tone), Qt::AlignRight);
    }
}

void RaceTrack::paintMotion(QPainter& painter, const Theme& theme, double wallSeconds) const {
    constexpr double rest = 1.5;
    const double time = std::fmod(wallSeconds, race_.lanes.back().seconds * race_.slowMotion + rest) / race_.slowMotion;
    const double winning = race_.lanes.front().seconds;
    for (std::size_t index = 0; index < race_.lanes.size(); ++index) {
        const Race::Lane& lane = race_.lanes[index];
        const QRectF bar = barOf(index);
        const QColor colour = theme.colourOf(lane.tone);
        const auto fillTo = [&](double seconds, const QColor& fill) {
            const double width = bar.width() * std::min(seconds / lane.seconds, 1.0);
            RoundedBox{QRectF(bar.topLeft(), QSizeF(width, bar.height())), 4, fill}.paint(painter);
        };
        // What is done after the winner has finished is paler, so the gap stays in sight.
        fillTo(time, theme.tint(colour, 0.45));
        fillTo(std::min(time, winning), colour);
        if (time >= lane.seconds)
            drawMark(painter, QRectF(bar.right() + 7, bar.center().y() - 5.5, 11, 11), Mark::Tick, colour);
    }
}

} // namespace numascape::ui
