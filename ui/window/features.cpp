#include "ui/window/features.h"

namespace numascape::ui {

void installFeatures([[maybe_unused]] Workbench& workbench) {
    // Files and exports

    // Editing

    // Panels

    // Planning, lessons and help
}

} // namespace numascape::ui
