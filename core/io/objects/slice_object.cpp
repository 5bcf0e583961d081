#include "core/io/objects/slice_object.h"

#include "core/io/objects/device_objects.h"
#include "core/io/objects/fields.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"

#include <array>

namespace numascape::io {
namespace {

/// In the order of AttributeValue. A list of one type has its name in the plural.
constexpr std::array attributeTypes{"int", "bool", "string", "version"};

AttributeValue readAttributeValue(const Value& value, std::size_t type) {
    if (type < 2)
        return type == 0 ? AttributeValue(value.integer()) : AttributeValue(value.boolean());
    return type == 2 ? AttributeValue(value.symbol()) : AttributeValue(VersionAttribute{value.symbol()});
}

DeviceAttribute readDeviceAttribute(const Value& source) {
    for (std::size_t type = 0; type < attributeTypes.size(); ++type) {
        if (const Value& single = source[attributeTypes.at(type)]; !single.isNull())
            return {readAttributeValue(single, type)};
        const std::span<const Value> items = bounded(source[std::string(attributeTypes.at(type)) + 's']).items();
        if (items.empty())
            continue;
        DeviceAttribute list{readAttributeValue(items.front(), type), std::vector<AttributeValue>()};
        for (const Value& item : items.subspan(1))
            list.rest->push_back(readAttributeValue(item, type));
        return list;
    }
    throw InputError(phrase("io", "the attribute %1 needs one of int, bool, string and version").with(source.key()),
                     source.line());
}

Value attributeItemValue(const AttributeValue& value) {
    return std::visit(
        []<typename Content>(const Content& content) -> Value {
            if constexpr (std::is_same_v<Content, VersionAttribute>)
                return content.text;
            else
                return content;
        },
        value);
}

Value deviceAttributeValue(const DeviceAttribute& attribute) {
    const std::string type = attributeTypes.at(attribute.value.index());
    if (!attribute.rest)
        return Value::map({{type, attributeItemValue(attribute.value)}});
    Value items = Value::list({attributeItemValue(attribute.value)});
    for (const AttributeValue& item : *attribute.rest)
        items.append(attributeItemValue(item));
    return Value::map({{type + 's', std::move(items)}});
}

Quantity readDeviceAmount(const Value& value) {
    if (value.quantity() < Quantity())
        throw InputError(phrase("io", "%1 must not be negative").with(value.key()), value.line());
    return value.quantity();
}

std::optional<Quantity> readOptionalAmount(const Value& value) {
    return value.isNull() ? std::nullopt : std::optional(readDeviceAmount(value));
}

DeviceCapacity readDeviceCapacity(const Value& source) {
    const Value& policy = source["requestPolicy"];
    DeviceCapacity capacity{readDeviceAmount(required(source, "value")), readOptionalAmount(policy["default"])};
    if (const Value& range = policy["validRange"]; !range.isNull())
        capacity.validRange = {readDeviceAmount(range["min"]), readOptionalAmount(range["max"]),
                               readOptionalAmount(range["step"])};
    capacity.validValues = mapped(bounded(policy["validValues"]).items(), readDeviceAmount);
    return capacity;
}

Value deviceCapacityValue(const DeviceCapacity& capacity) {
    const auto setAmount = [](Value& map, const char* field, const std::optional<Quantity>& amount) {
        if (amount)
            map.set(field, amount->str());
    };
    Value policy;
    setAmount(policy, "default", capacity.defaultRequest);
    if (capacity.validRange) {
        setAmount(policy.at("validRange"), "min", capacity.validRange->min);
        setAmount(policy.at("validRange"), "max", capacity.validRange->max);
        setAmount(policy.at("validRange"), "step", capacity.validRange->step);
    }
    for (const Quantity valid : capacity.validValues)
        policy.at("validValues").append(valid.str());
    Value value = Value::map({{"value", capacity.value.str()}});
    setUnlessEmpty(value, "requestPolicy", std::move(policy));
    return value;
}

CounterSets readCounterSets(const Value& list, const char* nameField) {
    CounterSets sets;
    for (const Value& set : bounded(list).items()) {
        SymbolMap<Quantity>& counters = sets[required(set, nameField).symbol()];
        for (const Value& counter : bounded(set["counters"]).fields())
            counters[Symbol(counter.key())] += readDeviceAmount(required(counter, "value"));
    }
    return sets;
}

Value counterSetsValue(const CounterSets& sets, const char* nameField) {
    Value list;
    for (const auto& [name, counters] : sets) {
        Value set = Value::map({{nameField, name}});
        for (const auto& [counter, amount] : counters)
            set.at("counters").add(counter.str(), Value::map({{"value", amount.str()}}));
        list.append(std::move(set));
    }
    return list;
}

/// Later releases also have the effect None, which only informs.
std::optional<Taint> readDeviceTaint(const Value& taint) {
    return taint["effect"].text() == "None" ? std::nullopt : std::optional(readTaint(taint));
}

SliceDevice readSliceDevice(const Value& stated, Symbol driver) {
    const Value& source = stated["basic"].isNull() ? stated : stated["basic"]; // as in v1beta1
    SliceDevice device{.driver = driver,
                       .name = required(stated, "name").symbol(),
                       .allowMultipleAllocations = source["allowMultipleAllocations"].boolean(),
                       .consumesCounters = readCounterSets(source["consumesCounters"], "counterSet")};
    for (const Value& attribute : bounded(source["attributes"]).fields())
        device.attributes[Symbol(attribute.key())] = readDeviceAttribute(attribute);
    for (const Value& capacity : bounded(source["capacity"]).fields())
        device.capacity[Symbol(capacity.key())] = readDeviceCapacity(capacity);
    for (const Value& each : bounded(source["taints"]).items())
        if (const std::optional<Taint> taint = readDeviceTaint(each))
            device.taints.push_back(*taint);
    return device;
}

Value sliceDeviceValue(const SliceDevice& device) {
    Value value = Value::map({{"name", device.name}});
    for (const auto& [name, attribute] : device.attributes)
        value.at("attributes").add(name.str(), deviceAttributeValue(attribute));
    for (const auto& [name, capacity] : device.capacity)
        value.at("capacity").add(name.str(), deviceCapacityValue(capacity));
    setUnlessUsual(value, "allowMultipleAllocations", device.allowMultipleAllocations);
    setUnlessEmpty(value, "consumesCounters", counterSetsValue(device.consumesCounters, "counterSet"));
    for (const Taint& taint : device.taints)
        value.at("taints").append(toValue(taint));
    return value;
}

} // namespace

SymbolMap<Quantity> readDeviceAmounts(const Value& map) {
    SymbolMap<Quantity> amounts;
    for (const Value& amount : bounded(map).fields())
        amounts[Symbol(amount.key())] = readDeviceAmount(amount);
    return amounts;
}

ResourceSlice readResourceSlice(const Value& object) {
    const Value& spec = required(object, "spec");
    const Value& pool = required(spec, "pool");
    ResourceSlice slice{.name = required(required(object, "metadata"), "name").symbol(),
                        .driver = required(spec, "driver").symbol(),
                        .pool = required(pool, "name").symbol(),
                        .generation = integerIn(pool["generation"], 0, INT64_MAX),
                        .sliceCount = integerIn(pool["resourceSliceCount"], 0, INT64_MAX, 1),
                        .nodeName = spec["nodeName"].symbol(),
                        .sharedCounters = readCounterSets(spec["sharedCounters"], "name")};
    if (const auto terms = readNodeTerms(spec["nodeSelector"]); terms && slice.nodeName.empty()) {
        if (terms->size() != 1)
            throw InputError(phrase("io", "the nodeSelector of a slice must have exactly one term"),
                             spec["nodeSelector"].line());
        slice.nodeSelector = terms->front();
    } else if (slice.nodeName.empty() && !spec["allNodes"].boolean()) {
        throw InputError(phrase("io", "a slice needs one of nodeName, nodeSelector and allNodes"), spec.line());
    }
    for (const Value& device : bounded(spec["devices"]).items())
        slice.devices.push_back(readSliceDevice(device, slice.driver));
    return slice;
}

DeviceTaintRule readDeviceTaintRule(const Value& object) {
    const Value& selector = object["spec"]["deviceSelector"];
    const std::optional<Taint> taint = readDeviceTaint(required(required(object, "spec"), "taint"));
    if (!taint)
        return {};
    return {!selector.isNull(), selector["driver"].symbol(), selector["pool"].symbol(), selector["device"].symbol(),
            *taint};
}

Value resourceSliceValue(const ResourceSlice& slice, Symbol node) {
    Value spec = Value::map({{"driver", slice.driver},
                             {"pool", Value::map({{"name", slice.poolOn(node)},
                                                  {"generation", slice.generation},
                                                  {"resourceSliceCount", slice.sliceCount}})}});
    if (!node.empty())
        spec.set("nodeName", node);
    else if (slice.nodeSelector)
        spec.set("nodeSelector", toValue(std::vector{*slice.nodeSelector}));
    else
        spec.set("allNodes", true);
    setUnlessEmpty(spec, "sharedCounters", counterSetsValue(slice.sharedCounters, "name"));
    for (const SliceDevice& device : slice.devices)
        spec.at("devices").append(sliceDeviceValue(device));
    return objectValue(deviceApi, "ResourceSlice", slice.name.str()).set("spec", std::move(spec));
}

Value deviceTaintRuleValue(Symbol name, const DeviceTaintRule& rule) {
    Value spec = Value::map({{"taint", toValue(rule.taint)}});
    if (rule.hasSelector) {
        Value& selector = spec.at("deviceSelector") = Value::map();
        setUnlessEmpty(selector, "driver", rule.driver);
        setUnlessEmpty(selector, "pool", rule.pool);
        setUnlessEmpty(selector, "device", rule.device);
    }
    return objectValue("resource.k8s.io/v1alpha3", "DeviceTaintRule", name.str()).set("spec", std::move(spec));
}

} // namespace numascape::io
