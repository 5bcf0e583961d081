#include "ui/window/shell.h"

#include "ui/base/theme/appearance.h"
#include "ui/tools/lessons/hand_in.h"
#include "ui/window/preferences.h"

#include <QApplication>

namespace numascape::ui {

Shell::Shell() {
    recovery_.setSubstitute([this] {
        const Lesson* lesson = lessonPlayer_.lesson();
        return lesson ? std::optional(handInText(*lesson, lessonPlayer_.answers())) : std::nullopt;
    });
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
    Appearance::instance();
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    window_ = std::make_unique<MainWindow>(document_, recovery_, lessonPlayer_, styleSheet);
    window_->installEventFilter(this);
}

bool Shell::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        rebuild_.start();
    return false;
}

} // namespace numascape::ui
