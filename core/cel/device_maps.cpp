#include "core/cel/device_maps.h"

#include "core/cel/amount.h"
#include "core/cel/semantic_version.h"
#include "core/model/resource_slice.h"

#include <cstdint>
#include <set>
#include <utility>
#include <variant>

namespace numascape::cel {
namespace {

std::pair<std::string_view, std::string_view> domainAndId(const SliceDevice& device, Symbol name) {
    const std::string_view text = name.str();
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos)
        return {device.driver.str(), text};
    return {text.substr(0, slash), text.substr(slash + 1)};
}

Value valueOf(Symbol /*name*/, const DeviceCapacity& capacity) {
    return amountOf(capacity.value);
}

Value valueOf(Symbol name, const DeviceAttribute& attribute) {
    if (attribute.rest)
        return beyondSubset(name.str() + ": […]");
    if (const auto* number = std::get_if<std::int64_t>(&attribute.value))
        return *number;
    if (const auto* truth = std::get_if<bool>(&attribute.value))
        return *truth;
    if (const auto* text = std::get_if<Symbol>(&attribute.value))
        return text->str();
    Value version = parseSemanticVersion(std::get<VersionAttribute>(attribute.value).text.str());
    if (const auto* failure = version.as<Failure>())
        return Failure{"attribute " + name.str() + ": parse semantic version: " + failure->text};
    return version;
}

} // namespace

bool isFieldOfDevice(std::string_view name) {
    return fieldOf(SliceDevice{}, name).has_value();
}

std::optional<Value> fieldOf(const SliceDevice& device, std::string_view name) {
    if (name == "attributes" || name == "capacity")
        return DeviceMap{.isCapacity = name == "capacity"};
    if (name == "driver")
        return device.driver.str();
    if (name == "allowMultipleAllocations")
        return device.allowMultipleAllocations;
    return std::nullopt;
}

std::vector<std::string> keysOf(const SliceDevice& device, const DeviceMap& map) {
    const auto keysAmong = [&](const auto& entries) {
        std::set<std::string_view> keys;
        for (const auto& entry : entries) {
            const auto [domain, id] = domainAndId(device, entry.first);
            if (!map.domain || *map.domain == domain)
                keys.insert(map.domain ? id : domain);
        }
        return std::vector<std::string>(keys.begin(), keys.end());
    };
    return map.isCapacity ? keysAmong(device.capacity) : keysAmong(device.attributes);
}

std::optional<Value> entryOf(const SliceDevice& device, const DeviceMap& map, std::string_view key) {
    if (!map.domain)
        return DeviceMap{map.isCapacity, std::string(key)};
    const std::pair<std::string_view, std::string_view> wanted(*map.domain, key);
    const auto entryAmong = [&](const auto& entries) -> std::optional<Value> {
        for (const auto& [name, entry] : entries)
            if (name.str().ends_with(key) && domainAndId(device, name) == wanted)
                return valueOf(name, entry);
        return std::nullopt;
    };
    return map.isCapacity ? entryAmong(device.capacity) : entryAmong(device.attributes);
}

} // namespace numascape::cel
