#include "core/planning/money/price_edits.h"

#include "core/model/input_error.h"
#include "core/planning/money/node_prices.h"

#include <algorithm>
#include <map>

namespace numascape {
namespace {

/// Whether the pool has no other type, and another pool has this one too.
bool sharesItsOnlyType(const Cluster& cluster, const std::string& name, const std::string& type) {
    bool shared = false;
    for (const Pool& pool : poolsOf(cluster))
        for (const NodeIndex node : pool.nodes) {
            const bool isOfType = typeOf(*cluster.nodes[node]->spec) == type;
            if (pool.name == name && !isOfType)
                return false;
            shared |= pool.name != name && isOfType;
        }
    return shared;
}

} // namespace

Prices withPrice(const Scenario& scenario, const std::string& pool, const std::string& type,
                 std::optional<double> price) {
    Scenario trial = scenario;
    trial.prices.pools[pool] = 0;
    trial.prices.types.clear();
    const bool poolPriceHolds = !pool.empty() && NodePrices(trial).ofNode(pool, type).has_value();
    Prices prices = scenario.prices;
    const bool ofPool = poolPriceHolds &&
                        (prices.pools.contains(pool) || (price && sharesItsOnlyType(*scenario.current(), pool, type)));
    std::map<std::string, double>& list = ofPool ? prices.pools : prices.types;
    if (price)
        list[ofPool ? pool : type] = *price;
    else
        list.erase(ofPool ? pool : type);
    return prices;
}

Prices withPrices(Prices known, const Prices& added) {
    for (const auto& [name, price] : added.types)
        known.types[name] = price;
    for (const auto& [name, price] : added.pools)
        known.pools[name] = price;
    const bool keepsSome = known.types.size() > added.types.size() || known.pools.size() > added.pools.size();
    if (keepsSome && !known.currency.empty() && !added.currency.empty() && known.currency != added.currency)
        throw InputError(phrase("money", "these prices are in %1, but the others are in %2; use one currency for all")
                             .with(added.currency, known.currency));
    if (!added.currency.empty())
        known.currency = added.currency;
    if (added.weights != Prices::Weights())
        known.weights = added.weights;
    return known;
}

} // namespace numascape
