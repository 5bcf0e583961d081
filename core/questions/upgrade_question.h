#pragma once

#include "core/planning/questions/compare.h"
#include "core/questions/question.h"

namespace numascape {

Question upgradeQuestion();

/// Adds to a comparison what each version among its variants changes by itself, with the rules behind that.
Reply withUpgradeFindings(Reply comparison, const CompareQuery& query, const Subject& subject, Progress& progress);

} // namespace numascape
