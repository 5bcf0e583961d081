#pragma once

#include "ui/base/paint/legend.h"

#include <variant>

namespace numascape::ui {

/// The name and look of one series of a chart.
struct SeriesLabel {
    QString name;
    /// A position for Theme::series, or a colour that means something. Nothing: a remark without a swatch.
    std::variant<std::monostate, std::size_t, Tone, PodClass> colour;
    bool chosen = false;
    Qt::PenStyle line = Qt::NoPen; ///< Shown in place of the swatch.

    QColor colourIn(const Theme& theme) const;
    Legend::Entry legendEntry() const;
};

} // namespace numascape::ui
