#include "core/planning/claims/device_classes.h"

#include "core/model/device_claims.h"
#include "core/model/ranges.h"
#include "core/planning/claims/claim_edits.h"
#include "core/planning/devices/device_places.h"
#include "core/scheduling/dra/selectors.h"
#include "core/scheduling/dra/wording.h"

#include <algorithm>
#include <map>
#include <utility>

namespace numascape {
namespace {

Phrase describeRequest(const DeviceRequest& request, const Cluster& cluster) {
    const DeviceOption& option = request.options.front();
    const NodeDevice::Kind kind = kindOfClass(option.deviceClass, cluster);
    const bool isPlain = option.count && kind != NodeDevice::Kind::Other && option.capacity.empty();
    Phrase asked = isPlain ? countedDevices(kind, *option.count) : scheduling::dra::amountAsked(option);
    if (kind == NodeDevice::Kind::Cpu && option.count == 1 && option.capacity.size() == 1)
        asked = countedDevices(kind, option.capacity.begin()->second.units());
    return request.options.size() == 1 ? asked : phrase("claims", "%1 or an alternative").with(std::move(asked));
}

} // namespace

std::vector<const SliceDevice*> devicesSelected(const DeviceOption& option, const NodeSpec& node,
                                                const Catalog& catalog) {
    std::vector<const SliceDevice*> selected;
    const DeviceClass* known = findIn(catalog.deviceClasses, option.deviceClass);
    if (!known)
        return selected;
    for (const ResourceSlice& slice : node.slices.all()) {
        for (const SliceDevice& device : slice.devices) {
            const auto holds = [&](Symbol expression) {
                return scheduling::dra::compiled(expression).evaluate(device).kind == cel::Outcome::Kind::True;
            };
            if (std::ranges::all_of(known->selectors, holds) && std::ranges::all_of(option.selectors, holds))
                selected.push_back(&device);
        }
    }
    return selected;
}

NodeDevice::Kind kindOfClass(Symbol deviceClass, const Cluster& cluster) {
    for (const NodePtr& node : cluster.nodes) {
        const std::vector devices = devicesSelected({.deviceClass = deviceClass}, *node->spec, *cluster.catalog);
        if (devices.empty())
            continue;
        const NodeDevice::Kind kind = kindOf(*devices.front());
        const auto isAlike = [&](const SliceDevice* device) { return kindOf(*device) == kind; };
        return std::ranges::all_of(devices, isAlike) ? kind : NodeDevice::Kind::Other;
    }
    return NodeDevice::Kind::Other;
}

std::vector<Symbol> classesOfKind(NodeDevice::Kind kind, const Cluster& cluster) {
    std::vector<Symbol> names;
    for (const auto& [name, content] : cluster.catalog->deviceClasses)
        if (kindOfClass(name, cluster) == kind)
            names.push_back(name);
    return names;
}

Phrase countedDevices(NodeDevice::Kind kind, std::int64_t count) {
    switch (kind) {
    case NodeDevice::Kind::Gpu:
        return phrase("claims", "%n GPU(s)", nullptr, count);
    case NodeDevice::Kind::Partition:
        return phrase("claims", "%n GPU partition(s)", nullptr, count);
    case NodeDevice::Kind::Nic:
        return phrase("claims", "%n NIC(s)", nullptr, count);
    case NodeDevice::Kind::Cpu:
        return phrase("claims", "%n CPU(s)", nullptr, count);
    case NodeDevice::Kind::Other:
        break;
    }
    return phrase("claims", "%n device(s)", nullptr, count);
}

Phrase describeClaim(const DeviceClaim& claim, const Cluster& cluster) {
    if (const std::optional<DeviceBundle> bundle = bundleIn(claim); bundle && bundle->partner) {
        if (kindOfClass(bundle->device.deviceClass, cluster) == NodeDevice::Kind::Gpu &&
            kindOfClass(bundle->partner->deviceClass, cluster) == NodeDevice::Kind::Nic)
            return phrase("claims", "%n {GPU|GPUs, each} with a NIC on its PCIe root", nullptr, bundle->count);
        return phrase("claims", "%n pair(s) of %1 and %2 on one PCIe root", nullptr, bundle->count)
            .with(bundle->device.deviceClass, bundle->partner->deviceClass);
    }
    // Requests that differ only in their names are told as one.
    std::vector<DeviceRequest> merged;
    for (const DeviceRequest& request : claim.requests) {
        const DeviceOption& option = request.options.front();
        const auto alike = std::ranges::find_if(merged, [&](const DeviceRequest& earlier) {
            const DeviceOption& other = earlier.options.front();
            return other.deviceClass == option.deviceClass && other.name.empty() && other.count &&
                   other.capacity.empty();
        });
        if (alike != merged.end() && option.name.empty() && option.count && option.capacity.empty())
            alike->options.front().count = saturatingAdd(*alike->options.front().count, *option.count);
        else
            merged.push_back(request);
    }
    std::vector<Phrase> parts =
        mapped(merged, [&](const DeviceRequest& request) { return describeRequest(request, cluster); });
    return parts.empty() ? phrase("claims", "no devices") : listOf(std::move(parts));
}

Phrase describeClaims(const PodSpec& spec, const Cluster& cluster) {
    std::vector<Phrase> parts;
    for (const DeviceClaimState& state : deviceClaimsOf(spec, *cluster.catalog))
        if (state.devices)
            parts.push_back(describeClaim(*state.devices, cluster));
    return parts.empty() ? Phrase() : listOf(std::move(parts));
}

Phrase describeHolds(std::span<const ClaimHold> holds, const NodeSpec& node) {
    const DeviceOffer offer = deviceOfferOf(node, Catalog{});
    const DevicePlaces places(node);
    std::map<NodeDevice::Kind, std::int64_t> counts;
    NumaSet numaNodes;
    bool allPlaced = true;
    for (const ClaimHold& hold : holds) {
        for (const AllocatedDevice& held : hold.allocation->devices) {
            const auto offered = std::ranges::find(offer.devices, held.id, &DeviceOffer::Entry::id);
            if (offered == offer.devices.end())
                continue;
            const NodeDevice::Kind kind = kindOf(*offered->device);
            counts[kind] +=
                kind == NodeDevice::Kind::Cpu && held.consumed.size() == 1 ? held.consumed.begin()->second.units() : 1;
            const DevicePlace place = places.of(*offered->device);
            if (place.numaNode)
                numaNodes.insert(*place.numaNode);
            allPlaced &= place.numaNode.has_value();
        }
    }
    if (counts.empty())
        return {};
    Phrase all = listOf(mapped(counts, [](const auto& each) { return countedDevices(each.first, each.second); }));
    return allPlaced ? phrase("claims", "%1 on NUMA %2").with(std::move(all), numaNodes) : all;
}

} // namespace numascape
