#include "ui/base/widgets/form_scroller.h"

#include <QEvent>
#include <QScrollBar>

#include <algorithm>

namespace numascape::ui {

FormScroller::FormScroller(QWidget* page) {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(page);
}

QSize FormScroller::sizeHint() const {
    const QSize hint = widget()->sizeHint();
    return {hint.width(), widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : hint.height()};
}

QSize FormScroller::minimumSizeHint() const {
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
            std::min(sizeHint().height(), QScrollArea::minimumSizeHint().height())};
}

void FormScroller::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    updateGeometry();
}

bool FormScroller::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &FormScroller::revealFocus, Qt::QueuedConnection);
    return QScrollArea::viewportEvent(event);
}

bool FormScroller::eventFilter(QObject* target, QEvent* event) {
    if (target == widget() && event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &FormScroller::revealFocus, Qt::QueuedConnection);
    if (target == widget() && event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::eventFilter(target, event);
}

/// `ensureWidgetVisible` would reveal only the text cursor, and leave the field cut off.
void FormScroller::revealFocus() {
    if (const QWidget* field = window()->focusWidget(); field && widget()->isAncestorOf(field)) {
        const QPoint centre = field->mapTo(widget(), field->rect().center());
        ensureVisible(centre.x(), centre.y(), 0, field->height() / 2 + 2);
    }
}

} // namespace numascape::ui
