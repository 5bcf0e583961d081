#pragma once

#include "ui/base/widgets/pod_drag.h"

class QAction;

namespace numascape::ui {

// Tables of the document. Each is filled when it is first shown, and does nothing while it is hidden.

QWidget* makeVerdictsPage(Document& document, PodDrag& drag);
/// `nodeActions` stand in its context menu.
QWidget* makeNodesPage(Document& document, PodDrag& drag, const QList<QAction*>& nodeActions);
QWidget* makePodsPage(Document& document, PodDrag& drag);

} // namespace numascape::ui
