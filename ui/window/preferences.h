#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// Applies the language and the theme that were chosen last time. Call it before any widget is made.
void applyPreferences();

/// The View menu's theme, presentation mode and language.
void installPreferences(Workbench& workbench);

} // namespace numascape::ui
