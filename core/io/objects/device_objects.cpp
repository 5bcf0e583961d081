#include "core/io/objects/device_objects.h"

#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/slice_object.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/scheduling/dra/selectors.h"

#include <algorithm>
#include <array>

namespace numascape::io {
namespace {

constexpr std::array allocationModes{"ExactCount", "All"};

std::span<const Value> claimParts(const Value& list) {
    if (list.items().size() > limit::claimParts)
        throw InputError(phrase("io", "%1 has more than %2 entries").with(list.key(), limit::claimParts), list.line());
    return list.items();
}

std::vector<Symbol> readDeviceSelectors(const Value& list) {
    std::vector<Symbol> expressions;
    for (const Value& selector : claimParts(list)) {
        const Value& expression = required(required(selector, "cel"), "expression");
        try {
            scheduling::dra::compiled(expressions.emplace_back(expression.symbol()));
        } catch (InputError& error) {
            error.line = expression.line();
            throw;
        }
    }
    return expressions;
}

Value deviceSelectorsValue(std::span<const Symbol> expressions) {
    Value list;
    for (const Symbol expression : expressions)
        list.append(Value::map({{"cel", Value::map({{"expression", expression}})}}));
    return list;
}

DeviceOption readDeviceOption(const Value& source, Symbol name) {
    DeviceOption option{.name = name,
                        .deviceClass = required(source, "deviceClassName").symbol(),
                        .selectors = readDeviceSelectors(source["selectors"]),
                        .adminAccess = source["adminAccess"].boolean(),
                        .capacity = readDeviceAmounts(source["capacity"]["requests"])};
    if (const Value& mode = source["allocationMode"]; !mode.text().empty() && choiceOf(mode, allocationModes) == 1)
        option.count.reset();
    else // The API server takes 0 for a count that is not given.
        option.count = std::max<std::int64_t>(1, integerIn(source["count"], 0, INT32_MAX));
    option.tolerations = mapped(bounded(source["tolerations"]).items(), readToleration);
    return option;
}

Value deviceOptionValue(const DeviceOption& option) {
    Value value = Value::map();
    setUnlessEmpty(value, "name", option.name);
    value.set("deviceClassName", option.deviceClass);
    if (!option.count)
        value.set("allocationMode", allocationModes[1]);
    else if (*option.count != 1)
        value.set("count", *option.count);
    setUnlessEmpty(value, "selectors", deviceSelectorsValue(option.selectors));
    setUnlessUsual(value, "adminAccess", option.adminAccess);
    if (!option.capacity.empty())
        value.at("capacity").set("requests", quantitiesValue(option.capacity));
    for (const Toleration& toleration : option.tolerations)
        value.at("tolerations").append(toValue(toleration));
    return value;
}

DeviceRequest readDeviceRequest(const Value& source) {
    DeviceRequest request{required(source, "name").symbol()};
    for (const Value& alternative : claimParts(source["firstAvailable"]))
        request.options.push_back(readDeviceOption(alternative, required(alternative, "name").symbol()));
    // In v1beta1 the request itself has the fields of `exactly`.
    if (request.options.empty())
        request.options.push_back(readDeviceOption(source["exactly"].isNull() ? source : source["exactly"], {}));
    return request;
}

DeviceConstraint readDeviceConstraint(const Value& source, const DeviceClaim& claim) {
    const bool distinct = !source["distinctAttribute"].isNull();
    const Value& attribute = required(source, distinct ? "distinctAttribute" : "matchAttribute");
    if (attribute.text().find('/') == std::string::npos)
        throw InputError(phrase("io", "the attribute \"%1\" needs its domain, as in resource.kubernetes.io/pcieRoot")
                             .with(attribute.text()),
                         attribute.line());
    for (const Value& name : claimParts(source["requests"]))
        if (std::ranges::none_of(claim.requests, [&](const DeviceRequest& request) {
                return request.name == name.text() ||
                       std::ranges::any_of(request.options, [&](const DeviceOption& each) {
                           return request.nameOf(each) == name.text();
                       });
            }))
            throw InputError(
                phrase("io", "a constraint names the request \"%1\", which the claim lacks").with(name.text()),
                name.line());
    return {readSymbols(source["requests"]), attribute.symbol(), distinct};
}

Value resourceClaimValue(Symbol key, const ResourceClaim& claim) {
    Value value = objectUnderKey(deviceApi, "ResourceClaim", key);
    if (claim.deleting)
        value.at("metadata").set("deletionTimestamp", "1970-01-01T00:00:00Z");
    value.at("spec").set("devices", deviceClaimValue(claim.devices));
    if (claim.allocation)
        value.at("status").set("allocation", deviceAllocationValue(*claim.allocation));
    for (const Symbol pod : claim.reservedFor)
        value.at("status").at("reservedFor").append(Value::map({{"name", pod.str().substr(pod.str().find('/') + 1)}}));
    return value;
}

} // namespace

DeviceClass readDeviceClass(const Value& object) {
    return {readDeviceSelectors(object["spec"]["selectors"]), object["spec"]["extendedResourceName"].symbol()};
}

DeviceClaim readDeviceClaim(const Value& devices) {
    DeviceClaim claim{.requests = mapped(claimParts(devices["requests"]), readDeviceRequest)};
    for (const Value& constraint : claimParts(devices["constraints"]))
        claim.constraints.push_back(readDeviceConstraint(constraint, claim));
    return claim;
}

DeviceAllocation readDeviceAllocation(const Value& allocation) {
    DeviceAllocation read{.reach = {.required = readNodeTerms(allocation["nodeSelector"])}};
    for (const Value& result : bounded(allocation["devices"]["results"]).items())
        read.devices.push_back({result["request"].symbol(),
                                {required(result, "driver").symbol(), required(result, "pool").symbol(),
                                 required(result, "device").symbol()},
                                result["adminAccess"].boolean(),
                                !result["shareID"].isNull(),
                                readDeviceAmounts(result["consumedCapacity"])});
    return read;
}

ResourceClaim readResourceClaim(const Value& object) {
    ResourceClaim claim{.devices = readDeviceClaim(object["spec"]["devices"]),
                        .deleting = !object["metadata"]["deletionTimestamp"].isNull()};
    if (const Value& allocation = object["status"]["allocation"]; !allocation.isNull())
        claim.allocation = readDeviceAllocation(allocation);
    for (const Value& consumer : bounded(object["status"]["reservedFor"]).items())
        claim.reservedFor.push_back(keyOf(namespaceIn(object), consumer["name"].text()));
    return claim;
}

DeviceClaim readClaimTemplate(const Value& object) {
    return readDeviceClaim(required(required(object, "spec"), "spec")["devices"]);
}

ClosedGatesObject readClosedGates(const Value& object) {
    return {readSymbols(bounded(object["names"]))};
}

std::vector<PodResourceClaim> readPodResourceClaims(const Value& pod) {
    std::vector<PodResourceClaim> entries;
    for (const Value& stated : claimParts(pod["spec"]["resourceClaims"])) {
        // Until 1.30 the two names stood under `source`.
        const Value& source = stated["source"].isNull() ? stated : stated["source"];
        PodResourceClaim& entry = entries.emplace_back(PodResourceClaim{required(stated, "name").symbol(),
                                                                        source["resourceClaimName"].symbol(),
                                                                        source["resourceClaimTemplateName"].symbol()});
        if (const Value& own = stated[ownDevicesField]; !own.isNull())
            entry.devices = readDeviceClaim(own);
        for (const Value& status : pod["status"]["resourceClaimStatuses"].items())
            if (!entry.claimTemplate.empty() && entry.name == status["name"].text())
                entry.claim = status["resourceClaimName"].symbol();
    }
    return entries;
}

Value deviceClaimValue(const DeviceClaim& claim) {
    Value value = Value::map({{"requests", Value::list()}});
    for (const DeviceRequest& request : claim.requests) {
        Value stated = Value::map({{"name", request.name}});
        for (const DeviceOption& option : request.options) {
            if (option.name.empty())
                stated.set("exactly", deviceOptionValue(option));
            else
                stated.at("firstAvailable").append(deviceOptionValue(option));
        }
        value.at("requests").append(std::move(stated));
    }
    for (const DeviceConstraint& constraint : claim.constraints) {
        Value stated =
            Value::map({{constraint.distinct ? "distinctAttribute" : "matchAttribute", constraint.attribute}});
        setUnlessEmpty(stated, "requests", symbolsValue(constraint.requests));
        value.at("constraints").append(std::move(stated));
    }
    return value;
}

Value deviceAllocationValue(const DeviceAllocation& allocation) {
    Value results = Value::list();
    for (const AllocatedDevice& device : allocation.devices) {
        Value result = Value::map({{"request", device.request},
                                   {"driver", device.id.driver},
                                   {"pool", device.id.pool},
                                   {"device", device.id.device}});
        setUnlessUsual(result, "adminAccess", device.adminAccess);
        if (device.shared)
            result.set("shareID", "shared");
        setUnlessEmpty(result, "consumedCapacity", quantitiesValue(device.consumed));
        results.append(std::move(result));
    }
    Value value = Value::map({{"devices", Value::map({{"results", std::move(results)}})}});
    if (allocation.reach.required)
        value.set("nodeSelector", toValue(*allocation.reach.required));
    return value;
}

void writePodResourceClaims(const PodSpec& spec, Value& pod) {
    for (const PodResourceClaim& entry : spec.resourceClaims) {
        Value stated = Value::map({{"name", entry.name}});
        setUnlessEmpty(stated, "resourceClaimTemplateName", entry.claimTemplate);
        if (entry.isShared())
            stated.set("resourceClaimName", entry.claim);
        else if (!entry.claim.empty())
            pod.at("status")
                .at("resourceClaimStatuses")
                .append(Value::map({{"name", entry.name}, {"resourceClaimName", entry.claim}}));
        if (entry.devices)
            stated.set(ownDevicesField, deviceClaimValue(*entry.devices));
        pod.at("spec").at("resourceClaims").append(std::move(stated));
    }
}

void appendDeviceObjects(const Catalog& catalog, std::vector<Value>& objects) {
    for (const auto& [name, deviceClass] : catalog.deviceClasses) {
        Value spec = Value::map();
        setUnlessEmpty(spec, "selectors", deviceSelectorsValue(deviceClass.selectors));
        setUnlessEmpty(spec, "extendedResourceName", deviceClass.extendedResource);
        objects.push_back(objectValue(deviceApi, "DeviceClass", name.str()).set("spec", std::move(spec)));
    }
    for (const auto& [key, devices] : catalog.claimTemplates)
        objects.emplace_back(objectUnderKey(deviceApi, "ResourceClaimTemplate", key))
            .at("spec")
            .at("spec")
            .set("devices", deviceClaimValue(devices));
    for (const auto& [key, claim] : catalog.resourceClaims)
        objects.push_back(resourceClaimValue(key, claim));
    for (const auto* slices : {&catalog.networkSlices, &catalog.awaitedSlices})
        for (const auto& [name, slice] : *slices)
            objects.push_back(resourceSliceValue(slice, slice.nodeName));
    for (const auto& [name, rule] : catalog.deviceTaintRules)
        objects.push_back(deviceTaintRuleValue(name, rule));
    if (const std::vector names(catalog.closedFeatureGates.begin(), catalog.closedFeatureGates.end()); !names.empty())
        objects.push_back(objectValue(ownApiVersion, "ClosedFeatureGates").set("names", symbolsValue(names)));
}

} // namespace numascape::io
