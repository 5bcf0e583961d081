#include "core/planning/questions/check.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

namespace numascape {

namespace {

Value checkValue(const CheckAnswer& answer) {
    Value value = Value::map({{"findings", Value::list()}});
    for (const Finding& finding : answer.findings) {
        Value entry = Value::map({{"severity", std::string(nameOf(finding.severity))},
                                  {"kind", std::string(nameOf(finding.kind))},
                                  {"node", nameValue(finding.node)},
                                  {"pod", nameValue(finding.pod)},
                                  {"text", wordsValue(finding.text)}});
        if (!finding.workload.empty())
            entry.set("workload", finding.workload).set("pods", finding.pods);
        value.at("findings").append(std::move(entry));
    }
    return value;
}

Reply answerCheck(const Arguments& arguments, const Subject& subject, Progress& progress) {
    // The levels are in order: the first fails on no severity, the second on the worst one, and so on.
    std::vector<std::string> levels{"never"};
    for (const auto severity : {Finding::Severity::Error, Finding::Severity::Warning, Finding::Severity::Note})
        levels.emplace_back(nameOf(severity));
    const auto failing = static_cast<int>(arguments.choiceIndex("fail-on", levels));

    const auto answer = std::make_shared<CheckAnswer>(ask(subject.cluster, CheckQuery{}, progress));
    const bool fails = !answer->findings.empty() && static_cast<int>(answer->findings.front().severity) < failing;
    return {reportOf(*answer), [answer] { return checkValue(*answer); }, fails};
}

} // namespace

Question checkQuestion() {
    return {
        .command = "check",
        .summary = phrase("command", "What is wrong today? Lists split pods, squeezed pools and traps, worst first."),
        .options = {{"fail-on", "LEVEL",
                     phrase("command", "Exit with status 3 on a finding this bad or worse: error, warning or note.")}},
        .answer = answerCheck};
}

} // namespace numascape
