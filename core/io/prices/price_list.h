#pragma once

#include "core/model/cluster.h"
#include "core/model/prices.h"
#include "core/model/value.h"

namespace numascape::io {

/// Prices as they were read.
struct PriceList {
    Prices prices;
    bool fromTable = false; ///< Then a name may be a pool's although it stands among the types, or the reverse.
    bool operator==(const PriceList&) const = default;
};

/// Reads an object of the kind Prices. Throws InputError.
PriceList readPriceList(const Value& object);
Value pricesValue(const Prices& prices);

/// With each name sorted among pools or types, and spelled as the cluster spells it.
Prices pricesFor(const Cluster& cluster, const PriceList& list);

} // namespace numascape::io
