#pragma once

#include "ui/window/panel_area.h"

namespace numascape::ui {

struct Features;

/// Whether the planner stands at the right, in place of what a layout has there otherwise.
enum class Side { Usual, Planner };

/// What a window lacks for its size of type. A layout then leaves out the panels that can best be spared.
struct Room {
    bool narrow = false;
    bool low = false;
};
Room roomIn(QSize window);

/// One pod on one node: the pods at the left, the map over the node, and Scores over Why.
PanelLayout nodeLayout(const Features& features, Side side, Room room = {});
/// The whole cluster: its totals over the workloads, the map, and what is wrong and where the capacity goes.
PanelLayout fleetLayout(const Features& features, Side side, Room room = {});
/// A lesson's step: its words over the panels that it needs, side by side. Otherwise its closing page, or the course.
PanelLayout learnLayout(const Features& features);

} // namespace numascape::ui
