#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/node/scene.h"

#include <QRectF>

class QPainter;

/// The look of a holder, the same on a thread, on a device and in the legend. Without colour, pods differ by their
/// cut corners and pools by lines along their edges.
namespace numascape::ui::nodeview {

double radiusOf(const QRectF& box);
/// The holder's colour without any tint, as bars show it.
QColor colourOf(const Holder& holder, const Theme& theme);

/// `holder` is null for what nobody uses. Both functions return the colour for text on the swatch.
QColor drawSwatch(QPainter& painter, const QRectF& box, const Holder* holder, const Theme& theme);
QColor drawGhost(QPainter& painter, const QRectF& box, const Theme& theme);
/// What a pod holds that would be evicted: its colour, pale and struck through.
QColor drawVictim(QPainter& painter, const QRectF& box, const Holder& holder, const Theme& theme);
/// Around what the selected pod would get once its victims have gone.
void drawClaim(QPainter& painter, const QRectF& box, const Theme& theme);
/// Around what the selected pod holds, or the one under the pointer.
void drawRing(QPainter& painter, const QRectF& box, const Theme& theme);
/// Over the swatch of a CPU that also serves `pool`.
void drawFurtherPool(QPainter& painter, const QRectF& box, const Holder& pool, const Theme& theme);
/// Around a shared CPU that the ghost would also run on.
void drawGhostOutline(QPainter& painter, const QRectF& box, const Theme& theme);
/// On the corner of a CPU that would change pool.
void drawMovedBadge(QPainter& painter, const QRectF& box, const Theme& theme);

} // namespace numascape::ui::nodeview
