#pragma once

#include "core/model/value.h"
#include "ui/tools/stages/stage_state.h"

#include <optional>

/// The field `stage` of a lesson's step. docs/lessons.md explains it.
namespace numascape::ui {

struct StageGoal {
    std::optional<bool> readsAreFar;
    std::optional<Nearness> partner;
    std::optional<double> leastSlowdown;
    std::optional<double> mostSlowdown;
};

struct StageScript {
    StageState before;
    StageState after; ///< Once it is revealed, or as the solution leaves it.
    StageGoal goal;
};

/// Throws InputError, also for a task that needs no solving or that its solution does not solve.
StageScript readStage(const Value& stage, bool isTask);
/// What the attempt lacks; empty if it meets the goal.
Phrase lackOf(const StageGoal& goal, const StageState& attempt);

/// What the learner has set, for a saved file.
Value attemptValue(const StageState& attempt);
/// Takes only what the step lets the learner change. Throws InputError.
StageState readAttempt(const Value& saved, const StageScript& script);

} // namespace numascape::ui
