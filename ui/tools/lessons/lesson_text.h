#pragma once

#include "ui/tools/lessons/lesson.h"

#include <QString>

/// The texts of a lesson know `*emphasis*`, `**strong**`, code in backticks, and links to the glossary: `[term]` or
/// `[other words](term)`. Everything else stays as it is written, so no text can load or link to anything outside.
namespace numascape::ui {

/// The target of a link is an index into `glossaryTerms`.
QString lessonHtml(const QString& marked);
QString plainLessonText(const QString& marked);

/// What a step says, in the user's language.
struct StepWords {
    QString headline;
    QString more;

    explicit StepWords(const LessonStep& step);
};

} // namespace numascape::ui
