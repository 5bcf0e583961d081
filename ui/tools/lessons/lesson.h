#pragma once

#include "ui/base/document/document.h"
#include "ui/tools/lessons/goal.h"
#include "ui/tools/stages/stage_script.h"

#include <set>

namespace numascape::ui {

inline constexpr std::size_t mostOptions = 5;

/// One step, with the states that it shows already worked out. Texts are as the file has them; see `lessonHtml`.
struct LessonStep {
    enum class Kind { Say, Ask, Task };
    // features.h and main_window.cpp list the widgets of these two in the same order.
    enum class Page { Node, Distance, Verdicts, Nodes, Pods, History };
    enum class Panel { Pods, Map, Machine, Scores, Why, Yaml };
    struct Option {
        std::string text;
        std::string why; ///< Told to whoever chooses it.
    };

    Kind kind = Kind::Say;
    std::string text;
    std::string more;
    std::string followUp; ///< A question's reveal, or a task's hint.
    std::string done;     ///< Told once a task is solved.
    std::vector<Option> options;
    std::optional<int> answer; ///< An index into `options`. A handout has none.
    Goal goal;
    std::optional<StageScript> stage; ///< It takes the place of the panels, and has a goal of its own.

    Scenario before; ///< As the step opens.
    Scenario after;  ///< Once it is revealed or solved.

    Symbol pod;
    Symbol node;
    Page page = Page::Node;
    ColourBy colourBy = ColourBy::Cpu;
    Highlight highlight;
    std::set<Panel> panels;            ///< Those that it shows; never empty.
    std::optional<Panel> panel;        ///< The one that it points at.
    std::vector<std::string> controls; ///< The ids of the settings that it offers.
};

struct Lesson {
    std::string title;
    std::string takeaway;
    bool homework = false;
    /// Some step has `show`. A lesson without was written for the whole window, so it keeps the templates of pods and
    /// the form that edits one.
    bool choosesPanels = false;
    QString path;
    QByteArray source;
    std::vector<LessonStep> steps;
};

/// Reads a lesson and plays it through. Throws InputError, with file and line, for a mistake; a fact that the engine
/// does not confirm is one, and so is a task that needs no solving or that its solution does not solve.
Lesson readLesson(const QString& path);

} // namespace numascape::ui
