#include "ui/commands/forms/changing.h"

#include "core/planning/changes/changes.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/task.h"

#include <QWidget>

#include <utility>

namespace numascape::ui {
namespace {

template <typename Work, typename Done>
void runWhileWindowWaits(Document& document, QWidget& window, Work work, Done done) {
    auto* task = new Task(&window);
    task->start(std::move(work), std::move(done));
    task->blockWhileBusy(window, text::say(phrase("changes", "Placing the pods…")));
    QObject::connect(task, &Task::failed, &document, [&](const QString& why) { document.announce(why, Tone::Bad); });
    QObject::connect(task, &Task::busyChanged, task, &QObject::deleteLater);
    QObject::connect(&document, &Document::scenarioChanged, task, &Task::cancel);
}

} // namespace

void addChange(Document& document, QWidget& window, std::vector<Step> steps) {
    runWhileWindowWaits(
        document, window,
        [before = document.cluster(), wanted = std::move(steps)](Progress& /*progress*/) {
            Moment moment = perform(*before, wanted);
            Line effect = describeEffect(*before, moment);
            effect.text = phrase("changes", "%1: %2").with(titleOfChange(*before, moment), effect.text);
            return std::pair(std::move(moment), std::move(effect));
        },
        [&document](std::pair<Moment, Line> result) {
            document.commit(std::move(result.first));
            if (!document.fleet().shown())
                document.announce(text::say(result.second.text), result.second.tone);
        });
}

void changeScenario(Document& document, QWidget& window, const Phrase& undoText,
                    std::function<Scenario(Scenario)> change) {
    runWhileWindowWaits(
        document, window,
        [scenario = document.scenario(), apply = std::move(change)](Progress& /*progress*/) { return apply(scenario); },
        [&document, undoText](Scenario next) { document.replace(std::move(next), text::say(undoText)); });
}

Phrase titleOfChange(const Cluster& before, const Moment& change) {
    Event event = change.event;
    if (before.indexOf(event.node))
        event.node = Symbol(text::shortNodeName(before, event.node));
    return describe(event);
}

} // namespace numascape::ui
