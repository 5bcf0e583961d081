#pragma once

#include "core/model/setting.h"
#include "core/scheduling/plugin.h"

/// The formulas of NodeResourcesFit and NodeResourcesBalancedAllocation, over any operands.
namespace numascape::scheduling {

/// What a container without a request counts as, where requests are padded.
inline constexpr std::int64_t standInMillicores = 100;
inline constexpr std::int64_t standInBytes = 200 * mebibyte;

struct ResourceWeight {
    Symbol name;
    std::int64_t weight = 1;
};

/// One resource in a score. It is dropped on a node where none is allocatable.
struct ResourceOperand {
    ResourceWeight resource;
    const Column* allocatable = nullptr;
    const Column* used = nullptr; ///< By the node's pods.
    std::int64_t request = 0;     ///< By the pod that is scored.
    /// The same two without padding, so that the arithmetic can say what stand-ins add. Null where nothing is padded.
    const Column* statedUse = nullptr;
    std::int64_t statedRequest = 0;
};

struct FitStrategy {
    enum class Type { LeastAllocated, MostAllocated, RequestedToCapacityRatio };
    struct Point {
        std::int64_t utilisation; ///< 0 to 100.
        std::int64_t score;       ///< 0 to 10.
    };

    Type type = Type::LeastAllocated;
    std::vector<Point> shape;
};

Phrase titleOf(FitStrategy::Type type);

std::unique_ptr<Scorer> makeFitScorer(FitStrategy strategy, std::vector<ResourceOperand> operands);
std::unique_ptr<Scorer> makeBalanceScorer(std::vector<ResourceOperand> operands);
/// Scores how the pod changes the balance, rather than the balance with it.
std::unique_ptr<Scorer> makeBalanceChangeScorer(const std::vector<ResourceOperand>& operands);

/// The row "CPU", "5 used ÷ 16", "0.3125".
void addFraction(Section& sums, Symbol name, std::int64_t used, std::int64_t allocatable, double fraction);
void noteCountsThePod(Section& sums);
/// Says how much of the operand's use on the node is stand-ins, if any is.
void noteStandIns(const ResourceOperand& operand, NodeIndex node, Section& sums);
/// `part * scale / whole`, truncated, without overflow.
inline std::int64_t scaledShare(std::int64_t part, std::int64_t whole, std::int64_t scale = 100) {
    return (Int128(part) * scale / whole).saturated();
}

} // namespace numascape::scheduling
