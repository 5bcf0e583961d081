#pragma once

#include "ui/window/panel_area.h"

namespace numascape::ui {

struct Features;

/// One pod on one node: the pods at the left, the map over the node, and Scores over Why.
PanelLayout nodeLayout(const Features& features);
/// The same, with the planner in place of Scores and Why.
PanelLayout planLayout(const Features& features);

} // namespace numascape::ui
