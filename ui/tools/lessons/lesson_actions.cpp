#include "ui/tools/lessons/lesson_actions.h"

#include "core/io/save.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/files/saver.h"
#include "ui/tools/lessons/fitting_lesson.h"

#include <QToolButton>

namespace numascape::ui {

LessonActions::LessonActions(Document& document, QWidget& window, LessonPlayer& player, const Importer& importer,
                             Saver& saver)
    : QObject(&window), document_(document), window_(window), player_(player), saver_(saver) {
    for (const QString& path : builtInLessons()) {
        const QString id = QFileInfo(path).baseName().section(u'-', 1);
        const QString title = literalCaption(spoken(lessonTitleIn(path).value_or("")));
        course << makeAction(*this, "lesson:" + id, title.toStdString(), {}, [this, path] { start(path); });
        courseById_[id] = course.back();
    }

    const QString filter = QStringLiteral("YAML (*.yaml *.yml)");
    openFile = makeAction(*this, "openLesson", phrase("lessons", "&Open a lesson file…"), {}, [this, filter] {
        chooseFileToOpen(window_, phrase("lessons", "Lesson"), filter, [this](const QString& path) { start(path); });
    });
    saveCopy = makeAction(*this, "copyLesson", phrase("lessons", "&Save a copy of this lesson…"), {}, [this, filter] {
        const Lesson& lesson = *player_.lesson();
        chooseFileToSave(window_, phrase("lessons", "Lesson"), filter, QFileInfo(lesson.path).fileName(),
                         [this, source = lesson.source](const QString& path) { writeCopy(source, path); });
    });
    const auto enableCopy = [this] { saveCopy->setEnabled(player_.lesson() != nullptr); };
    connect(&player, &LessonPlayer::staged, this, enableCopy);
    enableCopy();

    // A lesson's file that was opened like any other, rather than added to a scenario, starts its lesson.
    connect(&importer, &Importer::filesRead, this, [this](const QStringList& paths) {
        if (paths.size() == 1 && document_.undoStack().count() == 0 && lessonTitleIn(paths.front()))
            start(paths.front());
    });
}

/// Reads the file before asking about unsaved work, so that a file with a mistake costs nothing.
void LessonActions::start(const QString& path) {
    try {
        saver_.whenSafe([this, lesson = readLesson(path)] { player_.start(lesson); });
    } catch (const InputError& error) {
        openMessage(window_, text::say(phrase("lessons", "This lesson cannot be played.")), text::say(error));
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

void LessonActions::goOnToNextLesson() {
    const QStringList paths = builtInLessons();
    const qsizetype next = paths.indexOf(player_.lesson()->path) + 1;
    if (next > 0 && next < paths.size())
        start(paths[next]);
    else
        player_.stop();
}

QWidget* LessonActions::makeLinkToFittingLesson() {
    QToolButton* link = linkButton({});
    link->setObjectName(QStringLiteral("lessonLink"));
    link->setMinimumWidth(1); // a long title must not widen the panel
    link->hide();
    const auto fitting = [this]() -> QAction* {
        // During a lesson, the link would only lead away from it.
        const char* id = document_.preview() && !player_.lesson() ? fittingLesson(*document_.preview()) : nullptr;
        return id ? courseById_.at(id) : nullptr;
    };
    const auto refresh = [link, fitting] {
        const QAction* lesson = fitting();
        if (lesson)
            link->setText(text::say(phrase("why", "Lesson: %1").with(lesson->text().toStdString())));
        link->setVisible(lesson != nullptr);
    };
    connect(link, &QToolButton::clicked, this, [fitting] { fitting()->trigger(); });
    connect(&document_, &Document::selectionChanged, link, refresh);
    connect(&player_, &LessonPlayer::staged, link, refresh);
    // Queued, since showing the link before it has a parent would open it as a window.
    QMetaObject::invokeMethod(link, refresh, Qt::QueuedConnection);
    return link;
}

} // namespace numascape::ui
