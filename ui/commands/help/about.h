#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The Help menu's About box, which names the versions modelled.
void installAbout(Workbench& workbench);

} // namespace numascape::ui
