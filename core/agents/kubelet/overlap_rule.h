#pragma once

#include "core/agents/kubelet/mask_search.h"

namespace numascape::kubelet {

/// Masks that are the intersection of one mask from each of some lists.
///
/// Start from each list's widest mask. A node leaves the intersection as soon as one list drops it, and a list can
/// drop nodes for as long as it has more free than it needs. So a mask is an intersection exactly when the nodes
/// outside it can be packed into the lists' spare amounts.
class OverlapRule final : public MaskRule {
public:
    /// `nodes` is the widest intersection. Groups play no part: `spent` copies of the last list have picked one
    /// already.
    OverlapRule(std::span<const HintList* const> lists, Mask nodes, Budget& budget, std::size_t spent = 0);
    bool allows(Mask chosen, Mask open, int slots) override;

private:
    struct Bin {
        const HintList* list;
        std::size_t firstSpare; ///< In `spare_`, which has an amount for each of its supplies.
    };

    /// Whether the lists can drop all of `forced`, and `count` of `optional` too.
    bool canDrop(Mask forced, Mask optional, int count);
    bool hasRoom(const Bin& bin, int position) const;
    void charge(const Bin& bin, int position, int times);
    int mostDroppable(Mask nodes) const;

    Mask nodes_;
    Mask costless_ = 0; ///< Nodes that some list can drop without losing anything.
    std::vector<Bin> bins_;
    std::vector<std::int64_t> spare_;
    Budget& budget_;
};

} // namespace numascape::kubelet
