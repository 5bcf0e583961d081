#include "core/planning/questions/moves.h"

#include "app/commands/commands.h"
#include "app/question.h"
#include "core/planning/lookup.h"

namespace numascape::app {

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

Reply answerMoves(const Invocation& invocation, const Asked& asked) {
    constexpr std::int64_t mostAllowed = 250;
    MovesQuery query{.pod = requirePod(*asked.cluster, podKey(invocation.text("pod"))).pod,
                     .whole = invocation.has("whole")};
    if (invocation.has("node"))
        query.node = Symbol(invocation.text("node"));
    query.mostMoves = static_cast<int>(invocation.integer("most", query.mostMoves, 0, mostAllowed));
    Progress progress;
    const auto answer = std::make_shared<MovesAnswer>(ask(asked.cluster, query, progress));
    return {reportOf(*answer), [answer] { return movesValue(*answer); }};
}

} // namespace

Command movesCommand() {
    return questionCommand("moves", phrase("command", "Which pods must move, and where, for one pod to run?"),
                           {podOption(),
                            {"node", "NAME", phrase("command", "Make room on this node alone.")},
                            {"most", "N", phrase("command", "The most pods to move.")},
                            {"whole", nullptr, phrase("command", "The pod must also not be split across NUMA nodes.")}},
                           answerMoves);
}

} // namespace numascape::app
