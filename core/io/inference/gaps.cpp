#include "core/io/inference/gaps.h"

#include <unordered_set>

namespace numascape::io {
namespace {

class GapFinder {
public:
    GapFinder(const Assembly& assembly, const Cluster& cluster, const Catalog& catalog)
        : assembly_(assembly), inventory_(assembly.inventory), cluster_(cluster), catalog_(catalog) {
        for (const InputGap& gap : catalog.gaps)
            gaps_[gap.kind].insert(gap.names.begin(), gap.names.end());
        for (const auto& [origin, pod] : inventory_.all<PodObject>()) {
            if (!pod.content.node.empty())
                hosts_.insert(pod.content.node);
            if (origin.stored)
                countStored(pod);
        }
    }

    std::vector<InputGap> find() {
        findPods();
        findNodes();
        findWorkloads();
        findAdmission();
        findPolicies<ResourceQuota>(Kind::ResourceQuotas, catalog_.quotas);
        findPolicies<DisruptionBudget>(Kind::DisruptionBudgets, catalog_.disruptionBudgets);

        const bool lacksServices =
            catalog_.services.empty() && (!storedNamespaces_.empty() || gaps_.contains(Kind::Services));
        gaps_.try_emplace(Kind::Services);
        std::vector<InputGap> found;
        for (const auto& [kind, names] : gaps_)
            if (kind == Kind::Services ? lacksServices : !names.empty())
                found.push_back({kind, {names.begin(), names.end()}});
        return found;
    }

private:
    using Kind = InputGap::Kind;

    void countStored(const PodObject& pod) {
        storedNamespaces_.insert(pod.content.spec->namespaceName);
        if (pod.phase == PodObject::Phase::Active && !pod.content.node.empty())
            storedHosts_.insert(pod.content.node);
        if (pod.limitRanged)
            limitedNamespaces_.insert(pod.content.spec->namespaceName);
    }

    /// A listing of one namespace or of one node cannot hold the system's pods and others, on several nodes.
    bool listsAllPods() const {
        return std::ranges::any_of(inventory_.all<GapsObject>(),
                                   [](const auto& entry) { return entry.content.allPodsListed; }) ||
               (storedNamespaces_.size() > 1 && storedNamespaces_.contains(Symbol("kube-system")) &&
                storedHosts_.size() > 1);
    }

    void findPods() {
        std::set<Symbol>& unread = gaps_[Kind::Pods];
        for (const auto& [origin, node] : inventory_.all<NodeObject>())
            if (origin.stored && !assembly_.base.indexOf(origin.name))
                unread.insert(origin.name);
        // The pods of a node that was missing were left out, so they are still unread when it comes.
        unread.insert(gaps_[Kind::Nodes].begin(), gaps_[Kind::Nodes].end());
        std::erase_if(unread, [&, all = listsAllPods()](Symbol node) {
            return all || hosts_.contains(node) || !cluster_.indexOf(node);
        });
        // A description that ends inside its table has lost the totals too.
        for (const auto& [origin, description] : inventory_.all<DescribedNode>())
            if (const NodePtr node = cluster_.findNode(origin.name);
                node && description.requested.empty() && description.podCount > std::ssize(node->residents))
                unread.insert(origin.name);
    }

    void findNodes() {
        std::set<Symbol>& absent = gaps_[Kind::Nodes];
        absent.insert(storedHosts_.begin(), storedHosts_.end());
        std::erase_if(absent, [&](Symbol node) { return cluster_.indexOf(node).has_value(); });
    }

    void findWorkloads() {
        std::set<Symbol>& unmade = gaps_[Kind::Workloads];
        // A stored workload has made its pods already, and they are read with the others of its cluster.
        for (const Origin& origin : inventory_.skippedWorkloads())
            if (!origin.stored || storedNamespaces_.empty())
                unmade.emplace(origin.title());
        if (!unmade.empty())
            for (const auto& [origin, workload] : inventory_.all<WorkloadObject>())
                unmade.erase(Symbol(workload.otherKind.str() + ' ' + workload.name.str()));
    }

    /// Many clusters have none of these, so only a dump with the kinds that every cluster has shows that there is none.
    template <typename Policy>
    void findPolicies(Kind kind, const std::map<Symbol, Policy>& known) {
        std::set<Symbol>& unread = gaps_[kind];
        const Catalog& earlier = *assembly_.base.catalog;
        if (known.empty() && !assembly_.isSaved() && (earlier.namespaces.empty() || earlier.services.empty()))
            unread.insert(storedNamespaces_.begin(), storedNamespaces_.end());
        const auto isStored = [](const auto& entry) { return entry.origin.stored; };
        const bool fetchedAllKinds =
            std::ranges::any_of(inventory_.all<NamespaceObject>(), isStored) && !catalog_.services.empty();
        const bool fetchedThisKind = std::ranges::any_of(inventory_.all<Policy>(), isStored);
        if (!assembly_.isSaved() && (fetchedAllKinds || fetchedThisKind))
            unread.clear();
        for (const auto& [key, policy] : known)
            unread.erase(policy.namespaceName);
    }

    void findAdmission() {
        gaps_[Kind::LimitRanges].insert(limitedNamespaces_.begin(), limitedNamespaces_.end());
        for (const auto& [key, range] : catalog_.limitRanges)
            gaps_[Kind::LimitRanges].erase(range.namespaceName);

        // Pods carry the names of the classes that they still lack.
        std::set<Symbol>& priorities = gaps_[Kind::PriorityClasses] = {};
        std::set<Symbol>& runtimes = gaps_[Kind::RuntimeClasses] = {};
        const auto look = [&](const Pod& pod) {
            if (const std::string* name = pod.spec->annotations.find(missingPriorityClass))
                priorities.emplace(*name);
            if (const std::string* name = pod.spec->annotations.find(missingRuntimeClass))
                runtimes.emplace(*name);
        };
        std::ranges::for_each(*cluster_.pending, look);
        for (const NodePtr& node : assembly_.base.nodes)
            std::ranges::for_each(node->residents, look, &Resident::pod);
        for (const auto& [name, runtime] : catalog_.runtimeClasses)
            if (runtime.onlyProved)
                runtimes.erase(name);
    }

    const Assembly& assembly_;
    const Inventory& inventory_;
    const Cluster& cluster_;
    const Catalog& catalog_;
    std::map<Kind, std::set<Symbol>> gaps_;
    std::unordered_set<Symbol> hosts_; ///< The nodes that the input's pods name.
    // Of the pods that an API server stored.
    std::unordered_set<Symbol> storedHosts_;
    std::unordered_set<Symbol> storedNamespaces_;
    std::unordered_set<Symbol> limitedNamespaces_;
};

} // namespace

void widenGap(Catalog& catalog, InputGap::Kind kind, std::span<const Symbol> names) {
    auto gap = std::ranges::lower_bound(catalog.gaps, kind, {}, &InputGap::kind);
    if (gap == catalog.gaps.end() || gap->kind != kind)
        gap = catalog.gaps.insert(gap, InputGap{.kind = kind});
    std::set<Symbol> all(gap->names.begin(), gap->names.end());
    all.insert(names.begin(), names.end());
    gap->names.assign(all.begin(), all.end());
}

void findGaps(const Assembly& assembly, const Cluster& cluster, Catalog& catalog) {
    catalog.gaps = GapFinder(assembly, cluster, catalog).find();
}

} // namespace numascape::io
