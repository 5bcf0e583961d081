#include "core/model/quota.h"

#include "core/model/claims.h"
#include "core/model/device_claims.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace numascape {
namespace {

constexpr std::string_view requestsPrefix = "requests.";
constexpr std::string_view limitsPrefix = "limits.";

bool reachesOtherNamespaces(const PodSpec& spec) {
    const auto reaches = [](const PodTerm& term) { return !term.namespaces.empty() || term.namespaceSelector; };
    return std::ranges::any_of(std::array{&spec.affinity, &spec.antiAffinity}, [&](const PodAffinity* terms) {
        return std::ranges::any_of(terms->required, reaches) ||
               std::ranges::any_of(terms->preferred, reaches, &Weighted<PodTerm>::term);
    });
}

bool isInScope(const Requirement& scope, const PodSpec& spec) {
    if (scope.key == "PriorityClass")
        return scope.holdsFor(spec.priorityClass.empty() ? nullptr : &spec.priorityClass);
    if (scope.key == "BestEffort" || scope.key == "NotBestEffort")
        return (spec.qos == QosClass::BestEffort) == (scope.key == "BestEffort");
    if (scope.key == "Terminating" || scope.key == "NotTerminating")
        return spec.hasDeadline == (scope.key == "Terminating");
    return scope.key == "CrossNamespacePodAffinity" && reachesOtherNamespaces(spec);
}

Quantity limitOfPod(const PodSpec& spec, Symbol name) {
    const Quantity limit = spec.podLimits.contains(name)
                               ? spec.podLimits.get(name)
                               : spec.total([](const Container& container) { return container.limits; }).get(name);
    return limit.isPositive() ? limit + spec.overhead.get(name) : limit;
}

/// What one claim takes under a name such as "requests.storage" or "fast.storageclass.storage.k8s.io/requests.storage".
Quantity chargeOfClaim(std::string_view name, Symbol className, Quantity size) {
    if (const std::string own = className.str() + ".storageclass.storage.k8s.io/"; name.starts_with(own))
        name.remove_prefix(own.size());
    if (name == "persistentvolumeclaims" || name == "count/persistentvolumeclaims")
        return Quantity::fromUnits(1);
    return name == "requests.storage" ? size : Quantity();
}

/// What one resource claim takes under a name such as "gpu.deviceclass.resource.k8s.io/devices".
Quantity chargeOfDevices(std::string_view name, const DeviceClaim& claim) {
    if (name == "count/resourceclaims.resource.k8s.io")
        return Quantity::fromUnits(1);
    std::int64_t devices = 0;
    for (const DeviceRequest& request : claim.requests) {
        std::int64_t most = 0;
        for (const DeviceOption& option : request.options)
            if (name == option.deviceClass.str() + ".deviceclass.resource.k8s.io/devices")
                most = std::max(most, option.count.value_or(DeviceClaim::mostDevices));
        devices = saturatingAdd(devices, most);
    }
    return Quantity::fromUnits(devices);
}

Quantity chargeOfPod(const PodSpec& spec, Symbol name) {
    if (name == resource::pods || name == "count/pods")
        return Quantity::fromUnits(1);
    const Symbol counted = resourceOfQuota(name);
    // An extended resource can be limited only by its requests.
    if (resource::isExtended(counted) && !name.str().starts_with(requestsPrefix))
        return {};
    if (name.str().starts_with(limitsPrefix))
        return limitOfPod(spec, counted);
    const std::int64_t amount = spec.request.get(counted);
    return counted == resource::cpu ? Quantity::fromMilli(amount) : Quantity::fromUnits(amount);
}

} // namespace

bool covers(const ResourceQuota& quota, const PodSpec& spec) {
    return std::ranges::all_of(quota.scopes, [&](const Requirement& scope) { return isInScope(scope, spec); });
}

Symbol resourceOfQuota(Symbol name) {
    for (const std::string_view prefix : {requestsPrefix, limitsPrefix})
        if (name.str().starts_with(prefix))
            return Symbol(std::string_view(name.str()).substr(prefix.size()));
    return name;
}

Quantities chargeOf(const PodSpec& spec, const ResourceQuota& quota, const Catalog& catalog) {
    Quantities charge;
    for (const auto& [name, hard] : quota.hard)
        charge[name] = chargeOfPod(spec, name);
    if (!quota.scopes.empty())
        return charge;
    // A claim that pods share outlasts them, and so counts among what no pod accounts for.
    for (const DeviceClaimState& state : deviceClaimsOf(spec, catalog))
        if (state.devices && (!state.entry->claimTemplate.empty() || state.entry->devices))
            for (const auto& [name, hard] : quota.hard)
                charge[name] += chargeOfDevices(name.str(), *state.devices);
    for (const ClaimState& state : heldClaimsOf(spec, catalog))
        if (!state.claim && state.use->source != PodClaim::Source::Named)
            for (const auto& [name, hard] : quota.hard)
                charge[name] +=
                    chargeOfClaim(name.str(), state.className, state.request ? state.request->size : Quantity());
    return charge;
}

QuotaLedger::QuotaLedger(const Catalog& catalog, std::span<const Pod> pending) : catalog_(&catalog) {
    for (const auto& [key, quota] : catalog.quotas)
        byNamespace_[quota.namespaceName].push_back(&quota);
    if (byNamespace_.empty() || catalog.storedPods.empty())
        return;
    for (const Pod& pod : pending)
        if (byNamespace_.contains(pod.spec->namespaceName) && catalog.storedPods.contains(pod.key))
            stored_[pod.key] = pod.spec;
}

std::span<const ResourceQuota* const> QuotaLedger::quotasIn(Symbol namespaceName) const {
    const auto found = byNamespace_.find(namespaceName);
    return found == byNamespace_.end() ? std::span<const ResourceQuota* const>() : found->second;
}

const Quantities& QuotaLedger::used(const ResourceQuota& quota, std::span<const NodePtr> nodes) {
    if (used_.empty())
        count(nodes);
    return used_.at(&quota);
}

void QuotaLedger::follow(const Node& before, const Node& after) {
    if (used_.empty())
        return;
    const auto [gone, come] =
        std::ranges::mismatch(before.residents, after.residents, {}, &Resident::pod, &Resident::pod);
    const auto shift = [&](std::span<const Resident> residents, std::int64_t pods) {
        for (const Resident& resident : residents)
            if (!stored_.contains(resident.pod.key))
                charge(*resident.pod.spec, pods);
    };
    shift({gone, before.residents.end()}, -1);
    shift({come, after.residents.end()}, 1);
}

void QuotaLedger::count(std::span<const NodePtr> nodes) {
    for (const auto& [key, quota] : catalog_->quotas)
        used_[&quota] = quota.unseen;
    for (const auto& [key, claim] : catalog_->volumeClaims)
        for (const ResourceQuota* quota : quotasIn(Symbol(key.str().substr(0, key.str().find('/')))))
            if (quota->scopes.empty())
                for (const auto& [name, hard] : quota->hard)
                    used_[quota][name] +=
                        chargeOfClaim(name.str(), claim.request.storageClass.value_or(Symbol()), claim.request.size);

    std::unordered_map<const PodSpec*, std::int64_t> replicas;
    for (const auto& [key, spec] : stored_)
        ++replicas[spec.get()];
    for (const NodePtr& node : nodes)
        for (const Resident& resident : node->residents)
            if (byNamespace_.contains(resident.pod.spec->namespaceName) && !stored_.contains(resident.pod.key))
                ++replicas[resident.pod.spec.get()];
    for (const auto& [spec, pods] : replicas)
        charge(*spec, pods);
}

void QuotaLedger::charge(const PodSpec& spec, std::int64_t pods) {
    for (const ResourceQuota* quota : quotasIn(spec.namespaceName))
        if (covers(*quota, spec))
            for (const auto& [name, amount] : chargeOf(spec, *quota, *catalog_))
                used_[quota][name] += amount * pods;
}

} // namespace numascape
