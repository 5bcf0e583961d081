#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The Plan menu: planFit, planDrain, planLoss, planSize, planCompare, planCheck and planMoves each open their
/// question in a side panel; planReport saves the answers as a PDF, and planClose brings Scores and Why back.
void installPlanner(Workbench& workbench);

} // namespace numascape::ui
