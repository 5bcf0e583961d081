#pragma once

#include "core/planning/judge.h"

namespace numascape {

/// Why these pods must go, and what becomes of them. `candidate` has its obstacles.
Section explainVictims(const Pod& pod, const Node& node, const Candidate& candidate);
/// Why the scheduler chooses this candidate, or another.
Section explainChoiceOfNode(const Judgement& judgement, const Candidate& candidate);
/// What becomes of the victims, a sentence for each fate.
std::vector<Line> fatesOf(std::span<const Victim> victims);

} // namespace numascape
