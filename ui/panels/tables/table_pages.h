#pragma once

#include "ui/base/widgets/pod_drag.h"

namespace numascape::ui {

// Tables of the document. Each is filled when it is first shown, and does nothing while it is hidden.

QWidget* makeVerdictsPage(Document& document, PodDrag& drag);
QWidget* makeNodesPage(Document& document, PodDrag& drag);
QWidget* makePodsPage(Document& document, PodDrag& drag);

} // namespace numascape::ui
