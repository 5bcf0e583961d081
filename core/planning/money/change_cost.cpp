#include "core/planning/money/change_cost.h"

#include "core/planning/money/costs.h"

#include <cmath>
#include <map>
#include <string>
#include <utility>

namespace numascape {
namespace {

struct NodeKind {
    std::string pool;
    std::string type;
    std::optional<double> price;
    auto operator<=>(const NodeKind&) const = default;
};
using NodeCounts = std::map<NodeKind, std::int64_t>;

void countNodes(NodeCounts& counts, const Cluster& cluster, const NodePrices& prices, std::int64_t each) {
    const std::vector<std::optional<double>> ofNodes = prices.byNode(cluster);
    for (const Pool& pool : poolsOf(cluster))
        for (const NodeIndex node : pool.nodes)
            counts[{pool.name, typeOf(*cluster.nodes[node]->spec), ofNodes[node]}] += each;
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
    countNodes(gained, *before, prices, -1);
    countNodes(gained, *after, prices, 1);
    std::erase_if(gained, [](const auto& entry) { return entry.second == 0; });

    ChangeCost cost{.changesNodes = !gained.empty(), .bill = 0};
    for (const auto& [kind, count] : gained) {
        if (!kind.price)
            return {.changesNodes = true};
        *cost.bill += *kind.price * static_cast<double>(count);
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
