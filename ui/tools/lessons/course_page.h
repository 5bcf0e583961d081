#pragma once

class QWidget;

namespace numascape::ui {

class LessonActions;

/// The numbered lessons, and how far the user has come in each. It is filled when it is first shown.
QWidget* makeCoursePage(LessonActions& actions);

} // namespace numascape::ui
