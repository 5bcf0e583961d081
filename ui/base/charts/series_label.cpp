#include "ui/base/charts/series_label.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

namespace numascape::ui {

QColor SeriesLabel::colourIn(const Theme& theme) const {
    if (const auto* position = std::get_if<std::size_t>(&colour))
        return theme.series(*position);
    if (const auto* podClass = std::get_if<PodClass>(&colour))
        return theme.colourOf(*podClass);
    const auto* tone = std::get_if<Tone>(&colour);
    return theme.colourOf(tone ? *tone : Tone::Muted);
}

Legend::Entry SeriesLabel::legendEntry() const {
    Legend::Entry entry{.text = name,
                        .swatchWidth = line == Qt::NoPen ? 10.0 : 22.0,
                        .ink = chosen ? &Theme::text : &Theme::muted,
                        .selected = chosen};
    if (line != Qt::NoPen || !std::holds_alternative<std::monostate>(colour))
        entry.swatch = [label = *this](QPainter& painter, const Theme& theme, const QRectF& box) {
            if (label.line == Qt::NoPen)
                return drawBox(painter, box.adjusted(0, 2, 0, -2), 2, label.colourIn(theme));
            painter.setPen(QPen(label.colourIn(theme), 2, label.line, Qt::FlatCap));
            painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
        };
    return entry;
}

} // namespace numascape::ui
