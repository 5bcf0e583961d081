#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The commands that make and change pods, nodes and schedulers, and the tool bar's choice of scheduler.
void installForms(Workbench& workbench);

} // namespace numascape::ui
