#pragma once

#include "ui/base/widgets/zoomed.h"

namespace numascape::ui {

/// Paints a row of a PodListModel: a heading with its fold mark, or a pod as a card with its class and requests.
class PodDelegate final : public ZoomedDelegate {
public:
    /// Before the zoom, and with the gap under the row.
    static constexpr int headingHeight = 26;
    static constexpr int podHeight = 46;

    using ZoomedDelegate::ZoomedDelegate;

    void paintRow(QPainter& painter, const QRectF& row, QStyle::State state, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace numascape::ui
