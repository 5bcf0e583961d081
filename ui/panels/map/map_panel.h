#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The map's card with its legend and controls, and its commands.
void installMap(Workbench& workbench);

} // namespace numascape::ui
