#include "ui/tools/lessons/lessons.h"

#include "core/io/save.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/files/saver.h"
#include "ui/tools/lessons/lesson_strip.h"

#include <QFileDialog>
#include <QMenu>

namespace numascape::ui {
namespace {

/// Reads it before asking about unsaved work, so that a file with a mistake costs nothing.
void openLesson(Workbench& workbench, const QString& path) {
    try {
        workbench.window().findChild<Saver*>()->whenSafe(
            [&workbench, lesson = readLesson(path)] { LessonPlayer::of(workbench.document()).start(lesson); });
    } catch (const InputError& error) {
        openMessage(workbench.window(), text::say(phrase("lessons", "This lesson cannot be played.")),
                    text::say(error));
    }
}

void writeLessonCopy(Workbench& workbench, const QByteArray& source, const QString& path) {
    try {
        io::writeFile(path, source);
        workbench.document().announce(
            text::say(phrase("lessons", "Saved. Edit the copy in a text editor, then open it.")));
    } catch (const InputError& error) {
        openMessage(workbench.window(), text::say(phrase("lessons", "The copy was not saved.")), text::say(error));
    }
}

QFileDialog* lessonPicker(QWidget& window) {
    auto* picker =
        new QFileDialog(&window, text::say(phrase("lessons", "Lesson")), {}, QStringLiteral("YAML (*.yaml *.yml)"));
    picker->setAttribute(Qt::WA_DeleteOnClose);
    return picker;
}

void pickLesson(Workbench& workbench) {
    QFileDialog* picker = lessonPicker(workbench.window());
    picker->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(picker, &QFileDialog::fileSelected, &workbench.window(),
                     [&workbench](const QString& path) { openLesson(workbench, path); });
    picker->open();
}

void pickPlaceForCopy(Workbench& workbench, const Lesson& lesson) {
    QFileDialog* picker = lessonPicker(workbench.window());
    picker->setAcceptMode(QFileDialog::AcceptSave);
    picker->setDefaultSuffix(QStringLiteral("yaml"));
    picker->selectFile(QFileInfo(lesson.path).fileName());
    QObject::connect(
        picker, &QFileDialog::fileSelected, &workbench.window(),
        [&workbench, source = lesson.source](const QString& path) { writeLessonCopy(workbench, source, path); });
    picker->open();
}

void goOnToNextLesson(Workbench& workbench) {
    LessonPlayer& player = LessonPlayer::of(workbench.document());
    const QStringList course = builtInLessons();
    const qsizetype next = course.indexOf(player.lesson()->path) + 1;
    if (next > 0 && next < course.size())
        openLesson(workbench, course[next]);
    else
        player.stop();
}

} // namespace

void installLessons(Workbench& workbench) {
    constexpr auto menu = Workbench::Menu::Lessons;
    LessonPlayer& player = LessonPlayer::of(workbench.document());
    for (const QString& path : builtInLessons())
        workbench.addCommand(menu, QLatin1String("lesson:") + QFileInfo(path).baseName().section(u'-', 1),
                             literalCaption(spoken(lessonTitleIn(path).value_or(""))), {},
                             [&workbench, path] { openLesson(workbench, path); });
    workbench.menu(menu).addSeparator();
    auto* strip = new LessonStrip(workbench);
    QObject::connect(strip, &LessonStrip::finished, strip, [&workbench] { goOnToNextLesson(workbench); });

    workbench.menu(menu).addSeparator();
    workbench.addCommand(menu, "openLesson", text::say(phrase("lessons", "&Open a lesson file…")), {},
                         [&workbench] { pickLesson(workbench); });
    QAction* copy =
        workbench.addCommand(menu, "copyLesson", text::say(phrase("lessons", "&Save a copy of this lesson…")), {},
                             [&workbench, &player] { pickPlaceForCopy(workbench, *player.lesson()); });
    const auto enableCopy = [copy, &player] { copy->setEnabled(player.lesson() != nullptr); };
    QObject::connect(&player, &LessonPlayer::staged, copy, enableCopy);
    enableCopy();

    // A lesson's file that was opened like any other, rather than added to a scenario, starts its lesson.
    QObject::connect(
        workbench.window().findChild<Importer*>(), &Importer::filesRead, strip, [&workbench](const QStringList& paths) {
            if (paths.size() == 1 && workbench.document().undoStack().count() == 0 && lessonTitleIn(paths.front()))
                openLesson(workbench, paths.front());
        });
}

} // namespace numascape::ui
