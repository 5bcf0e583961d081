#pragma once

#include "ui/base/paint/legend.h"
#include "ui/panels/fleet_map/card_grid.h"
#include "ui/panels/fleet_map/fleet_scene.h"

namespace numascape::ui {

/// What a card is filled with.
QColor cardGround(const Theme& theme);

/// Those of a card's tiles that reach into `visible`.
void paintTiles(QPainter& painter, const Theme& theme, const FleetScene& scene, std::size_t card, const CardGrid& grid,
                const QRectF& visible);

/// The colours, and only those marks that some tile has.
Legend legendOf(const FleetScene& scene, std::span<const CardGrid> grids);

} // namespace numascape::ui
