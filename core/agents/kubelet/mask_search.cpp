#include "core/agents/kubelet/mask_search.h"

namespace numascape::kubelet {
namespace {

Mask nodesBelow(Mask nodes, int position) {
    return nodes & (bitAt(position) - 1);
}

/// The nodes that can be the highest of `slots` nodes out of `open`.
Mask possibleHighestNodes(Mask open, int slots) {
    for (int i = 1; i < slots; ++i)
        open &= open - 1;
    return open;
}

} // namespace

bool SupplyRule::allows(Mask chosen, Mask open, int slots) {
    const Mask missing = required_ & ~chosen;
    if (!isWithin(missing, open) || widthOf(missing) > slots)
        return false;
    chosen |= missing;
    open &= ~missing;
    slots -= widthOf(missing);
    if (sockets_ > 0) {
        const int touched = numa_->socketsTouchedBy(chosen);
        if (touched > sockets_ || (slots == 0 && touched < sockets_) ||
            widthOf(chosen) + slots > sockets_ * numa_->mostNodesInSocket)
            return false;
    }
    for (const HintList& list : lists_) {
        for (const Supply& supply : list.supplies) {
            const Amounts& amounts = measure_ == Measure::Free ? supply.free : *supply.capacity;
            if (sumOver(chosen, amounts) + greatestSum(open, amounts, slots) < supply.need)
                return false;
        }
    }
    return true;
}

Mask MaskSearch::first(MaskRule& rule, Mask nodes, int width) {
    if (width > widthOf(nodes) || !rule.allows(0, nodes, width))
        return 0;
    if (!byDistance_)
        return leastCompletion(rule, 0, nodes, width);
    Amounts joining;
    for (const int position : Positions{nodes})
        joining[position] = numa_.at(position).distances[position];
    closest_ = 0;
    closestSpread_ = INT64_MAX;
    closestCompletion(rule, 0, nodes, width, 0, joining);
    return closest_;
}

Mask MaskSearch::narrowest(MaskRule& rule, Mask nodes) {
    for (int width = 1; width <= widthOf(nodes); ++width)
        if (const Mask mask = first(rule, nodes, width))
            return mask;
    return 0;
}

Mask MaskSearch::earlierOf(Mask one, Mask other) const {
    if (one == 0 || other == 0)
        return one | other;
    const auto rankOf = [&](Mask mask) {
        return std::tuple(widthOf(mask), byDistance_ ? numa_.spreadOf(mask) : 0, mask);
    };
    return rankOf(one) < rankOf(other) ? one : other;
}

/// Fixes the highest node first and tries low ones first, so masks are met in order of value.
Mask MaskSearch::leastCompletion(MaskRule& rule, Mask chosen, Mask open, int slots) {
    if (slots == 0)
        return chosen;
    for (const int top : Positions{possibleHighestNodes(open, slots)}) {
        budget_.spend(numa_.count);
        if (rule.allows(chosen | bitAt(top), nodesBelow(open, top), slots - 1))
            if (const Mask mask = leastCompletion(rule, chosen | bitAt(top), nodesBelow(open, top), slots - 1))
                return mask;
    }
    return 0;
}

/// As `leastCompletion`, but goes on while a smaller spread is possible. `joining` is what each open node would add.
void MaskSearch::closestCompletion(MaskRule& rule, Mask chosen, Mask open, int slots, std::int64_t spread,
                                   const Amounts& joining) {
    if (slots == 0) {
        closest_ = chosen;
        closestSpread_ = spread;
        return;
    }
    for (const int top : Positions{possibleHighestNodes(open, slots)}) {
        budget_.spend(numa_.count);
        const Mask below = slots > 1 ? nodesBelow(open, top) : 0;
        Amounts next;
        Amounts leastCost; // negated, so that the greatest are the cheapest
        for (const int position : Positions{below}) {
            next[position] = joining[position] + numa_.at(top).distances[position] + numa_.at(position).distances[top];
            leastCost[position] = -(next[position] + numa_.nearest[position][slots - 2]);
        }
        const std::int64_t grown = spread + joining[top];
        if (grown - greatestSum(below, leastCost, slots - 1) < closestSpread_ &&
            rule.allows(chosen | bitAt(top), below, slots - 1))
            closestCompletion(rule, chosen | bitAt(top), below, slots - 1, grown, next);
    }
}

} // namespace numascape::kubelet
