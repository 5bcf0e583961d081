#include "core/planning/changes/difference.h"

#include "core/agents/kubelet/carry_over.h"
#include "core/model/input_error.h"
#include "core/planning/apply.h"
#include "core/planning/changes/node_amendments.h"
#include "core/planning/map_edits.h"
#include "core/planning/node_restart.h"

namespace numascape {
namespace {

template <typename Key, typename Content>
std::map<Key, Content> changedEntries(const std::map<Key, Content>& before, std::map<Key, Content> after) {
    std::erase_if(after, [&](const auto& entry) {
        const auto found = before.find(entry.first);
        return found != before.end() && found->second == entry.second;
    });
    return after;
}

std::set<Symbol> changedEntries(const std::set<Symbol>& before, std::set<Symbol> after) {
    std::erase_if(after, [&](Symbol key) { return before.contains(key); });
    return after;
}

auto identityOf(const Pod& pod) {
    return std::pair(pod.key, pod.spec->owner.kind);
}
auto identityOf(const RefusedPod& refused) {
    return refused.pod.key;
}
auto identityOf(const Catalog::Service& service) {
    return std::pair(service.namespaceName, service.name);
}

bool sameContent(const Pod& left, const Pod& right) {
    return left.spec == right.spec || *left.spec == *right.spec;
}
bool sameContent(const RefusedPod& left, const RefusedPod& right) {
    return left.node == right.node && left.reason == right.reason;
}
bool sameContent(const Catalog::Service& left, const Catalog::Service& right) {
    return left.selector == right.selector;
}

template <typename Item>
auto positionsOfItems(const std::vector<Item>& items) {
    std::map<decltype(identityOf(items.front())), std::size_t> positions;
    for (std::size_t position = 0; position < items.size(); ++position)
        positions[identityOf(items[position])] = position;
    return positions;
}

template <typename Item>
std::vector<Item> changedEntries(const std::vector<Item>& before, std::vector<Item> after) {
    const auto positions = positionsOfItems(before);
    std::erase_if(after, [&](const Item& item) {
        const auto found = positions.find(identityOf(item));
        return found != positions.end() && sameContent(before[found->second], item);
    });
    return after;
}

template <typename Key, typename Content>
void putEntries(std::map<Key, Content>& entries, const std::map<Key, Content>& added) {
    for (const auto& [key, content] : added)
        entries.insert_or_assign(key, content);
}

void putEntries(std::set<Symbol>& keys, const std::set<Symbol>& added) {
    keys.insert(added.begin(), added.end());
}

template <typename Item>
void putEntries(std::vector<Item>& items, const std::vector<Item>& added) {
    const auto positions = positionsOfItems(items);
    for (const Item& item : added) {
        const auto found = positions.find(identityOf(item));
        (found == positions.end() ? items.emplace_back() : items[found->second]) = item;
    }
}

/// Calls `visit` with a pointer to each member of a catalog that holds named objects.
void forEachObjectList(const auto& visit) {
    std::apply([&](auto... members) { (visit(members), ...); },
               std::tuple(&Catalog::namespaces, &Catalog::services, &Catalog::controllers, &Catalog::disruptionBudgets,
                          &Catalog::readiness, &Catalog::daemonSets, &Catalog::idleWorkloads, &Catalog::volumes,
                          &Catalog::volumeClaims, &Catalog::claimedVolumes, &Catalog::storageClasses,
                          &Catalog::csiDrivers, &Catalog::storageCapacities, &Catalog::volumeAttachments,
                          &Catalog::quotas, &Catalog::owners, &Catalog::priorityClasses, &Catalog::runtimeClasses,
                          &Catalog::limitRanges, &Catalog::storedPods, &Catalog::refusedPods, &Catalog::listedKinds,
                          &Catalog::contradictions, &Catalog::deviceClasses, &Catalog::resourceClaims,
                          &Catalog::claimTemplates, &Catalog::networkSlices, &Catalog::awaitedSlices,
                          &Catalog::deviceTaintRules, &Catalog::closedFeatureGates, &Catalog::mostReplicasThatSurge,
                          &Catalog::namespaceNodeSelectors, &Catalog::autoscalers, &Catalog::schedulerMessages));
}

void addCatalogSteps(const Catalog& before, const Catalog& after, std::vector<Step>& steps) {
    if (before.schedulers != after.schedulers || before.forcedSchedulerKind != after.forcedSchedulerKind)
        steps.emplace_back(step::SetSchedulers{after.schedulers, after.forcedSchedulerKind});
    const bool replacesGaps = before.gaps != after.gaps;
    Catalog added{.gaps = replacesGaps ? after.gaps : std::vector<InputGap>()};
    bool any = replacesGaps;
    forEachObjectList([&](auto member) {
        added.*member = changedEntries(before.*member, after.*member);
        any |= !(added.*member).empty();
    });
    if (any)
        steps.emplace_back(step::AddObjects{std::make_shared<Catalog>(std::move(added)), replacesGaps});
}

/// Whether a file said what runs there, which no step could work out.
bool showsNewFacts(const Node* before, const Node& after) {
    const auto isNewlyRead = [&](const ClaimHold& hold) {
        return before && before->find(hold.pod) && std::ranges::count(before->claims, hold) == 0;
    };
    const auto knownFrom = [](const Node& node) { return std::pair(node.spec->cpusRead, node.spec->zonesReported); };
    const bool restarted = before && (knownFrom(*before) != knownFrom(after) ||
                                      (!sameMachine(before->spec->machine, after.spec->machine) &&
                                       !isBetterKnown(before->spec->machine, after.spec->machine)));
    return (restarted && kubelet::holdsFacts(after)) || std::ranges::any_of(after.claims, isNewlyRead) ||
           std::ranges::any_of(after.residents, [&](const Resident& resident) {
               const Resident* known = before ? before->find(resident.pod.key) : nullptr;
               return known ? resident.provenance == Provenance::Read && known->provenance != Provenance::Read
                            : resident.provenance != Provenance::Placed;
           });
}

void addNodeSteps(const Cluster& before, const Cluster& after, std::vector<Step>& steps) {
    step::RemoveNodes removed;
    for (const NodePtr& node : before.nodes)
        if (!after.indexOf(node->name()))
            removed.nodes.push_back(node->name());
    step::AddNodes added;
    step::EditNodes edited;
    step::PutNodes put;
    for (const NodePtr& node : after.nodes) {
        const NodePtr former = before.findNode(node->name());
        if (former == node)
            continue;
        if (showsNewFacts(former.get(), *node))
            put.nodes.push_back(node);
        else if (!former)
            added.nodes.push_back(*node->spec);
        else if (!sameButForMachine(*former->spec, *node->spec) ||
                 !sameMachine(former->spec->machine, node->spec->machine))
            edited.nodes.push_back(*node->spec);
    }
    std::ranges::move(amendmentsOf(before, edited), std::back_inserter(steps));
    if (!removed.nodes.empty())
        steps.emplace_back(std::move(removed));
    if (!added.nodes.empty())
        steps.emplace_back(std::move(added));
    if (!put.nodes.empty())
        steps.emplace_back(std::move(put));
}

/// The two states have the same nodes.
void addPodSteps(const Cluster& before, const Cluster& after, const Event& event, std::vector<Step>& steps) {
    const auto had = podsNotSharedWith(before, after);
    const auto has = podsNotSharedWith(after, before);
    std::vector<Symbol> gone;
    for (const auto& [key, former] : had)
        if (!has.contains(key))
            gone.push_back(key);
    std::ranges::sort(gone);
    for (const Symbol key : gone)
        steps.emplace_back(step::DeletePod{key});

    step::AddPods added;
    std::vector<Step> placements;
    const auto follow = [&](const Pod& pod, std::optional<NodeIndex> node) {
        const auto former = had.find(pod.key);
        if (former == had.end()) {
            added.pods.push_back(pod);
        } else {
            const bool edited = !sameContent(former->second.pod, pod);
            if (edited && event.kind == Event::Kind::Updated)
                return steps.push_back(
                    step::Update{pod.key, editsBetween(former->second.pod.spec->annotations, pod.spec->annotations)});
            if (former->second.node && former->second.node != node)
                steps.emplace_back(step::Remove{pod.key});
            if (edited)
                steps.emplace_back(step::EditPod{pod.key, pod});
            if (former->second.node == node)
                return;
        }
        if (node)
            placements.emplace_back(step::Place{pod.key, after.nodes[*node]->name()});
    };
    for (NodeIndex index = 0; index < after.nodes.size(); ++index)
        for (const Resident& resident : after.nodes[index]->residents)
            if (after.nodes[index] != before.nodes[index])
                follow(resident.pod, index);
    if (before.pending != after.pending)
        for (const Pod& pod : *after.pending)
            follow(pod, std::nullopt);
    if (!added.pods.empty())
        steps.emplace_back(std::move(added));
    std::ranges::move(placements, std::back_inserter(steps));
}

} // namespace

std::vector<Step> stepsBetween(const Cluster& before, const Cluster& after, const Event& event) {
    std::vector<Step> steps;
    if (before.catalog != after.catalog)
        addCatalogSteps(*before.catalog, *after.catalog, steps);
    const std::size_t catalogSteps = steps.size();
    if (const KubernetesVersion version = after.catalog->schedulerVersion; version != before.catalog->schedulerVersion)
        steps.emplace_back(step::Upgrade{.version = version, .controlPlaneOnly = true, .placesPods = false});
    addNodeSteps(before, after, steps);
    try {
        // Steps about nodes start and evict pods of their own, so only what is still different then is left to do.
        addPodSteps(steps.size() == catalogSteps ? before : *applied(before, steps), after, event, steps);
    } catch (const InputError&) {
        return steps; // Playing them again will give the reason.
    }
    if (event.kind == Event::Kind::Refused || event.kind == Event::Kind::Unschedulable)
        steps.emplace_back(step::Place{event.pod, event.node});
    return steps;
}

Catalog withObjects(Catalog catalog, const step::AddObjects& step) {
    forEachObjectList([&](auto member) { putEntries(catalog.*member, (*step.objects).*member); });
    if (step.replacesGaps)
        catalog.gaps = step.objects->gaps;
    return catalog;
}

std::unordered_map<Symbol, Cluster::Located> podsNotSharedWith(const Cluster& cluster, const Cluster& other) {
    std::unordered_map<Symbol, Cluster::Located> pods;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index) {
        const NodePtr& node = cluster.nodes[index];
        if ((index < other.nodes.size() && other.nodes[index] == node) || other.findNode(node->name()) == node)
            continue;
        for (const Resident& resident : node->residents)
            pods[resident.pod.key] = {resident.pod, index};
    }
    if (cluster.pending != other.pending)
        for (const Pod& pod : *cluster.pending)
            pods[pod.key] = {pod};
    return pods;
}

} // namespace numascape
