#pragma once

#include "core/scheduling/ranking.h"

namespace numascape {

/// The score plugins that are switched on, but left `pod` out of `ranking`.
std::vector<ScoreColumn> skippedScores(const Catalog& catalog, const PodSpec& pod, const Ranking& ranking);
Phrase skippedSentence(std::span<const ScoreColumn> skipped);

} // namespace numascape
