#include "core/model/ranges.h"
#include "core/questions/json_values.h"
#include "core/questions/money_questions.h"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <utility>

namespace numascape {
namespace {

/// The questions that can be asked without any option.
const std::array<std::pair<const char*, Question (*)()>, 5> reportParts{{{"cost", costQuestion},
                                                                         {"diff", diffQuestion},
                                                                         {"check", checkQuestion},
                                                                         {"loss", lossQuestion},
                                                                         {"size", sizeQuestion}}};

Phrase namesOfParts() {
    std::vector<Phrase> names{std::string("changes")};
    for (const auto& [name, describeIt] : reportParts)
        names.emplace_back(std::string(name));
    return listOf(std::move(names));
}

Reply answerReport(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const std::vector<std::string>& wanted = arguments.texts("part");
    const auto partNamed = [](const std::string& name) {
        return findIf(reportParts, [&](const auto& part) { return part.first == name; });
    };
    for (const std::string& name : wanted)
        if (name != "changes" && !partNamed(name))
            throw UsageError{phrase("brief", "--part takes one of %1, not \"%2\"").with(namesOfParts(), name)};

    const auto plan = std::make_shared<const PlanAnswer>(planOf(subject.scenario, todayIn(subject.scenario), progress));
    Reply reply{reportOf(*plan), [plan] { return planValue(*plan); }};
    for (const std::string& name : wanted) {
        if (name == "changes") {
            reply.parts.push_back(reply.report);
            continue;
        }
        const Question question = partNamed(name)->second();
        reply.parts.push_back(question.answer(Arguments(question.options), subject, progress).report);
    }
    return reply;
}

Value planStateValue(const PlanAnswer::State& state, const DiffAnswer::Figures& figures) {
    return Value::map({{"nodes", figures.nodes},
                       {"pods", figures.pods},
                       {"pending", figures.pending},
                       {"unsafeNodes", figures.unsafeNodes},
                       {"cost", moneyValue(state.cost.ofPriced())},
                       {"idleCost", moneyValue(state.idle)},
                       {"unpricedNodes", state.cost.unpriced}});
}

} // namespace

Value planValue(const PlanAnswer& answer) {
    Value resized = Value::map();
    for (const PlanAnswer::Resized& row : answer.resized)
        resized.add(row.key, Value::map({{"pods", row.replicas},
                                         {"before", amountsValue(row.before)},
                                         {"after", amountsValue(row.after)}}));
    return Value::map({{"currency", nameValue(answer.prices.currency)},
                       {"today", planStateValue(answer.today, answer.diff.total.before)},
                       {"after", planStateValue(answer.after, answer.diff.total.after)},
                       {"saving", answer.diff.extraCost ? moneyValue(-*answer.diff.extraCost) : Value()},
                       {"resized", std::move(resized)},
                       {"removedNodes", listValue(answer.removed, &PlanAnswer::Removed::name)},
                       {"risks", wordsValue(mapped(risksOf(answer), &Line::text))}});
}

Question reportQuestion() {
    return {.command = "report",
            .summary = phrase("command", "The changes as a plan on one page: today, after, the saving and the risks."),
            .options = {{"part", "NAME",
                         phrase("command", "Add this after the first page; may be repeated. One of %1.")
                             .with(namesOfParts())}},
            .slow = true,
            .answer = answerReport};
}

} // namespace numascape
