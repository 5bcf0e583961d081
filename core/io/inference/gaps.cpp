#include "core/io/inference/gaps.h"

#include "core/model/managed_cluster.h"
#include "core/model/workload.h"
#include "core/planning/unread_kinds.h"

#include <algorithm>
#include <unordered_set>

namespace numascape::io {
namespace {

/// The kind of the pod's top controller as KIND.GROUP, if that is not Kubernetes' own and can be read; else empty.
Symbol otherWorkloadKindOf(const Pod& pod, const Catalog& catalog) {
    if (pod.spec->labels.contains(volcanoJobLabel))
        return volcanoJobKind;
    const Symbol kind = workloadOf(pod, catalog).kind;
    if (kind == "LeaderWorkerSet")
        return Symbol("LeaderWorkerSet.leaderworkerset.x-k8s.io");
    return kind == "Pod" || std::ranges::count(workloadKindNames, kind.str()) > 0 ? Symbol()
                                                                                  : builtInWorkloadKindName(kind);
}

/// Calls `visit` for each kind that can change an answer, and that the pods do not show to be missing. It gets the
/// kind's name, and whether the input has an object of it from an API server.
void forEachOptionalKind(const Inventory& inventory, const auto& visit) {
    const auto anyStored = [](const auto& entries) {
        return std::ranges::any_of(entries, [](const auto& entry) { return entry.origin.stored; });
    };
    visit("PodDisruptionBudget", anyStored(inventory.all<DisruptionBudget>()));
    visit("ResourceQuota", anyStored(inventory.all<ResourceQuota>()));
    visit("LimitRange", anyStored(inventory.all<LimitRange>()));
    visit("CSINode", anyStored(inventory.all<CsiNode>()));
    visit("CSIDriver", anyStored(inventory.all<CsiDriver>()));
    visit("CSIStorageCapacity", anyStored(inventory.all<StorageCapacity>()));
    visit("VolumeAttachment", anyStored(inventory.all<VolumeAttachment>()));
    visit("DeviceClass", !inventory.all<DeviceClass>().empty());
    visit("ResourceSlice", !inventory.all<ResourceSlice>().empty());
    visit("ResourceClaimTemplate", !inventory.all<DeviceClaim>().empty());
    // A manifest of a claim says nothing of the devices that others hold.
    visit("ResourceClaim", std::ranges::any_of(inventory.all<ResourceClaim>(), [](const auto& entry) {
              return entry.origin.stored || entry.content.allocation;
          }));
    visit("HorizontalPodAutoscaler", anyStored(inventory.all<Autoscaler>()));
    visit("DeviceTaintRule", anyStored(inventory.all<DeviceTaintRule>()));
    // Only the default class goes unnoticed, and a stored pod without a class shows that there is none.
    visit("PriorityClass", anyStored(inventory.all<PriorityClass>()) ||
                               std::ranges::any_of(inventory.all<PodObject>(), [](const auto& entry) {
                                   return entry.origin.stored && entry.content.content.priorityClass.empty();
                               }));
}

/// The kind in a name of a gap, as `Origin::kind` has it: with no object, and with a group only where two kinds share a
/// name.
Symbol kindAlone(Symbol name) {
    return name == volcanoJobKind ? name : Symbol(name.str().substr(0, name.str().find_first_of(". ")));
}

class GapFinder {
public:
    GapFinder(const Assembly& assembly, const Ownership& ownership, const Cluster& cluster, Catalog& catalog)
        : assembly_(assembly), inventory_(assembly.inventory), ownership_(ownership), cluster_(cluster),
          catalog_(catalog) {
        for (const InputGap& gap : catalog.gaps)
            gaps_[gap.kind].insert(gap.names.begin(), gap.names.end());
        for (const Restart& restart : inventory_.restarted())
            hosts_.insert(restart.node);
        for (const auto& [origin, pod] : inventory_.all<PodObject>()) {
            if (!pod.content.node.empty())
                hosts_.insert(pod.content.node);
            if (origin.stored)
                countStored(pod);
            if (origin.stored && pod.phase == PodObject::Phase::Active && !ownership.retired().contains(pod.key))
                compareRevisions(*pod.content.spec);
        }
    }

    std::vector<InputGap> find() {
        findPods();
        findNodes();
        findWorkloads();
        findLimitRanges();
        findKinds();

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
        if (storedSpecs_.insert(pod.content.spec.get()).second)
            if (const Symbol kind = otherWorkloadKindOf({pod.key, pod.content.spec}, catalog_); !kind.empty())
                gaps_[Kind::Kinds].insert(kind);
        if (pod.phase == PodObject::Phase::Active && !pod.content.node.empty())
            storedHosts_.insert(pod.content.node);
        if (pod.limitRanged)
            gaps_[Kind::LimitRanges].insert(pod.content.spec->namespaceName);
    }

    void compareRevisions(const PodSpec& spec) {
        static const std::array hashes{Symbol("pod-template-hash"), Symbol("controller-revision-hash"),
                                       Symbol("rollouts-pod-template-hash")};
        if (spec.deleting || spec.owner.kind.empty() || !comparedSpecs_.insert(&spec).second)
            return;
        // One top controller may own several sets that differ for good, so only a ReplicaSet's hash is looked past.
        const std::string& owner = spec.owner.name.str();
        const WorkloadId workload{spec.namespaceName,
                                  spec.owner.kind == "ReplicaSet" ? Symbol(owner.substr(0, owner.rfind('-')))
                                                                  : spec.owner.name,
                                  spec.owner.kind};
        const PodSpec& first = *revisions_.try_emplace(workload, &spec).first->second;
        if (first.request != spec.request &&
            std::ranges::any_of(hashes, [&](Symbol key) { return first.labels.get(key) != spec.labels.get(key); }))
            gaps_[Kind::Revisions].insert(keyOf(workload.namespaceName, workload.name.str()));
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
        for (const auto& [origin, workload] : inventory_.all<WorkloadObject>()) {
            gaps_[Kind::Templates].erase(Symbol(origin.title()));
            if (ownership_.isRolledOut(workload))
                gaps_[Kind::Revisions].erase(origin.name);
        }
        for (const auto& [kind, name] : ownership_.gaps())
            gaps_[kind].insert(name);
        for (const auto& [pod, node, isSure] : inventory_.restarted()) {
            gaps_[Kind::Replacements].insert(pod);
            if (!isSure)
                gaps_[Kind::Restarts].insert(pod);
        }
        std::set<Symbol>& unmade = gaps_[Kind::Workloads];
        // A stored workload has made its pods already, and they are read with the others of its cluster.
        for (const Origin& origin : inventory_.skippedWorkloads())
            if (!origin.stored || storedNamespaces_.empty())
                unmade.emplace(origin.title());
        if (!unmade.empty())
            for (const auto& [origin, workload] : inventory_.all<WorkloadObject>())
                unmade.erase(Symbol(workload.otherKind.str() + ' ' + workload.name.str()));
    }

    /// A dump does not say which kinds were asked for, so each may be missing until an input shows that it was.
    void findKinds() {
        std::set<Symbol>& unread = gaps_[Kind::Kinds];
        forEachOptionalKind(inventory_, [&](const char* kind, bool isShown) {
            if (isShown)
                catalog_.listedKinds.emplace(kind);
            if (!storedNamespaces_.empty())
                unread.emplace(kind);
        });
        if (std::ranges::any_of(inventory_.all<NamespaceObject>(),
                                [](const auto& entry) { return entry.origin.stored; }))
            catalog_.listedKinds.emplace("Namespace");
        else if (!storedNamespaces_.empty() && std::ranges::any_of(cluster_.nodes, [](const NodePtr& node) {
                     return heedsNamespaceSelectors(*node->spec);
                 }))
            unread.emplace("Namespace");
        findWorkloadKinds(unread);
        if (std::set<Symbol>& unsure = gaps_[Kind::Restarts]; !unsure.empty())
            for (const Pod& pod : *cluster_.pending)
                if (unsure.contains(pod.key) && inventory_.isWantedByItsSet(pod) == true)
                    unsure.erase(pod.key);
        for (const Kind kind : {Kind::Kinds, Kind::Twins})
            std::erase_if(gaps_[kind], [&](Symbol name) { return catalog_.listedKinds.contains(kindAlone(name)); });
    }

    /// A workload may want pods that it has not made, and nothing else shows those.
    void findWorkloadKinds(std::set<Symbol>& unread) {
        if (!storedNamespaces_.empty())
            for (const char* kind : ownWorkloadKinds)
                unread.emplace(kind);
        for (const auto& entry : inventory_.all<WorkloadObject>()) {
            const auto& [origin, workload] = entry;
            if (origin.stored || inventory_.storedTwinOf(entry))
                catalog_.listedKinds.insert(origin.kind);
            else if (workload.rollsOut && ownership_.hadPods(workload) &&
                     std::ranges::count(unread, origin.kind, kindAlone) > 0)
                gaps_[Kind::Twins].emplace(origin.title());
        }
        for (const Origin& origin : inventory_.skippedWorkloads())
            if (origin.stored)
                catalog_.listedKinds.insert(origin.kind);
    }

    void findLimitRanges() {
        for (const auto& [key, range] : catalog_.limitRanges)
            gaps_[Kind::LimitRanges].erase(range.namespaceName);
    }

    const Assembly& assembly_;
    const Inventory& inventory_;
    const Ownership& ownership_;
    const Cluster& cluster_;
    Catalog& catalog_;
    std::map<Kind, std::set<Symbol>> gaps_;
    std::unordered_set<Symbol> hosts_; ///< The nodes that the input's pods name.
    // Of the pods that an API server stored.
    std::unordered_set<const PodSpec*> storedSpecs_;
    std::unordered_set<const PodSpec*> comparedSpecs_;
    std::map<WorkloadId, const PodSpec*> revisions_; ///< The first pod of each.
    std::unordered_set<Symbol> storedHosts_;
    std::unordered_set<Symbol> storedNamespaces_;
};

} // namespace

void findGaps(const Assembly& assembly, const Ownership& ownership, const Cluster& cluster, Catalog& catalog) {
    catalog.gaps = GapFinder(assembly, ownership, cluster, catalog).find();
}

} // namespace numascape::io
