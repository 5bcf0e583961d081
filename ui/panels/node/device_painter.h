#pragma once

#include "ui/panels/node/machine_layout.h"
#include "ui/panels/node/scene.h"

class QPainter;

namespace numascape::ui::nodeview {

/// The buses, the PCIe roots and the cards.
void paintDevices(QPainter& painter, const Theme& theme, const MachineLayout& layout, const Scene& scene, Symbol litPod,
                  const QRectF& visible);
/// The ways from the CPUs of `litPod`, or else of the selected pod, to its devices. With neither, every way that is
/// far.
void paintWays(QPainter& painter, const Theme& theme, const MachineLayout& layout, const Scene& scene, Symbol litPod);

/// Where a piece lies on the track of its card.
QRectF boxOfPiece(const DevicePiece& piece, const QRectF& track);

/// These are for the legend too.
void drawRoot(QPainter& painter, const QRectF& box, const Theme& theme);
/// What a claim holds that no pod runs with. Returns the colour for text on it.
QColor drawStandingClaim(QPainter& painter, const QRectF& box, const Theme& theme);
void drawTaint(QPainter& painter, const QRectF& card, const Theme& theme);
void drawWay(QPainter& painter, const QPolygonF& points, bool far, const Theme& theme);

} // namespace numascape::ui::nodeview
