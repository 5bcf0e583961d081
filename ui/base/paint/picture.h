#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

class QPainter;

namespace numascape::ui {

/// A layout of rectangles and the one routine that paints it, on screen and in every export.
/// It must not rely on clipping, which the SVG generator ignores, and it paints no background of its own.
class Picture {
public:
    virtual ~Picture() = default;

    virtual QString title() const = 0;
    virtual QString subtitle() const { return {}; }
    /// Lays itself out for `room`, legend included, and gives the size that it takes. That may be taller than the
    /// room, and wider only as a last resort.
    virtual QSizeF arrange(QSizeF room) = 0;
    /// What lies outside `visible` may be left out.
    virtual void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const = 0;
};

} // namespace numascape::ui
