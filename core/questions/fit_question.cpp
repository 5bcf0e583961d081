#include "core/planning/questions/fit.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

namespace numascape {

namespace {

Value fitValue(const FitAnswer& answer) {
    Value nodes = Value::map();
    for (NodeIndex index = 0; index < answer.nodes.size(); ++index) {
        const FitAnswer::OnNode& entry = answer.nodes[index];
        nodes.add(answer.cluster->nodes[index]->name().str(), Value::map({{"scheduler", entry.scheduler},
                                                                          {"admitted", entry.admitted},
                                                                          {"limit", entry.reason},
                                                                          {"limitedBy", answer.forbidden ? "apiServer"
                                                                                        : entry.refuses  ? "agent"
                                                                                                         : "scheduler"},
                                                                          {"stranded", amountsValue(entry.stranded)}}));
    }
    Value value = Value::map({{"scheduler", answer.scheduler},
                              {"admitted", answer.admitted},
                              {"sets", answer.admitted / answer.podsPerSet()},
                              {"capped", answer.capped},
                              {"stranded", amountsValue(answer.stranded)}});
    value.add("nodes", std::move(nodes));
    if (const auto& second = answer.withEvictions)
        value.add("withEvictions", Value::map({{"admitted", second->admitted}, {"evicted", second->evicted}}));
    for (const FitAnswer::Point& point : answer.curve)
        value.at("curve").append(
            Value::map({{"cpuMilli", point.cpuMilli}, {"scheduler", point.scheduler}, {"admitted", point.admitted}}));
    return value;
}

bool isOnePod(const Arguments& arguments) {
    return arguments.texts("pod").size() == 1;
}

Reply answerFit(const Arguments& arguments, const Subject& subject, Progress& progress) {
    FitQuery query{.curve = arguments.has("curve"), .preempts = arguments.has("preempt")};
    for (const std::string& given : arguments.texts("pod")) {
        const auto [name, count] = splitSuffix(given);
        query.mix.push_back({arguments.pod(name, *subject.cluster)});
        if (!count.empty())
            query.mix.back().count = integerFrom(count, arguments.option("pod"));
    }
    if (query.curve && !isOnePod(arguments))
        throw UsageError(phrase("command", "--curve is for one pod, not a mix"));
    return onceSettled(subject, {}, [&](const Subject& after) { return replyTo(query, after, progress, fitValue); });
}

} // namespace

Question fitQuestion() {
    return {.command = "fit",
            .summary = phrase("command", "How many more copies of a pod, or of a mix of pods, would run?"),
            .options =
                {{.name = "pod",
                  .valueName = "NAMESPACE/NAME[=COUNT]",
                  .help = phrase("command", "The pod to copy. Repeat it for a mix, with each pod's count in one set."),
                  .required = true,
                  .field = Option::Field::Pod,
                  .label = phrase("column", "Pod"),
                  .addLabel = phrase("plan", "Mix in another pod"),
                  .suffix = Option::Suffix::Count,
                  .number = {1, 10'000, 1}},
                 {.name = "curve",
                  .help = phrase("command", "Also count the pod at other CPU sizes."),
                  .field = Option::Field::Switch,
                  .label = phrase("fit", "Count against pod size"),
                  .slow = true,
                  .applies = isOnePod},
                 {.name = "preempt",
                  .help = phrase("command", "Also count the copies that would run by evicting pods of lower priority."),
                  .field = Option::Field::Switch,
                  .label = phrase("fit", "Also count with preemption"),
                  .newLine = true}},
            .answer = answerFit};
}

} // namespace numascape
