#pragma once

#include "core/planning/judge.h"

namespace numascape {

/// What a plugin adds to a node's total; 0 where it leaves its score out.
std::int64_t pointsOf(const Ranking& ranking, NodeIndex node, std::size_t column);
/// "456 points"
Phrase pointsInWords(std::int64_t points);

/// How far `node` is ahead of or behind `rival`, and which plugins make that difference, the weightiest first.
Phrase compareScores(const Judgement& judgement, NodeIndex node, NodeIndex rival);

} // namespace numascape
