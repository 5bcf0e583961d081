#include "ui/window/features.h"

#include "ui/scores/scores.h"

namespace numascape::ui {

void installFeatures([[maybe_unused]] Workbench& workbench) {
    // Files and exports

    // Editing

    // Panels
    installScores(workbench);

    // Planning, lessons and help
}

} // namespace numascape::ui
