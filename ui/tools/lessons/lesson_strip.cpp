#include "ui/tools/lessons/lesson_strip.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/wrapping_row.h"
#include "ui/commands/help/spoken.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson_actions.h"
#include "ui/tools/lessons/lesson_label.h"
#include "ui/tools/lessons/lesson_text.h"
#include "ui/tools/lessons/step_controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace numascape::ui {
namespace {

QIcon markIcon(Mark mark, Tone tone) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    drawMark(painter, QRectF(0, 1, 10, 10), mark, currentTheme().colourOf(tone));
    painter.end();
    return pixmap;
}

/// A link that a step may come to show keeps its room, so that the panels do not move under the pointer.
void offerLink(QWidget& link, bool inThisStep, bool now) {
    QSizePolicy policy = link.sizePolicy();
    policy.setRetainSizeWhenHidden(inThisStep);
    link.setSizePolicy(policy);
    link.setVisible(inThisStep && now);
}

} // namespace

LessonStrip::LessonStrip(Document& document, LessonPlayer& player, const LessonActions& actions,
                         const FormActions& forms, Glossary& glossary)
    : document_(document), player_(player), actions_(actions), forms_(forms), caption_(new ElidedLabel("muted")),
      headline_(new LessonLabel(glossary, "lessonWords", "headline")),
      more_(new LessonLabel(glossary, "lessonMore", "aside")),
      feedback_(new LessonLabel(glossary, "lessonFeedback", "prose")),
      hintWords_(new LessonLabel(glossary, "lessonHintWords", "prose")), replies_(new QWidget) {
    setProperty("role", "card");
    setAccessibleName(text::say(phrase("lessons", "Lesson")));
    layOut();
    connect(&player_, &LessonPlayer::staged, this, &LessonStrip::stage);
    connect(&player_, &LessonPlayer::progressed, this, &LessonStrip::refresh);
    connect(&player_, &LessonPlayer::shownChanged, this, &LessonStrip::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &LessonStrip::refresh);
    connect(actions.takeFocus, &QAction::triggered, this,
            [this] { (next_->isEnabled() ? next_ : options_.front())->setFocus(); });
    stage();
}

QPushButton* LessonStrip::addButton(const Phrase& label, const char* name, const std::function<void()>& press) {
    auto* button = new QPushButton(text::say(label), this);
    button->setObjectName(QLatin1String(name));
    connect(button, &QPushButton::clicked, this, press);
    return button;
}

void LessonStrip::layOut() {
    auto* replies = new WrappingRow(8, replies_);
    for (int index = 0; index < static_cast<int>(mostOptions); ++index) {
        options_.push_back(addButton({}, "lessonOption", [this, index] { pressOption(index); }));
        options_.back()->setCheckable(true);
        replies->addWidget(options_.back());
    }
    hint_ = addButton(phrase("lesson buttons", "Hint"), "lessonHint", [this] {
        hinting_ = true;
        refresh();
    });
    solution_ = addButton(phrase("lessons", "Show a solution"), "lessonSolution", [this] { player_.showSolution(); });
    restart_ =
        addButton(phrase("lessons", "Start this step again"), "lessonRestart", [this] { player_.restartStep(); });
    back_ = addButton(phrase("lessons", "Back"), "lessonBack", [this] { actions_.previousStep->trigger(); });
    next_ = addButton({}, "lessonNext", [this] { actions_.nextStep->trigger(); });
    back_->setToolTip(actions_.previousStep->shortcut().toString(QKeySequence::NativeText));
    next_->setToolTip(actions_.nextStep->shortcut().toString(QKeySequence::NativeText));

    auto* words = new QVBoxLayout;
    words->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{caption_, headline_, more_, replies_, feedback_, hintWords_})
        words->addWidget(part);
    words->addStretch();
    auto* turning = new QHBoxLayout;
    turning->setSpacing(8);
    turning->addWidget(back_, 1);
    turning->addWidget(next_, 1);
    auto* ways = new QVBoxLayout;
    ways->setSpacing(2);
    ways->addLayout(turning);
    ways->addSpacing(4);
    for (QPushButton* link : {hint_, solution_, restart_})
        setRole(*link, "link");
    auto* help = new QHBoxLayout;
    help->addStretch();
    help->addWidget(hint_);
    help->addWidget(solution_);
    ways->addLayout(help);
    ways->addWidget(restart_, 0, Qt::AlignRight);
    ways->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(20, 12, 16, 10);
    row->setSpacing(24);
    row->addLayout(words, 1);
    row->addLayout(ways);
}

void LessonStrip::stage() {
    const bool running = player_.lesson() != nullptr;
    // A strip that has no parent yet would open as a window. It is shown with the parent that it gets.
    if (parentWidget() || !running)
        setVisible(running);
    qDeleteAll(std::exchange(controls_, {}));
    if (!running)
        return;
    controls_ = makeStepControls(document_, player_, forms_);
    for (QWidget* control : controls_) {
        replies_->layout()->addWidget(control);
        control->show();
    }
    hinting_ = false;
    explained_ = player_.answer().choice;
    refresh();
    QAccessibleEvent alert(feedback_->isHidden() ? headline_ : feedback_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void LessonStrip::refresh() {
    const Lesson* lesson = player_.lesson();
    if (!lesson)
        return;
    const LessonStep& step = player_.step();
    const bool unsolved = step.kind == LessonStep::Kind::Task && !player_.standing().solved;
    const bool reveals = player_.predicting() && !lesson->homework;
    // In the Learn layout the header says this, and the words have the room to be large.
    caption_->setText(captionOf(*lesson) + QStringLiteral(" · ") +
                      text::say(phrase("lessons", "Step %1 of %2").with(player_.position() + 1, lesson->steps.size())));
    caption_->setVisible(!player_.shown());
    constexpr qsizetype mostLargeLetters = 130;
    const StepWords words(step);
    setRole(*headline_,
            player_.shown() && plainLessonText(words.headline).size() <= mostLargeLetters ? "headline" : "title");
    headline_->say(words.headline);
    more_->say(words.more);
    hintWords_->say(hinting_ && unsolved ? spoken(step.followUp) : QString(),
                    hinting_ && unsolved ? text::say(phrase("lessons", "Hint:")) : QString());
    showOptions();
    if (step.kind == LessonStep::Kind::Task)
        showTaskFeedback();
    else
        showAnswerFeedback();
    if (hint_->hasFocus() || solution_->hasFocus())
        next_->setFocus();
    const bool task = step.kind == LessonStep::Kind::Task;
    offerLink(*hint_, task && !step.followUp.empty(), unsolved && !hinting_);
    offerLink(*solution_, task && !lesson->homework, unsolved);
    offerLink(*restart_, true, player_.touched() || (player_.answer().settled && !lesson->homework));
    replies_->setVisible(!step.options.empty() || !controls_.empty());
    back_->setEnabled(player_.position() > 0);
    next_->setEnabled(player_.mayGoTo(player_.position() + 1));
    next_->setText(text::say(reveals ? phrase("lessons", "Reveal") : phrase("lessons", "Next")));
    setRole(*next_, reveals || unsolved ? "" : "primary");
    for (QPushButton* button : {back_, next_})
        button->setMinimumWidth(std::max(button->sizeHint().width(), Appearance::instance().scaled(80)));
}

void LessonStrip::pressOption(int index) {
    if (!player_.answer().settled)
        return player_.choose(index);
    explained_ = index;
    refresh();
}

void LessonStrip::showOptions() {
    const LessonStep& step = player_.step();
    const StepAnswer& answer = player_.answer();
    const bool revealed = !player_.predicting();
    // Among numbers, the key 1 must not choose the answer "0".
    const bool numbers = std::ranges::all_of(step.options, [](const LessonStep::Option& option) {
        return option.text.find_first_not_of("0123456789") == std::string::npos;
    });
    for (int index = 0; index < std::ssize(options_); ++index) {
        QPushButton& button = *options_[index];
        button.setVisible(index < std::ssize(step.options));
        if (button.isHidden())
            continue;
        const bool right = revealed && step.answer == index;
        const bool wrong = revealed && !right && (answer.choice == index || explained_ == index);
        const QString option = spoken(step.options[index].text);
        const QString typed = numbers ? option : QString::number(index + 1);
        const QKeySequence keys(typed.split(QString(), Qt::SkipEmptyParts).join(QLatin1String(", ")));
        button.setText(literalCaption(option));
        button.setShortcut(answer.settled ? QKeySequence() : keys);
        button.setToolTip(answer.settled
                              ? QString()
                              : plainTip({}, text::say(phrase("lessons", "Press %1").with(typed.toStdString()))));
        button.setMinimumWidth(option.size() < 4 ? Appearance::instance().scaled(64) : 0);
        button.setIcon(right ? markIcon(Mark::Tick, Tone::Good) : wrong ? markIcon(Mark::Cross, Tone::Bad) : QIcon());
        setRole(button, right ? "rightOption" : wrong ? "wrongOption" : "option");
        button.setChecked(!revealed && answer.choice == index);
        button.setEnabled(revealed || !answer.settled || answer.choice == index);
        button.setAccessibleDescription(right                    ? text::say(phrase("lessons", "The right answer"))
                                        : answer.choice == index ? text::say(phrase("lessons", "Your answer"))
                                                                 : QString());
    }
}

void LessonStrip::showAnswerFeedback() {
    const LessonStep& step = player_.step();
    const StepAnswer& answer = player_.answer();
    if (step.kind != LessonStep::Kind::Ask || (player_.predicting() && !player_.lesson()->homework))
        return feedback_->say({});
    if (player_.lesson()->homework)
        return feedback_->say(text::say(answer.settled ? phrase("lessons", "You have gone on, so this answer stands.")
                                        : answer.choice
                                            ? phrase("lessons", "Noted. You can change your answer until you go on.")
                                            : phrase("lessons", "Choose an answer to go on.")));
    const QString why = explained_ ? spoken(step.options[*explained_].why) : QString();
    const QString words = why.isEmpty() ? spoken(step.followUp) : why.trimmed() + u'\n' + spoken(step.followUp);
    if (!explained_ || explained_ == step.answer) {
        const bool earned = explained_ && explained_ == answer.choice;
        return feedback_->say(words, earned ? text::say(phrase("lessons", "That is right.")) : QString(), Tone::Good);
    }
    feedback_->say(
        words,
        text::say(explained_ == answer.choice
                      ? phrase("lessons", "Not quite.")
                      : phrase("lessons", "Not “%1”.").with(spoken(step.options[*explained_].text).toStdString())),
        Tone::Bad);
}

void LessonStrip::showTaskFeedback() {
    const Standing& standing = player_.standing();
    const QString done = player_.lesson()->homework ? QString() : spoken(player_.step().done);
    if (standing.solved && player_.answer().sawSolution)
        feedback_->say(done, text::say(phrase("lessons", "This is one solution.")));
    else if (standing.solved)
        feedback_->say(done, text::say(phrase("lessons", "Solved. Well done.")), Tone::Good);
    else if (player_.touched())
        feedback_->say(text::say(standing.objection.empty() ? standing.lack : standing.objection),
                       text::say(phrase("lessons", "Not yet.")), Tone::Warning);
    else
        feedback_->say({}, text::say(phrase("lessons", "Your turn.")), Tone::Muted);
}

} // namespace numascape::ui
