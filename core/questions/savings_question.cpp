#include "core/planning/money/savings.h"
#include "core/questions/money_questions.h"

#include <memory>

namespace numascape {
namespace {

Reply answerSavings(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const SavingsQuery query{
        arguments.integer("top"),
        {arguments.decimal("highest-use") / 100, arguments.integer("spare"), arguments.has("lose-zone")}};
    const auto answer = std::make_shared<const SavingsAnswer>(findSavings(subject.scenario, query, progress));
    return {reportOf(*answer), [answer] {
                Value value = planValue(answer->plan);
                value.add("savingWithoutResizing", moneyValue(answer->savedWithoutResizing));
                return value;
            }};
}

} // namespace

Question savingsQuestion() {
    return {.command = "savings",
            .summary =
                phrase("command", "How can we pay less? Right-sizes workloads, then removes the nodes that can go."),
            .options = {{.name = "top",
                         .valueName = "N",
                         .help = phrase("command", "How many workloads to right-size, those that free most first."),
                         .field = Option::Field::Integer,
                         .label = phrase("savings", "Workloads to right-size"),
                         .number = {0, 1000, 10}},
                        {.name = "highest-use",
                         .valueName = "PERCENT",
                         .help = phrase("command", "The most of the CPUs, memory and GPUs that may be requested."),
                         .field = Option::Field::Percent,
                         .label = phrase("savings", "Fill pools to"),
                         .number = {5, 100, 80}},
                        {.name = "spare",
                         .valueName = "N",
                         .help = phrase("command", "How many nodes of any pool may be lost."),
                         .field = Option::Field::Integer,
                         .label = phrase("plan", "Spare nodes"),
                         .newLine = true,
                         .number = {0, 1000, 1}},
                        {.name = "lose-zone",
                         .help = phrase("command", "A whole zone may be lost."),
                         .field = Option::Field::Switch,
                         .label = phrase("plan", "Survive the loss of a zone")}},
            .slow = true,
            .answer = answerSavings};
}

} // namespace numascape
