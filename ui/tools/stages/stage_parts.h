#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

#include <array>

class QPainter;

/// What the stages' machines have in common.
namespace numascape::ui::stage {

inline constexpr double padding = 10;
inline constexpr double headHeight = 27;

/// The part of `cycles` after the point.
double partOf(double cycles);
/// One of `count` equal boxes side by side.
QRectF columnOf(const QRectF& row, int index, int count, double gap);
/// The middle part of `room`, no higher than `tallest`.
QRectF middleOf(const QRectF& room, double tallest);
/// What `drawFrame` leaves for the content.
QRectF insideOf(const QRectF& frame);
/// Two sockets, with room for their link between them.
std::array<QRectF, 2> socketsIn(const QRectF& room);

/// A socket or a core, with its name and a quiet remark above its content.
void drawFrame(QPainter& painter, const Theme& theme, const QRectF& box, const Phrase& name, const Phrase& remark = {});
/// A cache, or another part that data passes through.
void drawBand(QPainter& painter, const Theme& theme, const QRectF& box, const Phrase& name,
              Qt::Alignment alignment = Qt::AlignLeft);
void drawIdleThread(QPainter& painter, const Theme& theme, const QRectF& box);
/// With its name above it. `colour` is invalid while nothing crosses it.
void drawLink(QPainter& painter, const Theme& theme, const QRectF& box, const QColor& colour);
/// A piece's name, centred, after the dots that show that it can be dragged.
void drawCaption(QPainter& painter, const QRectF& box, const QString& name, TextRole role, const QColor& ink,
                 bool movable);

QColor colourOfBands(const Theme& theme);
/// The colours of threads A and B.
QColor colourOfThread(const Theme& theme, int thread);

} // namespace numascape::ui::stage
