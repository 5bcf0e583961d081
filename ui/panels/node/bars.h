#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/node/scene.h"

#include <QRectF>

class QPainter;

namespace numascape::ui::nodeview {

/// A bar in its row: a label, the track and the figures. The label and the figures have no width where room is short.
struct BarRow {
    const Bar* bar = nullptr;
    QString label;
    TextRole role = TextRole::Small;
    QRectF box;
    QRectF track;
    bool unpinned = false;

    BarRow(const Bar& shown, QString words, TextRole textRole, const QRectF& row, double labelWidth,
           double figuresWidth);

    QRectF segmentBox(std::size_t index) const;
    /// Empty outside every pod's segment.
    Symbol podAt(QPointF point) const;
    void paint(QPainter& painter, const Theme& theme, const Scene& scene, Symbol litPod) const;
};

} // namespace numascape::ui::nodeview
