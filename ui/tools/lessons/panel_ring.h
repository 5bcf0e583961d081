#pragma once

#include <QWidget>

namespace numascape::ui {

/// Lies over one panel of the window, and draws a ring along its edge.
class PanelRing : public QWidget {
    Q_OBJECT
public:
    explicit PanelRing(QWidget& mainWindow);
    /// Null hides the ring.
    void surround(QWidget* panel);

protected:
    bool eventFilter(QObject* panel, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace numascape::ui
