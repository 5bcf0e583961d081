#include "core/planning/questions/diff.h"
#include "core/questions/json_values.h"
#include "core/questions/money_questions.h"
#include "core/questions/question.h"

namespace numascape {

namespace {

enum class DiffScope { Cluster, Pool, Workload };

Value diffRowValue(const DiffAnswer& answer, const DiffAnswer::Row& row, DiffScope scope) {
    const auto figuresValue = [&](const DiffAnswer::Figures& figures, std::optional<double> cost) {
        Value value = Value::map({{"nodes", figures.nodes}, {"pods", figures.pods}, {"split", figures.split}});
        value.add("requested", amountsValue(figures.requested));
        value.add("cost", moneyValue(cost));
        if (scope != DiffScope::Pool)
            value.add("pending", figures.pending);
        if (scope != DiffScope::Workload) {
            value.add("allocatable", amountsValue(figures.allocatable));
            value.add("headroom", amountsValue(figures.headroom));
            value.add("unsafeNodes", answer.query.withLosses ? Value(figures.unsafeNodes) : Value());
        }
        return value;
    };
    return Value::map(
        {{"before", figuresValue(row.before, row.costBefore)}, {"after", figuresValue(row.after, row.costAfter)}});
}

Value diffValue(const DiffAnswer& answer) {
    Value pools = Value::map();
    for (const DiffAnswer::Row& row : answer.pools)
        pools.add(row.name, diffRowValue(answer, row, DiffScope::Pool));
    Value workloads = Value::map();
    for (const DiffAnswer::Row& row : answer.workloads)
        workloads.add(row.name, diffRowValue(answer, row, DiffScope::Workload));
    return Value::map({{"total", diffRowValue(answer, answer.total, DiffScope::Cluster)},
                       {"pools", pools},
                       {"workloads", workloads},
                       {"extraCost", moneyValue(answer.extraCost)}});
}

std::vector<Setting::Choice> stepChoices(const Subject& subject) {
    std::vector<Setting::Choice> choices;
    choices.reserve(subject.scenario.moments.size());
    for (const Moment& moment : subject.scenario.moments)
        choices.push_back({std::to_string(choices.size() + 1),
                           phrase("diff", "%1: %2").with(choices.size() + 1, describe(moment.event))});
    return choices;
}

Reply answerDiff(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const Scenario& scenario = subject.scenario;
    const auto positionOf = [&](const char* name, std::size_t fallback) {
        const std::size_t position = arguments.has(name) ? arguments.integer(name) : fallback;
        if (position > scenario.moments.size())
            throw InputError(
                phrase("diff", "there is no step %1; the scenario has %2").with(position, scenario.moments.size()));
        return position;
    };
    const auto nameAt = [&](std::size_t position) {
        if (position == 0)
            return phrase("diff", "the baseline");
        return position == scenario.cursor ? phrase("diff", "now") : phrase("diff", "step %1").with(position);
    };
    const std::size_t from = positionOf("from", 0);
    const std::size_t to = positionOf("to", scenario.cursor);
    const DiffQuery query{scenario.at(from), nameAt(from), nameAt(to), !arguments.has("quick"), NodePrices(scenario)};
    return replyTo(query, {scenario.at(to)}, progress, diffValue);
}

Option stepOption(const char* name, Phrase help, Phrase label, Phrase unsetLabel) {
    return {.name = name,
            .valueName = "STEP",
            .help = std::move(help),
            .field = Option::Field::Choice,
            .label = std::move(label),
            .unsetLabel = std::move(unsetLabel),
            .number = {0, 1e9},
            .choices = stepChoices};
}

} // namespace

Question diffQuestion() {
    return {.command = "diff",
            .summary = phrase("command", "Before and after: what did the changes do to each pool and workload?"),
            .options = {stepOption("from", phrase("command", "Start after this step; 0, the baseline, by default."),
                                   phrase("column", "From"), phrase("diff", "The baseline")),
                        stepOption("to", phrase("command", "End after this step; the last one by default."),
                                   phrase("column", "To"), phrase("diff", "Now")),
                        {.name = "quick",
                         .help = phrase("command", "Do not work out which nodes cannot be lost (N+1)."),
                         .field = Option::Field::Switch,
                         .label = phrase("diff", "Without N+1")}},
            .answer = answerDiff};
}

} // namespace numascape
