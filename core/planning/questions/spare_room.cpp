#include "core/planning/questions/spare_room.h"

#include "core/planning/admission.h"
#include "core/planning/daemons.h"
#include "core/planning/node_edits.h"
#include "core/planning/parallel.h"
#include "core/planning/questions/fit_by_node.h"
#include "core/planning/unknowns.h"

#include <unordered_set>

namespace numascape {

namespace {

bool reachesFar(const PodTerm& term) {
    return term.topologyKey != label::hostname;
}

bool hostnamesAreUnique(const Cluster& cluster) {
    std::unordered_set<Symbol> seen;
    return std::ranges::all_of(cluster.nodes, [&](const NodePtr& node) {
        const Symbol* name = node->spec->labels.find(label::hostname);
        return !name || seen.insert(*name).second;
    });
}

bool takes(const Ranking& ranking, NodeIndex index, const Node& node, const Pod& pod, const Catalog& catalog) {
    return ranking.nodes[index].feasible() && probeScheduled(node, pod, catalog).admitted();
}

/// How many nodes, up to `most`, are sure to take the pod wherever other pods go; 0 if that cannot be told.
/// One spread constraint always leaves some domain open, so there it is the count of the poorest domain.
std::int64_t sureRoom(Scheduler& scheduler, const Cluster& cluster, Pod pod, std::int64_t most, Caveats& caveats) {
    const PodSpecPtr spec = pod.spec;
    const auto spread = std::ranges::find(spec->spread, true, &SpreadConstraint::required);
    const bool spreads = spread != spec->spread.end();
    if (!spec->affinity.required.empty() || std::ranges::any_of(spec->antiAffinity.required, reachesFar) ||
        std::ranges::count(spec->spread, true, &SpreadConstraint::required) > 1 || (spreads && spread->minDomains > 1))
        return 0;
    // What its claims can get then turns on where the other pods go.
    if (std::ranges::any_of(spec->resourceClaims, &PodResourceClaim::isShared) ||
        (!spec->resourceClaims.empty() && !cluster.catalog->networkSlices.empty()))
        return 0;
    if (spreads) {
        PodSpec relaxed = *spec;
        relaxed.spread.clear();
        pod.spec = makePodSpec(std::move(relaxed));
    }

    const Ranking ranking = scheduler.rank(pod);
    if (!ranking.best.empty()) {
        caveats.note(ranking.unchecked);
        caveats.noteScheduling(*spec, *cluster.catalog);
    }
    std::unordered_map<Symbol, std::int64_t> room;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index) {
        const Node& node = *cluster.nodes[index];
        const Symbol* domain = spreads ? node.spec->labels.find(spread->topologyKey) : &label::hostname;
        if (!domain || (spreads && spread->honourNodeAffinity && !spec->selects(node.name(), node.spec->labels)))
            continue;
        std::int64_t& count = room[*domain];
        if (count < most && takes(ranking, index, node, pod, *cluster.catalog)) {
            ++count;
            caveats.noteCandidate(pod, node);
        }
        if (count == most && !spreads)
            break;
        if (std::ssize(room) > std::ssize(cluster.nodes) / 2 + 1) // some domain is a single node
            return 0;
    }
    return room.empty() ? 0
                        : std::ranges::min_element(room, {}, [](const auto& entry) { return entry.second; })->second;
}

/// Whether where `other` lands can open or close to `spec` more than that one node. Namespaces are not looked at.
bool isSwayedBy(const PodSpec& spec, const PodSpec& other, bool bySpread) {
    const auto selects = [](const auto& rule, const PodSpec& pod) {
        return rule.selector && rule.selector->matches(pod.labels);
    };
    const auto shuns = [&](const PodSpec& one, const PodSpec& shunned) {
        return std::ranges::any_of(one.antiAffinity.required,
                                   [&](const PodTerm& term) { return reachesFar(term) && selects(term, shunned); });
    };
    return shuns(spec, other) || shuns(other, spec) ||
           std::ranges::any_of(spec.affinity.required, [&](const PodTerm& term) { return selects(term, other); }) ||
           (bySpread && std::ranges::any_of(spec.spread, [&](const SpreadConstraint& rule) {
                return rule.required && selects(rule, other);
            }));
}

/// Tells which pods a node might refuse although the scheduler chose it. The general check alone never does, as long
/// as the scheduler runs its usual filters.
class RefusalRisk {
public:
    explicit RefusalRisk(const Cluster& cluster) {
        const Catalog& catalog = *cluster.catalog;
        unusualScheduler_ = !catalog.forcedSchedulerKind.empty() ||
                            std::ranges::any_of(catalog.schedulers, [](const SchedulerProfile& profile) {
                                return profile.kind != SchedulerProfile().kind || !profile.config["plugins"].isNull();
                            });
        std::map<MachinePtr, bool> pins;
        for (const NodePtr& node : cluster.nodes) {
            const MachinePtr& machine = node->spec->machine;
            if (!machine)
                continue;
            const auto [known, isNew] = pins.try_emplace(machine);
            if (isNew) {
                const Grant grant = grantToGuaranteedPod(*node);
                known->second = !grant.cpus.empty() || !grant.memoryNodes.empty();
            }
            const bool otherAgent = machine->agent != Machine().agent;
            if (otherAgent || known->second || !machine->topology->devices.empty())
                strictNodes_.push_back({node->spec.get(), otherAgent, known->second});
        }
    }

    bool concerns(const PodSpec& spec) const {
        const bool devices = requestsDevices(spec);
        return unusualScheduler_ || std::ranges::any_of(strictNodes_, [&](const StrictNode& node) {
                   return (node.otherAgent || devices || (node.pins && spec.qos == QosClass::Guaranteed)) &&
                          isOpenTo(spec, *node.spec);
               });
    }

private:
    struct StrictNode {
        const NodeSpec* spec;
        bool otherAgent;
        bool pins;
    };

    std::vector<StrictNode> strictNodes_;
    bool unusualScheduler_ = false;
};

} // namespace

SpareRoom::SpareRoom(const Cluster& cluster, std::int64_t most, Progress& progress)
    : usable_(!spreadsByDefault(*cluster.catalog) && hostnamesAreUnique(cluster)) {
    const RefusalRisk risk(cluster);
    std::vector<Pod> samples;
    std::unordered_map<const PodSpec*, bool> risky;
    const auto isRisky = [&](const Pod& pod) {
        const auto [known, isNew] = risky.try_emplace(pod.spec.get());
        if (isNew)
            known->second = risk.concerns(*pod.spec);
        return known->second;
    };
    // A node with a pod that might be refused is played out anyway.
    for (const NodePtr& node : cluster.nodes)
        if (const std::vector<Pod> pods = movablePodsOn(*node); usable_ && std::ranges::none_of(pods, isRisky))
            for (const Pod& pod : pods)
                if (room_.try_emplace(pod.spec.get()).second)
                    samples.push_back(pod);

    std::vector<std::optional<Scheduler>> schedulers(workerCount());
    std::vector<Caveats> noted(workerCount());
    inParallel(samples.size(), 1, [&](std::size_t item, std::size_t worker) {
        progress.check();
        Scheduler& scheduler = schedulers[worker] ? *schedulers[worker] : schedulers[worker].emplace(cluster);
        room_.at(samples[item].spec.get()) = sureRoom(scheduler, cluster, samples[item], most, noted[worker]);
    });
    for (const Caveats& each : noted)
        caveats_ += each;
}

std::optional<std::vector<Pod>> SpareRoom::doubtful(std::span<const Pod> leaving, std::int64_t nodesLost) const {
    if (!usable_)
        return std::nullopt;
    std::vector<Pod> pods;
    for (const Pod& pod : leaving) {
        const auto room = room_.find(pod.spec.get());
        if (room == room_.end())
            return std::nullopt;
        const bool surveyed = room->second >= std::ssize(leaving) + nodesLost;
        // A claim that two pods share, or a device that both can reach, ties one to where the other lands.
        const bool claims = !surveyed && !pod.spec->resourceClaims.empty();
        for (const Pod& other : leaving)
            if (&other != &pod &&
                (isSwayedBy(*pod.spec, *other.spec, !surveyed) || (claims && !other.spec->resourceClaims.empty())))
                return std::nullopt;
        if (!surveyed)
            pods.push_back(pod);
    }
    return pods;
}

bool hasRoomFor(Engine& engine, const Pod& pod, std::int64_t nodes) {
    const Ranking ranking = engine.rank(pod);
    for (NodeIndex index = 0; index < ranking.nodes.size() && nodes > 0; ++index)
        if (!engine.isExcluded(index) && takes(ranking, index, engine.node(index), pod, engine.catalog()))
            --nodes;
    engine.noteCaveats(pod, true);
    return nodes == 0;
}

} // namespace numascape
