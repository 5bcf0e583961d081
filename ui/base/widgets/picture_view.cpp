#include "ui/base/widgets/picture_view.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/picture_accessibility.h"

#include <QAccessible>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWindow>

namespace numascape::ui {

PictureView::PictureView(QWidget* parent) : QAbstractScrollArea(parent), zoom_(Appearance::instance().zoom()) {
    makePicturesAccessible();
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&Appearance::instance(), &Appearance::changed, this, &PictureView::rearrange);
}

void PictureView::setPicture(std::shared_ptr<Picture> picture) {
    picture_ = std::move(picture);
    rearrange();
}

double PictureView::zoomFor(QSizeF /*whole*/) {
    return Appearance::instance().zoom();
}

void PictureView::rearrange() {
    zoom_ = zoomFor(maximumViewportSize());
    // A window takes several sizes before it first appears; long text waits for the last.
    const QWindow* frame = window()->windowHandle();
    layoutOwed_ = longText_ && isVisible() && frame && !frame->isExposed();
    if (layoutOwed_)
        return;

    // Measured against the room without scroll bars, so that their coming and going cannot feed back.
    const QSizeF whole = maximumViewportSize();
    const QSizeF besideBar = whole - QSizeF(verticalScrollBar()->sizeHint().width() + 2, 0);
    const auto arrangeIn = [&](QSizeF size) {
        return picture_ ? picture_->arrange(size / zoom_) * zoom_ : QSizeF(0, 0);
    };
    QSizeF room = longText_ ? besideBar : whole;
    QSizeF needed = arrangeIn(room);
    const bool scrolls = needed.height() > room.height() + 0.5;
    if (scrolls != longText_) {
        room = scrolls ? besideBar : whole;
        needed = arrangeIn(room);
    }
    needed.setHeight(scrolls ? std::max(needed.height(), room.height() + 1) : needed.height());
    if (needed.width() > room.width() + 0.5)
        room.rheight() -= horizontalScrollBar()->sizeHint().height();
    const auto fit = [](QScrollBar& bar, double content, double page) {
        bar.setRange(0, qRound(std::max(0.0, content - page)));
        bar.setPageStep(qRound(page));
        bar.setSingleStep(24);
    };
    fit(*horizontalScrollBar(), needed.width(), room.width());
    fit(*verticalScrollBar(), needed.height(), room.height());
    viewport()->update();
}

void PictureView::scrollTo(const QRectF& box) {
    const QRect shown = toViewport(box);
    const auto reveal = [](QScrollBar& bar, int from, int to, int page) {
        bar.setValue(bar.value() + std::min(from, std::max(0, to - page)));
    };
    reveal(*horizontalScrollBar(), shown.left(), shown.right() + 1, viewport()->width());
    reveal(*verticalScrollBar(), shown.top(), shown.bottom() + 1, viewport()->height());
}

QPointF PictureView::scrollOffset() const {
    return QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

QPointF PictureView::toPicture(QPointF inViewport) const {
    return (inViewport + scrollOffset()) / zoom_;
}

QRect PictureView::toViewport(const QRectF& box) const {
    return QRectF(box.topLeft() * zoom_ - scrollOffset(), box.size() * zoom_).toAlignedRect();
}

void PictureView::announceFocusedPart() {
    if (!QAccessible::isActive() || !hasFocus() || focusedPart() < 0)
        return;
    QAccessibleEvent event(this, QAccessible::Focus);
    event.setChild(focusedPart());
    QAccessible::updateAccessibility(&event);
}

bool PictureView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        pointerMoved(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(toPicture(help->pos())), viewport(),
                       QRect(help->pos() - QPoint(12, 12), QSize(24, 24)));
    return true;
}

void PictureView::paintEvent(QPaintEvent* event) {
    if (layoutOwed_)
        rearrange();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), currentTheme().card);
    if (!picture_)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-scrollOffset());
    painter.scale(zoom_, zoom_);
    picture_->paint(painter, currentTheme(),
                    QRectF(toPicture(event->rect().topLeft()), QSizeF(event->rect().size()) / zoom_));
}

void PictureView::resizeEvent(QResizeEvent* /*event*/) {
    rearrange();
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        pressedAt_ = toPicture(event->position());
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = toPicture(event->position());
    if (!(event->buttons() & Qt::LeftButton))
        pressedAt_.reset();
    if (pressedAt_ && (point - *pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        dragStarted(*std::exchange(pressedAt_, std::nullopt));
    else
        pointerMoved(point);
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && pressedAt_)
        clicked(*std::exchange(pressedAt_, std::nullopt));
}

} // namespace numascape::ui
