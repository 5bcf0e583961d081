#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Glossary;
class LessonActions;
class LessonPlayer;

/// What follows a lesson's last step: its takeaway and the way on or, for homework, a name and a button for `save`.
QWidget* makeClosingPage(LessonPlayer& player, const LessonActions& actions, QAction& save, Glossary& glossary);

} // namespace numascape::ui
