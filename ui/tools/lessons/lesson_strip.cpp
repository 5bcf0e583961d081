#include "ui/tools/lessons/lesson_strip.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/wrapping_row.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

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

} // namespace

LessonStrip::LessonStrip(LessonPlayer& player)
    : player_(player), title_(plainLabel({}, "strong")), count_(plainLabel({}, "muted")), words_(paragraphLabel({})),
      status_(plainLabel({})), replies_(new QWidget) {
    setObjectName(QStringLiteral("banner"));
    setAccessibleName(text::say(phrase("lessons", "Lesson")));
    words_->setObjectName(QStringLiteral("lessonWords"));
    status_->setObjectName(QStringLiteral("lessonStatus"));
    makeActions();
    layOut();
    connect(&player_, &LessonPlayer::staged, this, &LessonStrip::stage);
    connect(&player_, &LessonPlayer::progressed, this, &LessonStrip::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &LessonStrip::followZoom);
    followZoom();
    stage();
}

void LessonStrip::makeActions() {
    nextStep = makeAction(*this, "lessonNext", phrase("lessons", "&Next step"), Qt::CTRL | Qt::Key_PageDown,
                          [this] { goOn(); });
    previousStep = makeAction(*this, "lessonBack", phrase("lessons", "&Previous step"), Qt::CTRL | Qt::Key_PageUp,
                              [this] { player_.goTo(player_.position() - 1); });
    takeFocus = makeAction(*this, "focusLesson", phrase("lessons", "&Go to the lesson"), Qt::Key_F9,
                           [this] { next_->setFocus(); });
    closeLesson =
        makeAction(*this, "closeLesson", phrase("lessons", "&Close the lesson"), {}, [this] { player_.stop(); });
}

QPushButton* LessonStrip::addButton(const QString& text, const char* name, const std::function<void()>& press) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(QLatin1String(name));
    connect(button, &QPushButton::clicked, this, press);
    return button;
}

void LessonStrip::layOut() {
    auto* replies = new WrappingRow(6, replies_);
    for (int index = 0; index < static_cast<int>(mostOptions); ++index) {
        options_.push_back(addButton({}, "lessonOption", [this, index] { player_.reveal(index); }));
        replies->addWidget(options_.back());
    }
    hint_ = addButton(text::say(phrase("lessons", "Hint")), "lessonHint", [this] {
        hinting_ = true;
        refresh();
    });
    solution_ = addButton(text::say(phrase("lessons", "Show a solution")), "lessonSolution",
                          [this] { player_.showSolution(); });
    restart_ = addButton(text::say(phrase("lessons", "Start this step again")), "lessonRestart",
                         [this] { player_.restartStep(); });
    setRole(*restart_, "link");
    for (QWidget* widget : std::initializer_list<QWidget*>{hint_, solution_, status_, restart_})
        replies->addWidget(widget);

    back_ = addButton(text::say(phrase("lessons", "Back")), "lessonBack", [this] { previousStep->trigger(); });
    next_ = addButton({}, "lessonNext", [this] { goOn(); });
    QPushButton* leave =
        addButton(text::say(phrase("lessons", "Close the lesson")), "lessonClose", [this] { player_.stop(); });
    setRole(*next_, "primary");
    setRole(*leave, "link");
    back_->setToolTip(previousStep->shortcut().toString(QKeySequence::NativeText));
    next_->setToolTip(nextStep->shortcut().toString(QKeySequence::NativeText));

    title_->setWordWrap(true);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(title_);
    heading->addWidget(count_);
    heading->addStretch();
    words_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    auto* middle = new QVBoxLayout;
    middle->setSpacing(4);
    middle->addWidget(words_, 1);
    middle->addWidget(replies_);
    auto* ways = new QGridLayout;
    ways->setSpacing(6);
    ways->addWidget(back_, 0, 0);
    ways->addWidget(next_, 0, 1);
    ways->addWidget(leave, 1, 0, 1, 2, Qt::AlignRight | Qt::AlignBottom);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 7, 10, 7);
    row->setSpacing(14);
    row->addLayout(heading);
    row->addLayout(middle, 1);
    row->addLayout(ways);
}

void LessonStrip::followZoom() {
    const Appearance& look = Appearance::instance();
    title_->setFixedWidth(look.scaled(150));
    next_->setMinimumWidth(look.scaled(96));
    // As tall as most steps need, so that the panels stay still from one to the next.
    setMinimumHeight(look.scaled(84));
    refresh();
}

void LessonStrip::goOn() {
    if (player_.predicting())
        player_.reveal(std::nullopt);
    else if (player_.atEnd())
        Q_EMIT finished();
    else
        player_.goTo(player_.position() + 1);
}

void LessonStrip::stage() {
    const bool running = player_.lesson() != nullptr;
    const bool takesFocus = isHidden() || isAncestorOf(window()->focusWidget());
    // A strip that has no parent yet would open as a window. It is shown with the parent that it gets.
    if (parentWidget() || !running)
        setVisible(running);
    for (QAction* action : {nextStep, previousStep, takeFocus, closeLesson})
        action->setEnabled(running);
    if (!running)
        return;
    if (takesFocus)
        next_->setFocus();
    hinting_ = false;
    refresh();
    QAccessibleEvent alert(words_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void LessonStrip::refresh() {
    const Lesson* lesson = player_.lesson();
    if (!lesson)
        return;
    const LessonStep& step = player_.step();
    const bool revealed = step.kind == LessonStep::Kind::Ask && !player_.predicting();
    const bool unsolved = step.kind == LessonStep::Kind::Task && !player_.standing().solved;
    title_->setText(spoken(lesson->title));
    count_->setText(text::say(phrase("lessons", "Step %1 of %2").with(player_.position() + 1, lesson->steps.size())));
    words_->setText(revealed   ? spoken(step.followUp)
                    : hinting_ ? spoken(step.text) + u'\n' + spoken(step.followUp)
                               : spoken(step.text));
    showOptions();
    showStatus();
    if (hint_->hasFocus() || solution_->hasFocus())
        next_->setFocus();
    hint_->setVisible(unsolved && !hinting_ && !step.followUp.empty());
    solution_->setVisible(unsolved);
    restart_->setVisible(player_.touched());
    replies_->setVisible(step.kind != LessonStep::Kind::Say || player_.touched());
    back_->setEnabled(player_.position() > 0);
    previousStep->setEnabled(player_.position() > 0);
    const bool courseGoesOn = builtInLessons().mid(0, builtInLessons().size() - 1).contains(lesson->path);
    next_->setText(player_.predicting() ? text::say(phrase("lessons", "Reveal"))
                   : !player_.atEnd()   ? text::say(phrase("lessons", "Next"))
                   : courseGoesOn       ? text::say(phrase("lessons", "Next lesson"))
                                        : text::say(phrase("lessons", "Finish")));
}

void LessonStrip::showOptions() {
    const LessonStep& step = player_.step();
    const bool open = player_.predicting();
    // Among numbers, the key 1 must not choose the answer "0".
    const bool numbers = std::ranges::all_of(step.options, [](const std::string& option) {
        return option.find_first_not_of("0123456789") == std::string::npos;
    });
    for (int index = 0; index < std::ssize(options_); ++index) {
        QPushButton& button = *options_[index];
        const bool right = index == step.answer;
        button.setVisible(index < std::ssize(step.options) && (open || right || player_.choice() == index));
        if (button.isHidden())
            continue;
        const QString option = spoken(step.options[index]);
        const QString typed = numbers ? option : QString::number(index + 1);
        const QKeySequence keys(typed.split(QString(), Qt::SkipEmptyParts).join(QLatin1String(", ")));
        button.setText(literalCaption(option));
        button.setShortcut(open ? keys : QKeySequence());
        button.setToolTip(plainTip(option, open ? text::say(phrase("lessons", "Press %1").with(typed.toStdString()))
                                                : spoken(step.text)));
        button.setMinimumWidth(option.size() < 4 ? Appearance::instance().scaled(56) : 0);
        button.setIcon(open ? QIcon() : right ? markIcon(Mark::Tick, Tone::Good) : markIcon(Mark::Cross, Tone::Bad));
        button.setAccessibleDescription(open    ? QString()
                                        : right ? text::say(phrase("lessons", "The right answer"))
                                                : text::say(phrase("lessons", "Your answer")));
        button.setFocusPolicy(open ? Qt::StrongFocus : Qt::NoFocus);
        button.blockSignals(!open);
    }
}

void LessonStrip::showStatus() {
    const auto tell = [this](const QString& text, const char* role) {
        status_->setText(text);
        setRole(*status_, role);
    };
    const Standing& standing = player_.standing();
    if (player_.choice() == player_.step().answer)
        tell(text::say(phrase("lessons", "That is right.")), "good");
    else if (player_.choice())
        tell(text::say(phrase("lessons", "Not quite.")), "bad");
    else if (standing.solved)
        tell(text::say(phrase("lessons", "Solved. Well done.")), "good");
    else if (!standing.objection.empty())
        tell(text::say(standing.objection), "warning");
    else
        tell(player_.step().kind == LessonStep::Kind::Task ? text::say(phrase("lessons", "Your turn: not solved yet."))
                                                           : QString(),
             "muted");
}

} // namespace numascape::ui
