#pragma once

#include "core/planning/money/node_prices.h"
#include "core/planning/questions/usage.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

/// Who pays for the nodes? All sums are for a month.
namespace numascape {

/// The share that some running pods have in the cost of their nodes.
struct PodCost {
    double amount = 0;         ///< On the nodes that have a price.
    double unused = 0;         ///< The part of it that is requested, and measured not to be used.
    std::int64_t priced = 0;   ///< These two count pods.
    std::int64_t unpriced = 0; ///< Their nodes have no price.

    /// Nothing if all the pods are on nodes without a price.
    std::optional<double> known() const { return priced == 0 && unpriced > 0 ? std::nullopt : std::optional(amount); }
    PodCost& operator+=(const PodCost& more);
    bool operator==(const PodCost&) const = default;
};

/// Divides a node's price among its CPUs, memory and GPUs by the weights, and each part among its pods by the larger of
/// request and use. Where the pods claim more than there is, they share the whole part.
class NodeBill {
public:
    NodeBill(const Node& node, double price, const Prices::Weights& weights, const Catalog& catalog);

    PodCost of(const Pod& pod, const Catalog& catalog) const;
    double price() const { return price_; }
    /// What no pod claims, as money and as amounts.
    double idle() const { return idle_; }
    const Amounts& unclaimed() const { return unclaimed_; }
    double unused() const { return unused_; }
    double worthOf(const Amounts& amounts) const;

private:
    std::array<double, amountFields.size()> rates_{}; ///< For one millicore, one byte and one GPU.
    double price_ = 0;
    double idle_ = 0;
    double unused_ = 0;
    Amounts unclaimed_;
    std::map<Symbol, double> claimedGpus_; ///< By pod: its part of the GPUs that resource claims hold.
};

/// The cost of some nodes. Their pods have all of it but `idle`.
struct Bill {
    NodeCost nodes;
    double idle = 0;
    double unused = 0;
    Amounts unclaimed; ///< On the nodes that have a price.
};

/// The bills of all nodes in one state.
class Costs {
public:
    Costs(CensusPtr state, const NodePrices& prices);

    const Prices& prices() const { return prices_; }
    const Bill& total() const { return total_; }
    /// Null for a node without a price.
    const NodeBill* billOf(NodeIndex node) const;
    /// The pool is one of the census's.
    Bill of(const Pool& pool) const;
    /// A pending pod costs nothing.
    PodCost of(const Cluster::Located& at) const;
    PodCost of(const Workload& workload) const;

private:
    void addTo(Bill& bill, NodeIndex node) const;

    CensusPtr census_;
    Prices prices_;
    std::vector<std::optional<NodeBill>> bills_;
    Bill total_;
};

using CostsPtr = std::shared_ptr<const Costs>;

/// Null if no node has a price.
CostsPtr costsOf(const CensusPtr& census, const NodePrices& prices);

/// The CPU and memory that a pod requests and is measured not to use.
Amounts unusedBy(const Pod& pod, const Catalog& catalog);
/// "$620", or "at least $620" if some of the nodes have no price, or "unknown" if none has.
Phrase describeCost(const NodeCost& cost, const Prices& prices);
/// What the nodes cost, and how much of that is idle.
Phrase costSentence(const Costs& costs);

} // namespace numascape
