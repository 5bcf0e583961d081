#pragma once

#include "ui/window/panel_area.h"

namespace numascape::ui {

struct Features;

/// Whether the planner stands at the right, in place of what a layout has there otherwise.
enum class Side { Usual, Planner };

/// One pod on one node: the pods at the left, the map over the node, and Scores over Why.
PanelLayout nodeLayout(const Features& features, Side side);
/// The whole cluster: its totals over the workloads, the map, and what is wrong and where the capacity goes.
PanelLayout fleetLayout(const Features& features, Side side);

} // namespace numascape::ui
