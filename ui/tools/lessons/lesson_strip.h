#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/tools/lessons/lesson_player.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace numascape::ui {

/// The running lesson's step: its words, its answers or its task, and Back and Next. It is hidden while none runs.
class LessonStrip : public QFrame {
    Q_OBJECT
public:
    explicit LessonStrip(LessonPlayer& player);

    QAction* nextStep = nullptr;
    QAction* previousStep = nullptr;
    QAction* takeFocus = nullptr;
    QAction* closeLesson = nullptr;

Q_SIGNALS:
    /// Next was pressed on the last step.
    void finished();

private:
    void makeActions();
    void layOut();
    QPushButton* addButton(const QString& text, const char* name, const std::function<void()>& press);
    void goOn();
    void stage();
    void refresh();
    void showOptions();
    void showStatus();
    void followZoom();

    LessonPlayer& player_;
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
