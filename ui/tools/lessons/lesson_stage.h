#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class LessonPlayer;

/// Shows the stage of each step that has one, and tells the player what the student does there.
QWidget* makeLessonStage(LessonPlayer& player, QAction& pause, QAction& measure);

} // namespace numascape::ui
