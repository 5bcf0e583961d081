#include "core/planning/sizing/autoscaler.h"

#include "core/planning/node_edits.h"
#include "core/planning/questions/machine_types.h"

#include <algorithm>

namespace numascape::sizing {
namespace {

bool mustSpreadOverHosts(const Tenant& tenant) {
    return std::ranges::any_of(tenant.pod.spec->spread, [](const SpreadConstraint& constraint) {
        return constraint.required && constraint.topologyKey == label::hostname;
    });
}

NodePtr withoutHostName(const Node& node) {
    auto spec = std::make_shared<NodeSpec>(*node.spec);
    spec->labels.erase(label::hostname);
    auto nameless = std::make_shared<Node>(node);
    nameless->spec = std::move(spec);
    return nameless;
}

} // namespace

void Findings::merge(const Findings& more) {
    causes.insert(more.causes.begin(), more.causes.end());
    misdirected.insert(more.misdirected.begin(), more.misdirected.end());
    if (more.need && (!need || more.need->nodes > need->nodes))
        need = more.need;
}

Autoscaler::Autoscaler(const Cluster& state, const PoolTask& task, const std::vector<NodePtr>& nodes,
                       const Options& options)
    : task_(task), options_(options), engine_(state, {options.dice}), stock_(*task.supply, nodes),
      batches_(task.supply->sites().size(), 2), reserves_(batches_.size()),
      spreadsOverHosts_(std::ranges::any_of(task.tenants, mustSpreadOverHosts)) {
    restock(nodes);
}

void Autoscaler::restock(std::vector<NodePtr> inUse) {
    reserved_.clear();
    for (std::size_t site = 0; site < reserves_.size(); ++site) {
        reserves_[site].clear();
        for (NodePtr& node : stock_.upcoming(site, batches_[site])) {
            reserved_.insert(reserves_[site].emplace_back(node->name()));
            inUse.push_back(std::move(node));
        }
    }
    task_.seat(engine_, std::move(inUse));
    if (spreadsOverHosts_) {
        named_ = nameless_ = engine_.checkpoint();
        auto hidden = std::make_shared<Cluster>(*named_->cluster);
        for (NodePtr& node : hidden->nodes)
            if (reserved_.contains(node->name()))
                node = withoutHostName(*node);
        nameless_->cluster = std::move(hidden);
    }
    for (const Symbol name : reserved_)
        setOpen(engine_.indexOf(name), false);
}

void Autoscaler::setOpen(NodeIndex index, bool open) {
    engine_.setExcluded(index, !open);
    if (const std::optional<Engine::Checkpoint>& source = open ? named_ : nameless_)
        engine_.rollback(*source, index);
}

/// Null once enough kinds of pod are followed, since finding a cause looks at every node.
Findings::Need* Autoscaler::needOf(const Pod& pod, const Placement& failed) {
    constexpr std::size_t mostFollowed = 16;
    const auto isLike = [&](const Findings::Need& need) {
        return need.pod.spec == pod.spec || (!pod.spec->owner.kind.empty() && need.pod.spec->owner == pod.spec->owner &&
                                             need.pod.spec->namespaceName == pod.spec->namespaceName);
    };
    if (const auto known = std::ranges::find_if(needs_, isLike); known != needs_.end())
        return &*known;
    if (needs_.size() == mostFollowed)
        return nullptr;
    return &needs_.emplace_back(Findings::Need{
        pod, obstacleOf(engine_, pod, failed, [&](NodeIndex index) { return !engine_.isExcluded(index); })});
}

bool Autoscaler::place(const Tenant& tenant) {
    const Pod& pod = tenant.pod;
    const Placement placement = engine_.schedule(pod, OnRefusal::TryNextNode);
    bool placed = placement.node.has_value();
    if (!placed && !findings_.causes.contains(pod.spec)) {
        Findings::Need* need = needOf(pod, placement);
        placed = placeOnFurtherNode(tenant);
        if (placed && need)
            ++need->nodes;
    }
    if (placed && placement.refusedBy)
        findings_.misdirected.insert(pod.key);
    return placed;
}

/// It ranks every node, so it is asked only once no site has helped.
Phrase Autoscaler::causeOnFurtherNode(const Pod& pod, Symbol nodeName, const Placement& failed) {
    const NodeIndex index = engine_.indexOf(nodeName);
    setOpen(index, true);
    const Obstacle obstacle = obstacleOf(engine_, pod, failed, [&](NodeIndex other) { return other == index; });
    Phrase cause =
        phrase("size", "%1, even on a further %2").with(obstacle.brief, typeNameOf(*engine_.node(index).spec));
    setOpen(index, false);
    return cause;
}

bool Autoscaler::placeOnFurtherNode(const Tenant& tenant) {
    const Pod& pod = tenant.pod;
    NodeSupply& supply = *task_.supply;
    std::optional<std::pair<Symbol, Placement>> firstFailure;
    for (const std::size_t site : stock_.sitesFor(task_.kindOf(tenant), options_.reuses)) {
        const NodePtr next = stock_.upcoming(site, 1).front();
        if ((!options_.lostZone.empty() && supply.sites()[site].zone == options_.lostZone) ||
            !isOpenTo(*pod.spec, *next->spec))
            continue;
        if (reserves_[site].empty()) {
            batches_[site] *= 2;
            restock(nodes());
        }
        const NodeIndex index = engine_.indexOf(next->name());
        setOpen(index, true);
        const Placement placement = engine_.schedule(pod, OnRefusal::TryNextNode);
        if (placement.node == index) {
            added_.push_back(stock_.take(site));
            reserves_[site].pop_front();
            reserved_.erase(next->name());
            return true;
        }
        setOpen(index, false);
        if (placement.node)
            return true;
        if (!firstFailure)
            firstFailure.emplace(next->name(), placement);
    }
    findings_.causes[pod.spec] = firstFailure ? causeOnFurtherNode(pod, firstFailure->first, firstFailure->second)
                                              : phrase("size", "its selectors and tolerations allow no further node");
    return false;
}

std::vector<Tenant> Autoscaler::placeAll(std::span<const Tenant> tenants, Progress& progress) {
    std::vector<Tenant> waiting;
    for (const Tenant& tenant : tenants) {
        progress.check();
        if (!place(tenant))
            waiting.push_back(tenant);
    }
    if (waiting.size() < tenants.size()) {
        findings_.causes.clear();
        std::erase_if(waiting, [&](const Tenant& tenant) { return place(tenant); });
    }
    return waiting;
}

std::vector<NodePtr> Autoscaler::nodes() const {
    std::vector<NodePtr> own = task_.nodesIn(engine_.nodes());
    std::erase_if(own, [&](const NodePtr& node) { return reserved_.contains(node->name()); });
    return own;
}

Findings Autoscaler::findings() const {
    Findings all = findings_;
    if (const auto most = std::ranges::max_element(needs_, {}, &Findings::Need::nodes);
        most != needs_.end() && most->nodes > 0)
        all.need = *most;
    return all;
}

} // namespace numascape::sizing
