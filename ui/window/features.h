#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// In the order in which their commands stand in the menus.
void installFeatures(Workbench& workbench);

} // namespace numascape::ui
