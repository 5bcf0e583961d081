#pragma once

#include "ui/base/widgets/pod_drag.h"

class QAction;

namespace numascape::ui {

/// How far the selected pod's CPUs are from its memory and devices, the selected node's NUMA distances, and on demand
/// all that was measured on it.
QWidget* makeDistancePage(Document& document, PodDrag& drag, QAction& pause, QAction& measure);

} // namespace numascape::ui
