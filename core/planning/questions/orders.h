#pragma once

#include "core/model/cluster.h"

#include <random>

/// Counts depend on the order in which pods arrive and on how ties fall, so a question tries several of both.
namespace numascape {

struct Orders {
    static constexpr int limit = 100;

    /// The first is the input's own order, with ties going to the first node by name; the others are drawn.
    int count = 5;
    std::uint64_t seed = 1;
};

struct Range {
    std::int64_t low = INT64_MAX;
    std::int64_t high = INT64_MIN;

    void include(std::int64_t value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    bool operator==(const Range&) const = default;
};

/// One order of arrival, as the scheduler's queue sorts it, and the dice for its ties.
struct Arrival {
    std::vector<Pod> pods;
    std::optional<std::mt19937_64> dice;
};

Arrival arrivalOrder(std::vector<Pod> pods, const Orders& orders, int number);
/// The running pods, then the pending ones that a scheduler would try; none that stays with its node or is ending.
std::vector<Pod> podsToPlace(const Cluster& cluster);

/// "7", or "7 to 9".
Phrase describe(const Range& range, Symbol resourceName = {});
Phrase describe(const Orders& orders);

} // namespace numascape
