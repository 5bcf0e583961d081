#pragma once

class QWidget;

namespace numascape::ui {

class LessonActions;
class LessonPlayer;

/// For the header: the lesson's number and title, a dot for each step, and a menu of the others.
QWidget* makeLessonBar(LessonPlayer& player, const LessonActions& actions);

} // namespace numascape::ui
