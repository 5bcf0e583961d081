#include "ui/window/shell.h"

#include "ui/window/preferences.h"

#include <QCoreApplication>

namespace numascape::ui {

Shell::Shell() {
    applyPreferences();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);
    rebuild_.setSingleShot(true);
    connect(&rebuild_, &QTimer::timeout, this, [this] {
        window_->saveLayout();
        build();
        window_->show();
    });
    build();
}

void Shell::build() {
    window_.reset();
    window_ = std::make_unique<MainWindow>(document_, recovery_, lessonPlayer_);
    window_->installEventFilter(this);
}

bool Shell::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        rebuild_.start();
    return false;
}

} // namespace numascape::ui
