#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

void installNodePage(Workbench& workbench);

} // namespace numascape::ui
