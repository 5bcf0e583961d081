#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// "export" and "copyPicture". Both start from the view that has the keyboard, or else the whole window.
void installExport(Workbench& workbench);

} // namespace numascape::ui
