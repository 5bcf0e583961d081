#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/map/map_layout.h"
#include "ui/panels/map/map_scene.h"

#include <optional>

class QPainter;

namespace numascape::ui {

/// The colours of the gauge under a NUMA node's cell.
QColor gaugeColour(const Theme& theme, bool pinned);
/// The frame of a tile whose node refuses the pod, or takes it at a cost.
std::optional<QColor> warningFrameOf(const MapScene& scene, NodeIndex index, const Theme& theme);
/// Fades a tile into what lies behind it.
void drawVeil(QPainter& painter, const QRectF& box, QColor ground);

/// Draws the map's tiles at one level of detail.
class TilePainter {
public:
    TilePainter(QPainter& painter, const Theme& theme, const MapScene& scene, Detail detail)
        : painter_(painter), theme_(theme), scene_(scene), detail_(detail) {}

    void paintNode(NodeIndex index, const QRectF& box) const;
    /// A group's heading, or at Detail::Pools its tile.
    void paintGroup(const MapLayout::Group& group) const;
    void paintMix(const Patch::Mix& mix, const QRectF& box) const;

private:
    void paintName(NodeIndex index, const QRectF& box, const QColor& ink) const;
    void paintSmall(NodeIndex index, const QRectF& box) const;
    void paintHeat(NodeIndex index, const QRectF& box) const;
    void paintPatch(const Patch& patch, const QRectF& box, const QString& figure, TextRole role) const;
    void paintCell(const Patch& patch, QRectF box, bool withGauge) const;
    void paintCaption(NodeIndex index, QRectF box) const;

    QPainter& painter_;
    const Theme& theme_;
    const MapScene& scene_;
    Detail detail_;
};

} // namespace numascape::ui
