#pragma once

#include <QScrollArea>

namespace numascape::ui {

/// Scrolls a form, and keeps the field that is being edited in sight when something else grows.
class FormScroller final : public QScrollArea {
public:
    explicit FormScroller(QWidget* page);

protected:
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void revealFocus();
};

} // namespace numascape::ui
