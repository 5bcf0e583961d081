#pragma once

#include "ui/base/document/fleet.h"
#include "ui/base/widgets/animation.h"
#include "ui/base/widgets/notice.h"
#include "ui/commands/editing/edit_actions.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/file_actions.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/saver.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/commands/help/glossary.h"
#include "ui/commands/prices/prices_action.h"
#include "ui/panels/changes/changes_panel.h"
#include "ui/panels/distance/distance_page.h"
#include "ui/panels/distance/reads_overlay.h"
#include "ui/panels/fleet_map/fleet_map_panel.h"
#include "ui/panels/history/history_page.h"
#include "ui/panels/inspector/inspector.h"
#include "ui/panels/map/map_panel.h"
#include "ui/panels/node/node_page.h"
#include "ui/panels/pods/pods_panel.h"
#include "ui/panels/scores/scores_panel.h"
#include "ui/panels/tables/table_pages.h"
#include "ui/panels/timeline/timeline_panel.h"
#include "ui/panels/totals/cost_card.h"
#include "ui/panels/totals/totals_panels.h"
#include "ui/panels/why/why_panel.h"
#include "ui/panels/workloads/workloads_panel.h"
#include "ui/tools/export/export_actions.h"
#include "ui/tools/lessons/closing_page.h"
#include "ui/tools/lessons/course_page.h"
#include "ui/tools/lessons/lesson_actions.h"
#include "ui/tools/lessons/lesson_stage.h"
#include "ui/tools/lessons/lesson_strip.h"
#include "ui/tools/lessons/pod_editor.h"
#include "ui/tools/measure/measure_action.h"
#include "ui/tools/plan/plan_panel.h"
#include "ui/window/detail_card.h"
#include "ui/window/finder.h"
#include "ui/window/layout_actions.h"

namespace numascape::ui {

/// Every action and panel of the window, each made from what it needs. None knows where it is shown: menus.cpp and
/// layouts.cpp decide that. Once placed, all that is pointed to belongs to the window.
struct Features {
    Document& document;
    Recovery& recovery;
    LessonPlayer& lessonPlayer;
    QWidget& window;

    PodDrag* drag = new PodDrag(document, window);
    LayoutActions layoutActions{document.fleet(), lessonPlayer, window};
    Glossary glossary{window};
    EditActions edit{document, window};
    PodEditor* podEditor = new PodEditor(document, lessonPlayer);
    FormActions forms{document, window, [this] { return podEditor->standInForForm(); }};
    ExportActions exports{document, window};
    Saver* saver = new Saver(document, window);
    Importer* importer = new Importer(document, window, *saver, recovery, *forms.assumeAllHardware);
    PlanPanel* planner = new PlanPanel(document);
    FileActions files{window, *importer, *saver,
                      [this](const Example& example) { planner->actionFor(example.question)->trigger(); }};
    QAction* editPrices = makePricesAction(document, window, *importer);
    QAction* pauseAnimation = makePauseAction(window);
    QAction* measure = makeMeasureAction(window, *importer);
    LessonActions* lessons = new LessonActions(document, window, lessonPlayer, *importer, *saver);

    LessonStrip* lessonStrip = new LessonStrip(document, lessonPlayer, *lessons, forms, glossary);
    QWidget* stage = makeLessonStage(lessonPlayer, *pauseAnimation, *measure);
    QWidget* coursePage = makeCoursePage(*lessons);
    QWidget* closingPage = makeClosingPage(lessonPlayer, *lessons, *files.save, glossary);
    Notice* invitation = new Notice;
    Notice* recoveryNotice = new Notice;
    Finder* finder = new Finder(document);
    PodsPanel* pods = new PodsPanel(document, *drag, forms);
    MapPanel* map = new MapPanel(document, *drag, edit, forms);
    QWidget* scores = makeScoresPanel(document);
    QWidget* why =
        makeWhyPanel(document, glossary, lessons->makeLinkToFittingLesson(), [this] { return !lessonPlayer.lesson(); });
    TimelinePanel* timeline = new TimelinePanel(document);

    QWidget* totals =
        makeTotalsStrip(document.fleet(), makeCostCard(document, {*editPrices, *planner->cost, *planner->savings}));
    WorkloadsPanel* workloads = new WorkloadsPanel(document, *drag, forms);
    FleetMapPanel* fleetMap = new FleetMapPanel(document, *drag, *edit.placeHere);
    Inspector* inspector = new Inspector(document, forms, makeFindingsPanel(document, *planner->check));
    ChangesPanel* changes = new ChangesPanel(document, forms, *planner->diff, *planner->saveReport);
    QWidget* capacity = makeCapacityPanel(document.fleet());

    NodePage* nodePage = new NodePage(document, *drag, *forms.assumeHardware, *forms.pinPool);
    QAction* showReads = makeShowReadsAction(document, *nodePage->view, *pauseAnimation);
    QWidget* distancePage = makeDistancePage(document, *drag, *pauseAnimation, *measure);
    QWidget* verdictsPage = makeVerdictsPage(document, *drag);
    QWidget* nodesPage = makeNodesPage(document, *drag, forms.nodes.all());
    QWidget* podsPage = makePodsPage(document, *drag);
    QWidget* historyPage = makeHistoryPage(document);
    DetailCard* details = new DetailCard(document, {{"node", phrase("node", "Node"), nodePage},
                                                    {"distance", phrase("distance", "Distance"), distancePage},
                                                    {"verdicts", phrase("tables", "Verdicts"), verdictsPage},
                                                    {"nodes", phrase("pages", "Nodes"), nodesPage},
                                                    {"pods", phrase("column", "Pods"), podsPage},
                                                    {"history", phrase("history", "Requests"), historyPage}});

    QWidget* panelOf(LessonStep::Panel panel) const {
        return std::array<QWidget*, 6>{pods, map, details, scores, why, podEditor}[static_cast<std::size_t>(panel)];
    }
    /// The panel that pods are dragged from, in the layout that is shown.
    QWidget* podSource() const { return document.fleet().shown() ? static_cast<QWidget*>(workloads) : pods; }
    QWidget* shownMap() const { return document.fleet().shown() ? static_cast<QWidget*>(fleetMap) : map; }
};

} // namespace numascape::ui
