#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The File menu's ways in and out.
void installFiles(Workbench& workbench);

/// What the window starts with: the files, the context, or else the first example. It also offers to recover work that
/// a crash left behind.
void openAtStart(Workbench& workbench, const QStringList& paths, const QString& context = {});

} // namespace numascape::ui
