#pragma once

#include "core/model/cluster.h"

#include <span>
#include <vector>

/// What a pod's resource claims stand for in one cluster, and which devices reach a node. The results point into the
/// pod's spec, the node's and the catalog.
namespace numascape {

/// Of a Reservation, which says that a placed pod has taken over the allocation that the catalog has for the claim.
inline const Symbol resourceClaimKind{"ResourceClaim"};

struct DeviceClaimState {
    enum class Standing {
        Unchecked, ///< The input does not tell.
        NoClaim,
        NoTemplate,
        Deleting,
        Known,
    };

    const PodResourceClaim* entry = nullptr;
    Standing standing = Standing::Unchecked;
    Symbol key;                           ///< Empty for a claim that has yet to be made from its template.
    const ResourceClaim* claim = nullptr; ///< Likewise null.
    const DeviceClaim* devices = nullptr; ///< Null unless it is Known or Deleting.

    /// Without the namespace. One that has yet to be made is named "POD-ENTRY".
    std::string nameFor(const Pod& pod) const;
};

std::vector<DeviceClaimState> deviceClaimsOf(const PodSpec& spec, const Catalog& catalog);
/// Gives a copy of a pod new claims in place of those that were made for the original.
void renewDeviceClaims(PodSpec& spec, const Catalog& catalog);
/// Null if the claim has none in the catalog, or a pod has since taken it over.
const DeviceAllocation* standingAllocationOf(Symbol claimKey, const Catalog& catalog,
                                             std::span<const Reservation> reservations);

/// The devices that reach one node, in the order of the scheduler's search.
struct DeviceOffer {
    struct Entry {
        const ResourceSlice* slice = nullptr;
        const SliceDevice* device = nullptr;
        DeviceId id;
    };
    struct Pool {
        Symbol driver;
        Symbol name;
        std::size_t end = 0; ///< Its devices lie before this position, and after those of the pool before.
        bool incomplete = false;
        std::vector<const ResourceSlice*> slices;
        Symbol repeated; ///< The name of a device that is there twice, which makes the pool invalid.
    };

    std::vector<Entry> devices;
    std::vector<Pool> pools;
};

DeviceOffer deviceOfferOf(const NodeSpec& node, const Catalog& catalog);
/// Its own, and those of the DeviceTaintRules.
std::vector<Taint> taintsOf(const DeviceOffer::Entry& offered, const Catalog& catalog);

} // namespace numascape
