#pragma once

#include "ui/commands/forms/node_actions.h"

namespace numascape::ui {

/// The actions that make and change pods, nodes and schedulers. The window owns them.
struct FormActions {
    /// `editsPodElsewhere` is asked before the form of a pod opens, and gives true if it has offered another way.
    FormActions(Document& document, QWidget& window, const std::function<bool()>& editsPodElsewhere);

    NodeActions nodes;
    QAction* newPod;
    QAction* editPod;
    QAction* addNodes;
    QAction* duplicateNode;
    QAction* assumeHardware;
    QAction* assumeAllHardware;
    QAction* pinPool;
    QAction* editScheduler;
};

/// Chooses among the preset schedulers. Its last entry triggers `editScheduler`.
QWidget* makeSchedulerChooser(Document& document, QAction& editScheduler);

} // namespace numascape::ui
