#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// Pops up those of the commands that are possible now; an empty id is a separator.
void popUpCommands(Workbench& workbench, QPoint global, std::initializer_list<const char*> ids);

} // namespace numascape::ui
