#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

class QPainter;

namespace numascape::ui {

/// What a chart's colour stands for.
struct LegendEntry {
    QString name;
    /// A position for Theme::series, or a colour that means something. Nothing: a remark without a swatch.
    std::variant<std::monostate, std::size_t, Tone, PodClass> colour;
    bool chosen = false;
    Qt::PenStyle line = Qt::NoPen; ///< Shown in place of the swatch.

    QColor colourIn(const Theme& theme) const;
};

/// Entries side by side, wrapped to a width.
class Legend {
public:
    void add(LegendEntry entry) { entries_.push_back(std::move(entry)); }
    /// Gives the bottom edge.
    double arrange(double top, double width);
    void paint(QPainter& painter, const Theme& theme) const;
    const QRectF& boxOf(std::size_t entry) const { return boxes_[entry]; }

private:
    std::vector<LegendEntry> entries_;
    std::vector<QRectF> boxes_;
};

} // namespace numascape::ui
