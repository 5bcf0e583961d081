#pragma once

#include "core/model/trace.h"

#include <QLabel>
#include <QTimer>

namespace numascape::ui {

/// Says how an action went, at the foot of the window, and goes away by itself or at a click.
class Toast : public QLabel {
    Q_OBJECT
public:
    explicit Toast(QWidget& window);
    void say(const QString& message, Tone tone);
    void setAtTop(bool wanted) { atTop_ = wanted; }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer timer_;
    bool atTop_ = false;
};

} // namespace numascape::ui
