#include "core/io/objects/cluster_objects.h"

#include "core/io/objects/fields.h"
#include "core/model/selector_values.h"

namespace numascape::io {

NamespaceObject readNamespace(const Value& object) {
    return {readLabels(bounded(object["metadata"]["labels"]))};
}

ServiceObject readService(const Value& object) {
    return {namespaceIn(object), nameIn(object), readLabels(bounded(object["spec"]["selector"]))};
}

PriorityClass readPriorityClass(const Value& object) {
    return {static_cast<std::int32_t>(integerIn(object["value"], INT32_MIN, INT32_MAX)),
            object["globalDefault"].boolean()};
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
    return runtime;
}

Volume readVolume(const Value& object) {
    Volume volume{.nodeAffinity = {.required = readNodeTerms(object["spec"]["nodeAffinity"]["required"])}};
    if (const Value& claim = object["spec"]["claimRef"];
        !claim.isNull() && object["status"]["phase"].text() != "Released")
        volume.claim = keyOf(Symbol(claim["namespace"].text("default")), claim["name"].text());
    return volume;
}

VolumeClaim readVolumeClaim(const Value& object) {
    return {object["spec"]["volumeName"].symbol()};
}

} // namespace numascape::io
