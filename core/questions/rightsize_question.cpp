#include "core/model/ranges.h"
#include "core/planning/questions/rightsize.h"
#include "core/questions/json_values.h"
#include "core/questions/question.h"

#include <array>
#include <set>

namespace numascape {
namespace {

/// The default comes first.
constexpr std::array<std::pair<const char*, Statistic>, 6> statisticNames{{{"p95", Statistic::P95},
                                                                           {"p99", Statistic::P99},
                                                                           {"peak", Statistic::Peak},
                                                                           {"p90", Statistic::P90},
                                                                           {"median", Statistic::Median},
                                                                           {"mean", Statistic::Mean}}};

std::vector<Setting::Choice> statisticChoices(const Subject& /*subject*/) {
    return mapped(statisticNames, [](const auto& each) { return Setting::Choice{each.first, titleOf(each.second)}; });
}

std::vector<Setting::Choice> measuredNamespaces(const Subject& subject) {
    std::set<Symbol> names;
    if (const auto& use = subject.cluster->catalog->use)
        for (const auto& [id, workload] : use->workloads)
            names.insert(id.namespaceName);
    return choicesOf(std::vector(names.begin(), names.end()));
}

Value resizedAmountValue(const Resizing::Amount& amount) {
    return Value::map(
        {{"requested", amount.requested}, {"used", valueOrNull(amount.used)}, {"proposed", amount.proposed}});
}

Value rightsizeValue(const RightsizeAnswer& answer) {
    Value proposals = Value::list();
    for (const Resizing& each : answer.resizings) {
        Value containers = Value::map();
        for (const auto& [name, cpu, memory] : each.containers)
            containers.set(
                name, Value::map({{"cpuMilli", resizedAmountValue(cpu)}, {"memoryBytes", resizedAmountValue(memory)}}));
        proposals.append(Value::map({{"workload", each.key},
                                     {"replicas", each.replicas},
                                     {"pinned", each.pinned},
                                     {"freed", Value::map({{"cpuMilli", each.freed.get(resource::cpu)},
                                                           {"memoryBytes", each.freed.get(resource::memory)}})},
                                     {"containers", containers}}));
    }
    Value skipped = Value::map();
    for (const RightsizeAnswer::Skipped& each : answer.skipped)
        skipped.add(each.key, wordsValue(each.why));
    return Value::map({{"snapshot", answer.cluster->catalog->use->isSnapshot()},
                       {"proposals", proposals},
                       {"fitting", answer.fitting},
                       {"skipped", skipped}});
}

Reply answerRightsize(const Arguments& arguments, const Subject& subject, Progress& progress) {
    const auto names = mapped<std::string>(statisticNames, [](const auto& named) { return named.first; });
    RightsizeQuery query{.cpuAt = statisticNames[arguments.choiceIndex("cpu-at", names)].second,
                         .cpuMarginPercent = arguments.integer("cpu-margin"),
                         .memoryMarginPercent = arguments.integer("memory-margin"),
                         .namespaceName = arguments.symbol("namespace"),
                         .top = arguments.integer("top")};
    for (const std::string& given : arguments.texts("workload"))
        query.workloads.push_back(podKey(given).str());
    return replyTo(query, subject, progress, rightsizeValue);
}

} // namespace

Question rightsizeQuestion() {
    const RightsizeQuery usual;
    return {.command = "rightsize",
            .summary = phrase("command", "What should pods ask for? Proposes requests from measured use."),
            .options = {{.name = "cpu-at",
                         .valueName = "FIGURE",
                         .help = phrase("command", "Size CPU by p95 (the default), p99, peak, p90, median or mean."),
                         .field = Option::Field::Choice,
                         .label = phrase("rightsize", "CPU"),
                         .choices = statisticChoices},
                        {.name = "cpu-margin",
                         .valueName = "PERCENT",
                         .help = phrase("command", "Add so much to that figure."),
                         .field = Option::Field::Percent,
                         .label = phrase("rightsize", "plus"),
                         .number = {0, 100, static_cast<double>(usual.cpuMarginPercent)}},
                        {.name = "memory-margin",
                         .valueName = "PERCENT",
                         .help = phrase("command", "Add so much to the peak of memory; 15 by default."),
                         .field = Option::Field::Percent,
                         .label = phrase("rightsize", "Memory: peak plus"),
                         .number = {0, 100, static_cast<double>(usual.memoryMarginPercent)}},
                        {.name = "namespace",
                         .valueName = "NAME",
                         .help = phrase("command", "Only the workloads of this namespace."),
                         .field = Option::Field::Choice,
                         .label = phrase("rightsize", "In"),
                         .newLine = true,
                         .unsetLabel = phrase("rightsize", "All namespaces"),
                         .choices = measuredNamespaces},
                        {"workload", "NAMESPACE/NAME", phrase("command", "Only this workload. It may be repeated.")},
                        {.name = "top",
                         .valueName = "N",
                         .help = phrase("command",
                                        "The first proposal, which --save applies, resizes so many; 10 by default."),
                         .field = Option::Field::Integer,
                         .label = phrase("rightsize", "Workloads to propose"),
                         .number = {1, 100'000, static_cast<double>(usual.top)}}},
            .answer = answerRightsize};
}

} // namespace numascape
