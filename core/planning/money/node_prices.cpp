#include "core/planning/money/node_prices.h"

namespace numascape {
namespace {

/// A price that was given before the user picked a label for the pools stays with its nodes. A picked pool with a price
/// of its own comes later in the list, and wins.
std::vector<Pool> poolsToPrice(const Cluster& cluster, const Prices& prices) {
    std::vector<Pool> pools = poolsOf(cluster, {});
    if (!cluster.catalog->poolLabel.empty())
        for (Pool& pool : poolsOf(cluster))
            if (prices.pools.contains(pool.name))
                pools.push_back(std::move(pool));
    return pools;
}

} // namespace

void NodeCost::add(std::optional<double> price, std::int64_t nodes) {
    (price ? priced : unpriced) += nodes;
    known += price.value_or(0) * static_cast<double>(nodes);
}

NodePrices::NodePrices(const Scenario& scenario) : prices_(scenario.prices) {
    for (std::size_t position = 0; position <= scenario.moments.size(); ++position) {
        if (firstTypes_.size() == prices_.pools.size())
            break;
        const Cluster& cluster = *scenario.at(position);
        if (position > 0 && cluster.nodes.size() <= scenario.at(position - 1)->nodes.size())
            continue;
        for (const Pool& pool : poolsToPrice(cluster, prices_))
            if (prices_.pools.contains(pool.name) && !firstTypes_.contains(pool.name))
                for (const NodeIndex index : pool.nodes)
                    firstTypes_[pool.name].insert(typeOf(*cluster.nodes[index]->spec));
    }
}

std::optional<double> NodePrices::ofType(const std::string& type) const {
    const auto found = prices_.types.find(type);
    return found == prices_.types.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> NodePrices::ofNode(const std::string& pool, const std::string& type) const {
    const auto own = prices_.pools.find(pool);
    const auto first = firstTypes_.find(pool);
    if (own != prices_.pools.end() && (first == firstTypes_.end() || first->second.contains(type)))
        return own->second;
    return ofType(type);
}

std::vector<std::optional<double>> NodePrices::byNode(const Cluster& cluster) const {
    std::vector<std::optional<double>> found(cluster.nodes.size());
    if (prices_.empty())
        return found;
    for (const Pool& pool : poolsToPrice(cluster, prices_))
        for (const NodeIndex index : pool.nodes)
            found[index] = ofNode(pool.name, typeOf(*cluster.nodes[index]->spec));
    return found;
}

NodeCost NodePrices::ofCluster(const Census& census) const {
    NodeCost cost;
    for (const std::optional<double>& price : byNode(*census.cluster()))
        cost.add(price);
    return cost;
}

} // namespace numascape
