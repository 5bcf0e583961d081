#include "core/model/claims.h"

#include "core/model/device_claims.h"
#include "core/model/ranges.h"

#include <algorithm>
#include <string>

namespace numascape {
namespace {

using Standing = ClaimState::Standing;

bool isNewClaim(const ClaimState& state) {
    return !state.claim || state.claim->phase == VolumeClaim::Phase::Manifest;
}

void findStorageClass(ClaimState& state, const Catalog& catalog) {
    state.className = state.request->storageClass.value_or(Symbol());
    if (!state.request->storageClass && isNewClaim(state))
        for (const auto& [name, storageClass] : catalog.storageClasses)
            if (storageClass.isDefault)
                state.className = name;
    state.storageClass = findIn(catalog.storageClasses, state.className);
}

void bindClaimTo(Symbol volumeName, ClaimState& state, const Catalog& catalog) {
    state.volumeName = volumeName;
    state.volume = findIn(catalog.volumes, volumeName);
    state.standing = catalog.volumes.empty() ? Standing::Unchecked : Standing::Bound;
}

/// For a claim that the input lacks, and of which the pod brings no template.
void judgeAbsentClaim(ClaimState& state, const Catalog& catalog) {
    const bool mustExist = state.use->source == PodClaim::Source::Named || !state.use->podUid.empty();
    if (mustExist && !catalog.volumeClaims.empty())
        state.standing = Standing::Missing;
}

void judgeKnownClaim(ClaimState& state, const Catalog& catalog) {
    findStorageClass(state, catalog);
    const VolumeClaim* claim = state.claim;
    if (claim && !claim->volume.empty()) {
        bindClaimTo(claim->volume, state, catalog);
        if (!isNewClaim(state) && !claim->bindCompleted && claim->phase != VolumeClaim::Phase::Bound)
            state.standing = Standing::Immediate;
    } else if (state.storageClass && state.storageClass->waitsForPod) {
        state.standing = Standing::Waiting;
        state.selectedNode = claim ? claim->selectedNode : Symbol();
    } else if (!isNewClaim(state) && (state.className.empty() || !catalog.storageClasses.empty())) {
        state.standing = Standing::Immediate;
    }
}

ClaimState stateOfClaim(const PodSpec& spec, const PodClaim& use, const Catalog& catalog, bool afresh) {
    ClaimState state{.use = &use, .key = keyOf(spec.namespaceName, use.name.str())};
    const VolumeClaim* stated = findIn(catalog.volumeClaims, state.key);
    state.claim = afresh ? nullptr : stated;
    if (stated)
        state.request = &stated->request;
    else if (use.request && use.podUid.empty())
        state.request = &*use.request;
    if (state.request)
        judgeKnownClaim(state, catalog);
    else
        judgeAbsentClaim(state, catalog);

    // A volume that names the claim tells as much as the claim would.
    const Symbol* naming = afresh ? nullptr : findIn(catalog.claimedVolumes, state.key);
    const bool undecided = state.standing == Standing::Unchecked || state.standing == Standing::Missing;
    if (const Volume* volume = naming && undecided ? findIn(catalog.volumes, *naming) : nullptr;
        volume && volume->claim == state.key && volume->phase != Volume::Phase::Released &&
        (state.standing == Standing::Unchecked || volume->phase == Volume::Phase::Manifest))
        bindClaimTo(*naming, state, catalog);
    return state;
}

void applyReservations(ClaimState& state, const Catalog& catalog, std::span<const Reservation> reservations) {
    const auto held = std::ranges::find_if(reservations, [&](const Reservation& each) {
        return each.object == state.key && each.kind == volumeClaimKind;
    });
    if (held == reservations.end())
        return;
    if (!held->volume.empty()) {
        bindClaimTo(held->volume, state, catalog);
    } else if (!held->pod.empty()) {
        state.selectedNode = held->node;
    } else {
        state.standing = Standing::Bound;
        state.made = &*held;
    }
}

bool comesFromTemplate(const PodClaim& use) {
    return use.source != PodClaim::Source::Named;
}

} // namespace

bool ClaimState::isSoleUse() const {
    // Where the claim was not read, its volume shows the mode.
    return (request || volume) && !use->isEphemeral() &&
           std::ranges::count(request ? request->accessModes : volume->accessModes, readWriteOncePod) > 0;
}

Symbol ClaimState::driver() const {
    if (volume)
        return volume->driver;
    if (!storageClass)
        return {};
    const auto* migrated = findIf(
        migratedPlugins, [&](const MigratedPlugin& each) { return storageClass->provisioner == each.provisioner; });
    return migrated ? Symbol(migrated->driver) : storageClass->provisioner;
}

std::vector<ClaimState> claimsOf(const PodSpec& spec, const Catalog& catalog,
                                 std::span<const Reservation> reservations) {
    std::vector<ClaimState> states;
    for (const PodClaim& use : spec.volumeClaims) {
        ClaimState& state =
            states.emplace_back(stateOfClaim(spec, use, catalog, use.source == PodClaim::Source::Spent));
        if (state.standing == Standing::Waiting)
            applyReservations(state, catalog, reservations);
    }
    return states;
}

std::vector<ClaimState> heldClaimsOf(const PodSpec& spec, const Catalog& catalog) {
    return mapped(spec.volumeClaims, [&](const PodClaim& use) { return stateOfClaim(spec, use, catalog, false); });
}

bool tracksCapacity(const StorageClass& storageClass, const Catalog& catalog) {
    const CsiDriver* driver = findIn(catalog.csiDrivers, storageClass.provisioner);
    return driver && driver->tracksCapacity;
}

bool awaitsUnreadVolumes(const ClaimState& state, const Catalog& catalog) {
    if (state.standing != Standing::Waiting || !catalog.volumes.empty() || !state.selectedNode.empty())
        return false;
    const StorageClass& storageClass = *state.storageClass;
    return !storageClass.provisions() || !storageClass.allowedTopologies.empty() ||
           tracksCapacity(storageClass, catalog);
}

void nameClaimsAfter(std::string_view podName, PodSpec& spec) {
    for (PodClaim& use : spec.volumeClaims) {
        if (use.isEphemeral()) {
            use.name = Symbol(std::string(podName) + '-' + use.stem.str());
            use.source = PodClaim::Source::Ephemeral;
            use.podUid = {};
        } else if (comesFromTemplate(use)) {
            use.name = Symbol((use.stem.str() + '-').append(podName));
        }
    }
}

PodSpecPtr withClaimsNamedAfter(std::string_view podName, const PodSpecPtr& spec) {
    if (std::ranges::none_of(spec->volumeClaims, comesFromTemplate))
        return spec;
    auto own = std::make_shared<PodSpec>(*spec);
    nameClaimsAfter(podName, *own);
    return own;
}

PodSpecPtr withClaimsOfReplica(const Pod& model, std::string_view name, const Catalog& catalog) {
    if (!model.spec->hasClaims())
        return model.spec;
    auto own = std::make_shared<PodSpec>(*model.spec);
    renewDeviceClaims(*own, catalog);
    const std::string ending = '-' + std::string(model.name());
    for (PodClaim& use : own->volumeClaims) {
        // A stored pod of a StatefulSet shows its templates only by the names of its claims.
        if (const std::string& known = use.name.str();
            !comesFromTemplate(use) && own->owner.kind == "StatefulSet" && known.ends_with(ending)) {
            use.source = PodClaim::Source::Template;
            use.stem = Symbol(known.substr(0, known.size() - ending.size()));
        }
        if (comesFromTemplate(use) && !use.request)
            if (const VolumeClaim* pattern = findIn(catalog.volumeClaims, keyOf(own->namespaceName, use.name.str())))
                use.request = pattern->request;
    }
    if (std::ranges::none_of(own->volumeClaims, comesFromTemplate) && own->resourceClaims == model.spec->resourceClaims)
        return model.spec;
    nameClaimsAfter(name, *own);
    return own;
}

} // namespace numascape
