#include "ui/base/widgets/pod_drag.h"

#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/placing.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/widgets/zoomed.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace numascape::ui {

/// The pod beside the pointer, with what letting go would do.
class PodDrag::Chip final : public QWidget {
public:
    Chip(const Pod& pod, QWidget& window)
        : QWidget(&window), name_(QString::fromStdString(text::shortPodName(pod))), podClass_(pod.spec->podClass) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void follow(QPoint pointer, const QString& hint) {
        hint_ = hint;
        const double textWidth =
            std::max(std::min(widthOf(name_, TextRole::Strong), 220.0), widthOf(hint, TextRole::Small));
        size_ = QSizeF(std::ceil(textWidth) + 46, hint.isEmpty() ? 32 : 44);
        resize((size_ * Appearance::instance().zoom()).toSize());
        move(std::min(pointer.x() + 14, parentWidget()->width() - width()),
             std::min(pointer.y() - height() / 2, parentWidget()->height() - height()));
        show();
        raise();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        ZoomedPainter painter(*this);
        drawBox(painter, QRectF({}, size_), 7, theme.card, theme.accent, 2);
        drawBadge(painter, QRectF(7, size_.height() / 2 - 10, 20, 20), podClass_, theme);
        drawName(painter, QRectF(34, 6, size_.width() - 44, 19), name_, TextRole::Strong, theme.text);
        drawLabel(painter, QRectF(34, 23, size_.width() - 44, 16), hint_, TextRole::Small, theme.muted);
    }

private:
    QString name_;
    PodClass podClass_;
    QString hint_;
    QSizeF size_;
};

PodDrag::PodDrag(Document& document, QWidget& window) : QObject(&window), document_(document), window_(window) {
    connect(&document, &Document::opened, this, [this] {
        if (active())
            finish({});
    });
}

void PodDrag::addTarget(QWidget& widget, std::function<Drop(QPoint)> dropAt) {
    targets_.emplace_back(&widget, std::move(dropAt));
}

void PodDrag::start(const Pod& pod) {
    if (active())
        return;
    held_ = pod;
    if (document_.pod() != held_)
        document_.selectPod(held_);
    chip_ = new Chip(held_, window_);
    QToolTip::hideText();
    QApplication::setOverrideCursor(Qt::ClosedHandCursor);
    qApp->installEventFilter(this);
    moveTo(QCursor::pos());
}

void PodDrag::refresh() {
    if (active())
        moveTo(pointer_);
}

Drop PodDrag::moveTo(QPoint global) {
    pointer_ = global;
    if (!document_.pod() || document_.pod()->key != held_.key)
        document_.selectPod(held_);
    Drop drop;
    for (const auto& [widget, dropAt] : targets_)
        if (widget && widget->isVisible() && widget->rect().contains(widget->mapFromGlobal(global)))
            drop = dropAt(widget->mapFromGlobal(global));
    if (drop.kind == Drop::Kind::Pending && !document_.nodeOfPod())
        drop = {};
    if (drop.kind == Drop::Kind::Node)
        document_.selectNode(drop.node);
    document_.pointAtNode(drop.node);

    const QString hint = drop.kind == Drop::Kind::Scheduler ? text::say(phrase("placing", "let the scheduler choose"))
                         : drop.kind == Drop::Kind::Pending ? text::say(phrase("placing", "take it off its node"))
                                                            : drop.hint;
    static_cast<Chip*>(chip_.data())->follow(window_.mapFromGlobal(global), hint);
    Q_EMIT moved(drop);
    return drop;
}

void PodDrag::finish(const Drop& drop) {
    qApp->removeEventFilter(this);
    QApplication::restoreOverrideCursor();
    delete chip_;
    if (drop.kind == Drop::Kind::Node)
        placeOn(document_, drop.node);
    else if (drop.kind == Drop::Kind::Scheduler)
        placeBySchedule(document_);
    else if (drop.kind == Drop::Kind::Pending)
        takeOff(document_);
    else if (drop.kind == Drop::Kind::Other)
        drop.action();
    Q_EMIT finished();
}

bool PodDrag::eventFilter(QObject* target, QEvent* event) {
    // Each event reaches the QWindow before the widget. It must pass there, or Qt loses track of buttons and grabs.
    if (!target->isWidgetType())
        return false;
    switch (event->type()) {
    case QEvent::MouseMove:
        moveTo(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
        return true;
    case QEvent::MouseButtonRelease: {
        const auto* release = static_cast<QMouseEvent*>(event);
        finish(release->button() == Qt::LeftButton ? moveTo(release->globalPosition().toPoint()) : Drop());
        return true;
    }
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            finish({});
        return true;
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::WindowDeactivate:
        finish({});
        return false;
    default:
        return event->type() == QEvent::ToolTip || event->type() == QEvent::ContextMenu;
    }
}

} // namespace numascape::ui
