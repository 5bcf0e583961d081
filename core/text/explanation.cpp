#include "core/text/explanation.h"

#include "core/model/spelling.h"
#include "core/scheduling/skipped_scores.h"
namespace numascape::text {

namespace {

constexpr std::size_t listedNodes = 20;
constexpr std::size_t comparedNodes = 4;

Phrase wordsFor(const Judgement& judgement, NodeIndex node) {
    const Verdict& verdict = judgement.verdicts[node];
    switch (verdict.kind) {
    case Verdict::Kind::Admitted:
        return phrase("verdict", "admitted");
    case Verdict::Kind::Split:
        return phrase("verdict", "admitted, but split: %1").with(verdict.brief);
    case Verdict::Kind::Unchecked:
        return phrase("verdict", "NUMA unchecked");
    case Verdict::Kind::Refused:
        return phrase("verdict", "refused with %1: %2").with(verdict.reason, verdict.brief);
    case Verdict::Kind::Undecided:
        return phrase("verdict", "undecided: %1").with(verdict.brief);
    case Verdict::Kind::Infeasible:
    case Verdict::Kind::Evicts:
    case Verdict::Kind::EvictsInVain:
        break;
    }
    return judgement.briefOn(node);
}

/// The first few names, and how many are left.
Phrase someOf(const std::vector<Symbol>& names) {
    const std::ptrdiff_t shown = names.size() <= 4 ? std::ssize(names) : 3;
    return listOfFirst({names.begin(), names.begin() + shown}, names.size());
}

void writeFeasibleNodes(Page& page, const Judgement& judgement) {
    Table table{.header = {phrase("column", "Rank"), phrase("column", "Node"), phrase("column", "Score"),
                           phrase("column", "On the node")}};
    const std::span listed = std::span(judgement.order).first(std::min(listedNodes, judgement.order.size()));
    for (const NodeIndex node : listed) {
        const Verdict& verdict = judgement.verdicts[node];
        table.rows.push_back(
            {{verdict.tied ? phrase("explanation", "%1 (tie)").with(verdict.rank) : Phrase(verdict.rank),
              judgement.cluster->nodes[node]->name(), judgement.ranking.nodes[node].total, wordsFor(judgement, node)}});
    }
    page.table(table);
    const std::span rest = std::span(judgement.order).subspan(listed.size());
    if (!rest.empty())
        page.line(
            phrase("explanation", "%n more node(s) {passes|pass} the scheduler; the pod would run on %1 of them.",
                   nullptr, std::ssize(rest))
                .with(std::ranges::count_if(rest, [&](NodeIndex node) { return judgement.verdicts[node].runs(); })));
}

Table rejectionTable(const Judgement& judgement) {
    const Ranking& ranking = judgement.ranking;
    std::map<std::vector<std::string>, std::vector<Symbol>> nodesByReasons;
    for (NodeIndex node = 0; node < ranking.nodes.size(); ++node)
        if (!ranking.nodes[node].feasible())
            nodesByReasons[ranking.rejections[ranking.nodes[node].rejection].reasons].push_back(
                judgement.cluster->nodes[node]->name());
    Table table{.header = {phrase("explanation", "Turned down by the scheduler"), phrase("column", "Reason")}};
    for (const auto& [reasons, names] : nodesByReasons)
        table.rows.push_back({{someOf(names), listOf({reasons.begin(), reasons.end()})}});
    return table;
}

Table scoreTable(const Judgement& judgement) {
    const Ranking& ranking = judgement.ranking;
    Table table{.header = {phrase("column", "Plugin")}};
    for (const ScoreColumn& column : ranking.columns)
        table.rows.push_back({{column.plugin}});
    for (const NodeIndex node : std::span(judgement.order).first(std::min(comparedNodes, judgement.order.size()))) {
        table.header.emplace_back(judgement.cluster->nodes[node]->name());
        for (std::size_t column = 0; column < ranking.columns.size(); ++column) {
            const std::int64_t score = ranking.score(node, column);
            table.rows[column].cells.push_back(score == Ranking::noScore ? Phrase() : Phrase(score));
        }
    }
    return table;
}

} // namespace

void writeJudgement(Page& page, const Judgement& judgement, bool running) {
    const Ranking& ranking = judgement.ranking;
    if (ranking.best.empty() && !running)
        page.line(phrase("explanation", "No node takes %1: %2").with(judgement.pod.shortName(), ranking.message));
    if (!ranking.obstacle.empty())
        page.line(ranking.obstacle);
    if (ranking.goesToNominated)
        page.line(phrase("explanation", "It is nominated to %1, so it goes there whatever the scores.")
                      .with(judgement.pod.nominatedNode()));
    if (ranking.preempting == Ranking::Preempting::Waiting)
        page.line(phrase("judge", "It has already evicted pods from %1, and waits for them to end.")
                      .with(judgement.pod.nominatedNode()));
    if (running)
        page.heading(phrase("explanation", "If it were scheduled again"));
    else
        page.gap();
    writeFeasibleNodes(page, judgement);
    page.gap().table(rejectionTable(judgement)).gap();
    if (judgement.order.size() > 1)
        page.table(scoreTable(judgement));
    if (const auto skipped = skippedScores(*judgement.cluster->catalog, *judgement.pod.spec, judgement.ranking);
        !judgement.order.empty() && !skipped.empty())
        page.line(skippedSentence(skipped));
}

void writeExplanation(Page& page, const Preview& preview, std::span<const Remedy> remedies) {
    for (const Section& section : preview.preemption)
        page.section(section);
    for (const Section& section : preview.devices)
        page.section(section);
    if (!remedies.empty())
        page.heading(phrase("explanation", "What would help"));
    for (const Remedy& remedy : remedies)
        page.bullet(phrase("explanation", "%1. %2").with(remedy.action, remedy.effect));
    page.section(preview.scheduler.filters);
    for (const Section& section : preview.scheduler.scores)
        page.section(section);
    for (const Section& section : preview.trace.sections)
        page.section(section);

    Section numaNodes{.title = phrase("column", "NUMA nodes")};
    for (const auto& [id, verdict] : preview.trace.numaVerdicts)
        numaNodes.table.rows.push_back({{id, verdict.text}});
    page.section(numaNodes);
}

} // namespace numascape::text
