#pragma once

#include <QWidget>

#include <functional>

namespace numascape::ui {

/// Brings a widget up to date at once while it is visible, and otherwise when it next appears.
class WhenShown : public QObject {
    Q_OBJECT
public:
    /// The widget owns it, and starts out of date.
    WhenShown(QWidget& widget, std::function<void()> refresh);
    void request();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QWidget& widget_;
    std::function<void()> refresh_;
    bool stale_ = true;
};

} // namespace numascape::ui
