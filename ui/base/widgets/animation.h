#pragma once

#include <QElapsedTimer>
#include <QTimer>

class QAction;
class QToolButton;
class QWidget;

namespace numascape::ui {

/// The clock of something that moves. Its timer runs only while the widget can be seen, no dialog blocks it, it is
/// wanted, and `pause` is not checked.
class Animation : public QObject {
    Q_OBJECT
public:
    /// The widget owns it.
    Animation(QWidget& widget, const QAction& pause);

    /// For a widget that has nothing to move at times.
    void setWanted(bool wanted);
    bool running() const { return timer_.isActive(); }

Q_SIGNALS:
    void advanced(double seconds);

protected:
    bool eventFilter(QObject* widget, QEvent* event) override;

private:
    void startOrStop();

    const QAction& pause_;
    QTimer timer_;
    QElapsedTimer sinceFrame_;
    bool wanted_ = true;
    bool shown_;
    bool blocked_ = false;
};

/// The one switch that stops every animation of a window.
QAction* makePauseAction(QWidget& window);
/// A link that says "Pause" or "Play".
QToolButton* pauseButton(QAction& pause);

} // namespace numascape::ui
