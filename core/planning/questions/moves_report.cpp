#include "core/planning/daemons.h"
#include "core/planning/evictions.h"
#include "core/planning/questions/moves.h"
#include "core/planning/questions/report_parts.h"

namespace numascape {

namespace {

Line movesHeadline(const MovesAnswer& answer) {
    const std::string pod = answer.query.pod.shortName();
    if (answer.node.empty() && !answer.obstacle.empty())
        return {phrase("moves", "No move helps. %1").with(answer.obstacle), Tone::Bad};
    if (answer.node.empty())
        return {
            phrase("moves", "No way was found to admit %1 with at most %n move(s).", nullptr, answer.query.mostMoves)
                .with(pod),
            Tone::Bad};
    if (answer.moves.empty())
        return {phrase("moves", "Nothing: %1 can go to %2 as things are.").with(pod, answer.node), Tone::Good};
    return {phrase("moves", "%n move(s) {lets|let} %1 run on %2.", nullptr, std::ssize(answer.moves))
                .with(pod, answer.node),
            Tone::Good};
}

ReportTable movesTable(const MovesAnswer& answer) {
    ReportTable table{
        "moves", phrase("moves", "In this order"), {phrase("column", "Step"), phrase("column", "Action")}};
    const auto add = [&](Phrase action, const Pod& pod, Symbol node, Tone tone = Tone::Plain) {
        table.rows.push_back(
            {{table.rows.size() + 1, std::move(action).with(pod.shortName(), node)}, tone, node, pod.key});
    };
    for (const MovesAnswer::Move& move : answer.moves) {
        if (move.waits)
            add(phrase("event", "Take %1 off %2"), move.pod, move.from);
        else
            add(phrase("event", "Move %1 to %2"), move.pod, move.to);
    }
    if (!answer.node.empty())
        add(phrase("event", "Place %1 on %2"), answer.query.pod, answer.node, Tone::Good);
    for (const MovesAnswer::Move& move : answer.moves)
        if (move.waits)
            add(phrase("event", "Place %1 on %2"), move.pod, move.to);
    return table;
}

} // namespace

Report reportOf(const MovesAnswer& answer) {
    Report report{.title = phrase("moves", "What should we move for %1?").with(answer.query.pod.shortName()),
                  .headline = movesHeadline(answer),
                  .assumptions = {phrase("moves", "Only pods of the node that is to take it are moved, each once.")},
                  .tables = {movesTable(answer)},
                  .heat = {.title = phrase("drain", "Pods that arrive")}};
    const auto isUnowned = [](const MovesAnswer::Move& move) { return hasNoController(move.pod); };
    if (const std::int64_t unowned = std::ranges::count_if(answer.moves, isUnowned); unowned > 0)
        warnInHeadline(report,
                       phrase("moves", "%n of the pods {has|have} no controller, and must be created again by hand.",
                              nullptr, unowned));
    if (!answer.budgets.empty()) {
        Phrase ruledOut = phrase("moves", "Some moves are ruled out by %1.")
                              .with(nameBudgets(std::vector(answer.budgets.begin(), answer.budgets.end())));
        if (answer.node.empty())
            warnInHeadline(report, std::move(ruledOut));
        else if (!answer.moves.empty())
            report.remarks.push_back({std::move(ruledOut), Tone::Muted});
    }
    addCaveats(report, answer.caveats);
    addClusterAssumptions(report, *answer.cluster);
    if (!answer.exhaustive)
        report.remarks.push_back(
            {phrase("moves", "The search was cut short, so a better way may exist."), Tone::Warning});
    if (answer.node.empty())
        return report;

    if (!answer.moves.empty())
        report.remarks.push_back({phrase("moves", "The steps were replayed in this order, and both the scheduler and "
                                                  "the nodes accept each one.")});
    std::map<Symbol, std::int64_t> arriving{{answer.node, 1}};
    for (const MovesAnswer::Move& move : answer.moves)
        ++arriving[move.to];
    for (const auto& [node, count] : arriving) {
        const bool host = node == answer.node;
        report.heat.entries.push_back(
            {node, static_cast<double>(count),
             host ? Phrase(answer.query.pod.shortName()) : phrase("drain", "+%n pod(s)", nullptr, count),
             host ? Tone::Good : Tone::Plain});
    }
    report.proposals.push_back({phrase("event", "Place %1 on %2").with(answer.query.pod.shortName(), answer.node),
                                [steps = answer.steps] { return steps; }});
    return report;
}

} // namespace numascape
