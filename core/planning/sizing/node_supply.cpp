#include "core/planning/sizing/node_supply.h"

#include "core/model/typical_slices.h"
#include "core/planning/admission.h"
#include "core/planning/changes/placer.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/daemons.h"
#include "core/planning/sorting.h"

#include <map>
#include <ranges>

namespace numascape::sizing {
namespace {

/// Storage drivers and clouds repeat a node's zone in labels of their own.
bool goesWithZone(Symbol key, Symbol value, Symbol zone) {
    return key == label::zone || (!zone.empty() && (value == zone || key.str().find("zone") != std::string::npos));
}

/// The node's values of these labels, but for those that only repeat its name or its zone.
std::vector<Symbol> valuesOf(const NodeSpec& node, const std::set<Symbol>& keys) {
    std::vector<Symbol> values;
    for (const auto& [key, value] : node.labels)
        if (keys.contains(key) && key != label::hostname && value != node.name &&
            !goesWithZone(key, value, node.labels.get(label::zone)))
            values.insert(values.end(), {key, value});
    return values;
}

/// A new node's spec: it keeps the old one's name and zone until it is given others.
NodeSpec modelOf(const NodeSpec& node) {
    NodeSpec model = node;
    makeTemplate(model);
    model.name = node.name;
    if (const Symbol* zone = node.labels.find(label::zone))
        model.labels[label::zone] = *zone;
    return model;
}

void moveToZone(NodeSpec& model, Symbol zone, const Cluster& cluster) {
    const Symbol former = model.labels.get(label::zone);
    const auto witness =
        std::ranges::find(cluster.nodes, zone, [](const NodePtr& node) { return node->spec->labels.get(label::zone); });
    for (const auto& [key, value] : Labels(model.labels)) {
        if (!goesWithZone(key, value, former))
            continue;
        if (value == former)
            model.labels[key] = zone;
        else if (witness != cluster.nodes.end() && (*witness)->spec->labels.contains(key))
            model.labels[key] = (*witness)->spec->labels.get(key);
        else
            model.labels.erase(key);
    }
    model.labels[label::zone] = zone;
}

/// A DaemonSet that was not read is taken to run wherever it runs on the node's like.
std::vector<Pod> daemonSetsLike(const Node& node, const Demand& demand) {
    std::vector<Pod> daemonSets = demand.start->catalog->daemonSets;
    for (const Pod& implied : demand.impliedDaemonSets)
        if (std::ranges::any_of(node.residents, [&](const Resident& resident) {
                const PodSpec& spec = *resident.pod.spec;
                return spec.owner == implied.spec->owner && spec.namespaceName == implied.spec->namespaceName;
            }))
            daemonSets.push_back(implied);
    return daemonSets;
}

/// Without its affinity to other pods, which an empty node cannot have yet.
Pod onItsOwn(Pod pod) {
    if (pod.spec->affinity.required.empty())
        return pod;
    PodSpec alone = *pod.spec;
    alone.affinity.required.clear();
    return {pod.key, makePodSpec(std::move(alone))};
}

} // namespace

bool isControlPlane(const NodeSpec& node) {
    static const Symbol controlPlane{"node-role.kubernetes.io/control-plane"};
    static const Symbol master{"node-role.kubernetes.io/master"};
    return node.labels.contains(controlPlane) || node.labels.contains(master);
}

NodePtr NodeSupply::startedWith(std::shared_ptr<const NodeSpec> spec, std::span<const Resident> residents) {
    NodePtr started = std::make_shared<Node>(starter_.start(std::move(spec)));
    for (const Resident& resident : residents) {
        const Pod& pod = resident.pod;
        // A node with one slot, such as Fargate's, is there for the pod that it was made for.
        if (!staysWithNode(pod) || pod.spec->deleting || started->allocatable.get(resource::pods) == 1)
            continue;
        const std::optional<std::vector<ClaimHold>> holds =
            pod.spec->resourceClaims.empty()
                ? std::vector<ClaimHold>()
                : Engine(Cluster{.catalog = demand_.start->catalog}).allocate(pod, *started);
        if (NodeChange change = admitScheduled(*started, pod, *demand_.start->catalog);
            holds && change.admission.admitted())
            started = withHolds(std::move(change.node), *holds);
    }
    return started;
}

NodeSupply::NodeSupply(const Demand& demand, std::string name, const std::vector<NodeIndex>& models,
                       const std::vector<NodeIndex>& owned, const Refit& refit)
    : demand_(demand), name_(std::move(name)) {
    const Cluster& cluster = *demand.start;
    sortIntoSites(models, refit);
    addMissingZones();

    std::unordered_map<Symbol, std::vector<Resident>> awaited;
    for (const Pod& pod : *cluster.pending)
        if (const Symbol node = awaitedNode(pod); !node.empty())
            awaited[node].push_back({pod});
    const std::vector<NodeIndex> leaving = orderOfGivingUp(cluster, owned);
    for (const NodeIndex index : std::views::reverse(leaving)) {
        const Node& today = *cluster.nodes[index];
        std::vector<Resident>& residents = awaited[today.name()];
        residents.insert(residents.begin(), today.residents.begin(), today.residents.end());
        const NodePtr& empty = empties_[today.name()] =
            startedWith(refit ? std::make_shared<NodeSpec>(refit(*today.spec)) : today.spec, residents);
        const std::optional<std::size_t> site = siteOf(today.name());
        if (site && !today.spec->unschedulable && today.spec->taints.size() == sites_[*site].model.taints.size()) {
            sites_[*site].nodes.push_back(empty);
            ++sites_[*site].owned;
        }
    }
}

void NodeSupply::sortIntoSites(const std::vector<NodeIndex>& models, const Refit& refit) {
    using Key = std::vector<Symbol>;
    struct Member {
        const Node* node;
        NodeSpec model;
    };
    std::map<Key, std::vector<Member>> byKind;
    for (const NodeIndex index : models) {
        const Node& node = *demand_.start->nodes[index];
        NodeSpec model = modelOf(refit ? refit(*node.spec) : *node.spec);
        Key key = valuesOf(model, demand_.selectedKeys);
        key.insert(key.end(), {Symbol(typeOf(model)),
                               model.machine ? Symbol(model.machine->name) : Symbol(likenessOfAmounts(model))});
        for (const Taint& taint : model.taints)
            key.insert(key.end(), {taint.key, taint.value});
        byKind[key].push_back({&node, std::move(model)});
    }
    std::vector<std::vector<Member>> kinds;
    kinds.reserve(byKind.size());
    for (auto& [key, members] : byKind)
        kinds.push_back(std::move(members));
    sortKeepingTies(kinds, [](const std::vector<Member>& members) { return -std::ssize(members); });

    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        NodeSpec newest = kinds[kind].front().model;
        std::vector<const NodeSpec*> alike;
        for (const Member& member : kinds[kind])
            takeNewerVersion(newest, *alike.emplace_back(&member.model));
        const NodeSlices slices = typicalSlices(alike);
        std::map<Key, std::size_t> positions;
        for (Member& member : kinds[kind]) {
            takeNewerVersion(member.model, newest);
            member.model.slices = slices;
            const Symbol zone = member.model.labels.get(label::zone);
            Key key = valuesOf(member.model, demand_.topologyKeys);
            key.push_back(zone);
            const auto [position, isNew] = positions.try_emplace(key, sites_.size());
            if (isNew)
                sites_.push_back({kind, zone, std::move(member.model), daemonSetsLike(*member.node, demand_)});
            siteOf_[member.node->name()] = position->second;
        }
    }
    if (sites_.empty())
        sites_.push_back({.model = refit({}), .daemonSets = demand_.start->catalog->daemonSets});
}

void NodeSupply::addMissingZones() {
    std::map<std::size_t, std::set<Symbol>> zonesOfKind;
    for (const Site& site : sites_)
        zonesOfKind[site.kind].insert(site.zone);
    for (const auto& [kind, zones] : zonesOfKind) {
        const bool needsSecondZone = demand_.terms.promises.loseZone && zones.size() < 2;
        if (!demand_.changesZones && !needsSecondZone)
            continue;
        const Site first = *std::ranges::find(sites_, kind, &Site::kind);
        for (const Symbol zone : demand_.zones) {
            if (!zones.contains(zone)) {
                sites_.emplace_back(first).zone = zone;
                moveToZone(sites_.back().model, zone, *demand_.start);
            }
        }
    }
    if (!demand_.changesZones)
        return;
    std::vector<std::optional<std::size_t>> moved;
    std::vector<Site> kept;
    for (Site& site : sites_) {
        const bool stays = std::ranges::count(demand_.zones, site.zone) > 0;
        moved.push_back(stays ? std::optional(kept.size()) : std::nullopt);
        if (stays)
            kept.push_back(std::move(site));
    }
    sites_ = std::move(kept);
    std::erase_if(siteOf_, [&](const auto& entry) { return !moved[entry.second]; });
    for (auto& [node, site] : siteOf_)
        site = moved[site].value();
}

NodePtr NodeSupply::makeNode(std::size_t site) {
    Site& where = sites_[site];
    auto spec = std::make_shared<NodeSpec>(where.model);
    do {
        // The sites take turns at the numbers, so a name does not depend on the order in which nodes are asked for.
        spec->name = Symbol(name_ + "-new-" + std::to_string(where.made++ * sites_.size() + site + 1));
    } while (demand_.start->indexOf(spec->name));
    for (const auto& [key, value] : where.model.labels)
        if (!value.empty() && value == where.model.name && value != name_)
            spec->labels[key] = spec->name;
    spec->labels[label::hostname] = spec->name;
    std::vector<Resident> daemons;
    for (Pod& pod : daemonPodsFor(where.daemonSets, *spec))
        daemons.push_back({std::move(pod)});
    siteOf_[spec->name] = site;
    return empties_[spec->name] = startedWith(spec, daemons);
}

const NodePtr& NodeSupply::node(std::size_t site, std::size_t number) {
    while (sites_[site].nodes.size() <= number)
        sites_[site].nodes.push_back(makeNode(site));
    return sites_[site].nodes[number];
}

std::optional<std::size_t> NodeSupply::siteOf(Symbol node) const {
    const auto found = siteOf_.find(node);
    return found == siteOf_.end() ? std::nullopt : std::optional(found->second);
}

const NodeSupply::Verdict& NodeSupply::verdictOn(const Pod& pod) {
    if (const auto known = verdicts_.find(pod.spec); known != verdicts_.end())
        return known->second;
    if (!probe_) {
        std::vector<NodePtr> samples;
        samples.reserve(sites_.size());
        for (std::size_t site = 0; site < sites_.size(); ++site)
            samples.push_back(node(site, sites_[site].owned));
        probe_.emplace(Cluster{.catalog = demand_.start->catalog}).setNodes(std::move(samples));
    }
    const Engine::Checkpoint empty = probe_->checkpoint();
    const Pod alone = onItsOwn(pod);
    const Placement placement = probe_->schedule(alone, OnRefusal::TryNextNode);
    Verdict& verdict = verdicts_[pod.spec];
    if (placement.node)
        verdict.kind = sites_[siteOf_.at(probe_->node(*placement.node).name())].kind;
    else
        verdict.obstacle = obstacleOf(*probe_, alone, placement, [](NodeIndex /*index*/) { return true; });
    probe_->rollback(empty);
    return verdict;
}

bool NodeSupply::fitsAtHome(const Tenant& tenant) {
    return owns(tenant.home) && siteOf(tenant.home) &&
           Engine(Cluster{.nodes = {emptied(tenant.home)}, .catalog = demand_.start->catalog})
               .schedule(onItsOwn(tenant.pod), OnRefusal::TryNextNode)
               .node.has_value();
}

} // namespace numascape::sizing
