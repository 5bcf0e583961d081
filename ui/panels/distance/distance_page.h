#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

void installDistancePage(Workbench& workbench);

} // namespace numascape::ui
