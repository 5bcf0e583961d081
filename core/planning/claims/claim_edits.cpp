#include "core/planning/claims/claim_edits.h"

#include "core/model/device_claims.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace numascape {
namespace {

/// Null unless the request is for one device, without alternatives.
const DeviceOption* singleDeviceOf(const DeviceClaim& claim, Symbol name) {
    const auto request = std::ranges::find(claim.requests, name, &DeviceRequest::name);
    if (request == claim.requests.end())
        return nullptr;
    const DeviceOption& option = request->options.front();
    return option.name.empty() && option.count == 1 ? &option : nullptr;
}

std::optional<DeviceBundle> pairsIn(const DeviceClaim& claim) {
    std::optional<DeviceBundle> bundle;
    std::set<Symbol> paired;
    for (const DeviceConstraint& constraint : claim.constraints) {
        std::vector<Symbol> names = constraint.requests;
        if (names.empty() && claim.requests.size() == 2)
            names = {claim.requests[0].name, claim.requests[1].name};
        if (constraint.distinct || constraint.attribute != pcieRootAttribute || names.size() != 2)
            return std::nullopt;
        const DeviceOption* device = singleDeviceOf(claim, names[0]);
        const DeviceOption* partner = singleDeviceOf(claim, names[1]);
        if (!device || !partner || (bundle && (bundle->device != *device || bundle->partner != *partner)))
            return std::nullopt;
        bundle = {std::ssize(claim.constraints), *device, *partner};
        paired.insert(names.begin(), names.end());
    }
    const bool pairsAll = paired.size() == claim.requests.size() && paired.size() == 2 * claim.constraints.size();
    return pairsAll ? bundle : std::nullopt;
}

} // namespace

std::optional<DeviceBundle> bundleIn(const DeviceClaim& claim) {
    if (claim.requests.size() != 1 || !claim.constraints.empty())
        return pairsIn(claim);
    DeviceOption device = claim.requests.front().options.front();
    if (!device.name.empty() || !device.count)
        return std::nullopt;
    const std::int64_t count = std::exchange(*device.count, 1);
    return DeviceBundle{count, std::move(device)};
}

DeviceClaim claimFor(const DeviceBundle& bundle) {
    DeviceClaim claim;
    if (!bundle.partner) {
        claim.requests.push_back({Symbol("gpu"), {bundle.device}});
        claim.requests.front().options.front().count = bundle.count;
        return claim;
    }
    // One constraint would put all the devices on the same root, so each pair needs its own.
    for (std::int64_t pair = 0; pair < bundle.count; ++pair) {
        const Symbol gpu("gpu" + std::to_string(pair));
        const Symbol nic("nic" + std::to_string(pair));
        claim.requests.push_back({gpu, {bundle.device}});
        claim.requests.push_back({nic, {*bundle.partner}});
        claim.constraints.push_back({{gpu, nic}, pcieRootAttribute});
    }
    return claim;
}

bool isOwnClaim(const Pod& pod, std::size_t entry, const Cluster& cluster) {
    const DeviceClaimState state = deviceClaimsOf(*pod.spec, *cluster.catalog)[entry];
    if (state.standing != DeviceClaimState::Standing::Known || (state.claim && state.claim->allocation))
        return false;
    if (!state.entry->isShared())
        return true;
    const auto namesIt = [&](const Pod& other) {
        return other.key != pod.key && other.spec->namespaceName == pod.spec->namespaceName &&
               std::ranges::count(other.spec->resourceClaims, state.entry->claim, &PodResourceClaim::claim) > 0;
    };
    return std::ranges::none_of(*cluster.pending, namesIt) &&
           std::ranges::none_of(cluster.nodes, [&](const NodePtr& node) {
               return std::ranges::any_of(node->residents, namesIt, &Resident::pod);
           });
}

bool isUsedWhole(const PodSpec& spec, std::size_t entry) {
    const auto picks = [&](const Container& container) {
        return std::ranges::any_of(container.claims, [&](const ContainerClaim& use) {
            return use.name == spec.resourceClaims[entry].name && !use.request.empty();
        });
    };
    return std::ranges::none_of(spec.initContainers, picks) && std::ranges::none_of(spec.containers, picks);
}

void setClaim(PodSpec& spec, std::size_t entry, DeviceClaim claim) {
    spec.resourceClaims[entry] = {.name = spec.resourceClaims[entry].name, .devices = std::move(claim)};
}

void addClaim(PodSpec& spec, Container& user, DeviceClaim claim) {
    Symbol name("gpus");
    for (int number = 2; std::ranges::count(spec.resourceClaims, name, &PodResourceClaim::name) > 0; ++number)
        name = Symbol("gpus-" + std::to_string(number));
    spec.resourceClaims.push_back({.name = name, .devices = std::move(claim)});
    user.claims.push_back({name});
}

void removeClaim(PodSpec& spec, std::size_t entry) {
    const Symbol name = spec.resourceClaims[entry].name;
    spec.resourceClaims.erase(spec.resourceClaims.begin() + static_cast<std::ptrdiff_t>(entry));
    for (std::vector<Container>* containers : {&spec.initContainers, &spec.containers})
        for (Container& container : *containers)
            std::erase_if(container.claims, [&](const ContainerClaim& use) { return use.name == name; });
}

} // namespace numascape
