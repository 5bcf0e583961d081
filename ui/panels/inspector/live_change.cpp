#include "ui/panels/inspector/live_change.h"

#include "core/planning/changes/changes.h"
#include "core/text/words.h"

#include <utility>

namespace numascape::ui {

Footing::Footing(const Scenario& scenario, const OwnsStep& owns) : base(scenario.current()) {
    if (scenario.cursor == 0)
        return;
    const Moment& last = scenario.moments[scenario.cursor - 1];
    if (last.inEffect() && last.steps->size() == 1 && owns(last.steps->front())) {
        base = scenario.at(scenario.cursor - 1);
        own = last;
    }
}

LiveChange::LiveChange(Document& document, QObject* parent) : QObject(parent), document_(document) {
    endSweep();
    connect(&document, &Document::scenarioChanged, this, [this] {
        overtaken_ = working_.busy();
        if (overtaken_)
            next_.reset();
    });
    connect(&working_, &Task::failed, this, [this](const QString& why) {
        document_.announce(why, Tone::Bad);
        startNext();
    });
}

/// The keys count down from below -1, which is Qt's for a command that never merges.
void LiveChange::endSweep() {
    static int lastKey = -1;
    mergeKey_ = --lastKey;
}

void LiveChange::want(OwnsStep owns, Maker make) {
    next_ = {std::move(owns), std::move(make), mergeKey_};
    if (!working_.busy())
        startNext();
}

void LiveChange::startNext() {
    if (!next_) {
        Q_EMIT settled();
        return;
    }
    struct Outcome {
        Scenario scenario;
        Phrase undoText; ///< Empty if nothing changes.
    };
    const Wish wish = *std::exchange(next_, std::nullopt);
    overtaken_ = false;
    working_.start(
        [wish, scenario = document_.scenario()](Progress& /*progress*/) -> Outcome {
            const Footing footing(scenario, wish.owns);
            const std::optional<Moment> moment = wish.make(footing);
            if (moment && footing.own)
                return {withChangeEdited(scenario, scenario.cursor - 1, *moment), describe(moment->event)};
            if (footing.own)
                return {withoutChange(scenario, scenario.cursor - 1),
                        phrase("change", "Remove “%1”").with(describe(footing.own->event))};
            if (!moment)
                return {};
            Outcome added{scenario, describe(moment->event)};
            added.scenario.record(*moment);
            return added;
        },
        [this, mergeKey = wish.mergeKey](Outcome outcome) {
            if (!overtaken_ && !outcome.undoText.empty())
                document_.replace(std::move(outcome.scenario), text::say(outcome.undoText), mergeKey);
            startNext();
        });
}

} // namespace numascape::ui
