#pragma once

#include "ui/tools/lessons/lesson_player.h"
#include "ui/window/workbench.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace numascape::ui {

class PanelRing;

/// The running lesson's step, above the panels: its words, its answers or its task, and the way on.
class LessonStrip : public QFrame {
    Q_OBJECT
public:
    explicit LessonStrip(Workbench& workbench);

Q_SIGNALS:
    /// Next was pressed on the last step.
    void finished();

private:
    void addCommands();
    void layOut();
    QPushButton* addButton(const QString& text, const char* name, const std::function<void()>& press);
    void goOn();
    void stage();
    void refresh();
    void showOptions();
    void showStatus();
    void followZoom();

    Workbench& workbench_;
    LessonPlayer& player_;
    PanelRing* ring_;
    QLabel* title_;
    QLabel* count_;
    QLabel* words_;
    QLabel* status_;
    QWidget* replies_;
    std::vector<QPushButton*> options_;
    QPushButton* hint_ = nullptr;
    QPushButton* solution_ = nullptr;
    QPushButton* restart_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    bool hinting_ = false;
};

} // namespace numascape::ui
