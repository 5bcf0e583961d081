#pragma once

#include "ui/base/widgets/actions.h"

#include <vector>

namespace numascape::ui {

/// The nodes that an action is for: those selected in the fleet, or the selected pool's. The Node layout shows one
/// node, so there it is that one, unless it is among several that are selected.
std::vector<NodePtr> chosenNodes(const Document& document);

/// What can be done to `chosenNodes`. The window owns the actions.
struct NodeActions {
    NodeActions(Document& document, QWidget& window);

    QList<QAction*> all() const { return {cordon, uncordon, drain, remove, edit}; }

    QAction* cordon;
    QAction* uncordon;
    QAction* drain;
    QAction* remove;
    QAction* edit;
};

} // namespace numascape::ui
