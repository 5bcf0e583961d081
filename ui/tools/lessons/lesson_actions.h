#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/tools/lessons/lesson_player.h"

namespace numascape::ui {

class Importer;
class Saver;

/// The ways to start a lesson, to go through it, and to leave it.
class LessonActions : public QObject {
public:
    /// The window owns it. Unsaved work is offered to `saver` first, which writes a student's file while a lesson runs.
    /// A lesson that `importer` opens is started.
    LessonActions(Document& document, QWidget& window, LessonPlayer& player, const Importer& importer, Saver& saver);

    /// A student's file comes with its answers.
    void start(const QString& path, int step = 0);
    /// A link to the lesson that explains the selected pod's verdict. It is hidden while there is none.
    QWidget* makeLinkToFittingLesson();

    QList<QAction*> lessons; ///< One for each of the course.
    QAction* showCourse = nullptr;
    QAction* nextStep = nullptr;
    QAction* previousStep = nullptr;
    QAction* takeFocus = nullptr;
    QAction* closeLesson = nullptr;
    QAction* openFile = nullptr;
    QAction* saveCopy = nullptr;

private:
    void makeStepActions();
    void makeFileActions();
    void recover(const QString& path);
    void goOn();
    void follow();
    void writeCopy(const QByteArray& source, const QString& path);

    Document& document_;
    QWidget& window_;
    LessonPlayer& player_;
    Saver& saver_;
};

} // namespace numascape::ui
