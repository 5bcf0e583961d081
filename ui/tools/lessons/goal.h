#pragma once

#include "core/planning/scenario.h"
#include "ui/tools/lessons/facts.h"
#include "ui/tools/stages/stage_script.h"

namespace numascape::ui {

/// What a task asks for. Placing and moving pods is always allowed; every other way to get there must be named.
struct Goal {
    std::vector<Fact> facts;
    Symbol editablePod;
    bool maySetNodes = false;
    bool maySetScheduler = false;
    bool mayAddNodes = false;
    bool mayEvict = false; ///< By preemption.
};

struct Standing {
    bool solved = false;
    Phrase objection; ///< The rule that is broken, if any.
    /// Otherwise the first fact that does not hold yet, as a text of the lesson: it may have emphasis and links.
    Phrase lack;
};

Standing standingOf(const StageGoal& goal, const StageState& attempt);
/// What a student did to the scenario of a step.
struct Attempt {
    std::size_t kept = 0; ///< How many of the step's own moments it builds on; the timeline lets one go back.
    std::vector<Moment> moments;
    bool imports = false; ///< It has brought in objects from other files.

    Attempt(const Scenario& given, const Scenario& reached);
};

Standing standingOf(const Goal& goal, const Scenario& given, const Scenario& reached);

} // namespace numascape::ui
