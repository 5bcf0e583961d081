#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/node/scene.h"

#include <QRectF>

class QPainter;

namespace numascape::ui::nodeview {

/// What is not pinned is drawn thinner than its bar, since it has no fixed place.
QRectF unpinnedPartOf(const QRectF& segment);

/// A bar in its row: a label, the track and the figures. The label and the figures have no width where room is short.
struct BarRow {
    const Bar* bar = nullptr;
    QString label;
    TextRole role = TextRole::Small;
    QRectF box;
    QRectF track;
    bool withShare = false; ///< Whether the figures end in a percentage.

    BarRow(const Bar& shown, QString words, TextRole textRole, const QRectF& row, double labelWidth,
           double figuresWidth);

    QRectF segmentBox(std::size_t index) const;
    /// Empty outside every pod's segment.
    Symbol podAt(QPointF point) const;
    void paint(QPainter& painter, const Theme& theme, const Scene& scene, Symbol litPod) const;
};

} // namespace numascape::ui::nodeview
