#pragma once

#include "ui/tools/lessons/lesson_player.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace numascape::ui {

class Glossary;
class LessonActions;
class LessonLabel;
struct FormActions;

/// The running lesson's step: its words, its options or its task, and Back and Next. It is hidden while none runs.
class LessonStrip : public QFrame {
    Q_OBJECT
public:
    LessonStrip(Document& document, LessonPlayer& player, const LessonActions& actions, const FormActions& forms,
                Glossary& glossary);

private:
    void layOut();
    QPushButton* addButton(const Phrase& label, const char* name, const std::function<void()>& press);
    void stage();
    void refresh();
    void pressOption(int index);
    void showOptions();
    void showAnswerFeedback();
    void showTaskFeedback();

    Document& document_;
    LessonPlayer& player_;
    const LessonActions& actions_;
    const FormActions& forms_;
    QLabel* caption_;
    LessonLabel* headline_;
    LessonLabel* more_;
    LessonLabel* feedback_;
    LessonLabel* hintWords_;
    QWidget* replies_;
    std::vector<QWidget*> controls_;
    std::vector<QPushButton*> options_;
    QPushButton* hint_ = nullptr;
    QPushButton* solution_ = nullptr;
    QPushButton* restart_ = nullptr;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
    bool hinting_ = false;
    std::optional<int> explained_; ///< After the reveal, any option can be asked about.
};

} // namespace numascape::ui
