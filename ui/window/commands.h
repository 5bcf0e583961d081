#pragma once

#include "ui/window/workbench.h"

namespace numascape::ui {

struct CommandSpec {
    Workbench::Menu menu;
    const char* id;
    Phrase label;
    QKeySequence keys;
    /// Asked again whenever the selection or the scenario changes. Null: always.
    std::function<bool()> possible;
};

QAction* addCommand(Workbench& workbench, const CommandSpec& spec, std::function<void()> run);

} // namespace numascape::ui
