#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

class QPainter;

namespace numascape::ui {

/// The key to a heat map: its shades from `coldest` up to 1, between the words for their two ends.
void drawHeatScale(QPainter& painter, const Theme& theme, const QRectF& box, const QString& low, const QString& high,
                   double coldest = 0);

} // namespace numascape::ui
