#include "ui/window/menus.h"

#include "core/text/words.h"
#include "ui/commands/help/about.h"
#include "ui/window/features.h"
#include "ui/window/panel_area.h"
#include "ui/window/preferences.h"

#include <QMenuBar>

namespace numascape::ui {
namespace {

/// Groups of actions, which a menu shows with separators between them.
using ActionGroups = std::vector<QList<QAction*>>;

void addMenu(QMenuBar& bar, const Phrase& title, const ActionGroups& groups) {
    QMenu* menu = bar.addMenu(text::say(title));
    for (const QList<QAction*>& group : groups) {
        if (!menu->isEmpty())
            menu->addSeparator();
        menu->addActions(group);
    }
}

/// The menu leaves out what cannot be done at that moment.
template <typename View>
void addContextMenu(View* view, const ActionGroups& groups) {
    QObject::connect(view, &View::menuRequested, view, [view, groups](QPoint global) {
        auto* menu = new QMenu(view->window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (QList<QAction*> group : groups) {
            group.removeIf(std::not_fn(&QAction::isEnabled));
            menu->addActions(group);
            menu->addSeparator();
        }
        menu->popup(global);
    });
}

} // namespace

void addMenus(QMenuBar& bar, Features& features, PanelArea& area) {
    QWidget& window = features.window;
    QAction* find = makeAction(window, "find", phrase("window", "&Find"), QKeySequence::Find, [&features] {
        features.lessonPlayer.setShown(false); // the Learn layout has no such field
        features.finder->setFocus();
    });
    QAction* goToPods = makeAction(window, "focusPods", phrase("pods", "Go to the pods"), Qt::Key_F6,
                                   [&features] { features.podSource()->setFocus(); });
    QAction* goToMap = makeAction(window, "focusMap", phrase("map", "Go to the map"), Qt::Key_F7,
                                  [&features] { features.shownMap()->setFocus(); });
    QAction* goToInspector = makeAction(window, "focusInspector", phrase("inspector", "Go to what is selected"),
                                        Qt::Key_F8, [&features] { features.inspector->takeFocus(); });
    QAction* goToChanges = makeAction(window, "focusChanges", phrase("changes", "Go to your changes"),
                                      Qt::SHIFT | Qt::Key_F8, [&features] { features.changes->setFocus(); });
    for (QAction* action : {goToInspector, goToChanges, features.changes->showTimeline}) {
        const Fleet& fleet = features.document.fleet();
        action->setEnabled(fleet.shown());
        QObject::connect(&fleet, &Fleet::shownChanged, action, [action, &fleet] { action->setEnabled(fleet.shown()); });
    }
    QAction* resetLayout = makeAction(window, "resetLayout", phrase("window", "&Reset the layout"), {},
                                      [&area] { area.setDraggedSizes({}); });
    QAction* quit =
        makeAction(window, "quit", phrase("window", "&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
    QAction* glossary = makeAction(window, "glossary", phrase("glossary", "&Glossary"), Qt::Key_F1,
                                   [&features] { features.glossary.open(); });
    QAction* about = makeAction(window, "about", phrase("about", "&About and versions modelled"), {},
                                [&window] { showAbout(window); });

    // These pages are only in the Node layout.
    for (const QAction* page : std::as_const(features.details->pageActions))
        QObject::connect(page, &QAction::triggered, features.layoutActions.showNode, &QAction::trigger);

    const FileActions& files = features.files;
    const EditActions& edit = features.edit;
    const FormActions& forms = features.forms;
    const MapPanel& map = *features.map;
    const LessonActions& lessons = *features.lessons;
    addMenu(
        bar, phrase("window", "&File"),
        {{files.open, files.openFolder, files.recentFiles->menuAction(), files.examples->menuAction(), files.readLive},
         {files.refreshFromFiles, files.refreshLive},
         {files.addFiles, files.paste, files.readPrometheus, features.measure},
         {files.save, files.saveAs},
         {features.exports.exportPicture, features.exports.copyPicture},
         {quit}});
    addMenu(bar, phrase("window", "&Edit"),
            {{edit.undo, edit.redo},
             {edit.placeHere, edit.placeBySchedule, edit.bindAnyway, edit.takeOff, edit.deletePod, edit.clearPod},
             {forms.newPod, forms.editPod},
             {find}});
    addMenu(bar, phrase("window", "&View"),
            {{features.layoutActions.showFleet, features.layoutActions.showNode, features.layoutActions.showLearn},
             {goToPods, goToMap, goToInspector, goToChanges, map.bestNode, map.worstNode},
             {map.zoomOut, map.zoomIn, map.zoomToFit},
             features.details->pageActions,
             {features.showReads, features.pauseAnimation},
             makePreferenceActions(window) << resetLayout});
    addMenu(bar, phrase("window", "&Cluster"),
            {{edit.placeAll, features.changes->addMenu->menuAction()},
             forms.nodes.all(),
             {forms.addNodes, forms.duplicateNode, forms.assumeHardware, forms.assumeAllHardware, forms.pinPool},
             {forms.editScheduler, features.editPrices},
             {features.changes->showTimeline, features.timeline->stepBack, features.timeline->play,
              features.timeline->stepOn}});
    addMenu(bar, phrase("window", "&Plan"),
            {features.planner->questions,
             {features.planner->savePicture, features.planner->saveTable, features.planner->saveReport,
              features.planner->leave}});
    addMenu(bar, phrase("window", "&Lessons"),
            {{lessons.showCourse, lessons.openFile, lessons.saveCopy},
             {lessons.nextStep, lessons.previousStep, lessons.takeFocus, lessons.closeLesson},
             lessons.lessons});
    addMenu(bar, phrase("window", "&Help"), {{glossary, about}});
}

void addContextMenus(const Features& features) {
    const EditActions& edit = features.edit;
    const FormActions& forms = features.forms;
    const QList node = forms.nodes.all() << forms.assumeHardware << forms.pinPool << forms.duplicateNode;
    addContextMenu(features.pods->list, {{edit.placeHere, edit.placeBySchedule, edit.bindAnyway, edit.takeOff},
                                         {forms.editPod, edit.deletePod},
                                         {forms.newPod}});
    addContextMenu(features.workloads, {{edit.placeBySchedule}, {forms.editPod}, {forms.newPod}});
    addContextMenu(features.map->view,
                   {{edit.placeHere, edit.bindAnyway, edit.placeBySchedule}, node, {forms.addNodes}});
    addContextMenu(
        features.fleetMap->view,
        {{edit.placeHere, edit.bindAnyway, edit.placeBySchedule}, {forms.addNodes}, {features.exports.copyPicture}});
    addContextMenu(features.nodePage->view, {{edit.placeHere, edit.placeBySchedule, edit.bindAnyway, edit.takeOff,
                                              forms.editPod, edit.deletePod},
                                             node,
                                             {features.showReads},
                                             {features.exports.copyPicture, features.exports.exportPicture}});
}

} // namespace numascape::ui
