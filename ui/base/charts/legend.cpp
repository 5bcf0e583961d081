#include "ui/base/charts/legend.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {
namespace {

constexpr double legendLine = 20;
constexpr double legendPadding = 4;

double swatchRoomOf(const LegendEntry& entry) {
    if (entry.line != Qt::NoPen)
        return 26;
    return std::holds_alternative<std::monostate>(entry.colour) ? 0 : 14;
}

} // namespace

QColor LegendEntry::colourIn(const Theme& theme) const {
    if (const auto* position = std::get_if<std::size_t>(&colour))
        return theme.series(*position);
    if (const auto* podClass = std::get_if<PodClass>(&colour))
        return theme.colourOf(*podClass);
    const auto* tone = std::get_if<Tone>(&colour);
    return theme.colourOf(tone ? *tone : Tone::Muted);
}

double Legend::arrange(double top, double width) {
    boxes_.clear();
    QPointF next(0, top);
    for (const LegendEntry& entry : entries_) {
        const double needed =
            std::min(width, std::ceil(widthOf(entry.name, TextRole::Small)) + swatchRoomOf(entry) + 2 * legendPadding);
        if (next.x() + needed > width)
            next = {0, next.y() + legendLine};
        boxes_.emplace_back(next, QSizeF(needed, legendLine));
        next.rx() += needed + 2;
    }
    return boxes_.empty() ? top : boxes_.back().bottom();
}

void Legend::paint(QPainter& painter, const Theme& theme) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const LegendEntry& entry = entries_[index];
        const QRectF inner = boxes_[index].adjusted(legendPadding, 0, -legendPadding, 0);
        if (entry.chosen)
            drawBox(painter, boxes_[index].adjusted(0, 1, 0, -1), 4, theme.selection, theme.border);
        const double middle = inner.center().y();
        if (entry.line != Qt::NoPen) {
            painter.setPen(QPen(entry.colourIn(theme), 2, entry.line, Qt::FlatCap));
            painter.drawLine(QLineF(inner.left(), middle, inner.left() + swatchRoomOf(entry) - 5, middle));
        } else if (swatchRoomOf(entry) > 0) {
            drawBox(painter, QRectF(inner.left(), middle - 5, 10, 10), 2, entry.colourIn(theme));
        }
        drawLabel(painter, inner.adjusted(swatchRoomOf(entry), 0, 0, 0), entry.name, TextRole::Small,
                  entry.chosen ? theme.text : theme.muted);
    }
}

} // namespace numascape::ui
