#include "core/model/device_claims.h"

#include "core/model/ranges.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace numascape {
namespace {

bool knowsDevices(const Catalog& catalog) {
    return !catalog.lacksKind("DeviceClass") && !catalog.lacksKind("ResourceSlice") &&
           !(catalog.deviceClasses.empty() && catalog.resourceClaims.empty() && catalog.claimTemplates.empty());
}

DeviceClaimState stateOfEntry(const PodSpec& spec, const PodResourceClaim& entry, const Catalog& catalog) {
    using enum DeviceClaimState::Standing;
    DeviceClaimState state{.entry = &entry};
    const DeviceClaim* pattern =
        entry.devices ? &*entry.devices
        : entry.claimTemplate.empty()
            ? nullptr
            : findIn(catalog.claimTemplates, keyOf(spec.namespaceName, entry.claimTemplate.str()));
    if (!entry.claim.empty()) {
        state.key = keyOf(spec.namespaceName, entry.claim.str());
        state.claim = findIn(catalog.resourceClaims, state.key);
    }
    if (state.claim) {
        state.devices = &state.claim->devices;
        state.standing = state.claim->deleting ? Deleting : Known;
    } else if (!entry.claim.empty() && !catalog.lacksKind("ResourceClaim")) {
        state.standing = NoClaim;
    } else if (pattern) {
        state.devices = pattern;
        state.standing = Known;
    } else if (entry.claim.empty() && !entry.claimTemplate.empty()) {
        state.standing = NoTemplate;
    }
    if (!knowsDevices(catalog))
        state.standing = Unchecked;
    return state;
}

struct PooledSlice {
    Symbol pool;
    const ResourceSlice* slice = nullptr;
};

/// `slices` are those of one pool, the newest generation first.
void addPool(std::span<const PooledSlice> slices, DeviceOffer& offer) {
    const ResourceSlice& first = *slices.front().slice;
    DeviceOffer::Pool pool{.driver = first.driver, .name = slices.front().pool};
    std::unordered_set<Symbol> names;
    for (const auto& [name, slice] : slices) {
        if (slice->generation != first.generation)
            break;
        pool.slices.push_back(slice);
        for (const SliceDevice& device : slice->devices) {
            if (!names.insert(device.name).second && pool.repeated.empty())
                pool.repeated = device.name;
            offer.devices.push_back({slice, &device, {slice->driver, name, device.name}});
        }
    }
    pool.incomplete = std::ssize(pool.slices) != first.sliceCount;
    pool.end = offer.devices.size();
    offer.pools.push_back(std::move(pool));
}

} // namespace

std::string DeviceClaimState::nameFor(const Pod& pod) const {
    return entry->claim.empty() ? std::string(pod.name()) + '-' + entry->name.str() : entry->claim.str();
}

std::vector<DeviceClaimState> deviceClaimsOf(const PodSpec& spec, const Catalog& catalog) {
    return mapped(spec.resourceClaims,
                  [&](const PodResourceClaim& entry) { return stateOfEntry(spec, entry, catalog); });
}

void renewDeviceClaims(PodSpec& spec, const Catalog& catalog) {
    for (PodResourceClaim& entry : spec.resourceClaims) {
        if (entry.claim.empty() || entry.isShared())
            continue;
        const ResourceClaim* made = findIn(catalog.resourceClaims, keyOf(spec.namespaceName, entry.claim.str()));
        if (made && !catalog.claimTemplates.contains(keyOf(spec.namespaceName, entry.claimTemplate.str())))
            entry.devices = made->devices;
        entry.claim = {};
    }
}

const DeviceAllocation* standingAllocationOf(Symbol claimKey, const Catalog& catalog,
                                             std::span<const Reservation> reservations) {
    const ResourceClaim* claim = findIn(catalog.resourceClaims, claimKey);
    const auto takesOver = [&](const Reservation& each) {
        return each.object == claimKey && each.kind == resourceClaimKind;
    };
    return claim && claim->allocation && std::ranges::none_of(reservations, takesOver) ? &*claim->allocation : nullptr;
}

DeviceOffer deviceOfferOf(const NodeSpec& node, const Catalog& catalog) {
    std::vector<PooledSlice> slices;
    for (const ResourceSlice& slice : node.slices.all())
        slices.push_back({slice.poolOn(node.name), &slice});
    for (const auto& [name, slice] : catalog.networkSlices)
        if (!slice.nodeSelector || slice.nodeSelector->matches(node.name, node.labels))
            slices.push_back({slice.pool, &slice});
    std::ranges::sort(slices, {}, [](const PooledSlice& each) {
        return std::tuple(each.slice->driver, each.pool, -each.slice->generation, each.slice->name);
    });
    DeviceOffer offer;
    for (auto first = slices.begin(); first != slices.end();) {
        const auto end = std::find_if(first, slices.end(), [&](const PooledSlice& other) {
            return other.pool != first->pool || other.slice->driver != first->slice->driver;
        });
        addPool({first, end}, offer);
        first = end;
    }
    return offer;
}

std::vector<Taint> taintsOf(const DeviceOffer::Entry& offered, const Catalog& catalog) {
    const auto fits = [](Symbol wanted, Symbol own) { return wanted.empty() || wanted == own; };
    std::vector<Taint> taints = offered.device->taints;
    for (const auto& [name, rule] : catalog.deviceTaintRules)
        if (rule.hasSelector && fits(rule.driver, offered.id.driver) && fits(rule.pool, offered.id.pool) &&
            fits(rule.device, offered.id.device))
            taints.push_back(rule.taint);
    return taints;
}

} // namespace numascape
