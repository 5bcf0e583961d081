#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Fleet;
class LessonPlayer;

/// One of the three is checked: that of the layout which is shown.
struct LayoutActions {
    LayoutActions(Fleet& fleet, LessonPlayer& lessons, QWidget& window);

    QAction* showFleet;
    QAction* showNode;
    QAction* showLearn;
};

} // namespace numascape::ui
