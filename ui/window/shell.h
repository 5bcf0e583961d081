#pragma once

#include "ui/window/main_window.h"

#include <QTimer>

namespace numascape::ui {

/// Owns the document and its window. A change of language builds the window anew around the same document, so no
/// panel needs code to translate itself again.
class Shell : public QObject {
    Q_OBJECT
public:
    Shell();
    MainWindow& window() { return *window_; }

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void build();

    Document document_;
    std::unique_ptr<MainWindow> window_;
    QTimer rebuild_;
};

} // namespace numascape::ui
