#include "ui/panels/workloads/workload_tree.h"

#include "ui/base/widgets/zoomed.h"
#include "ui/panels/workloads/workload_delegate.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace numascape::ui {

WorkloadTree::WorkloadTree(Document& document, PodDrag& drag)
    : document_(document), drag_(drag), rows_(new WorkloadModel(this)) {
    setModel(rows_);
    setItemDelegate(new WorkloadDelegate(this));
    setIndentation(0);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    followZoom(*this, [this] {
        setColumnWidth(PodsColumn, Appearance::instance().scaled(60));
        setColumnWidth(AmountColumn, Appearance::instance().scaled(WorkloadDelegate::amountWidth));
        doItemsLayout();
    });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed})
        connect(this, signal, this,
                [this](const QModelIndex& index) { unfolded_[rows_->rowAt(index).name] = isExpanded(index); });
    connect(&document_.fleet(), &Fleet::selectionChanged, this, &WorkloadTree::followSelection);
    connect(&document_, &Document::selectionChanged, this, &WorkloadTree::followSelection);
    connect(&document_, &Document::opened, this, [this] {
        unfolded_.clear();
        setRows({});
    });
}

void WorkloadTree::setRows(std::vector<WorkloadRow> fresh, const WorkloadOrder& sortedBy) {
    const int scrolled = verticalScrollBar()->value();
    const QModelIndex before = currentIndex();
    const bool wasInSight = selectionModel()->hasSelection() && viewport()->rect().intersects(visualRect(before));
    const QString currentName = before.data().toString();
    const QString groupName = before.parent().data().toString();
    rows_->setRows(std::move(fresh), sortedBy);
    for (int top = 0; top < rows_->rowCount(); ++top) {
        const QModelIndex index = rows_->index(top, 0);
        const WorkloadRow& row = rows_->rowAt(index);
        // Pods that do not run are in sight from the start.
        if (unfolded_.value(row.name, row.kind == WorkloadRow::Kind::Section && row.pods > 0))
            expand(index);
        // A workload may stand in several groups, and the selection should stay in the one where it was made.
        if (const auto same = row.name == groupName ? std::ranges::find(row.children, currentName, &WorkloadRow::name)
                                                    : row.children.end();
            same != row.children.end() && isExpanded(index))
            setCurrentIndex(rows_->index(static_cast<int>(same - row.children.begin()), 0, index));
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    followSelection();
    // A workload that is scaled changes its place in the order.
    if (wasInSight && selectionModel()->hasSelection())
        scrollTo(currentIndex());
}

int WorkloadTree::heightOfRows(int most) const {
    int total = 0;
    for (QModelIndex index = rows_->index(0, 0); index.isValid() && total < most; index = indexBelow(index))
        total += sizeHintForIndex(index).height();
    return std::min(total, most);
}

bool WorkloadTree::standsForSelection(const QModelIndex& index) const {
    if (!index.isValid())
        return false;
    const WorkloadRow& row = rows_->rowAt(index);
    const std::optional<Pod>& pod = document_.pod();
    if (row.kind == WorkloadRow::Kind::Template)
        return document_.podIsDraft() && pod->name().starts_with(row.pod->name());
    if (row.kind == WorkloadRow::Kind::Pending)
        return pod && pod->key == row.pod->key;
    return !std::holds_alternative<std::monostate>(row.selection) && row.selection == document_.fleet().selection();
}

void WorkloadTree::followSelection() {
    const FleetSelection& selection = document_.fleet().selection();
    const bool nothing = std::holds_alternative<std::monostate>(selection);
    const QModelIndex index = standsForSelection(currentIndex()) ? currentIndex()
                              : nothing                          ? QModelIndex()
                                                                 : rows_->indexOf(selection);
    if (!standsForSelection(index)) {
        revealed_ = {};
        return clearSelection();
    }
    // Only a new selection moves the view.
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
    if (std::exchange(revealed_, selection) != selection)
        scrollTo(index);
}

void WorkloadTree::choose(const QModelIndex& index) {
    setCurrentIndex(index);
    const WorkloadRow& row = rows_->rowAt(index);
    if (row.kind == WorkloadRow::Kind::Section)
        return;
    document_.fleet().select(row.selection);
    // What does not run has no nodes to light, so the map shows each node's verdict.
    if (row.kind == WorkloadRow::Kind::Template)
        document_.selectPod(document_.draftOf(*row.pod));
    else if (row.kind == WorkloadRow::Kind::Pending)
        document_.selectPod(*row.pod);
    followSelection();
}

void WorkloadTree::open(const QModelIndex& index) {
    const WorkloadRow& row = rows_->rowAt(index);
    if (!row.pod)
        setExpanded(index, !isExpanded(index));
    else
        document_.fleet().openPod(row.kind == WorkloadRow::Kind::Template ? document_.draftOf(*row.pod) : *row.pod,
                                  row.node);
}

void WorkloadTree::startDragOf(const QModelIndex& index) {
    const WorkloadRow& row = rows_->rowAt(index);
    choose(index);
    const Pod held =
        document_.pod() ? *document_.pod() : document_.draftOf(makePod(row.name.toStdString(), row.pod->spec));
    drag_.start(held);
}

void WorkloadTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem whole = option;
    whole.rect.setLeft(0);
    whole.rect.setWidth(viewport()->width());
    whole.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
    whole.state.setFlag(QStyle::State_Open, isExpanded(index));
    whole.state.setFlag(QStyle::State_HasFocus,
                        hasFocus() && index == currentIndex() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    itemDelegate()->paint(painter, whole, index);
}

QItemSelectionModel::SelectionFlags WorkloadTree::selectionCommand(const QModelIndex& /*index*/,
                                                                   const QEvent* /*event*/) const {
    return QItemSelectionModel::NoUpdate;
}

void WorkloadTree::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (event->key() == Qt::Key_Escape) {
        document_.fleet().select({});
    } else if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        open(before);
    } else {
        QTreeView::keyPressEvent(event);
        if (currentIndex().isValid() && (currentIndex() != before || event->key() == Qt::Key_Space))
            choose(currentIndex().siblingAtColumn(0));
    }
}

void WorkloadTree::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        pressedAt_ = event->pos();
}

void WorkloadTree::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton))
        pressedAt_.reset();
    const QModelIndex index = rowUnder(pressedAt_.value_or(event->pos()));
    const bool hasPod = index.isValid() && rows_->rowAt(index).pod;
    viewport()->setCursor(hasPod ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (hasPod && pressedAt_ && (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        pressedAt_.reset();
        startDragOf(index);
    }
}

/// A click selects a row and unfolds it; a second click undoes both. Its fold mark only folds and unfolds.
void WorkloadTree::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressedAt_)
        return;
    const QPoint point = *std::exchange(pressedAt_, std::nullopt);
    const QModelIndex index = rowUnder(point);
    if (!index.isValid())
        return document_.fleet().select({});
    const WorkloadRow& row = rows_->rowAt(index);
    if (row.kind == WorkloadRow::Kind::Section ||
        (!row.pod && point.x() < Appearance::instance().scaled(WorkloadDelegate::foldMarkWidth)))
        return setExpanded(index, !isExpanded(index));
    const bool again =
        selectionModel()->isSelected(index) && (row.kind != WorkloadRow::Kind::Workload || !document_.pod());
    again ? document_.fleet().select({}) : choose(index);
    if (!row.pod)
        setExpanded(index, !again);
}

void WorkloadTree::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = rowUnder(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid() && rows_->rowAt(index).pod) {
        choose(index);
        open(index);
    }
}

void WorkloadTree::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? rowUnder(event->pos()) : currentIndex();
    if (index.isValid())
        choose(index);
    Q_EMIT menuRequested(event->globalPos());
}

} // namespace numascape::ui
