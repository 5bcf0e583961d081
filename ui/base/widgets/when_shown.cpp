#include "ui/base/widgets/when_shown.h"

#include <QEvent>

namespace numascape::ui {

WhenShown::WhenShown(QWidget& widget, std::function<void()> refresh)
    : QObject(&widget), widget_(widget), refresh_(std::move(refresh)) {
    widget.installEventFilter(this);
}

void WhenShown::request() {
    stale_ = !widget_.isVisible();
    if (!stale_)
        refresh_();
}

bool WhenShown::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() == QEvent::Show && std::exchange(stale_, false))
        refresh_();
    return false;
}

} // namespace numascape::ui
