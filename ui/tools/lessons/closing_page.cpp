#include "ui/tools/lessons/closing_page.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/wrapping_row.h"
#include "ui/commands/help/spoken.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson_actions.h"
#include "ui/tools/lessons/lesson_label.h"
#include "ui/tools/lessons/marking.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace numascape::ui {
namespace {

class ClosingPage final : public QFrame {
public:
    ClosingPage(LessonPlayer& player, const LessonActions& actions, QAction& save, Glossary& glossary)
        : player_(player), heading_(plainLabel({}, "aside")), words_(new LessonLabel(glossary, "takeaway", "takeaway")),
          tally_(paragraphLabel({}, "aside")), name_(new QLineEdit) {
        setProperty("role", "card");
        tally_->setObjectName(QStringLiteral("lessonTally"));
        name_->setObjectName(QStringLiteral("studentName"));
        name_->setPlaceholderText(text::say(phrase("lessons", "Your name")));
        name_->setAccessibleName(name_->placeholderText());
        name_->setMaxLength(200);
        connect(name_, &QLineEdit::textEdited, this,
                [this](const QString& name) { player_.setStudent(name.trimmed().toStdString()); });
        connect(name_, &QLineEdit::returnPressed, &save, &QAction::trigger);

        auto* buttons = new QWidget;
        auto* row = new WrappingRow(8, buttons);
        const auto add = [row](const Phrase& label, const char* name, QAction* action, const char* role) {
            auto* button = new QPushButton(text::say(label));
            button->setObjectName(QLatin1String(name));
            setRole(*button, role);
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            row->addWidget(button);
            return button;
        };
        next_ = add({}, "nextLesson", actions.nextStep, "primary");
        save_ = add(phrase("lessons", "Save your answers"), "saveAnswers", &save, "primary");
        back_ = add(phrase("lessons", "Back"), "backToLesson", actions.previousStep, "");
        add(phrase("lessons", "All lessons"), "allLessons", actions.showCourse, "");

        auto* column = new QVBoxLayout;
        column->setSpacing(16);
        column->addStretch(2);
        for (QWidget* part : std::initializer_list<QWidget*>{heading_, words_, tally_, name_, buttons})
            column->addWidget(part);
        column->addStretch(3);
        auto* sheet = new QWidget;
        auto* centred = new QHBoxLayout(sheet);
        centred->addStretch(1);
        centred->addLayout(column, 5);
        centred->addStretch(1);
        (new QVBoxLayout(this))->addWidget(new FormScroller(sheet));
        connect(&player, &LessonPlayer::staged, this, &ClosingPage::refresh);
        refresh();
    }

private:
    void refresh() {
        const Lesson* lesson = player_.lesson();
        if (!lesson || !player_.concluded())
            return;
        const StudentAnswers answers = player_.answers();
        const Tally tally = tallyOf(*lesson, answers);
        const bool takeaway = !lesson->homework && !lesson->takeaway.empty();
        heading_->setText(text::say(lesson->homework ? phrase("lessons", "Hand in your homework")
                                    : takeaway       ? phrase("lessons", "What to take away")
                                                     : Phrase()));
        words_->say(takeaway ? spoken(lesson->takeaway)
                    : lesson->homework
                        ? text::say(phrase("lessons", "Save your answers, and give the file to your teacher."))
                        : text::say(phrase("lessons", "That was the last step.")));
        tally_->setText(text::say(
            lesson->homework
                ? phrase("lessons", "Questions and tasks answered: %1 of %2").with(tally.answered, tally.asked)
                : phrase("lessons", "Questions and tasks that you got right: %1 of %2")
                      .with(tally.right, tally.asked)));
        // A teacher who only revealed the answers gets no mark.
        tally_->setVisible(lesson->homework ? tally.asked > 0 : tally.right > 0);
        name_->setText(QString::fromStdString(answers.student));
        name_->setMaximumWidth(Appearance::instance().scaled(360));
        name_->setVisible(lesson->homework);
        save_->setVisible(lesson->homework);
        const CourseLesson* after = lessonAfter(*lesson);
        next_->setVisible(after != nullptr);
        if (after)
            next_->setText(
                literalCaption(text::say(phrase("lessons", "Next: %1").with(spoken(after->title).toStdString()))));
        setFocusProxy(lesson->homework ? static_cast<QWidget*>(name_) : after ? next_ : back_);
    }

    LessonPlayer& player_;
    QLabel* heading_;
    LessonLabel* words_;
    QLabel* tally_;
    QLineEdit* name_;
    QPushButton* next_ = nullptr;
    QPushButton* save_ = nullptr;
    QPushButton* back_ = nullptr;
};

} // namespace

QWidget* makeClosingPage(LessonPlayer& player, const LessonActions& actions, QAction& save, Glossary& glossary) {
    return new ClosingPage(player, actions, save, glossary);
}

} // namespace numascape::ui
