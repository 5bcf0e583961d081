#include "ui/base/widgets/animation.h"

#include "core/text/words.h"
#include "ui/base/widgets/actions.h"
#include "ui/base/widgets/labels.h"

#include <QEvent>
#include <QToolButton>

#include <algorithm>

namespace numascape::ui {

Animation::Animation(QWidget& widget, const QAction& pause)
    : QObject(&widget), pause_(pause), shown_(widget.isVisible()) {
    constexpr int frameMilliseconds = 20;
    timer_.setInterval(frameMilliseconds);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        // After a stall it goes on from where it was, instead of jumping.
        constexpr double longestStep = 0.1;
        Q_EMIT advanced(std::min(static_cast<double>(sinceFrame_.restart()) / 1000, longestStep));
    });
    connect(&pause, &QAction::toggled, this, &Animation::startOrStop);
    widget.installEventFilter(this);
    startOrStop();
}

void Animation::setWanted(bool wanted) {
    wanted_ = wanted;
    startOrStop();
}

bool Animation::eventFilter(QObject* /*widget*/, QEvent* event) {
    const QEvent::Type type = event->type();
    // A minimised window's widgets still count as visible, but they do get these events.
    if (type == QEvent::Show || type == QEvent::Hide)
        shown_ = type == QEvent::Show;
    else if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked)
        blocked_ = type == QEvent::WindowBlocked;
    else
        return false;
    startOrStop();
    return false;
}

void Animation::startOrStop() {
    if (!shown_ || blocked_ || !wanted_ || pause_.isChecked()) {
        timer_.stop();
    } else if (!running()) {
        sinceFrame_.start();
        timer_.start();
    }
}

QAction* makePauseAction(QWidget& window) {
    QAction* pause = makeAction(window, QStringLiteral("pauseAnimation"), phrase("window", "Pause animations"));
    pause->setCheckable(true);
    return pause;
}

QToolButton* pauseButton(QAction& pause) {
    const auto caption = [](bool paused) {
        return text::say(paused ? phrase("animation", "Play") : phrase("animation", "Pause"));
    };
    QToolButton* button = linkButton(caption(pause.isChecked()));
    button->setObjectName(QStringLiteral("pause"));
    QObject::connect(button, &QToolButton::clicked, &pause, &QAction::toggle);
    QObject::connect(&pause, &QAction::toggled, button,
                     [button, caption](bool paused) { button->setText(caption(paused)); });
    return button;
}

} // namespace numascape::ui
