#include "core/planning/money/change_cost.h"

#include "core/planning/money/costs.h"

#include <cmath>
#include <map>
#include <string>
#include <utility>

namespace numascape {
namespace {

/// By pool and type.
using NodeCounts = std::map<std::pair<std::string, std::string>, std::int64_t>;

void countNodes(NodeCounts& counts, const Census& census, std::int64_t each) {
    for (const Pool& pool : census.pools())
        for (const NodeIndex node : pool.nodes)
            counts[{pool.name, typeOf(*census.cluster()->nodes[node]->spec)}] += each;
}

/// What the pods claim on the nodes that `other` does not share.
std::optional<double> claimedApartFrom(const Cluster& cluster, const Cluster& other, const NodePrices& prices) {
    const std::vector<std::optional<double>> ofNodes = prices.byNode(cluster);
    double claimed = 0;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index) {
        const NodePtr& node = cluster.nodes[index];
        const NodePtr twin = other.findNode(node->name());
        const std::optional<double>& price = ofNodes[index];
        if (twin == node || (twin && !price && twin->requested == node->requested))
            continue;
        if (!price)
            return std::nullopt;
        claimed += *price - NodeBill(*node, *price, prices.prices().weights, *cluster.catalog).idle();
    }
    return claimed;
}

} // namespace

ChangeCost costOfChange(const ClusterPtr& before, const ClusterPtr& after, const NodePrices& prices) {
    NodeCounts gained;
    countNodes(gained, Census(before), -1);
    countNodes(gained, Census(after), 1);
    std::erase_if(gained, [](const auto& entry) { return entry.second == 0; });

    ChangeCost cost{.changesNodes = !gained.empty(), .bill = 0};
    for (const auto& [kind, count] : gained) {
        const std::optional<double> price = prices.ofNode(kind.first, kind.second);
        if (!price)
            return {.changesNodes = true};
        *cost.bill += *price * static_cast<double>(count);
    }
    if (cost.changesNodes)
        return cost;
    const std::optional<double> was = claimedApartFrom(*before, *after, prices);
    if (const std::optional<double> is = claimedApartFrom(*after, *before, prices); was && is)
        cost.claimed = *is - *was;
    return cost;
}

Phrase describe(const ChangeCost& cost, const Prices& prices) {
    if (prices.empty())
        return {};
    const std::optional<double>& sum = cost.changesNodes ? cost.bill : cost.claimed;
    if (!sum)
        return phrase("money", "cost unknown");
    if (std::abs(*sum) < 0.005)
        return {};
    if (cost.changesNodes)
        return phrase("money", "%1 a month").with(prices.difference(*sum));
    return (*sum < 0 ? phrase("money", "frees %1 a month") : phrase("money", "takes %1 a month"))
        .with(prices.money(std::abs(*sum)));
}

} // namespace numascape
