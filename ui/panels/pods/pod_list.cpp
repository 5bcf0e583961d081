#include "ui/panels/pods/pod_list.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/panels/pods/pod_delegate.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace numascape::ui {
namespace {

bool isPodRow(const QModelIndex& index) {
    return index.data(PodListModel::PodRole).isValid();
}

} // namespace

PodList::PodList(Document& document, PodDrag& drag)
    : document_(document), drag_(drag), pods_(new PodListModel(document, this)) {
    setAccessibleName(text::say(phrase("pods", "Pods")));
    setMinimumWidth(150);
    setModel(pods_);
    setItemDelegate(new PodDelegate(this));
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setAutoScroll(false);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    applyZoom();
    connect(&Appearance::instance(), &Appearance::changed, this, &PodList::applyZoom);
    connect(&document_, &Document::selectionChanged, this, &PodList::refresh);
    connect(&document_, &Document::mapOptionsChanged, this, &PodList::refresh);
    connect(&document_, &Document::highlightChanged, viewport(), qOverload<>(&QWidget::update));
}

void PodList::showTemplates(bool wanted) {
    pods_->showTemplates(wanted);
    refresh();
}

void PodList::applyZoom() {
    verticalHeader()->setDefaultSectionSize(Appearance::instance().scaled(PodDelegate::podHeight));
    refresh();
}

void PodList::refresh() {
    pods_->refresh();
    for (const int row : pods_->headingRows())
        setRowHeight(row, sizeHintForIndex(pods_->index(row)).height());
    const QModelIndex selected = pods_->selectedIndex();
    if (selected.isValid())
        selectionModel()->setCurrentIndex(selected, QItemSelectionModel::ClearAndSelect);
    else
        clearSelection();
    // Selecting a running pod on the map leaves the templates in sight.
    const Symbol key = document_.pod() ? document_.pod()->key : Symbol();
    if (std::exchange(lastSelected_, key) != key && !document_.nodeOfPod())
        reveal(selected);
}

void PodList::choose(const QModelIndex& index) {
    setCurrentIndex(index);
    if (const std::optional<Pod> pod = pods_->podToSelect(index))
        document_.selectPod(*pod, pods_->refusingNode(index));
    else
        document_.clearPod();
    reveal(currentIndex());
}

void PodList::toggle(const QModelIndex& heading) {
    pods_->toggleFolded(heading);
    refresh();
    setCurrentIndex(heading);
}

void PodList::reveal(const QModelIndex& index) {
    updateGeometries(); // the scroll range may not yet know of new rows
    scrollTo(index);
}

QItemSelectionModel::SelectionFlags PodList::selectionCommand(const QModelIndex& /*index*/,
                                                              const QEvent* /*event*/) const {
    return QItemSelectionModel::NoUpdate;
}

QModelIndex PodList::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    // With Control, a table's Home and End go to the first and last row instead of along the current one.
    return QTableView::moveCursor(action, Qt::ControlModifier);
}

bool PodList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        document_.setHighlight({});
    return QTableView::viewportEvent(event);
}

void PodList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space) {
        QTableView::keyPressEvent(event);
        // At the list's end an arrow moves nothing, but the row there may have lost its selection.
        const bool isArrow = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
        if (currentIndex() != before || (isArrow && before.isValid() && !document_.pod()))
            choose(currentIndex());
    } else if (before.isValid() && !isPodRow(before)) {
        toggle(before);
    } else {
        Q_EMIT confirmed();
    }
}

// Choosing a pod may select another node and so move the rows, which is why a press alone chooses nothing.
void PodList::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        pressedAt_ = event->pos();
}

void PodList::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton))
        pressedAt_.reset();
    if (pressedAt_ && (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        if (const QModelIndex index = indexAt(*std::exchange(pressedAt_, std::nullopt)); isPodRow(index)) {
            choose(index);
            drag_.start(*document_.pod());
        }
        return;
    }
    const Symbol pointed = indexAt(event->pos()).data(PodListModel::PodRole).value<Pod>().key;
    viewport()->setCursor(pointed.empty() ? Qt::ArrowCursor : Qt::OpenHandCursor);
    document_.setHighlight({.pod = pointed});
}

void PodList::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressedAt_)
        return;
    if (const QModelIndex index = indexAt(*std::exchange(pressedAt_, std::nullopt)); index.isValid())
        isPodRow(index) ? choose(index) : toggle(index);
}

void PodList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isPodRow(indexAt(event->pos())))
        Q_EMIT editRequested();
    else
        mousePressEvent(event);
}

void PodList::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (isPodRow(index) && !selectionModel()->isSelected(index))
        choose(index);
    Q_EMIT menuRequested(event->globalPos());
}

} // namespace numascape::ui
