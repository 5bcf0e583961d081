#pragma once

#include "ui/base/widgets/card.h"
#include "ui/tools/lessons/lesson_player.h"

#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace numascape::ui {

/// The manifest of a step's pod. What is typed takes effect after a short pause; text that cannot be used changes
/// nothing, and is told why.
class PodEditor final : public Card {
    Q_OBJECT
public:
    PodEditor(Document& document, LessonPlayer& player);

    /// Takes the keyboard, and gives true, if the lesson wants pods edited here and not in their form.
    bool standInForForm();

private:
    std::optional<Cluster::Located> located() const;
    void stage();
    void follow();
    void apply();
    void place();
    /// Tints that line of the text, unless it is 0.
    void tell(const Phrase& words, const char* role, int line = 0);

    Document& document_;
    LessonPlayer& player_;
    QPlainTextEdit* text_;
    QLabel* status_;
    QPushButton* place_;
    QTimer pause_;
    QString typed_;
    PodSpecPtr shown_; ///< What the text stands for.
    bool applying_ = false;
};

} // namespace numascape::ui
