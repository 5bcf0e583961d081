#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The detail page "history": use and stranded capacity along the timeline.
void installHistoryPage(Workbench& workbench);

} // namespace numascape::ui
