#include "core/agents/kubelet/overlap_rule.h"

#include <utility>

namespace numascape::kubelet {

OverlapRule::OverlapRule(std::span<const HintList* const> lists, Mask nodes, Budget& budget, std::size_t spent)
    : nodes_(nodes), budget_(budget) {
    for (const HintList* list : lists) {
        for (std::size_t copy = list == lists.back() ? spent : 0; copy < list->supplies.size(); ++copy) {
            bins_.push_back({list, spare_.size()});
            for (const Supply& supply : list->supplies)
                spare_.push_back(sumOver(list->nodes, supply.free) - supply.need);
        }
        for (const int position : Positions{nodes & ~list->required})
            if (std::ranges::all_of(list->supplies, [&](const Supply& supply) { return supply.free[position] == 0; }))
                costless_ |= bitAt(position);
    }
}

bool OverlapRule::allows(Mask chosen, Mask open, int slots) {
    const Mask costly = nodes_ & ~chosen & ~costless_;
    return slots == 0 ? canDrop(costly, 0, 0) : canDrop(costly & ~open, costly & open, widthOf(costly & open) - slots);
}

bool OverlapRule::canDrop(Mask forced, Mask optional, int count) {
    if (count <= 0) {
        if (forced == 0)
            return true;
        optional = 0;
        count = 0;
    }
    budget_.spend(std::ssize(spare_));
    const int position = std::countr_zero(forced != 0 ? forced : optional);
    const Mask others = ~bitAt(position);
    // The first attempt mostly works, so the bound is worked out only once it has failed.
    bool bounded = false;
    for (const Bin& bin : bins_) {
        if (!hasRoom(bin, position))
            continue;
        charge(bin, position, 1);
        const bool done = canDrop(forced & others, optional & others, forced != 0 ? count : count - 1);
        charge(bin, position, -1);
        if (done)
            return true;
        if (!std::exchange(bounded, true) && mostDroppable(forced | optional) < widthOf(forced) + count)
            return false;
    }
    return forced == 0 && widthOf(optional) > count && canDrop(0, optional & others, count);
}

bool OverlapRule::hasRoom(const Bin& bin, int position) const {
    const std::int64_t* spare = &spare_[bin.firstSpare];
    return (bin.list->required & bitAt(position)) == 0 &&
           std::ranges::all_of(bin.list->supplies, [&](const Supply& one) { return one.free[position] <= *spare++; });
}

void OverlapRule::charge(const Bin& bin, int position, int times) {
    std::int64_t* spare = &spare_[bin.firstSpare];
    for (const Supply& supply : bin.list->supplies)
        *spare++ -= times * supply.free[position];
}

/// An upper bound: each list drops its smallest nodes, as if the others did not want the same ones.
int OverlapRule::mostDroppable(Mask nodes) const {
    budget_.spend(std::ssize(spare_) * widthOf(nodes));
    int total = 0;
    for (const Bin& bin : bins_) {
        int most = widthOf(nodes);
        const std::int64_t* spare = &spare_[bin.firstSpare];
        for (const Supply& supply : bin.list->supplies) {
            Amounts amounts;
            int size = 0;
            for (const int position : Positions{nodes & ~bin.list->required})
                amounts[size++] = supply.free[position];
            std::sort(amounts.begin(), amounts.begin() + size);
            int fitting = 0;
            for (std::int64_t left = *spare++; fitting < size && amounts[fitting] <= left; ++fitting)
                left -= amounts[fitting];
            most = std::min(most, fitting);
        }
        total += most;
    }
    return total;
}

} // namespace numascape::kubelet
