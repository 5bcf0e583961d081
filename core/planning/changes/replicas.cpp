#include "core/planning/changes/replicas.h"

#include "core/model/claims.h"
#include "core/model/input_error.h"
#include "core/model/number.h"
#include "core/planning/sorting.h"

namespace numascape {
namespace {

/// -1 for a name that ends in none.
std::int64_t ordinalOf(const Pod& pod) {
    const std::string_view name = pod.name();
    return parseNumber<int>(name.substr(name.rfind('-') + 1)).value_or(-1);
}

/// A StatefulSet names a pod's claims after the pod, and labels it with its name and ordinal.
Pod renamedReplica(const Pod& model, const std::string& name, const Catalog& catalog) {
    static const Symbol nameLabel{"statefulset.kubernetes.io/pod-name"};
    static const Symbol indexLabel{"apps.kubernetes.io/pod-index"};
    PodSpec spec = *withClaimsOfReplica(model, name, catalog);
    if (spec.labels.contains(nameLabel))
        spec.labels[nameLabel] = Symbol(name);
    if (spec.labels.contains(indexLabel))
        spec.labels[indexLabel] = Symbol(name.substr(name.rfind('-') + 1));
    return makePod(name, spec == *model.spec ? model.spec : makePodSpec(std::move(spec)));
}

/// During a rollout, the revision with the most pods. It goes by content, so that a saved scenario chooses alike.
Pod commonestOf(std::span<const Cluster::Located> pods) {
    constexpr std::size_t mostKinds = 16;
    std::vector<std::pair<Pod, std::int64_t>> kinds;
    for (const Cluster::Located& each : pods) {
        const auto same = std::ranges::find_if(kinds, [&](const auto& kind) {
            return kind.first.spec == each.pod.spec || *kind.first.spec == *each.pod.spec;
        });
        if (same != kinds.end())
            ++same->second;
        else if (kinds.size() < mostKinds)
            kinds.emplace_back(each.pod, 1);
    }
    return std::ranges::max_element(kinds, {}, &std::pair<Pod, std::int64_t>::second)->first;
}

} // namespace

Replicas::Replicas(const Cluster& cluster, const WorkloadId& wanted) : catalog_(cluster.catalog), id_(wanted) {
    const Catalog& catalog = *cluster.catalog;
    const auto isWanted = [&](const WorkloadId& found) {
        if (found.name != wanted.name || (!wanted.kind.empty() && found.kind != wanted.kind))
            return false;
        if (!id_.kind.empty() && id_.kind != found.kind)
            throw InputError(phrase("planning", "several workloads are named \"%1\"; say which, as in %2")
                                 .with(keyOf(wanted), keyOf(found)));
        id_.kind = found.kind;
        return true;
    };
    std::unordered_map<const PodSpec*, bool> belongs;
    const auto consider = [&](const Pod& pod, std::optional<NodeIndex> node) {
        if (pod.spec->namespaceName != wanted.namespaceName || pod.spec->deleting)
            return;
        const auto [entry, isNew] = belongs.try_emplace(pod.spec.get());
        if (isNew || pod.spec->owner.kind.empty() || pod.spec->mirror)
            entry->second = isWanted(workloadOf(pod, catalog));
        if (entry->second)
            pods_.push_back({pod, node});
    };
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        for (const Resident& resident : cluster.nodes[index]->residents)
            consider(resident.pod, index);
    for (const Pod& pod : *cluster.pending)
        consider(pod, std::nullopt);

    if (!pods_.empty()) {
        model_ =
            isStateful()
                ? std::ranges::max_element(pods_, {}, [](const Cluster::Located& each) { return ordinalOf(each.pod); })
                      ->pod
                : commonestOf(pods_);
        return;
    }
    for (const Pod& idle : catalog.idleWorkloads)
        if (idle.spec->namespaceName == wanted.namespaceName && isWanted(workloadOf(idle, catalog)))
            model_ = idle;
    if (!model_.spec)
        throw InputError(
            phrase("planning", "there is no workload \"%1\"").with(keyOf({wanted.namespaceName, wanted.name})));
}

Pod Replicas::idleTemplate() const {
    return isStateful() ? renamedReplica(model_, id_.name.str(), *catalog_) : makePod(id_.name.str(), model_.spec);
}

void Replicas::requireScalable() const {
    if (id_.kind == "Pod")
        throw InputError(phrase("planning", "%1 is a pod without a controller, so it has no replicas").with(id_.name));
    if (id_.kind == "DaemonSet")
        throw InputError(
            phrase("planning", "%1 is a DaemonSet, which runs one pod on each of its nodes").with(id_.name));
}

std::vector<Pod> Replicas::make(Engine& engine, std::int64_t more) const {
    std::int64_t number = 1;
    if (isStateful()) {
        // Its ordinals need not start at 0.
        const auto lowest =
            std::ranges::min_element(pods_, {}, [](const Cluster::Located& each) { return ordinalOf(each.pod); });
        number = pods_.empty() ? 0 : std::max<std::int64_t>(0, ordinalOf(lowest->pod));
    }
    const std::string stem = (isStateful() ? id_.name : model_.spec->owner.name).str() + '-';
    std::vector<Pod> made;
    for (; std::ssize(made) < more; ++number) {
        const std::string name = stem + std::to_string(number);
        if (const Symbol key = makePod(name, model_.spec).key; !engine.find(key))
            made.push_back(isStateful() ? renamedReplica(model_, name, *catalog_)
                                        : Pod{key, withClaimsOfReplica(model_, name, *catalog_)});
    }
    return made;
}

std::vector<Cluster::Located> Replicas::surplus(const Cluster& cluster, std::int64_t kept) const {
    std::unordered_map<NodeIndex, std::int64_t> onNode;
    for (const Cluster::Located& each : pods_)
        if (each.node)
            ++onNode[*each.node];
    // A ReplicaSet ends pending pods first, then those on nodes that have more of them, then the youngest.
    std::vector<Cluster::Located> order(pods_.rbegin(), pods_.rend());
    sortKeepingTies(order, [&](const Cluster::Located& each) -> std::tuple<bool, std::int64_t, bool> {
        if (isStateful() || !each.node)
            return {false, isStateful() ? -ordinalOf(each.pod) : 0, false};
        return {true, -onNode.at(*each.node),
                cluster.nodes[*each.node]->find(each.pod.key)->provenance != Provenance::Placed};
    });
    order.resize(static_cast<std::size_t>(std::max<std::int64_t>(0, count() - kept)));
    return order;
}

std::string keyOf(const WorkloadId& workload) {
    return workload.namespaceName.str() + '/' + (workload.kind.empty() ? "" : workload.kind.str() + '/') +
           workload.name.str();
}

WorkloadId parseWorkloadKey(std::string_view key) {
    const std::size_t first = key.find('/');
    const std::size_t last = key.rfind('/');
    if (first == std::string_view::npos)
        return {Symbol("default"), Symbol(key)};
    return {Symbol(key.substr(0, first)), Symbol(key.substr(last + 1)),
            first == last ? Symbol() : Symbol(key.substr(first + 1, last - first - 1))};
}

} // namespace numascape
