#include "core/scheduling/skipped_scores.h"

#include "core/scheduling/profile_map.h"

namespace numascape {

std::vector<ScoreColumn> skippedScores(const Catalog& catalog, const PodSpec& pod, const Ranking& ranking) {
    const scheduling::ProfileMap profiles(catalog);
    std::vector<ScoreColumn> skipped;
    if (const scheduling::ProfileMap::Entry* scheduler = profiles.schedulerOf(pod))
        for (const scheduling::Profile::ScoreStage& stage : scheduler->profile.scorers)
            if (std::ranges::count(ranking.columns, stage.column.plugin, &ScoreColumn::plugin) == 0)
                skipped.push_back(stage.column);
    return skipped;
}

Phrase skippedSentence(std::span<const ScoreColumn> skipped) {
    std::vector<Phrase> titles;
    std::ranges::transform(skipped, std::back_inserter(titles), &ScoreColumn::title);
    return phrase("scores", "Skipped, since this pod asks for nothing that they score: %1.")
        .with(listOf(std::move(titles)));
}

} // namespace numascape
