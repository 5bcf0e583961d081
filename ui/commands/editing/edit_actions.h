#pragma once

#include "ui/base/widgets/actions.h"

namespace numascape::ui {

/// Undo and redo, and all that a drag can do, for the keyboard and the menus. The window owns the actions.
struct EditActions {
    EditActions(Document& document, QWidget& window);

    QAction* undo;
    QAction* redo;
    QAction* placeHere;
    QAction* placeBySchedule;
    QAction* bindAnyway;
    QAction* takeOff;
    QAction* deletePod;
    QAction* clearPod;
    QAction* placeAll;
};

} // namespace numascape::ui
