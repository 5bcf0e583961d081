#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/tools/lessons/lesson_player.h"

#include <map>

namespace numascape::ui {

class Importer;
class Saver;

/// The ways to start a lesson: from the built-in course, from a file, or from the verdict that is shown.
class LessonActions : public QObject {
public:
    /// The window owns it. Unsaved work is offered to `saver` first, and a lesson that `importer` opens is started.
    LessonActions(Document& document, QWidget& window, LessonPlayer& player, const Importer& importer, Saver& saver);

    /// Starts the next lesson of the course, or else closes the running one.
    void goOnToNextLesson();
    /// A link to the lesson that explains the selected pod's verdict. It is hidden while there is none.
    QWidget* makeLinkToFittingLesson();

    QList<QAction*> course;
    QAction* openFile;
    QAction* saveCopy;

private:
    void start(const QString& path);
    void writeCopy(const QByteArray& source, const QString& path);

    Document& document_;
    QWidget& window_;
    LessonPlayer& player_;
    Saver& saver_;
    std::map<QString, QAction*> courseById_; ///< A lesson's id is its file's name without the number.
};

} // namespace numascape::ui
