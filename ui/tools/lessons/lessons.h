#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The Lessons menu and the strip. A built-in lesson's command is "lesson:" and its file's name without the number.
void installLessons(Workbench& workbench);

} // namespace numascape::ui
