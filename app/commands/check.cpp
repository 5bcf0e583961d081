#include "core/planning/questions/check.h"

#include "app/commands/commands.h"
#include "app/output.h"
#include "app/question.h"

namespace numascape::app {

namespace {

Value checkValue(const CheckAnswer& answer) {
    Value value = Value::map({{"findings", Value::list()}});
    for (const Finding& finding : answer.findings)
        value.at("findings")
            .append(Value::map({{"severity", std::string(nameOf(finding.severity))},
                                {"kind", std::string(nameOf(finding.kind))},
                                {"node", nameValue(finding.node)},
                                {"pod", nameValue(finding.pod)},
                                {"text", wordsValue(finding.text)}}));
    return value;
}

Reply answerCheck(const Invocation& invocation, const Asked& asked) {
    // A level's position is how many severities, from the worst, fail.
    std::vector<std::string> levels{"never"};
    for (const auto severity : {Finding::Severity::Error, Finding::Severity::Warning, Finding::Severity::Note})
        levels.emplace_back(nameOf(severity));
    const auto failing = std::ranges::find(levels, invocation.choice("fail-on", levels)) - levels.begin();

    Progress progress;
    const auto answer = std::make_shared<CheckAnswer>(ask(asked.cluster, CheckQuery{}, progress));
    const bool fails = !answer->findings.empty() && static_cast<int>(answer->findings.front().severity) < failing;
    return {reportOf(*answer), [answer] { return checkValue(*answer); }, fails ? status::findings : status::answered};
}

} // namespace

Command checkCommand() {
    return questionCommand(
        "check", phrase("command", "What is wrong today? Lists split pods, squeezed pools and traps, worst first."),
        {{"fail-on", "LEVEL",
          phrase("command", "Exit with status 3 on a finding this bad or worse: error, warning or note.")}},
        answerCheck);
}

} // namespace numascape::app
