#pragma once

#include "core/planning/money/node_prices.h"

#include <optional>

namespace numascape {

/// What a change does to the money, in a month. Nothing means that it turns on a node without a price.
struct ChangeCost {
    bool changesNodes = false;     ///< Some pool has other types or numbers of nodes afterwards.
    std::optional<double> bill;    ///< How much more the nodes cost.
    std::optional<double> claimed; ///< How much more the pods claim of the nodes. Only if those stay the same.
};

ChangeCost costOfChange(const ClusterPtr& before, const ClusterPtr& after, const NodePrices& prices);
/// Such as "−$9,800 a month" or "frees $120 a month". Empty without prices, and where nothing changes.
Phrase describe(const ChangeCost& cost, const Prices& prices);

} // namespace numascape
