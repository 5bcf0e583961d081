#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

/// The loops that run over the numbers of many nodes at once. They give exactly what the rules give node by node.
namespace numascape::scheduling {

/// The total of a node that a filter has turned down. No sum of scores lifts it to half of that.
inline constexpr std::int64_t struckOut = -(std::int64_t{1} << 58);
inline constexpr bool isStruckOut(std::int64_t total) {
    return total < struckOut / 2;
}

/// One resource on a run of nodes.
struct AmountRun {
    const std::int64_t* allocatable;
    const std::int64_t* used;
    std::int64_t request;
};

/// Of the totals of some nodes.
struct Standing {
    std::int64_t best = struckOut;
    std::uint32_t feasible = 0;
};

/// Plain loops, compiled for one set of vector instructions. Each runs over its span, and reads as far behind each
/// pointer. One that returns false has met an amount for which doubles are not exact, and its results are void.
struct NodeLoops {
    using Totals = std::span<std::int64_t>;
    using Points = std::span<std::int32_t>;
    /// The most that the weights of a mean may add up to.
    static constexpr std::int64_t mostWeight = 1 << 16;

    const char* name;
    void (*strikeShort)(AmountRun amounts, Totals totals);
    void (*strikeFlagged)(const std::int64_t* flags, Totals totals);
    /// Where a node has the resource: adds the weighted percentage that would be free, or used, and the weight.
    bool (*addShares)(AmountRun amounts, bool free, std::int32_t weight, Points sums, std::int32_t* weights);
    void (*takeMeans)(Points sums, const std::int32_t* weights);
    bool (*balance)(AmountRun first, AmountRun second, Points points);
    void (*balanceChange)(const std::int32_t* before, Points after);
    void (*addPoints)(const std::int32_t* points, std::uint32_t weight, Totals totals);
    /// `nodes` are positions in `totals`, in ascending order, and at least one.
    Standing (*standingOf)(const std::int64_t* totals, std::span<const std::uint32_t> nodes);
};

/// The forms that this processor can run: the portable one first, and the quickest last.
std::span<const NodeLoops> nodeLoopForms();
inline const NodeLoops& nodeLoops() {
    return nodeLoopForms().back();
}

} // namespace numascape::scheduling
