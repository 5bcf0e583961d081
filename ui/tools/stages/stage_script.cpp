#include "ui/tools/stages/stage_script.h"

#include "core/io/objects/fields.h"
#include "core/model/ranges.h"

#include <algorithm>

namespace numascape::ui {
namespace {

using Knob = StageState::Knob;

// These spellings are file format, in the order of their enums.
constexpr std::array stageNames{"memory", "core", "handover"};
constexpr std::array knobNames{"threads", "memory", "partner", "waiting", "load"};

const char* knobName(Knob knob) {
    return knobNames[static_cast<std::size_t>(knob)];
}

std::vector<Knob> knobsOf(StageState::Kind kind) {
    if (kind == StageState::Kind::Memory)
        return {Knob::Threads, Knob::Memory, Knob::Waiting, Knob::Load};
    if (kind == StageState::Kind::Core)
        return {Knob::Partner, Knob::Waiting};
    return {Knob::Partner};
}

void readKnob(const Value& source, Knob knob, StageState& state) {
    const auto [least, most] = state.rangeOf(knob);
    state[knob] = static_cast<int>(io::integerIn(source[knobName(knob)], least, most, state[knob]));
}

/// `others` are the fields that `source` may have besides those of a state.
StageState withFields(StageState state, const Value& source, std::vector<std::string_view> others) {
    const std::vector<Knob> knobs = knobsOf(state.kind);
    const std::vector<const char*> names = mapped(knobs, knobName);
    others.insert(others.end(), names.begin(), names.end());
    others.insert(others.end(), {"controls", "race"});
    source.allowOnly(others);
    for (const Knob knob : knobs)
        readKnob(source, knob, state);
    state.race = source["race"].boolean(state.race);
    if (!source["controls"].isNull())
        state.controls.clear();
    for (const Value& control : source["controls"].items())
        state.controls.insert(knobs[choiceOf(control, names)]);
    return state;
}

StageGoal readStageGoal(const Value& source, StageState::Kind kind) {
    static constexpr std::array reaches{"near", "far"};
    static const std::array nearnesses{keyOf(Nearness::SameCore), keyOf(Nearness::SameL3), keyOf(Nearness::SameSocket),
                                       keyOf(Nearness::OtherSocket)};
    source.allowOnly({kind == StageState::Kind::Memory ? "reads" : "partner", "atLeast", "atMost"});
    StageGoal goal;
    if (!source["reads"].isNull())
        goal.readsAreFar = choiceOf(source["reads"], reaches) == 1;
    if (!source["partner"].isNull())
        goal.partner = static_cast<Nearness>(choiceOf(source["partner"], nearnesses));
    if (!source["atLeast"].isNull())
        goal.leastSlowdown = source["atLeast"].decimal();
    if (!source["atMost"].isNull())
        goal.mostSlowdown = source["atMost"].decimal();
    return goal;
}

Phrase whereThePartnerIs(const StageState& state) {
    switch (state.partnerNearness()) {
    case Nearness::SameCore:
        return phrase("stage", "A and B are on the same core.");
    case Nearness::SameL3:
        return phrase("stage", "A and B are on two cores that share an L3 cache.");
    case Nearness::SameSocket:
        return phrase("stage", "A and B are on one socket, but share no L3 cache.");
    case Nearness::OtherSocket:
        break;
    }
    return phrase("stage", "A and B are on different sockets.");
}

} // namespace

StageScript readStage(const Value& stage, bool isTask) {
    const StageState blank{.kind = static_cast<StageState::Kind>(choiceOf(io::required(stage, "name"), stageNames))};
    std::vector<std::string_view> fields{"name", "then"};
    if (isTask)
        fields.emplace_back("goal");
    StageScript script;
    script.before = withFields(blank, stage, std::move(fields));
    script.after = withFields(script.before, stage["then"], {});
    if (!isTask)
        return script;

    script.goal = readStageGoal(io::required(stage, "goal"), blank.kind);
    if (lackOf(script.goal, script.before).empty())
        throw InputError(phrase("stage", "the goal is met before anything is done"), stage.line());
    if (stage["then"].isNull())
        return script;
    // The solution may use only what the learner may.
    if (const Phrase lack = lackOf(script.goal, readAttempt(stage["then"], script)); !lack.empty())
        throw InputError(phrase("stage", "\"then\" does not meet the goal with these controls: %1").with(lack),
                         stage["then"].line());
    return script;
}

Phrase lackOf(const StageGoal& goal, const StageState& attempt) {
    if (goal.readsAreFar && *goal.readsAreFar != attempt.readsAreFar())
        return attempt.readsAreFar() ? phrase("stage", "The reads cross the link.")
                                     : phrase("stage", "The threads and their memory are on the same socket.");
    if (goal.partner && *goal.partner != attempt.partnerNearness())
        return whereThePartnerIs(attempt);
    if (goal.leastSlowdown && attempt.slowdown() < *goal.leastSlowdown)
        return phrase("stage", "It takes %1 times as long; the aim is at least %2.")
            .with(attempt.slowdown(), *goal.leastSlowdown);
    if (goal.mostSlowdown && attempt.slowdown() > *goal.mostSlowdown)
        return phrase("stage", "It takes %1 times as long; the aim is at most %2.")
            .with(attempt.slowdown(), *goal.mostSlowdown);
    return {};
}

Value attemptValue(const StageState& attempt) {
    Value saved = Value::map();
    for (const Knob knob : attempt.controls)
        saved.add(knobName(knob), attempt[knob]);
    return saved;
}

StageState readAttempt(const Value& saved, const StageScript& script) {
    StageState attempt = script.before;
    for (const Knob knob : script.before.controls)
        readKnob(saved, knob, attempt);
    return attempt;
}

} // namespace numascape::ui
