#include "core/io/objects/admission_objects.h"

#include "core/io/objects/fields.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"

#include <array>
#include <utility>

namespace numascape::io {
namespace {

constexpr const char* provedAnnotation = "numascape/only-proved";
constexpr const char* unseenField = "numascape/unseen";
/// In the order of Requirement::Operator.
constexpr std::array scopeOperators{"In", "NotIn", "Exists", "DoesNotExist"};
constexpr std::array boundFields{std::pair{"min", &LimitRange::Bounds::min}, std::pair{"max", &LimitRange::Bounds::max},
                                 std::pair{"maxLimitRequestRatio", &LimitRange::Bounds::maxRatio}};

/// Of several entries of one type, the strictest counts.
void tightenBounds(LimitRange::Bounds& bounds, const Value& entry) {
    for (const auto& [field, member] : boundFields) {
        Quantities& kept = bounds.*member;
        for (const auto& [name, amount] : readQuantities(entry[field]))
            if (!kept.contains(name) || (member == &LimitRange::Bounds::min) == (amount > kept.get(name)))
                kept[name] = amount;
    }
}

Value boundsValue(const char* type, const LimitRange::Bounds& bounds) {
    Value entry = Value::map({{"type", type}});
    for (const auto& [field, member] : boundFields)
        setUnlessEmpty(entry, field, quantitiesValue(bounds.*member));
    return entry;
}

/// A quota that is meant not to bind may be far beyond the limit on a pod's amounts.
Quantities readQuotaAmounts(const Value& map) {
    Quantities amounts;
    for (const Value& field : bounded(map).fields())
        amounts[Symbol(field.key())] = field.quantity();
    return amounts;
}

Value resourceQuotaValue(Symbol key, const ResourceQuota& quota) {
    Value value = objectValue("v1", "ResourceQuota", key.str().substr(key.str().find('/') + 1), quota.namespaceName);
    value.at("spec").set("hard", quantitiesValue(quota.hard));
    for (const Requirement& scope : quota.scopes)
        value.at("spec")
            .at("scopeSelector")
            .at("matchExpressions")
            .append(Value::map({{"scopeName", scope.key},
                                {"operator", scopeOperators.at(static_cast<std::size_t>(scope.op))},
                                {"values", symbolsValue(scope.values)}}));
    if (!quota.reported.empty())
        value.at("status").set("used", quantitiesValue(quota.reported)).set(unseenField, quantitiesValue(quota.unseen));
    return value;
}

Value priorityClassValue(Symbol name, const PriorityClass& priority) {
    Value value = objectValue("scheduling.k8s.io/v1", "PriorityClass", name.str()).set("value", priority.value);
    setUnlessUsual(value, "globalDefault", priority.globalDefault);
    if (priority.neverPreempts)
        value.set("preemptionPolicy", "Never");
    return value;
}

Value limitRangeValue(Symbol key, const LimitRange& range) {
    Value entry = boundsValue("Container", range.container);
    setUnlessEmpty(entry, "default", quantitiesValue(range.limits));
    setUnlessEmpty(entry, "defaultRequest", quantitiesValue(range.requests));
    const std::string name = key.str().substr(key.str().find('/') + 1);
    Value value = objectValue("v1", "LimitRange", name, range.namespaceName);
    value.at("spec").at("limits").append(std::move(entry));
    if (range.pod != LimitRange::Bounds())
        value.at("spec").at("limits").append(boundsValue("Pod", range.pod));
    return value;
}

Value runtimeClassValue(Symbol name, const RuntimeClass& runtime) {
    Value value = objectValue("node.k8s.io/v1", "RuntimeClass", name.str());
    if (runtime.onlyProved)
        value.at("metadata").at("annotations").set(provedAnnotation, "true");
    if (!runtime.overhead.empty())
        value.at("overhead").set("podFixed", quantitiesValue(runtime.overhead));
    if (!runtime.nodeSelector.empty())
        value.at("scheduling").set("nodeSelector", toValue(runtime.nodeSelector));
    for (const Toleration& toleration : runtime.tolerations)
        value.at("scheduling").at("tolerations").append(toValue(toleration));
    return value;
}

} // namespace

bool readNeverPreempts(const Value& holder) {
    const Value& policy = holder["preemptionPolicy"];
    return !policy.text().empty() && choiceOf(policy, std::array{"PreemptLowerPriority", "Never"}) == 1;
}

PriorityClass readPriorityClass(const Value& object) {
    return {static_cast<std::int32_t>(integerIn(object["value"], INT32_MIN, INT32_MAX)),
            object["globalDefault"].boolean(), readNeverPreempts(object)};
}

LimitRange readLimitRange(const Value& object) {
    LimitRange range{.namespaceName = namespaceIn(object)};
    for (const Value& entry : bounded(object["spec"]["limits"]).items()) {
        if (entry["type"].text() == "Pod")
            tightenBounds(range.pod, entry);
        if (entry["type"].text() != "Container")
            continue;
        tightenBounds(range.container, entry);
        // The API server completes the defaults from the bounds, in this order.
        for (const char* field : {"default", "max"})
            fillGaps(range.limits, readQuantities(entry[field]));
        for (const char* field : {"defaultRequest", "default", "max", "min"})
            fillGaps(range.requests, readQuantities(entry[field]));
    }
    return range;
}

ResourceQuota readResourceQuota(const Value& object) {
    const Value& spec = object["spec"];
    ResourceQuota quota{.namespaceName = namespaceIn(object),
                        .hard = readQuotaAmounts(spec["hard"]),
                        .reported = readQuotaAmounts(object["status"]["used"]),
                        .unseen = readQuotaAmounts(object["status"][unseenField])};
    for (const Symbol scope : readSymbols(bounded(spec["scopes"])))
        quota.scopes.push_back({.key = scope, .op = Requirement::Operator::Exists});
    for (const Value& scope : bounded(spec["scopeSelector"]["matchExpressions"]).items())
        quota.scopes.push_back(
            {required(scope, "scopeName").symbol(),
             static_cast<Requirement::Operator>(choiceOf(required(scope, "operator"), scopeOperators)),
             readSymbols(bounded(scope["values"]))});
    return quota;
}

RuntimeClass readRuntimeClass(const Value& object) {
    return {.overhead = readQuantities(object["overhead"]["podFixed"]),
            .nodeSelector = readLabels(bounded(object["scheduling"]["nodeSelector"])),
            .tolerations = mapped(bounded(object["scheduling"]["tolerations"]).items(), readToleration),
            .onlyProved = !object["metadata"]["annotations"][provedAnnotation].isNull()};
}

StoredPodsObject readStoredPods(const Value& object) {
    return {readSymbols(object["pods"])};
}

void appendAdmissionObjects(const Catalog& catalog, std::vector<Value>& objects) {
    for (const auto& [name, priority] : catalog.priorityClasses)
        objects.push_back(priorityClassValue(name, priority));
    for (const auto& [name, runtime] : catalog.runtimeClasses)
        objects.push_back(runtimeClassValue(name, runtime));
    for (const auto& [key, range] : catalog.limitRanges)
        objects.push_back(limitRangeValue(key, range));
    for (const auto& [key, quota] : catalog.quotas)
        objects.push_back(resourceQuotaValue(key, quota));
    if (const std::vector<Symbol> keys(catalog.storedPods.begin(), catalog.storedPods.end()); !keys.empty())
        objects.push_back(objectValue(ownApiVersion, "StoredPods").set("pods", symbolsValue(keys)));
}

} // namespace numascape::io
