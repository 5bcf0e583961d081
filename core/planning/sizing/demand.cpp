#include "core/planning/sizing/demand.h"

#include "core/planning/apply.h"
#include "core/planning/daemons.h"
#include "core/planning/engine.h"
#include "core/planning/lookup.h"
#include "core/planning/node_edits.h"
#include "core/planning/pod_edits.h"
#include "core/planning/questions/usage.h"
#include "core/planning/sorting.h"
#include "core/planning/under_way.h"

#include <cmath>
#include <map>
#include <numeric>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace numascape::sizing {
namespace {

void chooseZones(Demand& demand, const Cluster& cluster) {
    constexpr std::size_t usualZones = 3;
    std::set<Symbol> known;
    for (const NodePtr& node : cluster.nodes)
        if (const Symbol zone = node->spec->labels.get(label::zone); !zone.empty())
            known.insert(zone);
    std::size_t wanted = demand.terms.promises.loseZone && known.size() < 2 ? usualZones : known.size();
    if (demand.terms.zones > 0)
        wanted = demand.terms.zones;
    demand.zones.assign(known.begin(), known.end());
    for (int number = 1; demand.zones.size() < wanted; ++number)
        if (const Symbol name("zone-" + std::to_string(number)); !known.contains(name))
            demand.zones.push_back(name);
    demand.zones.resize(wanted);
    demand.changesZones = wanted != known.size();
}

void noteKeys(Demand& demand, const PodSpec& spec) {
    for (const auto& [key, value] : spec.nodeSelector)
        demand.selectedKeys.insert(key);
    if (spec.nodeAffinity.required)
        for (const NodeTerm& term : *spec.nodeAffinity.required)
            for (const Requirement& requirement : term.labels.requirements)
                demand.selectedKeys.insert(requirement.key);
    for (const SpreadConstraint& constraint : spec.spread)
        if (constraint.required)
            demand.topologyKeys.insert(constraint.topologyKey);
    for (const PodTerm& term : spec.affinity.required)
        demand.topologyKeys.insert(term.topologyKey);
    for (const PodTerm& term : spec.antiAffinity.required) {
        demand.topologyKeys.insert(term.topologyKey);
        demand.shunsAcrossNodes |= term.topologyKey != label::hostname;
    }
}

/// Finds the home of every pod, by letting the scheduler place the pending ones on today's nodes.
class Settlement {
public:
    Settlement(Demand& demand, const Cluster& cluster) : demand_(demand), cluster_(cluster), engine_(cluster) {
        for (const Pool& pool : demand.pools)
            for (const NodeIndex index : pool.nodes)
                sized_.insert(cluster.nodes[index]->name());
    }

    void settle(Progress& progress) {
        for (const NodePtr& node : cluster_.nodes)
            for (const Resident& resident : node->residents)
                if (isMovable(resident.pod))
                    add({resident.pod, node->name()});
        const std::vector<Pod> pending = queueOrder(*cluster_.pending);
        for (const Pod& pod : pending)
            if (staysWithNode(pod))
                if (const Symbol node = place(pod); !node.empty())
                    demand_.setUp.emplace_back(step::Place{pod.key, node});
        std::vector<Pod> waiting;
        for (const Pod& pod : pending) {
            progress.check();
            if (staysWithNode(pod))
                continue;
            if (const Symbol node = !waiting.empty() && waiting.back().spec == pod.spec ? Symbol() : place(pod);
                !node.empty())
                add({pod, node, Tenant::State::Fits});
            else
                waiting.push_back(pod);
        }
        for (const Pod& pod : waiting)
            addWaiting(pod);
    }

private:
    using OwnerKey = std::tuple<Symbol, Symbol, Symbol>;
    struct Opening {
        Symbol only; ///< The one node that is open to the pod, if there is just one.
        bool inScope = false;
    };

    static OwnerKey ownerOf(const PodSpec& spec) { return {spec.namespaceName, spec.owner.kind, spec.owner.name}; }

    Symbol place(const Pod& pod) {
        const std::optional<NodeIndex> node = engine_.schedule(pod, OnRefusal::TryNextNode).node;
        return node ? engine_.node(*node).name() : Symbol();
    }

    void add(Tenant tenant) {
        if (seen_.insert(tenant.pod.spec.get()).second) {
            noteKeys(demand_, *tenant.pod.spec);
            if (!tenant.home.empty() && !tenant.pod.spec->owner.kind.empty())
                siblings_.try_emplace(ownerOf(*tenant.pod.spec), tenant.home);
        }
        if (tenant.home.empty() || sized_.contains(tenant.home))
            demand_.tenants.push_back(std::move(tenant));
    }

    void addWaiting(const Pod& pod) {
        if (const auto sibling = siblings_.find(ownerOf(*pod.spec));
            sibling != siblings_.end() && isOpenTo(*pod.spec, *cluster_.findNode(sibling->second)->spec))
            return add({pod, sibling->second, Tenant::State::Waits});
        const auto [known, isNew] = openings_.try_emplace(pod.spec.get());
        if (isNew) {
            int open = 0;
            for (const NodePtr& node : cluster_.nodes) {
                if (isOpenTo(*pod.spec, *node->spec)) {
                    known->second.only = ++open == 1 ? node->name() : Symbol();
                    known->second.inScope |= sized_.contains(node->name());
                }
            }
        }
        if (known->second.inScope || demand_.terms.pools.empty())
            add({pod, known->second.only, Tenant::State::Waits});
    }

    Demand& demand_;
    const Cluster& cluster_;
    Engine engine_;
    std::unordered_set<Symbol> sized_;
    std::unordered_set<const PodSpec*> seen_;
    std::map<OwnerKey, Symbol> siblings_; ///< A node on which a pod of that controller runs.
    std::unordered_map<const PodSpec*, Opening> openings_;
};

/// Every so-manyth pod, in order of size, is copied or dropped, so that large and small ones grow alike.
void grow(Demand& demand, const Cluster& cluster) {
    const std::vector<Tenant> present = std::exchange(demand.tenants, {});
    std::vector<std::size_t> bySize(present.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    sortKeepingTies(bySize, [&](std::size_t position) {
        const PodSpec& spec = *present[position].pod.spec;
        const Amounts size = Amounts::of(spec.request);
        return std::tuple(-size.gpus, -size.cpuMilli, -size.memory, spec.namespaceName, spec.owner.name);
    });
    const auto upTo = [&](std::size_t rank) {
        return std::ceil(static_cast<double>(rank) * demand.terms.growth - 1e-9);
    };
    std::vector<int> counts(present.size());
    for (std::size_t rank = 0; rank < present.size(); ++rank)
        counts[bySize[rank]] = static_cast<int>(upTo(rank + 1) - upTo(rank));

    PodCopier copier(cluster);
    for (std::size_t position = 0; position < present.size(); ++position) {
        const Tenant& tenant = present[position];
        if (counts[position] == 0)
            demand.setUp.emplace_back(step::DeletePod{tenant.pod.key});
        else
            demand.tenants.push_back(tenant);
        for (int copy = 1; copy < counts[position]; ++copy)
            demand.tenants.push_back(
                {demand.grown.emplace_back(copier.copyOf(tenant.pod)), tenant.home, Tenant::State::Waits});
    }
}

} // namespace

Demand demandOf(const ClusterPtr& cluster, Demand::Terms terms, Progress& progress) {
    Demand demand{.terms = std::move(terms), .impliedDaemonSets = impliedDaemonSets(*cluster)};
    if (demand.terms.pools.empty())
        demand.pools = poolsOf(*cluster);
    for (const std::string& name : demand.terms.pools)
        demand.pools.push_back(requirePool(*cluster, Symbol(name)));
    chooseZones(demand, *cluster);
    for (const auto* daemonSets : {&cluster->catalog->daemonSets, &std::as_const(demand.impliedDaemonSets)})
        for (const Pod& daemonSet : *daemonSets)
            noteKeys(demand, *daemonSet.spec);
    // A departing node is no home. The replacements are placed below, as other pending pods are.
    Settled settled = settleWhatIsUnderWay(cluster, {.replacements = true});
    demand.setUp = std::move(settled.steps);
    Settlement(demand, *settled.cluster).settle(progress);
    if (demand.terms.growth * static_cast<double>(demand.tenants.size()) > Demand::podLimit)
        throw InputError(phrase("size", "that would be more than %1 pods").with(Demand::podLimit));
    if (demand.terms.growth != 1)
        grow(demand, *cluster);
    demand.start = applied(*cluster, demand.setUp);
    demand.evictions = std::make_shared<EvictionRules>(*demand.start);
    return demand;
}

} // namespace numascape::sizing
