#include "ui/tools/stages/stage_parts.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui::stage {

double partOf(double cycles) {
    return cycles - std::floor(cycles);
}

QRectF columnOf(const QRectF& row, int index, int count, double gap) {
    const double width = (row.width() - gap * (count - 1)) / count;
    return {row.left() + index * (width + gap), row.top(), width, row.height()};
}

QRectF middleOf(const QRectF& room, double tallest) {
    const double margin = std::max(room.height() - tallest, 0.0) / 2;
    return room.adjusted(0, margin, 0, -margin);
}

QRectF insideOf(const QRectF& frame) {
    return frame.adjusted(padding, headHeight, -padding, -padding);
}

std::array<QRectF, 2> socketsIn(const QRectF& room) {
    constexpr double linkLength = 160;
    return {columnOf(room, 0, 2, linkLength), columnOf(room, 1, 2, linkLength)};
}

void drawFrame(QPainter& painter, const Theme& theme, const QRectF& box, const Phrase& name, const Phrase& remark) {
    drawBox(painter, box, 9, theme.inset, theme.border);
    const QRectF head(box.left() + padding + 1, box.top() + 1, box.width() - 2 * padding - 2, headHeight - 1);
    drawLabel(painter, head, text::say(name), TextRole::Strong, theme.text);
    drawLabel(painter, head, text::say(remark), TextRole::Small, theme.muted, Qt::AlignRight);
}

void drawBand(QPainter& painter, const Theme& theme, const QRectF& box, const Phrase& name, Qt::Alignment alignment) {
    drawBox(painter, box, 5, colourOfBands(theme));
    drawLabel(painter, box.adjusted(8, 0, -8, 0), text::say(name), TextRole::Small, theme.muted, alignment);
}

void drawIdleThread(QPainter& painter, const Theme& theme, const QRectF& box) {
    drawBox(painter, box, 4, theme.tint(theme.outline, 0.2));
}

void drawLink(QPainter& painter, const Theme& theme, const QRectF& box, const QColor& colour) {
    drawBox(painter, box, 0, colour.isValid() ? theme.tint(colour, 0.15) : theme.tint(theme.outline, 0.25));
    drawLabel(painter, QRectF(box.left() + 2, box.top() - 20, box.width() - 4, 18),
              text::say(phrase("stage", "link between sockets")), TextRole::Small, theme.muted, Qt::AlignHCenter);
}

void drawCaption(QPainter& painter, const QRectF& box, const QString& name, TextRole role, const QColor& ink,
                 bool movable) {
    const double grip = movable ? 11 : 0;
    const double width = std::min(widthOf(name, role) + grip + 1, box.width());
    const double left = box.center().x() - width / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (int dot = 0; movable && dot < 6; ++dot)
        painter.drawEllipse(QPointF(left + 1 + (dot < 3 ? 0 : 3.6), box.center().y() + (dot % 3 - 1) * 3.6), 1.1, 1.1);
    drawLabel(painter, QRectF(left + grip, box.top(), width - grip, box.height()), name, role, ink);
}

QColor colourOfBands(const Theme& theme) {
    return theme.tint(theme.outline, 0.33);
}

QColor colourOfThread(const Theme& theme, int thread) {
    return theme.series(thread == 0 ? 0 : 2);
}

} // namespace numascape::ui::stage
