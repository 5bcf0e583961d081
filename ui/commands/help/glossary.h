#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

/// The command "glossary". If its `data` is the name of a term when it is triggered, it opens there.
void installGlossary(Workbench& workbench);

} // namespace numascape::ui
