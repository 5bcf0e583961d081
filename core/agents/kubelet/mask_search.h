#pragma once

#include "core/agents/kubelet/hints.h"
#include "core/agents/kubelet/undecided.h"

#include <span>

namespace numascape::kubelet {

/// A property of masks that can be judged while they are still being built.
class MaskRule {
public:
    /// Whether `slots` more nodes out of `open` might complete `chosen`. A false yes is allowed, unless `slots` is 0.
    virtual bool allows(Mask chosen, Mask open, int slots) = 0;

protected:
    ~MaskRule() = default;
};

/// Masks that hold `required` and have enough of every supply of some lists.
class SupplyRule final : public MaskRule {
public:
    enum class Measure { Free, Capacity };

    SupplyRule(std::span<const HintList> lists, Mask required, Measure measure = Measure::Free)
        : lists_(lists), required_(required), measure_(measure) {}
    /// The masks must also touch exactly this many sockets.
    void confineToSockets(int count, const NumaLayout& numa) {
        sockets_ = count;
        numa_ = &numa;
    }
    bool allows(Mask chosen, Mask open, int slots) override;

private:
    std::span<const HintList> lists_;
    Mask required_;
    Measure measure_;
    int sockets_ = 0;
    const NumaLayout* numa_ = nullptr;
};

/// Finds masks by branch and bound, in the Topology Manager's order: narrower, then closer together if `byDistance`,
/// then of smaller value. Its searches share one Budget, and so may throw Undecided.
class MaskSearch {
public:
    explicit MaskSearch(const NumaLayout& numa, bool byDistance = false) : numa_(numa), byDistance_(byDistance) {}

    /// The first mask of `width` nodes out of `nodes` that the rule allows; 0 if there is none.
    Mask first(MaskRule& rule, Mask nodes, int width);
    /// The same, of any width.
    Mask narrowest(MaskRule& rule, Mask nodes);
    /// Whichever comes first in order; 0 comes last.
    Mask earlierOf(Mask one, Mask other) const;
    Budget& budget() { return budget_; }

private:
    Mask leastCompletion(MaskRule& rule, Mask chosen, Mask open, int slots);
    void closestCompletion(MaskRule& rule, Mask chosen, Mask open, int slots, std::int64_t spread,
                           const Amounts& joining);

    const NumaLayout& numa_;
    bool byDistance_;
    Budget budget_;
    Mask closest_ = 0;
    std::int64_t closestSpread_ = 0;
};

} // namespace numascape::kubelet
