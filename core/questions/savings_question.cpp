#include "core/planning/money/savings.h"
#include "core/questions/json_values.h"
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
                        highestUseOption(phrase("savings", "Fill pools to"), 80),
                        spareOption(1),
                        loseZoneOption()},
            .slow = true,
            .answer = answerSavings};
}

} // namespace numascape
