#include "core/planning/engine.h"

#include "core/agents/node_changes.h"
#include "core/model/budget_standing.h"
#include "core/model/claimed_gpus.h"
#include "core/planning/admission.h"
#include "core/planning/daemons.h"
#include "core/planning/lookup.h"
#include "core/planning/parallel.h"
#include "core/planning/victims.h"
#include "core/scheduling/dra/pod_claims.h"

#include <algorithm>
#include <utility>

namespace numascape {

Engine::Engine(const Cluster& cluster, const Options& options)
    : cluster_(cluster), options_(options), queue_(cluster.pending), excluded_(cluster.nodes.size()) {}

NodeIndex Engine::indexOf(Symbol nodeName) const {
    return requireNode(cluster_, nodeName);
}

std::optional<Cluster::Located> Engine::find(Symbol podKey) {
    if (const Pod* pending = queue_.find(podKey))
        return Cluster::Located{*pending};
    if (!nodeOfPod_ && ++searches_ > searchesBeforeIndex) {
        nodeOfPod_.emplace();
        for (NodeIndex index = 0; index < nodes().size(); ++index)
            for (const Resident& resident : node(index).residents)
                nodeOfPod_->emplace(resident.pod.key, index);
    }
    if (!nodeOfPod_)
        return findResident(nodes(), podKey);
    // The index only hears of pods that come, so the node has the last word.
    const auto known = nodeOfPod_->find(podKey);
    const Resident* resident = known == nodeOfPod_->end() ? nullptr : node(known->second).find(podKey);
    return resident ? std::optional(Cluster::Located{resident->pod, known->second}) : std::nullopt;
}

ClusterPtr Engine::publish() {
    cluster_.pending = queue_.publish();
    auto published = std::make_shared<Cluster>(cluster_);
    countStandingGpus(*published);
    return published;
}

Placement Engine::schedule(const Pod& pod, OnRefusal policy) {
    Placement placement;
    std::vector<bool>* skipped = nullptr;
    Scheduler::Choice choice{excludedCount_ > 0 ? &excluded_ : nullptr, options_.dice ? &*options_.dice : nullptr};
    while (const std::optional<NodeIndex> index = scheduler().choose(pod, choice)) {
        Admission admission = bind(pod, *index, policy);
        if (policy == OnRefusal::TryNextNode)
            caveats_.noteAdmission(pod, node(*index), admission);
        if (admission.admitted()) {
            placement.node = index;
            placement.admission = std::move(admission);
            break;
        }
        if (!placement.refusedBy) {
            placement = {policy == OnRefusal::CountAnyway ? index : std::nullopt, index, std::move(admission)};
            if (policy != OnRefusal::TryNextNode)
                break;
            choice.excluded = skipped = &refusals_.nodesToSkip(pod.spec, excluded_);
            choice.isRetry = true;
        }
        (*skipped)[*index] = true;
    }
    if (policy == OnRefusal::TryNextNode)
        noteCaveats(pod, placement.node.has_value());
    return placement;
}

Preemption Engine::preemption(const Pod& pod, const Ranking& ranking) {
    if (ranking.preempting != Ranking::Preempting::Possible)
        return {};
    // Publishing the queue copies it.
    const auto pending = catalog().disruptionBudgets.empty() ? cluster_.pending : queue_.publish();
    return scheduler().preempt(pod, ranking, BudgetStandings(catalog(), nodes(), *pending));
}

Placement Engine::preempt(const Pod& pod, OnRefusal policy, std::optional<NodeIndex> only) {
    Placement placement;
    Preemption found = preemption(pod);
    for (Candidate& candidate : found.candidates) {
        const NodeIndex index = candidate.node;
        if (excluded_[index] || (only && only != index))
            continue;
        if (policy == OnRefusal::TryNextNode) {
            const NodePtr cleared = vacated(node(index), candidate.victims);
            Admission admission = probeScheduled(*cleared, pod, catalog());
            caveats_.noteAdmission(pod, *cleared, admission);
            if (!admission.admitted()) {
                if (!placement.refusedBy)
                    placement = {.refusedBy = index, .admission = std::move(admission)};
                continue;
            }
        }
        evict(podsThatEnd(candidate.victims), index);
        for (const Pod& nominee : std::vector(queue_.nominees()))
            if (nominee.nominatedNode() == node(index).name() && nominee.spec->priority < pod.spec->priority)
                queue_.replace(nominee.key, withoutNomination(nominee));
        placement.victims = std::move(candidate.victims);
        placement.admission = bind(pod, index, policy);
        if (placement.admission.admitted() || policy == OnRefusal::CountAnyway)
            placement.node = index;
        if (!placement.admission.admitted())
            placement.refusedBy = index;
        break;
    }
    return placement;
}

Admission Engine::bind(const Pod& pod, NodeIndex index, OnRefusal policy, bool allocates) {
    if (!pod.nominatedNode().empty()) {
        const Pod bound = withoutNomination(pod);
        Admission admission = bind(bound, index, policy, allocates);
        if ((admission.admitted() || policy != OnRefusal::TryNextNode) && queue_.find(pod.key))
            queue_.replace(pod.key, bound);
        return admission;
    }
    std::optional<std::vector<ClaimHold>> holds = allocates ? allocate(pod, node(index)) : std::vector<ClaimHold>();
    if (!holds)
        return {.outcome = Admission::Outcome::Refused,
                .reason = "Unschedulable",
                .message = "cannot allocate all claims",
                .brief = phrase("claims", "no devices for its claims")};
    NodeChange change = admitScheduled(node(index), pod, catalog());
    const bool counts = change.admission.admitted() || policy == OnRefusal::CountAnyway;
    if (counts && pod.spec->hasClaims())
        setReservations(profiles().reserve(pod, index, cluster_));
    if (counts && !change.admission.admitted()) {
        auto counted = std::make_shared<Node>(node(index));
        counted->add({pod, Provenance::Unknown});
        change.node = std::move(counted);
    }
    if (counts)
        change.node = withHolds(std::move(change.node), *holds);
    change.admission.claims = *std::move(holds);
    if (counts || policy == OnRefusal::Stop)
        setNode(index, std::move(change.node));
    return std::move(change.admission);
}

std::optional<std::vector<ClaimHold>> Engine::allocate(const Pod& pod, const Node& host) {
    if (pod.spec->resourceClaims.empty() || !profiles().allocatesDevices(*pod.spec))
        return std::vector<ClaimHold>();
    if (!allocator_)
        allocator_ = std::make_shared<scheduling::dra::Allocator>(catalog());
    std::vector<NodePtr> supposed;
    if (const std::optional<NodeIndex> index = cluster_.indexOf(host.name());
        index && node(*index).claims != host.claims) {
        supposed = nodes();
        supposed[*index] = std::make_shared<Node>(host);
    }
    return scheduling::dra::PodClaims(pod, *allocator_, supposed.empty() ? nodes() : supposed, *cluster_.reservations)
        .holdsOn(host);
}

void Engine::bindAll(std::span<Batch> batches, Progress& progress) {
    constexpr std::size_t nodesPerTask = 16;
    std::vector<NodePtr> filled(batches.size());
    inParallel(batches.size(), nodesPerTask, [&](std::size_t item, std::size_t) {
        progress.check();
        Batch& batch = batches[item];
        auto changed = std::make_shared<Node>(node(batch.node));
        std::tie(batch.admitted, batch.refusal) = admitAllScheduled(*changed, batch.pods, catalog());
        for (const Pod& pod : batch.pods.subspan(batch.admitted))
            changed->add({pod, Provenance::Unknown});
        filled[item] = std::move(changed);
    });
    for (std::size_t item = 0; item < batches.size(); ++item)
        setNode(batches[item].node, std::move(filled[item]));
}

void Engine::evict(std::span<const Pod> pods, NodeIndex index) {
    unreserve([&](Symbol podKey) { return std::ranges::count(pods, podKey, &Pod::key) > 0; });
    setNode(index, releasePods(node(index), pods));
}

Admission Engine::update(const Pod& pod, NodeIndex index) {
    NodeChange change = updatePod(node(index), pod);
    if (!change.admission.admitted())
        unreserve([&](Symbol podKey) { return podKey == pod.key; });
    setNode(index, std::move(change.node));
    return std::move(change.admission);
}

void Engine::setExcluded(NodeIndex index, bool excluded) {
    if (excluded_[index] == excluded)
        return;
    refusals_.noteChange(index);
    excluded_[index] = excluded;
    excludedCount_ = excluded ? excludedCount_ + 1 : excludedCount_ - 1;
}

void Engine::cordon(NodeIndex index) {
    auto cordoned = std::make_shared<Node>(node(index));
    auto spec = std::make_shared<NodeSpec>(*cordoned->spec);
    spec->unschedulable = true;
    cordoned->spec = std::move(spec);
    setNode(index, std::move(cordoned));
    setExcluded(index, true);
}

void Engine::setNodes(std::vector<NodePtr> nodes) {
    if (!std::ranges::is_sorted(nodes, {}, &Node::name))
        std::ranges::sort(nodes, {}, &Node::name);
    if (const auto twice = std::ranges::adjacent_find(nodes, {}, &Node::name); twice != nodes.end())
        throw InputError(phrase("planning", "there is already a node \"%1\"").with((*twice)->name()));
    cluster_.nodes = std::move(nodes);
    excluded_.assign(cluster_.nodes.size(), false);
    excludedCount_ = 0;
    scheduler_.reset();
    refusals_ = {};
    nodeOfPod_.reset();
    searches_ = 0;
    unreserve([&](Symbol podKey) { return !find(podKey).value_or(Cluster::Located()).node; });
}

void Engine::setCatalog(Catalog catalog) {
    // A profile that cannot be used is refused now, not by whoever judges next.
    profiles_ = scheduling::ProfileMap(catalog, options_.kinds);
    allocator_.reset();
    cluster_.catalog = std::make_shared<Catalog>(std::move(catalog));
    scheduler_.reset();
}

void Engine::rollback(const Checkpoint& to) {
    const Cluster& then = *to.cluster;
    if (then.nodes.size() != nodes().size() || then.catalog != cluster_.catalog) {
        cluster_.catalog = then.catalog;
        profiles_.reset();
        allocator_.reset();
        setNodes(then.nodes);
    }
    for (NodeIndex index = 0; index < nodes().size(); ++index) {
        if (nodes()[index] != then.nodes[index])
            rollback(to, index);
        setExcluded(index, to.excluded[index]);
    }
    setReservations(then.reservations);
    queue_.reset(then.pending);
    options_.dice = to.dice;
}

void Engine::noteCaveats(const Pod& pod, bool placed) {
    if (placed)
        return caveats_.noteScheduling(*pod.spec, catalog());
    // Ranking every node is slow, so it is done once for each priority, and for a few owners that outrank some pod.
    constexpr std::size_t mostRanked = 32;
    const PodSpec& spec = *pod.spec;
    auto [outranks, isNew] = outranks_.try_emplace(spec.priority);
    if (isNew)
        outranks->second = runsPodBelow(nodes(), spec.priority);
    const bool isNewOwner =
        outranks->second && !caveats_.leavesOutEvictions() && ownersLeftOut_.size() < mostRanked &&
        ownersLeftOut_.emplace(spec.namespaceName, spec.owner.kind.empty() ? pod.key : spec.owner.name).second;
    if (!isNew && !isNewOwner)
        return;
    const Ranking ranking = rank(pod);
    caveats_.note(ranking.unchecked);
    if (!caveats_.leavesOutEvictions() && !preemption(pod, ranking).candidates.empty())
        caveats_.noteWouldEvict(pod);
}

Scheduler& Engine::scheduler() {
    if (!scheduler_)
        scheduler_.emplace(cluster_, options_.kinds);
    scheduler_->updateNominees(queue_.nominees());
    return *scheduler_;
}

const scheduling::ProfileMap& Engine::profiles() {
    if (!profiles_)
        profiles_.emplace(catalog(), options_.kinds);
    return *profiles_;
}

void Engine::setNode(NodeIndex index, NodePtr node) {
    if (nodeOfPod_) {
        const auto keyOf = [](const Resident& resident) { return resident.pod.key; };
        const auto firstNew = std::ranges::mismatch(node->residents, nodes()[index]->residents, {}, keyOf, keyOf).in1;
        for (const Resident& resident : std::ranges::subrange(firstNew, node->residents.end()))
            (*nodeOfPod_)[resident.pod.key] = index;
    }
    refusals_.noteChange(index);
    if (scheduler_)
        scheduler_->update(index, node);
    cluster_.nodes[index] = std::move(node);
}

void Engine::setReservations(ReservationsPtr reservations) {
    cluster_.reservations = std::move(reservations);
    if (scheduler_)
        scheduler_->update(cluster_.reservations);
}

void Engine::unreserve(const std::function<bool(Symbol)>& gone) {
    const auto ends = [&](const Reservation& each) { return !each.pod.empty() && gone(each.pod); };
    if (std::ranges::none_of(*cluster_.reservations, ends))
        return;
    auto kept = std::make_shared<std::vector<Reservation>>(*cluster_.reservations);
    for (Reservation& each : *kept)
        if (each.outlasts && ends(each))
            each.pod = {};
    std::erase_if(*kept, ends);
    setReservations(std::move(kept));
}

} // namespace numascape
