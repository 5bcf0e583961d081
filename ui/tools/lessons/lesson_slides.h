#pragma once

#include "ui/tools/lessons/lesson.h"

namespace numascape::ui {

enum class SlideAnswers { Hidden, Shown };

/// A PDF with a 16:9 page for each step, and one for the takeaway. With the answers, it shows each step as it ends.
QByteArray slidesOf(Lesson lesson, SlideAnswers answers);

} // namespace numascape::ui
