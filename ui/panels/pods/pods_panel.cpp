#include "ui/panels/pods/pods_panel.h"

#include "core/text/words.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/panels/pods/pod_summary.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace numascape::ui {

PodList::PodList(Document& document, PodDrag& drag)
    : drag_(drag), document_(document), picture_(std::make_shared<PodListPicture>(document_)) {
    setAccessibleName(picture_->title());
    setMinimumWidth(150);
    setPicture(picture_);
    refresh();
    connect(&document_, &Document::selectionChanged, this, &PodList::refresh);
    connect(&document_, &Document::mapOptionsChanged, this, &PodList::refresh);
    connect(&document_, &Document::highlightChanged, viewport(), qOverload<>(&QWidget::update));
}

void PodList::refresh() {
    picture_->refresh();
    rearrange();
    const int selected = picture_->selectedRow();
    current_ = selected >= 0 ? selected : std::min(current_, partCount() - 1);
    picture_->setFocusedRow(hasFocus() ? current_ : -1);
    const Symbol pod = document_.pod() ? document_.pod()->key : Symbol();
    if (std::exchange(shownPod_, pod) != pod && selected >= 0 && !document_.nodeOfPod())
        scrollTo(picture_->row(selected).box);
}

PictureView::Part PodList::part(int index) const {
    const PodListPicture::Row row = picture_->row(index);
    if (!row.pod)
        return {row.heading, row.box};
    const QStringList words{QString::fromStdString(row.pod->shortName()), text::say(titleOf(row.pod->spec->podClass))};
    return {(words + requestItems(*row.pod->spec)).join(", "), row.box};
}

void PodList::moveTo(int index) {
    if (partCount() == 0)
        return;
    current_ = std::clamp(index, 0, partCount() - 1);
    picture_->setFocusedRow(hasFocus() ? current_ : -1);
    const PodListPicture::Row row = picture_->row(current_);
    scrollTo(row.box);
    if (row.pod) {
        const Pod pod = row.isTemplate ? document_.draftOf(*row.pod) : *row.pod;
        document_.selectPod(pod);
    } else {
        // A heading holds the keyboard only while no row is selected.
        const int heading = current_;
        document_.clearPod();
        current_ = heading;
    }
    viewport()->update();
    announceFocusedPart();
}

void PodList::activate(int index) {
    picture_->toggle(index);
    rearrange();
}

void PodList::pointerMoved(std::optional<QPointF> point) {
    const int index = point ? picture_->rowAt(*point) : -1;
    const Pod* pod = index < 0 ? nullptr : picture_->row(index).pod;
    viewport()->setCursor(pod ? Qt::OpenHandCursor : Qt::ArrowCursor);
    document_.setHighlight({.pod = pod ? pod->key : Symbol()});
}

void PodList::clicked(QPointF point) {
    if (const int index = picture_->rowAt(point); index >= 0)
        picture_->row(index).pod ? moveTo(index) : activate(index);
}

void PodList::dragStarted(QPointF from) {
    if (const int index = picture_->rowAt(from); index >= 0 && picture_->row(index).pod) {
        moveTo(index);
        drag_.start(*document_.pod());
    }
}

QString PodList::tipAt(QPointF point) const {
    const int index = picture_->rowAt(point);
    const Pod* pod = index < 0 ? nullptr : picture_->row(index).pod;
    if (!pod)
        return {};
    return plainTip(QString::fromStdString(pod->shortName()),
                    text::say(titleOf(pod->spec->podClass)) + " · " + requestItems(*pod->spec).join(" · ") + '\n' +
                        text::say(phrase("pods", "Drag it onto a node; double-click to edit it.")));
}

bool PodList::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        picture_->setFocusedRow(hasFocus() ? current_ : -1);
        viewport()->update();
    }
    return PictureView::event(event);
}

void PodList::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> targets{
        {Qt::Key_Down, current_ + 1},    {Qt::Key_Up, current_ - 1}, {Qt::Key_PageDown, current_ + 10},
        {Qt::Key_PageUp, current_ - 10}, {Qt::Key_Home, 0},          {Qt::Key_End, partCount() - 1}};
    const bool confirms =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (targets.contains(event->key()))
        moveTo(targets.at(event->key()));
    else if (confirms && current_ >= 0 && !picture_->row(current_).pod)
        activate(current_);
    else if (confirms)
        Q_EMIT confirmed();
    else
        PictureView::keyPressEvent(event);
}

void PodList::mouseDoubleClickEvent(QMouseEvent* event) {
    const int index = picture_->rowAt(toPicture(event->position()));
    if (index >= 0 && picture_->row(index).pod)
        Q_EMIT editRequested();
    else
        mousePressEvent(event);
}

void PodList::contextMenuEvent(QContextMenuEvent* event) {
    const int index = event->reason() == QContextMenuEvent::Mouse ? picture_->rowAt(toPicture(event->pos())) : current_;
    if (index >= 0 && picture_->row(index).pod && index != picture_->selectedRow())
        moveTo(index);
    Q_EMIT menuRequested(event->globalPos());
}

PodsPanel::PodsPanel(Document& document, PodDrag& drag, const FormActions& forms) : list(new PodList(document, drag)) {
    setTitle(list->accessibleName());
    setFocusProxy(list);
    body().addWidget(list, 1);
    body().setContentsMargins(9, 7, 7, 7);
    QToolButton* add = linkButton(text::say(phrase("pods", "+ New pod")));
    addControl(add);
    connect(add, &QToolButton::clicked, forms.newPod, &QAction::trigger);
    connect(list, &PodList::editRequested, forms.editPod, &QAction::trigger);
    drag.addTarget(*this, [](QPoint) { return Drop{Drop::Kind::Pending}; });
}

} // namespace numascape::ui
