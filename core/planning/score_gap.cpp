#include "core/planning/score_gap.h"

namespace numascape {

std::int64_t pointsOf(const Ranking& ranking, NodeIndex node, std::size_t column) {
    const std::int64_t score = ranking.score(node, column);
    return score == Ranking::noScore ? 0 : score;
}

Phrase pointsInWords(std::int64_t points) {
    return phrase("scores", "%1 {point|points}", nullptr, std::abs(points)).with(points);
}

Phrase compareScores(const Judgement& judgement, NodeIndex node, NodeIndex rival) {
    const Ranking& ranking = judgement.ranking;
    const auto nameOfNode = [&](NodeIndex index) { return judgement.cluster->nodes[index]->name(); };
    for (const NodeIndex index : {node, rival})
        if (!ranking.nodes[index].feasible())
            return phrase("scores", "%1 gets no score, since a filter turns it down: %2.")
                .with(nameOfNode(index), judgement.briefOn(index));

    std::vector<std::pair<std::int64_t, const ScoreColumn*>> gaps;
    for (std::size_t column = 0; column < ranking.columns.size(); ++column)
        if (const std::int64_t gap = pointsOf(ranking, node, column) - pointsOf(ranking, rival, column); gap != 0)
            gaps.emplace_back(gap, &ranking.columns[column]);
    if (gaps.empty())
        return phrase("scores", "%1 ties with %2 in every plugin.").with(nameOfNode(node), nameOfNode(rival));
    std::ranges::sort(gaps, {}, [](const auto& gap) { return std::pair(-std::abs(gap.first), gap.second); });
    std::vector<Phrase> causes;
    causes.reserve(gaps.size());
    for (const auto& [gap, column] : gaps)
        causes.push_back(
            (gap > 0 ? phrase("scores", "%1 +%2") : phrase("scores", "%1 −%2")).with(column->title, std::abs(gap)));

    const std::int64_t lead = ranking.nodes[node].total - ranking.nodes[rival].total;
    return (lead > 0   ? phrase("scores", "%1 is %4 ahead of %2: %3.")
            : lead < 0 ? phrase("scores", "%1 is %4 behind %2: %3.")
                       : phrase("scores", "%1 ties with %2: %3."))
        .with(nameOfNode(node), nameOfNode(rival), listOf(std::move(causes)), pointsInWords(std::abs(lead)));
}

} // namespace numascape
