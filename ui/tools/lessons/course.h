#pragma once

#include <QString>

#include <span>

namespace numascape::ui {

struct Lesson;

/// A built-in lesson.
struct CourseLesson {
    QString id; ///< Its file's name without the number.
    QString path;
    int number = 0;
    std::string title;

    /// With the number, in the user's language.
    QString caption() const;
};

/// In order. Only the titles are read.
std::span<const CourseLesson> course();
/// Null for a lesson from a teacher's file.
const CourseLesson* inCourse(const Lesson& lesson);
/// Null after the last, and for a lesson from a teacher's file.
const CourseLesson* lessonAfter(const Lesson& lesson);
QString captionOf(const Lesson& lesson);

/// How far the user has come in a built-in lesson. It is kept in the settings.
struct LessonProgress {
    int step = 0; ///< The index of the step to go on from.
    bool finished = false;

    static LessonProgress of(const CourseLesson& lesson);
    void store(const CourseLesson& lesson) const;
};

} // namespace numascape::ui
