#pragma once

#include "core/scheduling/dra/allocator.h"

#include <functional>
#include <span>

namespace numascape::scheduling::dra {

/// One pod's resource claims in one state of a cluster. The pod must outlive it.
class PodClaims {
public:
    struct Entry {
        DeviceClaimState state;
        std::shared_ptr<const DeviceAllocation> allocated; ///< Null if it has none yet.
        std::size_t claim = 0;                             ///< Then its position in the Wants.
    };
    /// The search on one node.
    struct Attempt {
        const DeviceOffer& offer;
        const Problem& problem;
        Use use;
        const Allocator::Answer& answer;
    };
    /// A pod that has some of a device or, where no running pod has the claim, that claim.
    struct Holder {
        Symbol pod;
        Symbol claim;
        const AllocatedDevice* device = nullptr;
    };

    PodClaims(const Pod& pod, Allocator& allocator, std::span<const NodePtr> nodes,
              std::span<const Reservation> reservations);

    const Pod& pod() const { return pod_; }
    const Catalog& catalog() const { return allocator_.catalog(); }
    /// Without the entries that the input tells nothing of.
    const std::vector<Entry>& entries() const { return entries_; }
    const Wants& wants() const { return searches_->wants; }
    /// The first entry with the claim of that option.
    const Entry& entryOf(std::size_t option) const;
    /// The first entry that keeps the pod out of the scheduler's queue, if any.
    const Entry* holdingEntry() const;
    /// The first option whose class does not exist, if any.
    std::optional<std::size_t> optionWithoutClass() const;
    /// Whether what holds on one node may change with the pods on another.
    bool readsOtherNodes() const { return readsOtherNodes_; }

    // The rest is only for a pod with neither of those faults.
    Attempt attemptOn(const Node& node) const;
    /// The first allocated claim that cannot be used on the node, if any.
    const Entry* outOfReach(const NodeSpec& node) const;
    /// The attempt must have found devices.
    std::vector<ClaimHold> holdsOf(const Attempt& attempt, const NodeSpec& node) const;
    /// Nothing if the scheduler's filter would turn the node down.
    std::optional<std::vector<ClaimHold>> holdsOn(const Node& node) const;
    /// Visits each claim's share of a device once, with the device's position in the offer.
    void forEachHolder(const Node& node, const std::function<void(std::size_t, const Holder&)>& visit) const;
    /// False if the search aborts on none of these nodes, whatever runs there. They are always the same ones.
    bool mayAbortOn(std::span<const NodePtr> nodes) const;

private:
    void findAllocations(std::span<const NodePtr> nodes);

    const Pod& pod_;
    Allocator& allocator_;
    std::vector<Reservation> takenOver_; ///< The reservations of the kind `resourceClaimKind`.
    std::vector<Entry> entries_;
    std::shared_ptr<Allocator::Searches> searches_;
    std::vector<ClaimHold> networkHolds_; ///< On any node, those that may have devices of slices without a node.
    bool readsOtherNodes_ = false;
};

} // namespace numascape::scheduling::dra
