#pragma once

#include "core/planning/judge.h"
#include "core/planning/remedies.h"
#include "core/text/terminal.h"

/// What the Why panel shows, as text for a terminal.
namespace numascape::text {

/// Every node's verdict, best first, and the scores of the best few. `running`: the pod was taken off to be judged.
void writeJudgement(Page& page, const Judgement& judgement, bool running);
/// One node's filters, scores and admission, then what would help.
void writeExplanation(Page& page, const Preview& preview, std::span<const Remedy> remedies);

} // namespace numascape::text
