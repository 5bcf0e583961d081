#include "core/planning/questions/fit.h"

#include "app/commands/commands.h"
#include "app/question.h"
#include "core/planning/lookup.h"

namespace numascape::app {

namespace {

Value fitValue(const FitAnswer& answer) {
    Value nodes = Value::map();
    for (NodeIndex index = 0; index < answer.nodes.size(); ++index) {
        const FitAnswer::OnNode& entry = answer.nodes[index];
        nodes.add(answer.cluster->nodes[index]->name().str(),
                  Value::map({{"scheduler", entry.scheduler},
                              {"admitted", entry.admitted},
                              {"limit", entry.reason},
                              {"limitedBy", entry.refuses ? "agent" : "scheduler"},
                              {"stranded", amountsValue(entry.stranded)}}));
    }
    Value value = Value::map({{"scheduler", answer.scheduler},
                              {"admitted", answer.admitted},
                              {"sets", answer.admitted / answer.podsPerSet()},
                              {"capped", answer.capped},
                              {"stranded", amountsValue(answer.stranded)}});
    value.add("nodes", std::move(nodes));
    for (const FitAnswer::Point& point : answer.curve)
        value.at("curve").append(
            Value::map({{"cpuMilli", point.cpuMilli}, {"scheduler", point.scheduler}, {"admitted", point.admitted}}));
    return value;
}

Reply answerFit(const Invocation& invocation, const Asked& asked) {
    const ClusterPtr& cluster = asked.cluster;
    constexpr std::int64_t largestPart = 10'000;
    FitQuery query{.curve = invocation.has("curve")};
    for (const std::string& given : invocation.texts("pod")) {
        const auto [name, count] = splitAtEquals(given);
        query.mix.push_back({requirePod(*cluster, podKey(name)).pod,
                             count.empty() ? 1 : static_cast<int>(integerFrom(count, "pod", 1, largestPart))});
    }
    if (query.curve && query.mix.size() > 1)
        throw UsageError{phrase("command", "--curve is for one pod, not a mix")};
    Progress progress;
    const auto answer = std::make_shared<FitAnswer>(ask(cluster, query, progress));
    return {reportOf(*answer), [answer] { return fitValue(*answer); }};
}

} // namespace

Command fitCommand() {
    return questionCommand(
        "fit", phrase("command", "How many more copies of a pod, or of a mix of pods, would run?"),
        {{.name = "pod",
          .valueName = "NAMESPACE/NAME[=COUNT]",
          .help = phrase("command", "The pod to copy. Repeat it for a mix, with each pod's count in one set."),
          .required = true},
         {"curve", nullptr, phrase("command", "Also count the pod at other CPU sizes.")}},
        answerFit);
}

} // namespace numascape::app
