#pragma once

#include "core/planning/scenario.h"
#include "ui/tools/stages/stage_state.h"

#include <optional>
#include <string>
#include <vector>

namespace numascape::ui {

/// What a student did in one step.
struct StepAnswer {
    std::optional<int> choice; ///< An index into a question's options.
    /// A question is over: it was revealed or, in homework, the student has gone on.
    bool settled = false;
    bool sawSolution = false;
    std::optional<Scenario> attempt;   ///< Nothing if the cluster is as the lesson has it.
    std::optional<StageState> onStage; ///< Nothing if the step's stage is untouched.
};

struct StudentAnswers {
    std::string student;
    std::vector<StepAnswer> steps; ///< One for each of the lesson's.
};

} // namespace numascape::ui
