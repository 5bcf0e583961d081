#include "core/io/objects/budget_object.h"

#include "core/io/objects/fields.h"
#include "core/model/number.h"
#include "core/model/selector_values.h"

#include <algorithm>
#include <array>

namespace numascape::io {
namespace {

// In the order of Readiness. These spellings are file format.
constexpr std::array readinessNames{"ready", "unready", "starting"};
constexpr std::array unhealthyPolicyNames{"IfHealthyBudget", "AlwaysAllow"};

std::int64_t readPodCount(const Value& value) {
    return integerIn(value, 0, INT32_MAX);
}

std::optional<DisruptionBudget::Amount> readBudgetAmount(const Value& value) {
    if (value.isNull())
        return std::nullopt;
    const std::string_view text = value.text();
    if (!text.ends_with('%'))
        return DisruptionBudget::Amount{readPodCount(value)};
    const std::optional<std::int64_t> percent = parseNumber<std::int64_t>(text.substr(0, text.size() - 1));
    if (!percent || *percent < 0 || *percent > 100)
        throw InputError(phrase("io", "%1 must be a number of pods, or a whole percentage up to 100, but is %2")
                             .with(value.key(), value.text()),
                         value.line());
    return DisruptionBudget::Amount{*percent, true};
}

Value budgetAmountValue(const DisruptionBudget::Amount& amount) {
    return amount.isPercent ? Value(std::to_string(amount.value) + '%') : Value(amount.value);
}

/// `kubectl create --dry-run` prints a status of zeros, which no controller has written.
bool isBlankStatus(const Value& status) {
    return status.fields().empty() ||
           (!status["currentHealthy"].isNull() && std::ranges::all_of(status.fields(), [](const Value& field) {
               return field.kind() == Value::Kind::Number && field.text() == "0";
           }));
}

DisruptionBudget::Status readBudgetStatus(const Value& status) {
    DisruptionBudget::Status read{.expectedPods = readPodCount(status["expectedPods"]),
                                  .desiredHealthy = readPodCount(status["desiredHealthy"]),
                                  .disruptionsAllowed = readPodCount(status["disruptionsAllowed"])};
    for (const Value& pod : status["disruptedPods"].fields())
        read.disruptedPods.emplace_back(pod.key());
    std::ranges::sort(read.disruptedPods);
    return read;
}

} // namespace

DisruptionBudget readDisruptionBudget(const Value& object) {
    const Value& spec = object["spec"];
    const Value& policy = spec["unhealthyPodEvictionPolicy"];
    const Value& counted = object["counted"];
    DisruptionBudget budget{.namespaceName = namespaceIn(object),
                            .name = nameIn(object),
                            .selector = readSelector(spec["selector"]),
                            .minAvailable = readBudgetAmount(spec["minAvailable"]),
                            .maxUnavailable = readBudgetAmount(spec["maxUnavailable"]),
                            .alwaysAllowsUnhealthy = !policy.isNull() && choiceOf(policy, unhealthyPolicyNames) == 1,
                            .counted = {readPodCount(counted["replicas"]), readPodCount(counted["pods"]),
                                        counted["broken"].boolean(), counted["guessed"].boolean(),
                                        readPodCount(counted["healthy"])}};
    if (budget.minAvailable && budget.maxUnavailable)
        throw InputError(phrase("io", "a budget takes minAvailable or maxUnavailable, not both"), spec.line());
    if (!isBlankStatus(object["status"]))
        budget.status = readBudgetStatus(object["status"]);
    return budget;
}

ReadinessObject readReadiness(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "pods"});
    ReadinessObject read;
    for (const Value& pod : object["pods"].fields())
        read.pods[Symbol(pod.key())] = static_cast<Readiness>(choiceOf(pod, readinessNames));
    return read;
}

Readiness readPodReadiness(const Value& status) {
    if (status["phase"].text() == "Pending")
        return Readiness::Starting;
    const bool unready = std::ranges::any_of(status["conditions"].items(), [](const Value& condition) {
        return condition["type"].text() == "Ready" && !conditionHolds(condition);
    });
    return unready ? Readiness::Unready : Readiness::Ready;
}

Value disruptionBudgetValue(const DisruptionBudget& budget) {
    Value spec = Value::map();
    if (budget.selector)
        spec.set("selector", toValue(*budget.selector));
    if (budget.minAvailable)
        spec.set("minAvailable", budgetAmountValue(*budget.minAvailable));
    if (budget.maxUnavailable)
        spec.set("maxUnavailable", budgetAmountValue(*budget.maxUnavailable));
    if (budget.alwaysAllowsUnhealthy)
        spec.set("unhealthyPodEvictionPolicy", unhealthyPolicyNames[1]);
    Value value = objectValue("policy/v1", "PodDisruptionBudget", budget.name.str(), budget.namespaceName);
    value.set("spec", std::move(spec));
    if (budget.status) {
        value.set("status", Value::map({{"expectedPods", budget.status->expectedPods},
                                        {"desiredHealthy", budget.status->desiredHealthy},
                                        {"disruptionsAllowed", budget.status->disruptionsAllowed}}));
        for (const Symbol pod : budget.status->disruptedPods)
            value.at("status").at("disruptedPods").add(pod.str(), "1970-01-01T00:00:00Z");
    }
    value.set("counted", Value::map({{"replicas", budget.counted.replicas},
                                     {"pods", budget.counted.pods},
                                     {"healthy", budget.counted.healthy}}));
    setUnlessUsual(value.at("counted"), "broken", budget.counted.broken);
    setUnlessUsual(value.at("counted"), "guessed", budget.counted.guessed);
    return value;
}

Value readinessValue(const ReadinessObject& readiness) {
    Value value = objectValue(ownApiVersion, "Readiness");
    for (const auto& [key, state] : readiness.pods)
        value.at("pods").add(key.str(), readinessNames[static_cast<std::size_t>(state)]);
    return value;
}

} // namespace numascape::io
