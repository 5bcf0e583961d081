#pragma once

#include "ui/base/widgets/pod_drag.h"
#include "ui/panels/pods/pod_list_model.h"

#include <QTableView>

namespace numascape::ui {

/// The list that pods are dragged from. Its selection always shows the document's.
/// It is a table of one column because QListView and QTreeView lay out every row whenever one comes or goes.
class PodList : public QTableView {
    Q_OBJECT
public:
    PodList(Document& document, PodDrag& drag);

    void showTemplates(bool wanted);

Q_SIGNALS:
    /// Enter or Space was pressed on the selected pod.
    void confirmed();
    /// The selected pod was double-clicked.
    void editRequested();
    void menuRequested(QPoint global);

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void applyZoom();
    /// Selects the row's pod in the document; a heading selects none.
    void choose(const QModelIndex& index);
    void toggle(const QModelIndex& heading);
    void reveal(const QModelIndex& index);

    Document& document_;
    PodDrag& drag_;
    PodListModel* pods_;
    Symbol lastSelected_;
    std::optional<QPoint> pressedAt_;
};

} // namespace numascape::ui
