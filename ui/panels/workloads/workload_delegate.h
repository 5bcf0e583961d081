#pragma once

#include "ui/base/widgets/zoomed.h"

namespace numascape::ui {

/// Paints a whole row of a WorkloadModel at once, so that a name may use the room that its numbers leave.
class WorkloadDelegate final : public ZoomedDelegate {
public:
    /// Before the zoom.
    static constexpr int lineHeight = 26;
    static constexpr int twoLinesHeight = 38;
    static constexpr int foldMarkWidth = 20;
    static constexpr int amountWidth = 100;

    using ZoomedDelegate::ZoomedDelegate;

    void paintRow(QPainter& painter, const QRectF& box, QStyle::State state, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace numascape::ui
