#pragma once

#include "core/planning/questions/report.h"
#include "ui/tools/lessons/lesson.h"
#include "ui/tools/lessons/step_answer.h"

namespace numascape::ui {

/// How one question or task was answered.
struct StepMark {
    enum class Kind {
        Right,
        Wrong,
        Unanswered,
        Unmarked, ///< A question was answered, but the lesson is a handout, which lacks the right answer.
    };

    Kind kind = Kind::Unanswered;
    Phrase remark; ///< Empty if it is right.
};

/// Nothing for a step that only tells something.
std::optional<StepMark> markOf(const LessonStep& step, const StepAnswer& answer);

struct Tally {
    int asked = 0;
    int answered = 0;
    int right = 0;
};
Tally tallyOf(const Lesson& lesson, const StudentAnswers& answers);

/// A row for each file in the folder and those below it. Only the answers in a file count: they are marked by `lesson`,
/// whatever the file's own says. A file that cannot be used gets a row that says why. Throws InputError.
ReportTable markFolder(const Lesson& lesson, const QString& folder);

} // namespace numascape::ui
