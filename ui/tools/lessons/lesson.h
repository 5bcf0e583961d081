#pragma once

#include "ui/base/document/document.h"
#include "ui/commands/help/spoken.h"
#include "ui/tools/lessons/goal.h"

namespace numascape::ui {

inline constexpr std::size_t mostOptions = 5;

/// One step, with the states that it shows already worked out. Texts are as the file has them; see `spoken`.
struct LessonStep {
    enum class Kind { Say, Ask, Task };
    enum class Page { Node, Distance, Verdicts, Nodes, Pods, History };
    enum class Panel { Pods, Map, Detail, Scores, Why };

    Kind kind = Kind::Say;
    std::string text;
    std::string followUp; ///< A question's reveal, or a task's hint.
    std::vector<std::string> options;
    int answer = 0; ///< An index into `options`.
    Goal goal;

    Scenario before; ///< As the step opens.
    Scenario after;  ///< Once it is revealed or solved; the next step goes on from here.

    Symbol pod;
    Symbol node;
    Page page = Page::Node;
    ColourBy colourBy = ColourBy::Cpu;
    Highlight highlight;
    std::optional<Panel> panel; ///< The one that the step points at.
};

struct Lesson {
    std::string title;
    QString path;
    QByteArray source;
    std::vector<LessonStep> steps;
};

/// Reads a lesson and plays it through. Throws InputError, with file and line, for a mistake; a fact that the engine
/// does not confirm is one, and so is a task that needs no solving or that its solution does not solve.
Lesson readLesson(const QString& path);
/// Nothing if the file is no lesson, or cannot be read.
std::optional<std::string> lessonTitleIn(const QString& path);
/// In the order of the course.
QStringList builtInLessons();

} // namespace numascape::ui
