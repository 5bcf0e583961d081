#include "ui/panels/distance/heat_scale.h"

#include "ui/base/paint/drawing.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {

void drawHeatScale(QPainter& painter, const Theme& theme, const QRectF& box, const QString& low, const QString& high,
                   double coldest) {
    constexpr int shades = 16;
    constexpr double shadeWidth = 5;
    drawLabel(painter, box, low, TextRole::Small, theme.muted);
    const double left = box.left() + std::ceil(widthOf(low, TextRole::Small)) + 6;
    for (int shade = 0; shade < shades; ++shade)
        painter.fillRect(QRectF(left + shade * shadeWidth, box.top() + 4, shadeWidth + 0.5, 10),
                         theme.heat(std::lerp(coldest, 1.0, shade / (shades - 1.0))));
    drawLabel(painter, QRectF(QPointF(left + shades * shadeWidth + 6, box.top()), box.bottomRight()), high,
              TextRole::Small, theme.muted);
}

} // namespace numascape::ui
