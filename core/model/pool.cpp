#include "core/model/pool.h"

#include "core/model/typical_slices.h"

#include <array>
#include <cmath>
#include <set>

namespace numascape {
namespace {

/// The first of these that a node has names its pool.
const std::array poolLabels{
    Symbol("karpenter.sh/nodepool"),
    Symbol("karpenter.sh/provisioner-name"),
    Symbol("hypershift.openshift.io/nodePool"),
    Symbol("eks.amazonaws.com/nodegroup"),
    Symbol("alpha.eksctl.io/nodegroup-name"),
    Symbol("cloud.google.com/gke-nodepool"),
    Symbol("kubernetes.azure.com/agentpool"),
    Symbol("agentpool"),
    Symbol("alibabacloud.com/nodepool-id"),
    Symbol("doks.digitalocean.com/node-pool"),
    Symbol("kops.k8s.io/instancegroup"),
};

/// Kubernetes sets these taints from a node's conditions, such as not-ready.
bool isConditionTaint(const Taint& taint) {
    return taint.key.str().starts_with("node.kubernetes.io/");
}

/// Whether the taint says how one node is doing, or that an autoscaler is removing it, and so nothing about its pool.
bool isTemporaryTaint(const Taint& taint) {
    const std::string& key = taint.key.str();
    return isConditionTaint(taint) || key.starts_with("node.cloudprovider.kubernetes.io/") ||
           key.starts_with("karpenter.sh/") || key.ends_with("ClusterAutoscaler");
}

/// What the nodes of one pool have in common.
struct PoolKey {
    std::string name;
    Symbol label;
    std::set<std::tuple<Symbol, Symbol, TaintEffect>> taints; ///< Only without a label.
    bool operator<(const PoolKey& other) const {
        return std::tie(name, label, taints) < std::tie(other.name, other.label, other.taints);
    }
};

PoolKey poolKeyOf(const NodeSpec& node, Symbol byLabel) {
    if (const Symbol* value = byLabel.empty() ? nullptr : node.labels.find(byLabel))
        return {(value->empty() ? byLabel : *value).str(), byLabel};
    for (const Symbol key : poolLabels)
        if (const Symbol value = node.labels.get(key); !value.empty())
            return {value.str(), key};
    // OpenShift's MachineConfigPools select their nodes by these role labels.
    constexpr std::string_view rolePrefix = "node-role.kubernetes.io/";
    PoolKey key;
    for (const auto& [name, value] : node.labels)
        if (name.str().starts_with(rolePrefix))
            key.name += name.str().substr(rolePrefix.size()) + '-';
    key.name += typeOf(node);
    for (const Taint& taint : node.taints)
        if (!isTemporaryTaint(taint))
            key.taints.emplace(taint.key, taint.value, taint.effect);
    return key;
}

/// Pools that differ only in their taints are told apart by them, as in "m6i.large" and "m6i.large-batch".
std::string unusedPoolName(const PoolKey& key, const std::multiset<std::string>& wanted, std::set<std::string>& taken) {
    std::string stem = key.name;
    if (wanted.count(key.name) > 1)
        for (const auto& [name, value, effect] : key.taints)
            stem +=
                '-' + (value.empty() || value == "true" ? name.str().substr(name.str().rfind('/') + 1) : value.str());
    std::string name = stem;
    for (int number = 2; (name != key.name && wanted.contains(name)) || !taken.insert(name).second; ++number)
        name = stem + '-' + std::to_string(number);
    return name;
}

/// The first of the nodes with the commonest amounts.
const NodeSpec& commonestOf(std::span<const NodeSpec* const> nodes) {
    std::map<std::string, std::int64_t> counts;
    std::vector<std::int64_t*> alike;
    for (const NodeSpec* last = nullptr; const NodeSpec* node : nodes) {
        auto* count =
            last && last->statedAmounts() == node->statedAmounts() ? alike.back() : &counts[likenessOfAmounts(*node)];
        ++*count;
        alike.push_back(count);
        last = node;
    }
    return *nodes[std::ranges::max_element(alike, {}, [](const std::int64_t* count) { return *count; }) -
                  alike.begin()];
}

void describe(Pool& pool, const Cluster& cluster) {
    std::map<std::string, std::vector<const NodeSpec*>> byType;
    std::set<Symbol> zones;
    for (const NodeIndex index : pool.nodes) {
        const NodeSpec& node = *cluster.nodes[index]->spec;
        byType[typeOf(node)].push_back(&node);
        if (const Symbol zone = node.labels.get(label::zone); !zone.empty())
            zones.insert(zone);
    }
    pool.zones.assign(zones.begin(), zones.end());
    const auto& [type, typical] =
        *std::ranges::max_element(byType, {}, [](const auto& of) { return of.second.size(); });
    pool.type = type;

    const NodeSpec& first = commonestOf(typical);
    NodeSpec& model = pool.nodeTemplate = first;
    makeTemplate(model);
    model.slices = typicalSlices(typical);
    for (const NodeSpec* node : typical) {
        keepCommonLabels(model.labels, node->labels);
        takeNewerVersion(model, *node);
    }
    // Storage drivers and older releases repeat the node's name and zone in labels of their own.
    for (const auto& [key, value] : first.labels)
        if (key != pool.label && !value.empty() && (value == first.name || value == first.labels.get(label::zone)))
            model.labels.erase(key);
    std::erase_if(model.taints, [&](const Taint& taint) {
        return std::ranges::any_of(pool.nodes, [&](NodeIndex index) {
            return std::ranges::count(cluster.nodes[index]->spec->taints, taint) == 0;
        });
    });
}

} // namespace

std::vector<Pool> poolsOf(const Cluster& cluster, Symbol byLabel) {
    std::map<PoolKey, std::vector<NodeIndex>> members;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        members[poolKeyOf(*cluster.nodes[index]->spec, byLabel)].push_back(index);
    std::multiset<std::string> wanted;
    for (const auto& [key, nodes] : members)
        wanted.insert(key.name);

    std::set<std::string> taken;
    std::vector<Pool> pools;
    for (auto& [key, nodes] : members) {
        pools.push_back({.name = unusedPoolName(key, wanted, taken), .label = key.label, .nodes = std::move(nodes)});
        describe(pools.back(), cluster);
    }
    std::ranges::sort(pools, [](const Pool& left, const Pool& right) {
        return left.nodes.size() != right.nodes.size() ? left.nodes.size() > right.nodes.size()
                                                       : left.name < right.name;
    });
    return pools;
}

std::vector<Pool> poolsOf(const Cluster& cluster) {
    return poolsOf(cluster, cluster.catalog->poolLabel);
}

// A stated size comes before the machine's name, so that a pool keeps its name when it is given hardware.
std::string typeOf(const NodeSpec& node) {
    if (const Symbol type = node.labels.get(label::instanceType); !type.empty())
        return type.str();
    return node.statedAmounts().empty() && node.machine ? node.machine->name : sizeName(node.statedAmounts());
}

void makeTemplate(NodeSpec& node) {
    node.name = {};
    node.labels.erase(label::hostname);
    node.labels.erase(label::zone);
    node.unschedulable = false;
    node.cpusRead = node.zonesReported = false;
    node.images.clear();
    std::erase_if(node.taints, isTemporaryTaint);
}

bool isDeparting(const NodeSpec& node) {
    return std::ranges::any_of(node.taints, [](const Taint& taint) {
        // A node that has just joined is not ready either, but evicts nothing.
        return (taint.key == "node.kubernetes.io/not-ready" && taint.effect == TaintEffect::NoExecute) ||
               taint.key == "node.kubernetes.io/unreachable" || taint.key == "node.kubernetes.io/out-of-service" ||
               taint.key == "ToBeDeletedByClusterAutoscaler" || taint.key.str().starts_with("karpenter.sh/disrupt");
    });
}

bool takesNoPods(const NodeSpec& node) {
    return node.unschedulable || isDeparting(node);
}

std::string likenessOfAmounts(const NodeSpec& node) {
    // Kernels leave machines of one type slightly different memory, so that goes by steps of about a fifth.
    const Resources& amounts = node.statedAmounts();
    std::string likeness =
        std::to_string(std::lround(4 * std::log2(1 + static_cast<double>(amounts.get(resource::memory)))));
    for (const auto& [name, amount] : amounts)
        if (amount > 0 && (name == resource::cpu || resource::isHugepages(name) || resource::isExtended(name)))
            likeness += ' ' + name.str() + '=' + std::to_string(amount);
    return likeness;
}

void takeNewerVersion(NodeSpec& model, const NodeSpec& sibling) {
    if (sibling.kubeletVersion > model.kubeletVersion) {
        model.kubeletVersion = sibling.kubeletVersion;
        model.declaresRestartAll = sibling.declaresRestartAll;
    }
}

void keepCommonLabels(Labels& common, const Labels& other) {
    for (const auto& [key, value] : Labels(common))
        if (const Symbol* same = other.find(key); !same || *same != value)
            common.erase(key);
}

std::string sizeName(const Resources& amounts) {
    std::int64_t gpus = 0;
    for (const auto& [name, amount] : amounts)
        if (resource::isGpu(name))
            gpus = saturatingAdd(gpus, amount);
    return std::to_string((amounts.get(resource::cpu) + 500) / 1000) + "cpu-" +
           std::to_string(amounts.get(resource::memory) / gibibyte) + "gi" +
           (gpus > 0 ? "-" + std::to_string(gpus) + "gpu" : "");
}

} // namespace numascape
