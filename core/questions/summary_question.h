#pragma once

#include "core/planning/summary.h"
#include "core/questions/question.h"

namespace numascape {

/// Who asks for what? The window has its tree of workloads in place of a form.
Question summaryQuestion();

/// From `--by`. Throws UsageError.
Grouping groupingFrom(const Arguments& arguments, const char* fallback);
Phrase headingOf(const Grouping& by);
/// Sets `cost` and what goes with it in the JSON of a group or, for null, of the total.
void setCostFields(Value& entry, const Summary& summary, const Summary::Group* group);

} // namespace numascape
