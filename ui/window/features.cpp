#include "ui/window/features.h"

#include "ui/commands/editing/edit_commands.h"
#include "ui/commands/files/file_commands.h"
#include "ui/commands/forms/form_commands.h"
#include "ui/commands/help/about.h"
#include "ui/commands/help/glossary.h"
#include "ui/panels/distance/distance_page.h"
#include "ui/panels/history/history_page.h"
#include "ui/panels/map/map_panel.h"
#include "ui/panels/node/node_page.h"
#include "ui/panels/pods/pods_panel.h"
#include "ui/panels/scores/scores.h"
#include "ui/panels/tables/tables.h"
#include "ui/panels/timeline/timeline_panel.h"
#include "ui/panels/why/why.h"
#include "ui/tools/export/export_commands.h"
#include "ui/tools/lessons/lessons.h"
#include "ui/tools/plan/planner.h"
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
