#include "ui/base/paint/legend.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/paint/flow_layout.h"

#include <cmath>

namespace numascape::ui {
namespace {

constexpr double legendPadding = 4;

double swatchIndentOf(const Legend::Entry& entry) {
    return entry.prefix.isEmpty() ? 0 : std::round(widthOf(entry.prefix, TextRole::Small)) + legendPadding;
}

double textIndentOf(const Legend::Entry& entry) {
    return swatchIndentOf(entry) + (entry.swatch ? entry.swatchWidth + legendPadding : 0);
}

} // namespace

double Legend::arrange(double top, double width) {
    FlowLayout flow({0, top}, width, {2, 0});
    boxes_.clear();
    for (const Entry& entry : entries_) {
        const double needed = textIndentOf(entry) + std::ceil(widthOf(entry.text, TextRole::Small)) + 2 * legendPadding;
        boxes_.push_back(flow.place({std::min(needed, entry.maxWidth), rowHeight}));
    }
    return flow.bottom();
}

void Legend::paint(QPainter& painter, const Theme& theme) const {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const QRectF inner = boxes_[index].adjusted(legendPadding, 0, -legendPadding, 0);
        if (entry.selected)
            drawBox(painter, boxes_[index].adjusted(0, 1, 0, -1), 4, theme.selection, theme.accent);
        if (!entry.prefix.isEmpty())
            drawLabel(painter, inner, entry.prefix, TextRole::Small, theme.*entry.ink);
        if (entry.swatch)
            entry.swatch(painter, theme,
                         QRectF(inner.left() + swatchIndentOf(entry), inner.center().y() - swatchHeight / 2,
                                entry.swatchWidth, swatchHeight));
        drawName(painter, inner.adjusted(textIndentOf(entry), 0, 0, 0), entry.text, TextRole::Small, theme.*entry.ink);
    }
}

} // namespace numascape::ui
