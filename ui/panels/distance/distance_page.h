#pragma once

#include "ui/base/widgets/pod_drag.h"

namespace numascape::ui {

/// How far the selected pod's CPUs are from its memory and devices, and the selected node's NUMA distances.
QWidget* makeDistancePage(Document& document, PodDrag& drag);

} // namespace numascape::ui
