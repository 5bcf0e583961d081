#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// Undo and redo, and all that a drag can do as commands for the keyboard and the menus.
void installEditCommands(Workbench& workbench);

} // namespace numascape::ui
