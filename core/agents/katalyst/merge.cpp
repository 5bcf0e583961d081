#include "core/agents/katalyst/merge.h"

#include "core/agents/kubelet/undecided.h"

#include <set>

namespace numascape::katalyst {
namespace {

/// The largest of the lists' smallest set sizes.
int widestLeastWidth(std::span<const HintList> lists) {
    int widest = 0;
    for (const HintList& list : lists)
        if (!list.hints.empty())
            widest = std::max(widest, widthOf(std::ranges::min(list.hints, {}, [](const Hint& hint) {
                                                  return widthOf(hint.nodes);
                                              }).nodes));
    return widest;
}

/// Walks the combinations in upstream's order, which decides the result, but leaves a branch once it is invalid.
class NumericSearch {
public:
    explicit NumericSearch(std::span<const HintList> lists)
        : lists_(lists), trial_(lists.size()), ideal_{.widest = widestLeastWidth(lists)} {
        for (const HintList& list : lists) {
            hasAligned_ = hasAligned_ || list.aligned;
            if (!list.aligned && std::ranges::any_of(list.hints, &Hint::preferred))
                ++ideal_.preferredOthers;
        }
    }

    std::optional<Merged> run() && {
        if (std::ranges::none_of(lists_, [](const HintList& list) { return list.hints.empty(); }))
            walk(0, {}, false);
        return std::move(held_);
    }

private:
    struct Score {
        int preferredOthers = 0;
        int widest = 0;
        bool beats(Score other) const { return preferredOthers > other.preferredOthers || widest < other.widest; }
    };

    void walk(std::size_t depth, Score score, bool alignedPreferred) {
        if (depth == lists_.size()) {
            if ((alignedPreferred || !hasAligned_) && (!held_ || score.beats(heldScore_))) {
                held_ = trial_;
                heldScore_ = score;
            }
            return;
        }
        const bool aligned = lists_[depth].aligned;
        budget_.spend(std::ssize(lists_[depth].hints));
        for (const Hint& hint : lists_[depth].hints) {
            if (held_ && !ideal_.beats(heldScore_))
                return;
            if (!agrees(depth, hint.nodes))
                continue;
            trial_[depth] = hint.nodes;
            walk(depth + 1,
                 {score.preferredOthers + (!aligned && hint.preferred ? 1 : 0),
                  std::max(score.widest, widthOf(hint.nodes))},
                 alignedPreferred || (aligned && hint.preferred));
        }
    }

    bool agrees(std::size_t depth, Mask nodes) const {
        for (std::size_t earlier = 0; earlier < depth; ++earlier) {
            const Mask other = trial_[earlier];
            const bool mustBeEqual = lists_[depth].aligned && lists_[earlier].aligned && nodes != 0 && other != 0;
            if (mustBeEqual ? nodes != other : !isWithin(nodes, other) && !isWithin(other, nodes))
                return false;
        }
        return true;
    }

    std::span<const HintList> lists_;
    Merged trial_;
    Score ideal_; ///< No combination does better.
    bool hasAligned_ = false;
    std::optional<Merged> held_;
    Score heldScore_;
    kubelet::Budget budget_;
};

std::optional<Mask> bestPreferred(std::span<const HintList> lists, bool singleNode, Mask allNodes) {
    const auto first = std::ranges::find_if_not(lists, &HintList::takesAny);
    if (first == lists.end())
        return allNodes;
    std::optional<Mask> best;
    for (const Hint& hint : first->hints) {
        const Mask nodes = hint.nodes;
        const auto prefers = [nodes](const HintList& list) {
            const Hint* same = list.find(nodes);
            return list.takesAny() || (same && same->preferred);
        };
        if ((!singleNode || widthOf(nodes) == 1) && std::ranges::all_of(lists, prefers) &&
            (!best || std::pair(widthOf(nodes), nodes) < std::pair(widthOf(*best), *best)))
            best = nodes;
    }
    return best;
}

Mask bestEffort(std::span<const HintList> lists, Mask allNodes) {
    std::set<Mask> overlaps{allNodes};
    for (const HintList& list : lists) {
        if (list.hints.empty() || list.takesAny())
            continue;
        std::set<Mask> narrowed;
        for (const Mask overlap : overlaps)
            for (const Hint& hint : list.hints)
                narrowed.insert(overlap & hint.nodes);
        narrowed.erase(0);
        overlaps = std::move(narrowed);
    }
    if (overlaps.empty())
        return allNodes;
    const int target = widestLeastWidth(lists);
    return std::ranges::min(overlaps, {}, [target](Mask nodes) {
        return std::tuple(widthOf(nodes) > target, std::abs(widthOf(nodes) - target), nodes);
    });
}

} // namespace

std::optional<Merged> mergeHints(std::span<const HintList> lists, TopologyPolicy policy, Mask allNodes) {
    if (policy == TopologyPolicy::Numeric)
        return NumericSearch(lists).run();
    const bool singleNode = policy == TopologyPolicy::SingleNumaNode;
    if (const auto nodes = bestPreferred(lists, singleNode, allNodes))
        return Merged(lists.size(), singleNode && *nodes == allNodes ? 0 : *nodes);
    if (policy == TopologyPolicy::BestEffort)
        return Merged(lists.size(), bestEffort(lists, allNodes));
    return std::nullopt;
}

} // namespace numascape::katalyst
