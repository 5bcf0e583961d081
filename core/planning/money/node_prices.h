#pragma once

#include "core/model/census.h"
#include "core/planning/scenario.h"

#include <optional>
#include <set>

namespace numascape {

/// The monthly cost of some nodes. A node without a price is counted apart, never as zero.
struct NodeCost {
    double known = 0; ///< Of the nodes that have a price.
    std::int64_t priced = 0;
    std::int64_t unpriced = 0;

    void add(std::optional<double> price, std::int64_t nodes = 1);
    /// Nothing unless some node has a price.
    std::optional<double> ofPriced() const { return priced > 0 ? std::optional(known) : std::nullopt; }
    /// Nothing unless every node has a price.
    std::optional<double> whole() const { return unpriced == 0 ? std::optional(known) : std::nullopt; }
};

/// Finds the monthly price of a node, in any state of one scenario. Nothing means unknown.
class NodePrices {
public:
    NodePrices() = default;
    explicit NodePrices(const Scenario& scenario);

    const Prices& prices() const { return prices_; }
    std::optional<double> ofType(const std::string& type) const;
    /// Of one node of this type in this pool. The pool's own price was given for the types that the pool had when it
    /// first appeared, so a type that a change gives it goes by the type's price.
    std::optional<double> ofNode(const std::string& pool, const std::string& type) const;
    /// By NodeIndex.
    std::vector<std::optional<double>> byNode(const Cluster& cluster) const;
    NodeCost ofCluster(const Census& census) const;

private:
    Prices prices_;
    std::map<std::string, std::set<std::string>> firstTypes_; ///< By pool, for those with a price of their own.
};

} // namespace numascape
