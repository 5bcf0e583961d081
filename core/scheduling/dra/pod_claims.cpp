#include "core/scheduling/dra/pod_claims.h"

#include "core/model/ranges.h"

#include <algorithm>
#include <iterator>

namespace numascape::scheduling::dra {
namespace {

using Standing = DeviceClaimState::Standing;

/// A device of the node's own ties the claim to it. Otherwise the selectors of all its slices must hold.
NodeAffinity reachOf(std::span<const ResourceSlice* const> slices, Symbol node) {
    static const Symbol nameField{"metadata.name"};
    NodeTerm term;
    const auto addNew = [](std::vector<Requirement>& all, const std::vector<Requirement>& more) {
        for (const Requirement& each : more)
            if (std::ranges::count(all, each) == 0)
                all.push_back(each);
    };
    for (const ResourceSlice* slice : slices) {
        if (!slice->nodeName.empty())
            return {.required = {{NodeTerm{.fields = {{.key = nameField, .values = {node}}}}}}};
        if (slice->nodeSelector) {
            addNew(term.labels.requirements, slice->nodeSelector->labels.requirements);
            addNew(term.fields, slice->nodeSelector->fields);
        }
    }
    return term == NodeTerm() ? NodeAffinity() : NodeAffinity{.required = {{std::move(term)}}};
}

} // namespace

PodClaims::PodClaims(const Pod& pod, Allocator& allocator, std::span<const NodePtr> nodes,
                     std::span<const Reservation> reservations)
    : pod_(pod), allocator_(allocator) {
    std::ranges::copy_if(reservations, std::back_inserter(takenOver_),
                         [](const Reservation& each) { return each.kind == resourceClaimKind; });
    for (const DeviceClaimState& state : deviceClaimsOf(*pod.spec, catalog()))
        if (state.standing != Standing::Unchecked)
            entries_.push_back({state});
    findAllocations(nodes);

    std::vector<const DeviceClaim*> unallocated;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (entry->allocated || !entry->state.devices)
            continue;
        const auto twin = std::find_if(entries_.begin(), entry, [&](const Entry& earlier) {
            return !earlier.state.key.empty() && earlier.state.key == entry->state.key;
        });
        entry->claim = twin == entry ? unallocated.size() : twin->claim;
        if (twin == entry)
            unallocated.push_back(entry->state.devices);
    }
    searches_ = allocator.searchesFor(unallocated);
}

void PodClaims::findAllocations(std::span<const NodePtr> nodes) {
    const bool shares = std::ranges::any_of(pod_.spec->resourceClaims, &PodResourceClaim::isShared);
    const bool hasNetwork = !catalog().networkSlices.empty();
    readsOtherNodes_ = shares || hasNetwork;
    for (Entry& entry : entries_) {
        if (const DeviceAllocation* standing = standingAllocationOf(entry.state.key, catalog(), takenOver_)) {
            entry.allocated = std::make_shared<DeviceAllocation>(*standing);
            readsOtherNodes_ = true;
        }
    }
    if (!readsOtherNodes_)
        return;
    const auto mayBeOnNetwork = [&](const AllocatedDevice& device) {
        return std::ranges::any_of(catalog().networkSlices, [&](const auto& each) {
            return each.second.driver == device.id.driver && each.second.pool == device.id.pool;
        });
    };
    for (const NodePtr& node : nodes) {
        for (const ClaimHold& hold : node->claims) {
            for (Entry& entry : entries_)
                if (entry.state.entry->isShared() && entry.state.key == hold.claim)
                    entry.allocated = hold.allocation;
            if (hasNetwork && std::ranges::any_of(hold.allocation->devices, mayBeOnNetwork))
                networkHolds_.push_back(hold);
        }
    }
}

const PodClaims::Entry& PodClaims::entryOf(std::size_t option) const {
    const std::size_t claim = wants().requests[wants().options[option].request].claim;
    return *std::ranges::find_if(
        entries_, [&](const Entry& entry) { return !entry.allocated && entry.state.devices && entry.claim == claim; });
}

const PodClaims::Entry* PodClaims::holdingEntry() const {
    return findIf(entries_, [](const Entry& entry) { return entry.state.standing != Standing::Known; });
}

std::optional<std::size_t> PodClaims::optionWithoutClass() const {
    const std::vector<Wants::Option>& options = wants().options;
    const auto found = std::ranges::find(options, nullptr, &Wants::Option::deviceClass);
    return found == options.end() ? std::nullopt : std::optional<std::size_t>(found - options.begin());
}

void PodClaims::forEachHolder(const Node& node, const std::function<void(std::size_t, const Holder&)>& visit) const {
    const std::vector<DeviceOffer::Entry>& offered = allocator_.offerOn(node).devices;
    std::vector<std::pair<Symbol, const AllocatedDevice*>> counted;
    const auto visitOnce = [&](std::size_t position, const Holder& holder, const DeviceAllocation* of) {
        // The pods that share a claim may each have a copy of its allocation.
        const auto isOtherCopy = [&](const auto& each) {
            return each.first == holder.claim && each.second->id == holder.device->id &&
                   (each.second == holder.device ||
                    std::ranges::none_of(of->devices, [&](const AllocatedDevice& own) { return &own == each.second; }));
        };
        if (!holder.claim.empty() && holder.device->shared) {
            if (std::ranges::any_of(counted, isOtherCopy))
                return;
            counted.emplace_back(holder.claim, holder.device);
        }
        visit(position, holder);
    };
    for (const bool local : {true, false}) {
        for (const ClaimHold& hold : local ? node.claims : networkHolds_) {
            for (const AllocatedDevice& device : hold.allocation->devices) {
                const auto found = std::ranges::find(offered, device.id, &DeviceOffer::Entry::id);
                if (found != offered.end() && found->slice->nodeName.empty() != local)
                    visitOnce(found - offered.begin(), {hold.pod, hold.claim, &device}, hold.allocation.get());
            }
        }
    }
    for (std::size_t position = 0; position < offered.size(); ++position)
        for (const auto& [claim, device] : allocator_.standingOn(offered[position].id))
            if (const DeviceAllocation* standing = standingAllocationOf(claim, catalog(), takenOver_))
                visitOnce(position, {{}, claim, device}, standing);
}

PodClaims::Attempt PodClaims::attemptOn(const Node& node) const {
    const DeviceOffer& offer = allocator_.offerOn(node);
    Allocator::Solved& solved = allocator_.solvedOn(offer, *searches_);
    const Problem& problem = *solved.problem;
    Use use{std::vector<std::uint8_t>(problem.devices.size()), std::vector<Quantity>(problem.capacities.size())};
    forEachHolder(node, [&](std::size_t position, const Holder& holder) {
        if (holder.device->adminAccess)
            return;
        use.inUse[position] |= holder.device->shared ? 0 : 1;
        if (std::size_t capacity = problem.devices[position].firstCapacity; problem.devices[position].multiple)
            for (const auto& [name, stated] : offer.devices[position].device->capacity)
                use.consumed[capacity++] += holder.device->consumed.get(name);
    });
    const Allocator::Answer& answer = answerTo(wants(), solved, use);
    return {offer, problem, std::move(use), answer};
}

const PodClaims::Entry* PodClaims::outOfReach(const NodeSpec& node) const {
    return findIf(entries_, [&](const Entry& entry) {
        return entry.allocated && !entry.allocated->reach.allows(node.name, node.labels);
    });
}

std::vector<ClaimHold> PodClaims::holdsOf(const Attempt& attempt, const NodeSpec& node) const {
    std::vector<ClaimHold> holds;
    holds.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        ClaimHold& hold =
            holds.emplace_back(ClaimHold{pod_.key, entry.state.entry->name, entry.state.key, entry.allocated});
        if (hold.allocation)
            continue;
        DeviceAllocation made;
        std::vector<const ResourceSlice*> slices;
        for (const auto& [option, position] : attempt.answer.result.picks) {
            const Wants::Option& wanted = wants().options[option];
            if (wants().requests[wanted.request].claim != entry.claim)
                continue;
            const auto& [slice, device, id] = attempt.offer.devices[position];
            slices.push_back(slice);
            AllocatedDevice& taken = made.devices.emplace_back(
                AllocatedDevice{wanted.name, id, wanted.asked->adminAccess, device->allowMultipleAllocations});
            if (std::size_t amount = attempt.problem.fit(option, position).firstAmount; taken.shared)
                for (const auto& [name, capacity] : device->capacity)
                    taken.consumed[name] = attempt.problem.amounts[amount++];
        }
        made.reach = reachOf(slices, node.name);
        hold.allocation = std::make_shared<DeviceAllocation>(std::move(made));
    }
    return holds;
}

std::optional<std::vector<ClaimHold>> PodClaims::holdsOn(const Node& node) const {
    if (holdingEntry() || optionWithoutClass() || outOfReach(*node.spec))
        return std::nullopt;
    const Attempt attempt = attemptOn(node);
    if (attempt.answer.result.kind != SearchResult::Kind::Found)
        return std::nullopt;
    return holdsOf(attempt, *node.spec);
}

bool PodClaims::mayAbortOn(std::span<const NodePtr> nodes) const {
    if (!searches_->mayAbort) {
        for (const NodePtr& node : nodes)
            allocator_.solvedOn(allocator_.offerOn(*node), *searches_);
        searches_->mayAbort =
            std::ranges::any_of(searches_->problems, [&](const auto& each) { return mayAbort(wants(), each.first); });
    }
    return *searches_->mayAbort;
}

} // namespace numascape::scheduling::dra
