#pragma once

#include "ui/tools/stages/stage_scene.h"

namespace numascape::ui {

/// A race as bars that fill. They have the same length, since the work is the same.
class RaceTrack {
public:
    RaceTrack(Race race, const QRectF& card);

    /// On the wall clock, when the first lane is done.
    double firstFinish() const { return race_.lanes.front().seconds * race_.slowMotion; }
    void paintBoard(QPainter& painter, const Theme& theme) const;
    /// It rests for a moment after the last lane is done, and starts again.
    void paintMotion(QPainter& painter, const Theme& theme, double wallSeconds) const;

private:
    QRectF rowOf(std::size_t lane) const;
    QRectF barOf(std::size_t lane) const;

    Race race_;
    QRectF inside_;
    double titleWidth_ = 0;
};

} // namespace numascape::ui
