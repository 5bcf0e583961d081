#include "core/planning/sizing/fleet_draft.h"

#include "core/model/ranges.h"
#include "core/planning/apply.h"

#include <algorithm>

namespace numascape::sizing {
namespace {

/// Whether placing further pods on `present` gives `wanted`.
bool growsInto(const Node& present, const Node& wanted) {
    return present.spec == wanted.spec && present.residents.size() <= wanted.residents.size() &&
           std::ranges::equal(present.residents, std::span(wanted.residents).first(present.residents.size()), {},
                              &Resident::pod, &Resident::pod);
}

} // namespace

std::optional<ChangeResult> FleetDraft::apply(std::vector<Step> steps) {
    Engine engine(*state_);
    std::optional<ChangeResult> result;
    for (Step& step : steps)
        result = applyStep(engine, steps_.emplace_back(std::move(step)));
    state_ = engine.publish();
    return result;
}

void FleetDraft::rebuild(const PoolTask& task, std::span<const NodePtr> nodes) {
    std::set<Symbol> leaving = setOf(task.nodesIn(state_->nodes), &Node::name);
    step::PutNodes arriving;
    std::vector<Step> placements;
    for (const NodePtr& wanted : nodes) {
        NodePtr base = state_->findNode(wanted->name());
        if (base && growsInto(*base, *wanted))
            leaving.erase(base->name());
        else
            base = arriving.nodes.emplace_back(task.supply->emptied(wanted->name()));
        for (const Resident& resident : std::span(wanted->residents).subspan(base->residents.size()))
            placements.emplace_back(step::Place{resident.pod.key, wanted->name()});
    }
    std::vector<Step> steps;
    if (!leaving.empty())
        steps.emplace_back(step::RemoveNodes{{leaving.begin(), leaving.end()}});
    if (!arriving.nodes.empty())
        steps.emplace_back(std::move(arriving));
    std::ranges::move(placements, std::back_inserter(steps));
    apply(std::move(steps));
}

void FleetDraft::addEmpty(std::vector<NodePtr> nodes) {
    if (!nodes.empty())
        apply({step::PutNodes{std::move(nodes)}});
}

std::vector<Tenant> FleetDraft::pendingAmong(std::span<const Tenant> tenants) const {
    std::unordered_set<Symbol> keys;
    for (const Pod& pod : *state_->pending)
        keys.insert(pod.key);
    std::vector<Tenant> pending;
    std::ranges::copy_if(tenants, std::back_inserter(pending),
                         [&](const Tenant& tenant) { return keys.contains(tenant.pod.key); });
    return pending;
}

void FleetDraft::placePending(const Layout& layout, Progress& progress) {
    std::vector<Tenant> left = pendingAmong(layout.homeless);
    for (const PoolTask& task : layout.tasks) {
        const std::vector<Tenant> pending = pendingAmong(task.tenants);
        if (pending.empty())
            continue;
        Autoscaler scaler(*state_, task, task.nodesIn(state_->nodes), {});
        std::ranges::move(scaler.placeAll(pending, progress), std::back_inserter(left));
        findings.merge(scaler.findings());
        rebuild(task, scaler.nodes());
    }
    Engine engine(*state_);
    std::vector<Step> placements;
    for (const Tenant& tenant : left) {
        progress.check();
        if (const std::optional<NodeIndex> node = engine.schedule(tenant.pod, OnRefusal::TryNextNode).node)
            placements.emplace_back(step::Place{tenant.pod.key, engine.node(*node).name()});
    }
    apply(std::move(placements));
}

} // namespace numascape::sizing
