#include "core/scheduling/kube/volume_binder.h"

#include <algorithm>
#include <tuple>

namespace numascape::scheduling::kube {
namespace {

using BindFault = VolumeBinder::Outcome::Fault;

bool isOfKindFor(const ClaimState& claim, const Volume& volume) {
    return volume.storageClass == claim.className && volume.block == claim.request->block &&
           volume.size >= claim.request->size && !volume.deleting;
}

bool isMeantFor(const ClaimState& claim, const Volume& volume) {
    return volume.claim == claim.key &&
           (volume.claimUid.empty() || (claim.claim && claim.claim->uid == volume.claimUid));
}

bool isFreeFor(const ClaimRequest& request, const Volume& volume) {
    return volume.claim.empty() &&
           (volume.phase == Volume::Phase::Available || volume.phase == Volume::Phase::Manifest) &&
           (!request.selector || request.selector->matches(volume.labels)) &&
           std::ranges::all_of(request.accessModes,
                               [&](Symbol mode) { return std::ranges::count(volume.accessModes, mode) > 0; });
}

/// The one host that the volume's affinity names; empty if it is not as simple as that.
Symbol onlyHostOf(const Volume& volume) {
    const auto& terms = volume.nodeAffinity.required;
    if (terms && terms->size() == 1)
        for (const Requirement& each : terms->front().labels.requirements)
            if (each.key == label::hostname && each.op == Requirement::Operator::In && each.values.size() == 1)
                return each.values.front();
    return {};
}

} // namespace

VolumeBinder::VolumeBinder(std::span<const ClaimState> claims, const Catalog& catalog,
                           std::span<const Reservation> reservations)
    : catalog_(catalog) {
    std::vector<const ClaimState*> seeking;
    for (const ClaimState& claim : claims)
        if (claim.standing == ClaimState::Standing::Waiting && !awaitsUnreadVolumes(claim, catalog))
            (claim.selectedNode.empty() ? seeking : selected_).push_back(&claim);
    if (seeking.empty())
        return;
    std::ranges::sort(seeking, {}, [](const ClaimState* claim) { return std::pair(claim->request->size, claim); });
    std::vector<Symbol> taken;
    for (const Reservation& each : reservations)
        if (!each.volume.empty())
            taken.push_back(each.volume);
    std::ranges::sort(taken, {}, &Symbol::id);
    for (const ClaimState* claim : seeking)
        seekers_.push_back(seekerFor(*claim, taken));
}

VolumeBinder::Seeker VolumeBinder::seekerFor(const ClaimState& claim, std::span<const Symbol> taken) const {
    Seeker seeker{.claim = &claim};
    for (const Offer& offer : catalog_.volumes) {
        const Volume& volume = offer.second;
        if (!isOfKindFor(claim, volume))
            continue;
        if (isMeantFor(claim, volume))
            return {.claim = &claim, .anywhere = {&offer}};
        if (!isFreeFor(*claim.request, volume) || std::ranges::binary_search(taken, offer.first.id(), {}, &Symbol::id))
            continue;
        if (const Symbol host = onlyHostOf(volume); host.empty())
            seeker.anywhere.push_back(&offer);
        else
            seeker.byHost.emplace(host, &offer);
    }
    return seeker;
}

const VolumeBinder::Offer* VolumeBinder::smallestOn(const NodeSpec& node, const Seeker& seeker,
                                                    std::span<const Match> earlier) {
    const Offer* best = nullptr;
    const auto consider = [&](const Offer* offer) {
        if ((!best || std::tie(offer->second.size, offer->first) < std::tie(best->second.size, best->first)) &&
            std::ranges::count(earlier, offer->first, &Match::volume) == 0 &&
            offer->second.nodeAffinity.allows(node.name, node.labels))
            best = offer;
    };
    std::ranges::for_each(seeker.anywhere, consider);
    for (auto [local, end] = seeker.byHost.equal_range(node.labels.get(label::hostname)); local != end; ++local)
        consider(local->second);
    return best;
}

std::optional<Quantity> VolumeBinder::roomOn(const NodeSpec& node, const ClaimState& claim) const {
    std::optional<Quantity> room;
    for (const auto& [key, capacity] : catalog_.storageCapacities)
        if (capacity.storageClass == claim.className && capacity.largest > room && capacity.nodes &&
            capacity.nodes->matches(node.labels))
            room = capacity.largest;
    return room;
}

BindFault VolumeBinder::provisionOn(const NodeSpec& node, const ClaimState& claim) const {
    const StorageClass& storageClass = *claim.storageClass;
    if (!storageClass.provisions())
        return BindFault::NoVolume;
    const auto fits = [&](const NodeTerm& term) { return term.matches(node.name, node.labels); };
    if (!storageClass.allowedTopologies.empty() && std::ranges::none_of(storageClass.allowedTopologies, fits))
        return BindFault::Topology;
    if (tracksCapacity(storageClass, catalog_) && roomOn(node, claim) < claim.request->size)
        return BindFault::NoRoom;
    return BindFault::None;
}

VolumeBinder::Outcome VolumeBinder::on(const NodeSpec& node) const {
    Outcome outcome;
    for (const ClaimState* claim : selected_) {
        if (claim->selectedNode != node.name)
            return {.fault = BindFault::OtherNode, .claim = claim};
        outcome.matches.push_back({.claim = claim});
    }
    for (const Seeker& seeker : seekers_) {
        const Offer* offer = smallestOn(node, seeker, outcome.matches);
        outcome.matches.push_back({seeker.claim, offer ? offer->first : Symbol()});
    }
    for (const Match& match : outcome.matches)
        if (const BindFault fault = match.volume.empty() ? provisionOn(node, *match.claim) : BindFault::None;
            fault != BindFault::None)
            return {.fault = fault, .claim = match.claim};
    return outcome;
}

} // namespace numascape::scheduling::kube
