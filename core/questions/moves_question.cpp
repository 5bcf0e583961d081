#include "core/planning/questions/moves.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

namespace numascape {

namespace {

Value movesValue(const MovesAnswer& answer) {
    Value moves = Value::list();
    for (const MovesAnswer::Move& move : answer.moves)
        moves.append(Value::map({{"pod", move.pod.key}, {"from", move.from}, {"to", move.to}, {"waits", move.waits}}));
    Value steps = Value::list();
    for (const Step& each : answer.steps) {
        if (const auto* placing = std::get_if<step::Place>(&each))
            steps.append(Value::map({{"place", placing->pod}, {"node", placing->node}}));
        else if (const auto* removal = std::get_if<step::Remove>(&each))
            steps.append(Value::map({{"remove", removal->pod}}));
    }
    return Value::map({{"pod", answer.query.pod.key},
                       {"node", nameValue(answer.node)},
                       {"moves", moves},
                       {"steps", steps},
                       {"exhaustive", answer.exhaustive}});
}

Reply answerMoves(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const MovesQuery query{.pod = arguments.pod(arguments.text("pod"), *subject.cluster),
                           .node = arguments.symbol("node"),
                           .mostMoves = arguments.integer("most"),
                           .whole = arguments.has("whole")};
    return replyTo(query, subject, progress, movesValue);
}

} // namespace

Question movesQuestion() {
    return {.command = "moves",
            .summary = phrase("command", "Which pods must move, and where, for one pod to run?"),
            .options = {podOption(),
                        {.name = "node",
                         .valueName = "NAME",
                         .help = phrase("command", "Make room on this node alone."),
                         .field = Option::Field::Choice,
                         .label = phrase("column", "Node"),
                         .newLine = true,
                         .unsetLabel = phrase("plan", "Any node"),
                         .choices = nodeChoices},
                        {.name = "most",
                         .valueName = "N",
                         .help = phrase("command", "The most pods to move."),
                         .field = Option::Field::Integer,
                         .label = phrase("plan", "Most moves"),
                         .number = {0, 250, static_cast<double>(MovesQuery().mostMoves)}},
                        {.name = "whole",
                         .help = phrase("command", "The pod must also not be split across NUMA nodes."),
                         .field = Option::Field::Switch,
                         .label = phrase("plan", "Not split")}},
            .answer = answerMoves};
}

} // namespace numascape
