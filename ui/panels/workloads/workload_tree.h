#pragma once

#include "ui/base/widgets/pod_drag.h"
#include "ui/panels/workloads/workload_model.h"

#include <QHash>
#include <QTreeView>

#include <optional>

namespace numascape::ui {

/// Shows WorkloadRows. Choosing one selects it in the document, and its own selection follows the document's.
/// A workload is dragged as one more of its pods.
class WorkloadTree final : public QTreeView {
    Q_OBJECT
public:
    WorkloadTree(Document& document, PodDrag& drag);

    /// Keeps what was unfolded, selected and in sight.
    void setRows(std::vector<WorkloadRow> fresh, const WorkloadOrder& sortedBy = {});
    const WorkloadModel& rows() const { return *rows_; }
    /// Of all rows that are not folded away, but no more than `most`.
    int heightOfRows(int most) const;

Q_SIGNALS:
    void menuRequested(QPoint global);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QModelIndex rowUnder(QPoint point) const { return indexAt(point).siblingAtColumn(0); }
    bool standsForSelection(const QModelIndex& index) const;
    void followSelection();
    void choose(const QModelIndex& index);
    void open(const QModelIndex& index);
    void startDragOf(const QModelIndex& index);

    Document& document_;
    PodDrag& drag_;
    WorkloadModel* rows_;
    QHash<QString, bool> unfolded_; ///< By name, for the top rows that the user has folded or unfolded.
    FleetSelection revealed_;
    std::optional<QPoint> pressedAt_;
};

} // namespace numascape::ui
