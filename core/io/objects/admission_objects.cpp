#include "core/io/objects/admission_objects.h"

#include "core/io/objects/fields.h"
#include "core/model/selector_values.h"

namespace numascape::io {
namespace {

constexpr const char* provedAnnotation = "numascape/only-proved";

Value priorityClassValue(Symbol name, const PriorityClass& priority) {
    Value value = objectValue("scheduling.k8s.io/v1", "PriorityClass", name.str()).set("value", priority.value);
    if (priority.globalDefault)
        value.set("globalDefault", true);
    if (priority.neverPreempts)
        value.set("preemptionPolicy", "Never");
    return value;
}

Value limitRangeValue(Symbol key, const LimitRange& range) {
    Value entry = Value::map({{"type", "Container"}});
    setUnlessEmpty(entry, "default", quantitiesValue(range.limits));
    setUnlessEmpty(entry, "defaultRequest", quantitiesValue(range.requests));
    const std::string name = key.str().substr(key.str().find('/') + 1);
    Value value = objectValue("v1", "LimitRange", name, range.namespaceName);
    value.at("spec").at("limits").append(std::move(entry));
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
    const auto fill = [](Quantities& defaults, const Value& source) {
        for (const auto& [name, amount] : readQuantities(source))
            if (!defaults.contains(name))
                defaults[name] = amount;
    };
    for (const Value& entry : bounded(object["spec"]["limits"]).items()) {
        if (entry["type"].text() != "Container")
            continue;
        // The API server completes the defaults from the bounds, in this order.
        for (const char* field : {"default", "max"})
            fill(range.limits, entry[field]);
        for (const char* field : {"defaultRequest", "default", "max", "min"})
            fill(range.requests, entry[field]);
    }
    return range;
}

RuntimeClass readRuntimeClass(const Value& object) {
    RuntimeClass runtime{readQuantities(object["overhead"]["podFixed"]),
                         readLabels(bounded(object["scheduling"]["nodeSelector"]))};
    for (const Value& toleration : bounded(object["scheduling"]["tolerations"]).items())
        runtime.tolerations.push_back(readToleration(toleration));
    runtime.onlyProved = !object["metadata"]["annotations"][provedAnnotation].isNull();
    return runtime;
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
    if (const std::vector<Symbol> keys(catalog.storedPods.begin(), catalog.storedPods.end()); !keys.empty())
        objects.push_back(objectValue(ownApiVersion, "StoredPods").set("pods", symbolsValue(keys)));
}

} // namespace numascape::io
