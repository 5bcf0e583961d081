#pragma once

#include <QScrollArea>

namespace numascape::ui {

/// Scrolls a form, and keeps the field that is being edited in sight when something else grows.
class FormScroller final : public QScrollArea {
public:
    explicit FormScroller(QWidget* page);

    /// As high as the form is at the present width.
    QSize sizeHint() const override;
    /// Wide enough for the form, since it scrolls only up and down.
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void revealFocus();
};

} // namespace numascape::ui
