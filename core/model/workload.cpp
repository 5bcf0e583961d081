#include "core/model/workload.h"

#include "core/model/claimed_gpus.h"

#include <unordered_map>

namespace numascape {
namespace {

/// Owner references in a hand-written file may form a cycle.
constexpr int longestOwnerChain = 8;

/// A CronJob names each Job after itself and the time of the run, in minutes since 1970. The range is from 2019 to
/// 2046, which leaves out dates such as 20250131.
bool isCronTime(std::string_view suffix) {
    return suffix.size() == 8 && suffix.find_first_not_of("0123456789") == std::string_view::npos &&
           suffix >= "26000000" && suffix < "40000000";
}

/// The owner of a controller that was not read, as far as its name and its pod's labels show; else empty.
Owner impliedOwner(const Owner& controller, const Labels& podLabels) {
    static const Symbol templateHash{"pod-template-hash"};
    static const Symbol rolloutHash{"rollouts-pod-template-hash"};
    const std::string_view name = controller.name.str();
    const std::size_t dash = name.rfind('-');
    if (dash == std::string_view::npos || dash == 0 || dash + 1 == name.size())
        return {};
    const std::string_view suffix = name.substr(dash + 1);
    const auto ownerOfKind = [&](std::string_view kind) { return Owner{Symbol(kind), Symbol(name.substr(0, dash))}; };
    if (controller.kind == "ReplicaSet" && podLabels.get(templateHash) == suffix)
        return ownerOfKind("Deployment");
    if (controller.kind == "ReplicaSet" && podLabels.get(rolloutHash) == suffix)
        return ownerOfKind("Rollout");
    if (controller.kind == "Job" && isCronTime(suffix))
        return ownerOfKind("CronJob");
    return {};
}

/// The owner of a static pod is its Node, which is no workload.
bool hasController(const PodSpec& spec) {
    return !spec.owner.kind.empty() && spec.owner.kind != "Node";
}

struct WorkloadIdHash {
    std::size_t operator()(const WorkloadId& id) const {
        return (std::size_t{id.namespaceName.id()} * 1'000'003 + id.name.id()) * 31 + id.kind.id();
    }
};

void assignKeys(std::vector<Workload>& sorted) {
    const auto shareName = [&](std::size_t left, std::size_t right) {
        return right < sorted.size() && sorted[left].id.name == sorted[right].id.name &&
               sorted[left].id.namespaceName == sorted[right].id.namespaceName;
    };
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        const WorkloadId& id = sorted[i].id;
        const bool ambiguous = shareName(i, i + 1) || (i > 0 && shareName(i - 1, i));
        sorted[i].key = id.namespaceName.str() + '/' + (ambiguous ? id.kind.str() + '/' : "") + id.name.str();
    }
}

} // namespace

bool isAutoscaledBy(Symbol resourceName, const WorkloadId& workload, const Catalog& catalog) {
    for (auto at = catalog.autoscalers.lower_bound(keyOf(workload.namespaceName, ""));
         at != catalog.autoscalers.end() && at->second.namespaceName == workload.namespaceName; ++at)
        if (at->second.target == Owner{workload.kind, workload.name} && at->second.resources.contains(resourceName))
            return true;
    return false;
}

WorkloadId workloadOf(const Pod& pod, const Catalog& catalog) {
    static const Symbol podKind{"Pod"};
    const PodSpec& spec = *pod.spec;
    if (!hasController(spec))
        return {spec.namespaceName, Symbol(pod.name()), podKind};
    // The workers of a LeaderWorkerSet are owned through a leader pod, which `Catalog::owners` does not list.
    if (const Symbol set = spec.labels.get(label::leaderWorkerSet); !set.empty())
        return {spec.namespaceName, set, Symbol("LeaderWorkerSet")};
    Owner top = spec.owner;
    for (int step = 0; step < longestOwnerChain; ++step) {
        const auto read = catalog.owners.find({spec.namespaceName, top.kind, top.name});
        const Owner next = read == catalog.owners.end() ? impliedOwner(top, spec.labels) : read->second;
        if (next.kind.empty())
            break;
        top = next;
    }
    return {spec.namespaceName, top.name, top.kind};
}

std::vector<Workload> workloadsOf(const Cluster& cluster) {
    std::vector<Workload> workloads;
    std::unordered_map<WorkloadId, std::size_t, WorkloadIdHash> positions;
    // Pods with the same direct owner belong to the same workload, so each chain of owners is followed once.
    std::unordered_map<WorkloadId, WorkloadId, WorkloadIdHash> topControllers;
    const auto idOf = [&](const Pod& pod) {
        const PodSpec& spec = *pod.spec;
        if (!hasController(spec))
            return workloadOf(pod, *cluster.catalog);
        const auto [top, isNew] = topControllers.try_emplace({spec.namespaceName, spec.owner.name, spec.owner.kind});
        if (isNew)
            top->second = workloadOf(pod, *cluster.catalog);
        return top->second;
    };
    const auto add = [&](const Pod& pod, std::optional<NodeIndex> node) {
        const auto [position, isNew] = positions.try_emplace(idOf(pod), workloads.size());
        Workload& workload = isNew ? workloads.emplace_back(Workload{position->first}) : workloads[position->second];
        workload.pods.push_back({pod, node});
        if (node) {
            ++workload.running;
            workload.requested += pod.spec->request;
            if (const std::int64_t gpus = claimedGpusOf(pod.key, *cluster.nodes[*node]); gpus > 0)
                workload.requested[resource::claimedGpus] += gpus;
        }
    };
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        for (const Resident& resident : cluster.nodes[index]->residents)
            add(resident.pod, index);
    for (const Pod& pod : *cluster.pending)
        add(pod, std::nullopt);
    std::ranges::sort(workloads, {}, &Workload::id);
    assignKeys(workloads);
    return workloads;
}

} // namespace numascape
