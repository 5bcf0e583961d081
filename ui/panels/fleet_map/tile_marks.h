#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/fleet_map/fleet_scene.h"

#include <QRectF>

class QPainter;

/// The shapes on the fleet's tiles, which its legend shows too.
namespace numascape::ui {

/// 0 for a tile that is too small for round corners.
double radiusOfTile(const QRectF& box);
/// A tile that shows a verdict, a warning or arriving replicas in place of its heat. Gives false if it has none.
bool drawStateTile(QPainter& painter, const Theme& theme, const QRectF& box, const TileMarks& marks);
void drawRemovedTile(QPainter& painter, const Theme& theme, const QRectF& box);
/// Over a tile: cordoned, changed, a finding, and the ring of what is selected.
void drawTileMarks(QPainter& painter, const Theme& theme, const QRectF& box, const TileMarks& marks);

} // namespace numascape::ui
