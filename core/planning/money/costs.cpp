#include "core/planning/money/costs.h"

#include "core/model/ranges.h"
#include "core/model/use.h"

#include <algorithm>
#include <utility>

namespace numascape {
namespace {

struct Claim {
    Amounts claimed;
    Amounts unused;
};

Claim claimOf(const Pod& pod, const Catalog& catalog) {
    const Amounts requested = Amounts::of(pod.spec->request);
    const PodUse use = useOf(pod, catalog);
    const Amounts used{use.cpuMilli.value_or(requested.cpuMilli), use.memory.value_or(requested.memory),
                       requested.gpus};
    return {{std::max(requested.cpuMilli, used.cpuMilli), std::max(requested.memory, used.memory), requested.gpus},
            requested.less(used)};
}

} // namespace

PodCost& PodCost::operator+=(const PodCost& more) {
    amount += more.amount;
    unused += more.unused;
    priced += more.priced;
    unpriced += more.unpriced;
    return *this;
}

NodeBill::NodeBill(const Node& node, double price, const Prices::Weights& weights, const Catalog& catalog)
    : price_(price), idle_(price) {
    Claim all;
    for (const Resident& resident : node.residents) {
        const Claim claim = claimOf(resident.pod, catalog);
        all.claimed += claim.claimed;
        all.unused += claim.unused;
    }
    // Pods that share a claimed GPU share its price.
    const std::int64_t heldGpus = node.gpusOf(node.claims);
    all.claimed.gpus += heldGpus;
    double touched = 0;
    for (const ClaimHold& hold : node.claims)
        if (!claimedGpus_.contains(hold.pod))
            touched += claimedGpus_[hold.pod] = static_cast<double>(node.gpusOf(node.claimsOf(hold.pod)));
    for (auto& [pod, gpus] : claimedGpus_)
        gpus *= static_cast<double>(heldGpus) / std::max(touched, 1.0);
    const Amounts offered = Amounts::of(node.allocatable);
    unclaimed_ = offered.less(all.claimed);
    rates_ = {weights.cpu / 1000, weights.memory / static_cast<double>(gibibyte), weights.gpu};
    const double weight = worthOf(offered);
    for (std::size_t part = 0; part < rates_.size(); ++part) {
        const auto has = static_cast<double>(offered.*amountFields[part]);
        const auto claimed = static_cast<double>(all.claimed.*amountFields[part]);
        rates_[part] = weight > 0 && has > 0 ? price * rates_[part] / weight * has / std::max(has, claimed) : 0;
    }
    if (weight > 0)
        idle_ = worthOf(unclaimed_);
    unused_ = worthOf(all.unused);
}

double NodeBill::worthOf(const Amounts& amounts) const {
    double worth = 0;
    for (std::size_t part = 0; part < rates_.size(); ++part)
        worth += rates_[part] * static_cast<double>(amounts.*amountFields[part]);
    return worth;
}

PodCost NodeBill::of(const Pod& pod, const Catalog& catalog) const {
    const Claim claim = claimOf(pod, catalog);
    const auto gpus = claimedGpus_.find(pod.key);
    return {.amount = worthOf(claim.claimed) + (gpus == claimedGpus_.end() ? 0 : gpus->second * worthOf({.gpus = 1})),
            .unused = worthOf(claim.unused),
            .priced = 1};
}

Costs::Costs(CensusPtr state, const NodePrices& prices) : census_(std::move(state)), prices_(prices.prices()) {
    const Cluster& cluster = *census_->cluster();
    const std::vector<std::optional<double>> ofNodes = prices.byNode(cluster);
    bills_.resize(ofNodes.size());
    for (NodeIndex node = 0; node < ofNodes.size(); ++node) {
        if (const std::optional<double>& price = ofNodes[node])
            bills_[node].emplace(*cluster.nodes[node], *price, prices_.weights, *cluster.catalog);
        addTo(total_, node);
    }
}

void Costs::addTo(Bill& bill, NodeIndex node) const {
    const std::optional<NodeBill>& own = bills_[node];
    if (!own)
        return bill.nodes.add(std::nullopt);
    bill.nodes.add(own->price());
    bill.idle += own->idle();
    bill.unused += own->unused();
    bill.unclaimed += own->unclaimed();
}

const NodeBill* Costs::billOf(NodeIndex node) const {
    const std::optional<NodeBill>& bill = bills_[node];
    return bill ? &*bill : nullptr;
}

Bill Costs::of(const Pool& pool) const {
    Bill bill;
    for (const NodeIndex node : pool.nodes)
        addTo(bill, node);
    return bill;
}

PodCost Costs::of(const Cluster::Located& at) const {
    if (!at.node)
        return {};
    const std::optional<NodeBill>& bill = bills_[*at.node];
    return bill ? bill->of(at.pod, *census_->cluster()->catalog) : PodCost{.unpriced = 1};
}

PodCost Costs::of(const Workload& workload) const {
    return sumOf(workload.pods, [this](const Cluster::Located& at) { return of(at); });
}

CostsPtr costsOf(const CensusPtr& census, const NodePrices& prices) {
    if (prices.prices().empty())
        return nullptr;
    auto costs = std::make_shared<const Costs>(census, prices);
    return costs->total().nodes.priced > 0 ? costs : nullptr;
}

Amounts unusedBy(const Pod& pod, const Catalog& catalog) {
    return claimOf(pod, catalog).unused;
}

Phrase describeCost(const NodeCost& cost, const Prices& prices) {
    if (cost.unpriced == 0)
        return prices.money(cost.known);
    return cost.priced == 0 ? phrase("money", "unknown")
                            : phrase("money", "at least %1").with(prices.money(cost.known));
}

Phrase costSentence(const Costs& costs) {
    const Bill& total = costs.total();
    return phrase("money", "The nodes cost %1 a month, of which %2 is idle.")
        .with(describeCost(total.nodes, costs.prices()), costs.prices().money(total.idle));
}

} // namespace numascape
