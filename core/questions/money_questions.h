#pragma once

#include "core/model/value.h"
#include "core/planning/money/plan.h"
#include "core/questions/question.h"

#include <optional>

namespace numascape {

/// What does it cost, who pays, and what is wasted?
Question costQuestion();
/// How can we pay less?
Question savingsQuestion();
/// The changes as a plan on one page, and the further parts that are chosen.
Question reportQuestion();

Value planValue(const PlanAnswer& answer);

} // namespace numascape
