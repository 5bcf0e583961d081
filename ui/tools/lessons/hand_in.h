#pragma once

#include "ui/tools/lessons/lesson.h"
#include "ui/tools/lessons/step_answer.h"

#include <optional>

/// A student's saved file: the lesson, and an object of kind Answers. Of a task it holds what the student did, and
/// never what came of it, so nothing in it has to be believed. The functions throw InputError.
namespace numascape::ui {

QByteArray handInText(const Lesson& lesson, const StudentAnswers& answers);
/// Does what the student did to the steps of `lesson`, which need not be the one in the student's file.
StudentAnswers readAnswers(const Value& object, const Lesson& lesson);
/// Those in the lesson's own file, if it has any.
std::optional<StudentAnswers> answersSavedWith(const Lesson& lesson);

} // namespace numascape::ui
