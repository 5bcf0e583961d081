#include "ui/window/features.h"

#include "ui/distance/distance_page.h"
#include "ui/editing/edit_commands.h"
#include "ui/export/export_commands.h"
#include "ui/files/file_commands.h"
#include "ui/forms/form_commands.h"
#include "ui/glossary/glossary.h"
#include "ui/history/history_page.h"
#include "ui/lessons/lessons.h"
#include "ui/map/map_panel.h"
#include "ui/node/node_page.h"
#include "ui/plan/planner.h"
#include "ui/pods/pods_panel.h"
#include "ui/scores/scores.h"
#include "ui/tables/tables.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/why/why.h"
#include "ui/window/about.h"
#include "ui/window/preferences.h"

namespace numascape::ui {

void installFeatures(Workbench& workbench) {
    // Files and exports
    installFiles(workbench);
    installExport(workbench);

    // Editing
    installEditCommands(workbench);
    installForms(workbench);

    // Panels
    installPods(workbench);
    installMap(workbench);
    installNodePage(workbench);
    installDistancePage(workbench);
    installScores(workbench);
    installLessons(workbench); // before Why, which links to them
    installWhy(workbench);
    installTables(workbench); // after the node view, which is the first page
    installTimeline(workbench);

    // Planning, lessons and help
    installPlanner(workbench);
    installHistoryPage(workbench);

    installGlossary(workbench);
    installPreferences(workbench);
    installAbout(workbench);
}

} // namespace numascape::ui
