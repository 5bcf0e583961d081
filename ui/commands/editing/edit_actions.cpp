#include "ui/commands/editing/edit_actions.h"

#include "core/text/words.h"
#include "ui/base/document/evicting.h"
#include "ui/base/document/placing.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/task.h"

namespace numascape::ui {
namespace {

/// Keeps the name of the step that each would take in its label.
void followUndoStack(QUndoStack& stack, QAction* undo, QAction* redo) {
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

struct EveryPodPlaced {
    Moment moment;
    std::optional<Evicting> evicting; ///< The same with preemption, if that evicts anyone.
};

EveryPodPlaced placeEveryPod(const ClusterPtr& cluster, Progress& progress) {
    Scenario scenario{.start = cluster};
    std::size_t tried = 0;
    play(scenario, std::array<Step, 1>{step::PlaceAll{}},
         [&](const StepResult& /*result*/) { progress.report(++tried, cluster->pending->size()); });
    EveryPodPlaced placed{scenario.moments.front()};
    if (anyPendingOutranks(*placed.moment.after))
        placed.evicting = tryEvicting(*cluster, std::array<Step, 1>{step::PlaceAll{.preempts = true}}, progress);
    return placed;
}

void commitPlacements(Document& document, const Moment& moment) {
    const auto left = std::ssize(*moment.after->pending);
    if (moment.event.kind == Event::Kind::PlacedMany ? moment.event.count == 0
                                                     : moment.event.kind != Event::Kind::Placed)
        return document.announce(text::say(phrase("editing", "No pending pod could be placed. Select one to see why.")),
                                 Tone::Bad);
    document.commit(moment);
    document.announce(
        text::say(phrase("editing", "%n pod(s) placed; %1 still pending.", nullptr, moment.event.count).with(left)),
        left == 0 ? Tone::Good : Tone::Warning);
}

void offerEvictions(Document& document, const Moment& without, const Evicting& evicting) {
    const std::int64_t count = std::ssize(evicting.victims);
    const auto evict = [&document, count, moment = evicting.moment] {
        document.commit(moment);
        document.announce(text::say(phrase("editing", "%n pod(s) evicted; %1 still pending.", nullptr, count)
                                        .with(moment.after->pending->size())),
                          Tone::Warning);
    };
    document.ask(
        {.headline =
             text::say(phrase("editing", "Evict %n pod(s), to make room for pods of higher priority?", nullptr, count)),
         .body = describeVictims(evicting),
         .choices = {{text::say(phrase("placing", "&Evict and place")), whileUnchanged(document, evict)},
                     {text::say(phrase("placing", "Place only what &fits")),
                      whileUnchanged(document, [&document, without] { commitPlacements(document, without); })}}});
}

void placeAllPending(Document& document, QWidget& window, Task& task) {
    task.start([cluster = document.cluster()](Progress& progress) { return placeEveryPod(cluster, progress); },
               [&document](const EveryPodPlaced& placed) {
                   if (placed.evicting)
                       offerEvictions(document, placed.moment, *placed.evicting);
                   else
                       commitPlacements(document, placed.moment);
               });
    task.blockWhileBusy(window, text::say(phrase("editing", "Placing the pending pods…")));
}

void deleteSelectedPod(Document& document) {
    if (document.perform(std::array<Step, 1>{step::DeletePod{document.pod()->key}}))
        document.clearPod();
}

} // namespace

EditActions::EditActions(Document& document, QWidget& window) {
    undo = makeAction(window, "undo", {}, QKeySequence::Undo, [&] { document.undoStack().undo(); });
    redo = makeAction(window, "redo", {}, {}, [&] { document.undoStack().redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    followUndoStack(document.undoStack(), undo, redo);

    placeHere = makeAction(window, "placeHere", phrase("editing", "&Place on the selected node"),
                           Qt::CTRL | Qt::Key_Return, [&] { placeOn(document, document.node()->name()); });
    placeBySchedule = makeAction(window, "placeBySchedule", phrase("editing", "Let the &scheduler choose"),
                                 Qt::CTRL | Qt::SHIFT | Qt::Key_Return, [&] { ui::placeBySchedule(document); });
    bindAnyway = makeAction(window, "bindAnyway", phrase("editing", "&Bind anyway, past the scheduler"),
                            Qt::CTRL | Qt::Key_B, [&] { ui::bindAnyway(document, document.node()->name()); });
    takeOff = makeAction(window, "takeOff", phrase("editing", "&Take the pod off its node"), Qt::CTRL | Qt::Key_T,
                         [&] { ui::takeOff(document); });
    deletePod = makeAction(window, "deletePod", phrase("editing", "&Delete the pod"), QKeySequence::Delete,
                           [&] { deleteSelectedPod(document); });
    clearPod = makeAction(window, "clearPod", phrase("editing", "Deselect the pod"), Qt::Key_Escape,
                          [&] { document.clearPod(); });
    placeAll =
        makeAction(window, "placeAll", phrase("editing", "&Place all pending pods"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                   [&, task = new Task(&window)] { placeAllPending(document, window, *task); });
    placeAll->setIconText(text::say(phrase("editing", "Place all")));

    enableWhile(document, {placeHere, bindAnyway},
                [&] { return document.preview() && document.nodeOfPod() != document.node(); });
    enableWhile(document, {placeBySchedule, clearPod}, [&] { return document.pod().has_value(); });
    enableWhile(document, {takeOff}, [&] { return document.nodeOfPod() != nullptr; });
    enableWhile(document, {deletePod}, [&] { return document.pod() && !document.podIsDraft(); });
    enableWhile(document, {placeAll}, [&] { return !document.cluster()->pending->empty(); });
}

} // namespace numascape::ui
