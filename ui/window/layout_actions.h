#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Fleet;

/// One of the two is checked: that of the layout which is shown.
struct LayoutActions {
    LayoutActions(Fleet& fleet, QWidget& window);

    QAction* showFleet;
    QAction* showNode;
};

} // namespace numascape::ui
