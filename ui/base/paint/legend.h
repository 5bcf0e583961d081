#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

#include <functional>
#include <limits>
#include <vector>

class QPainter;

namespace numascape::ui {

/// Swatches with their meanings, side by side and wrapped to a width. Every picture's legend is one of these.
class Legend {
public:
    static constexpr double rowHeight = 20;
    static constexpr double swatchHeight = 14;

    struct Entry {
        QString text;
        /// Paints into a box of `swatchWidth` by `swatchHeight`. Null for an entry that is only text.
        std::function<void(QPainter&, const Theme&, const QRectF&)> swatch;
        double swatchWidth = swatchHeight;
        QString prefix; ///< Text before the swatch, such as the low end of a scale.
        QColor Theme::* ink = &Theme::muted;
        bool selected = false;
        double maxWidth = std::numeric_limits<double>::infinity(); ///< Longer text loses its middle.
    };

    void add(Entry entry) { entries_.push_back(std::move(entry)); }
    /// Lays the entries out from `top` down, and returns their lower edge. Call it before `paint` and `boxOf`.
    double arrange(double top, double width);
    void paint(QPainter& painter, const Theme& theme) const;
    const std::vector<Entry>& entries() const { return entries_; }
    const QRectF& boxOf(std::size_t entry) const { return boxes_[entry]; }

private:
    std::vector<Entry> entries_;
    std::vector<QRectF> boxes_;
};

} // namespace numascape::ui
