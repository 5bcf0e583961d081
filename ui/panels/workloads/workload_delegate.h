#pragma once

#include <QAbstractItemDelegate>

namespace numascape::ui {

/// Paints a whole row of a WorkloadModel at once, so that a name may use the room that its numbers leave.
class WorkloadDelegate final : public QAbstractItemDelegate {
public:
    /// Before the zoom.
    static constexpr int lineHeight = 26;
    static constexpr int twoLinesHeight = 38;
    static constexpr int foldMarkWidth = 20;
    static constexpr int amountWidth = 100;

    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace numascape::ui
