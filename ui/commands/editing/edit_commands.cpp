#include "ui/commands/editing/edit_commands.h"

#include "core/text/words.h"
#include "ui/base/document/placing.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/task.h"
#include "ui/window/commands.h"

#include <QMenu>

namespace numascape::ui {
namespace {

using Menu = Workbench::Menu;

void installUndo(Workbench& workbench) {
    QUndoStack& stack = workbench.document().undoStack();
    QAction* undo = workbench.addCommand(Menu::Edit, "undo", {}, QKeySequence::Undo, [&stack] { stack.undo(); });
    QAction* redo = workbench.addCommand(Menu::Edit, "redo", {}, {}, [&stack] { stack.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const auto update = [&stack, undo, redo] {
        const auto show = [](QAction& action, const Phrase& verb, bool possible, const QString& what) {
            const QString label = possible ? text::say(verb) + ": " + what : text::say(verb);
            action.setEnabled(possible);
            action.setIconText(text::say(verb));
            action.setText(literalCaption(label));
            action.setToolTip(plainTip({}, label));
        };
        show(*undo, phrase("editing", "Undo"), stack.canUndo(), stack.undoText());
        show(*redo, phrase("editing", "Redo"), stack.canRedo(), stack.redoText());
    };
    QObject::connect(&stack, &QUndoStack::indexChanged, undo, update);
    update();
}

Moment placeEveryPod(const ClusterPtr& cluster, Progress& progress) {
    Scenario scenario{.start = cluster};
    std::size_t tried = 0;
    play(scenario, std::array<Step, 1>{step::PlaceAll{}},
         [&](const StepResult& /*result*/) { progress.report(++tried, cluster->pending->size()); });
    return scenario.moments.front();
}

void placeAllPending(Workbench& workbench, Task& task) {
    Document& document = workbench.document();
    task.start([cluster = document.cluster()](Progress& progress) { return placeEveryPod(cluster, progress); },
               [&document](Moment moment) {
                   const auto left = std::ssize(*moment.after->pending);
                   const auto placed = std::ssize(*document.cluster()->pending) - left;
                   if (placed == 0) {
                       document.announce(
                           text::say(phrase("editing", "No pending pod could be placed. Select one to see why.")),
                           Tone::Bad);
                       return;
                   }
                   document.commit(std::move(moment));
                   document.announce(
                       text::say(phrase("editing", "%n pod(s) placed; %1 still pending.", nullptr, placed).with(left)),
                       left == 0 ? Tone::Good : Tone::Warning);
               });
    task.blockWhileBusy(workbench.window(), text::say(phrase("editing", "Placing the pending pods…")));
}

void deleteSelectedPod(Document& document) {
    if (document.perform(std::array<Step, 1>{step::DeletePod{document.pod()->key}}))
        document.clearPod();
}

} // namespace

void installEditCommands(Workbench& workbench) {
    installUndo(workbench);
    workbench.menu(Menu::Edit).addSeparator();

    Document& document = workbench.document();
    const auto hasPod = [&document] { return document.pod().has_value(); };
    const auto canMove = [&document] { return document.preview() && document.nodeOfPod() != document.node(); };

    const auto isRunning = [&document] { return document.nodeOfPod() != nullptr; };
    const auto exists = [&document] { return document.pod() && !document.podIsDraft(); };
    const auto anyPending = [&document] { return !document.cluster()->pending->empty(); };

    addCommand(
        workbench,
        {Menu::Edit, "placeHere", phrase("editing", "&Place on the selected node"), Qt::CTRL | Qt::Key_Return, canMove},
        [&document] { placeOn(document, document.node()->name()); });
    addCommand(workbench,
               {Menu::Edit, "placeBySchedule", phrase("editing", "Let the &scheduler choose"),
                Qt::CTRL | Qt::SHIFT | Qt::Key_Return, hasPod},
               [&document] { placeBySchedule(document); });
    addCommand(workbench,
               {Menu::Edit, "bindAnyway", phrase("editing", "&Bind anyway, past the scheduler"), Qt::CTRL | Qt::Key_B,
                canMove},
               [&document] { bindAnyway(document, document.node()->name()); });
    addCommand(
        workbench,
        {Menu::Edit, "takeOff", phrase("editing", "&Take the pod off its node"), Qt::CTRL | Qt::Key_T, isRunning},
        [&document] { takeOff(document); });
    addCommand(workbench, {Menu::Edit, "deletePod", phrase("editing", "&Delete the pod"), QKeySequence::Delete, exists},
               [&document] { deleteSelectedPod(document); });
    addCommand(workbench, {Menu::Edit, "clearPod", phrase("editing", "Deselect the pod"), Qt::Key_Escape, hasPod},
               [&document] { document.clearPod(); });
    addCommand(workbench,
               {Menu::Cluster, "placeAll", phrase("editing", "&Place all pending pods"),
                Qt::CTRL | Qt::SHIFT | Qt::Key_P, anyPending},
               [&workbench, task = new Task(&workbench.window())] { placeAllPending(workbench, *task); })
        ->setIconText(text::say(phrase("editing", "Place all")));
}

} // namespace numascape::ui
