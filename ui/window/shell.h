#pragma once

#include "ui/commands/files/recovery.h"
#include "ui/tools/lessons/lesson_player.h"
#include "ui/window/main_window.h"

#include <QTimer>

namespace numascape::ui {

/// Owns the window, and what must outlast it: the document, its recovery copy and the running lesson. A change of
/// language builds the window anew around them, so no panel needs code to translate itself again.
class Shell : public QObject {
    Q_OBJECT
public:
    Shell();
    MainWindow& window() { return *window_; }
    const Recovery& recovery() const { return recovery_; }
    LessonPlayer& lessonPlayer() { return lessonPlayer_; }

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void build();

    Document document_;
    Recovery recovery_{document_};
    LessonPlayer lessonPlayer_{document_};
    std::unique_ptr<MainWindow> window_;
    QTimer rebuild_;
};

} // namespace numascape::ui
