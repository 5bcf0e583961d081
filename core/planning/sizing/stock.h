#pragma once

#include "core/planning/sizing/node_supply.h"
#include "core/planning/sizing/pool_totals.h"

#include <map>
#include <unordered_set>

namespace numascape::sizing {

/// What is left of a supply beside the nodes that are in use, and which of it to take next.
class Stock {
public:
    Stock(NodeSupply& supply, std::span<const NodePtr> inUse);

    /// The next so many of a site, which `take` will give in this order.
    std::vector<NodePtr> upcoming(std::size_t site, std::size_t count);
    /// Throws InputError past the limit on a pool's nodes.
    NodePtr take(std::size_t site);
    /// All sites: those of this kind first, and among them the zones with the fewest nodes. With `reuses`, the sites
    /// that still have a node of today come before all others.
    std::vector<std::size_t> sitesFor(std::size_t kind, bool reuses);
    /// Takes nodes, of this kind if it has what is short, until the totals hold with them.
    std::vector<NodePtr> topUp(PoolTotals& totals, std::size_t kind = 0);

private:
    void note(std::size_t site);
    std::size_t nextOf(std::size_t site);

    NodeSupply& supply_;
    std::unordered_set<Symbol> inUse_;
    std::vector<std::size_t> cursors_;
    std::vector<std::int64_t> bySite_;
    std::map<Symbol, std::int64_t> byZone_;
};

} // namespace numascape::sizing
