#include "ui/tools/lessons/lesson_actions.h"

#include "core/io/save.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/files/saver.h"
#include "ui/commands/help/spoken.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/fitting_lesson.h"
#include "ui/tools/lessons/hand_in.h"
#include "ui/tools/lessons/lesson_file.h"

#include <QToolButton>

#include <algorithm>

namespace numascape::ui {
namespace {

void tellUnplayable(QWidget& window, const InputError& error) {
    openMessage(window, text::say(phrase("lessons", "This lesson cannot be played.")), text::say(error));
}

} // namespace

LessonActions::LessonActions(Document& document, QWidget& window, LessonPlayer& player, const Importer& importer,
                             Saver& saver)
    : QObject(&window), document_(document), window_(window), player_(player), saver_(saver) {
    for (const CourseLesson& lesson : course())
        lessons << makeAction(*this, "lesson:" + lesson.id, literalCaption(lesson.caption()).toStdString(), {},
                              [this, &lesson] { start(lesson.path); });
    makeStepActions();
    makeFileActions();
    connect(&player, &LessonPlayer::staged, this, &LessonActions::follow);
    follow();

    connect(&saver, &Saver::saved, this, [this](const QString& path) {
        if (player_.lesson())
            player_.markSaved(path);
    });
    connect(&importer, &Importer::recovered, this, &LessonActions::recover);
    // A lesson's file that was opened like any other, rather than added to a scenario, starts its lesson.
    connect(&importer, &Importer::filesRead, this, [this](const QStringList& paths) {
        if (paths.size() == 1 && document_.undoStack().count() == 0 && isLessonFile(paths.front()))
            start(paths.front());
    });
}

void LessonActions::makeStepActions() {
    showCourse = makeAction(*this, "showCourse", phrase("lessons", "&All lessons"), {}, [this] {
        if (!player_.lesson())
            return player_.setShown(true);
        saver_.whenSafe([this] {
            player_.stop();
            document_.undoStack().setClean();
            player_.setShown(true);
        });
    });
    // The plain keys are those that a presenter's remote control sends.
    nextStep = makeAction(*this, "lessonNext", phrase("lessons", "&Next step"), {}, [this] { goOn(); });
    nextStep->setShortcuts({QKeySequence(Qt::Key_PageDown), QKeySequence(Qt::CTRL | Qt::Key_PageDown)});
    previousStep = makeAction(*this, "lessonBack", phrase("lessons", "&Previous step"), {},
                              [this] { player_.goTo(player_.position() - (player_.concluded() ? 0 : 1)); });
    previousStep->setShortcuts({QKeySequence(Qt::Key_PageUp), QKeySequence(Qt::CTRL | Qt::Key_PageUp)});
    takeFocus = makeAction(*this, "focusLesson", phrase("lessons", "&Go to the lesson"), Qt::Key_F9);
    closeLesson = makeAction(*this, "closeLesson", phrase("lessons", "&Close the lesson"), {},
                             [this] { saver_.whenSafe([this] { player_.stop(); }); });
}

void LessonActions::makeFileActions() {
    const QString filter = QStringLiteral("YAML (*.yaml *.yml)");
    openFile = makeAction(*this, "openLesson", phrase("lessons", "&Open a lesson file…"), {}, [this, filter] {
        chooseFileToOpen(window_, phrase("lessons", "Lesson"), filter, [this](const QString& path) { start(path); });
    });
    saveCopy = makeAction(*this, "copyLesson", phrase("lessons", "&Save a copy of this lesson…"), {}, [this, filter] {
        const Lesson& lesson = *player_.lesson();
        chooseFileToSave(window_, phrase("lessons", "Lesson"), filter, QFileInfo(lesson.path).fileName(),
                         [this, source = lesson.source](const QString& path) { writeCopy(source, path); });
    });
}

void LessonActions::follow() {
    const Lesson* lesson = player_.lesson();
    for (QAction* action : {nextStep, previousStep, takeFocus, closeLesson, saveCopy})
        action->setEnabled(lesson != nullptr);
    if (!lesson)
        return saver_.setSubstitute({});
    previousStep->setEnabled(player_.position() > 0 || player_.concluded());
    saver_.setSubstitute(Saver::Substitute{
        .title = phrase("lessons", "Save your answers"),
        .question = phrase("lessons", "Save your answers to “%1”?").with(spoken(lesson->title).toStdString()),
        .suggestedName = QFileInfo(lesson->path).completeBaseName() + QStringLiteral("-answers.yaml"),
        .bytes = [this] { return handInText(*player_.lesson(), player_.answers()); }});
    if (const CourseLesson* own = inCourse(*lesson))
        LessonProgress{player_.concluded() ? 0 : player_.position(),
                       player_.concluded() || LessonProgress::of(*own).finished}
            .store(*own);
}

void LessonActions::goOn() {
    const Lesson& lesson = *player_.lesson();
    if (!player_.concluded())
        return player_.predicting() && !lesson.homework ? player_.choose(std::nullopt)
                                                        : player_.goTo(player_.position() + 1);
    if (const CourseLesson* next = lessonAfter(lesson))
        start(next->path);
}

/// Reads the file before asking about unsaved work, so that a file with a mistake costs nothing.
void LessonActions::start(const QString& path, int step) {
    try {
        const io::FileStamp stamp = io::stampOf(path);
        const Lesson lesson = readLesson(path);
        saver_.whenSafe([this, lesson, answers = answersSavedWith(lesson), stamp, step] {
            if (answers)
                saver_.setStamp(stamp);
            else
                saver_.protect(lesson.path);
            player_.start(lesson, answers, answers ? lesson.path : QString());
            if (step > 0 && step < std::ssize(lesson.steps))
                player_.goTo(step);
        });
    } catch (const InputError& error) {
        tellUnplayable(window_, error);
    }
}

void LessonActions::recover(const QString& path) {
    if (!isLessonFile(path))
        return;
    try {
        Lesson lesson = readLesson(path);
        std::optional<StudentAnswers> answers = answersSavedWith(lesson);
        lesson.path = QStringLiteral("recovered.yaml"); // only to suggest a name for saving
        player_.start(std::move(lesson), std::move(answers));
    } catch (const InputError& error) {
        tellUnplayable(window_, error);
    }
}

void LessonActions::writeCopy(const QByteArray& source, const QString& path) {
    try {
        io::writeFile(path, source);
        document_.announce(text::say(phrase("lessons", "Saved. Edit the copy in a text editor, then open it.")));
    } catch (const InputError& error) {
        openMessage(window_, text::say(phrase("lessons", "The copy was not saved.")), text::say(error));
    }
}

QWidget* LessonActions::makeLinkToFittingLesson() {
    QToolButton* link = linkButton({});
    link->setObjectName(QStringLiteral("lessonLink"));
    link->setMinimumWidth(1); // a long title must not widen the panel
    link->hide();
    const auto fitting = [this]() -> const CourseLesson* {
        // During a lesson, the link would only lead away from it.
        const char* id = document_.preview() && !player_.lesson() ? fittingLesson(*document_.preview()) : nullptr;
        return id ? &*std::ranges::find(course(), QLatin1String(id), &CourseLesson::id) : nullptr;
    };
    const auto refresh = [link, fitting] {
        const CourseLesson* lesson = fitting();
        if (lesson)
            link->setText(
                text::say(phrase("why", "Lesson: %1").with(literalCaption(spoken(lesson->title)).toStdString())));
        link->setVisible(lesson != nullptr);
    };
    connect(link, &QToolButton::clicked, this, [this, fitting] { start(fitting()->path); });
    connect(&document_, &Document::selectionChanged, link, refresh);
    connect(&player_, &LessonPlayer::staged, link, refresh);
    // Queued, since showing the link before it has a parent would open it as a window.
    QMetaObject::invokeMethod(link, refresh, Qt::QueuedConnection);
    return link;
}

} // namespace numascape::ui
