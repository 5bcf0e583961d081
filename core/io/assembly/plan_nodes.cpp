#include "core/agents/kubelet/checkpoint.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"
#include "core/io/limits.h"

#include <QDir>

namespace numascape::io {
namespace {

/// The kubelet's own directory, from the path of one of its checkpoints.
QString kubeletFolder(const Origin& origin) {
    const QFileInfo folder(QFileInfo(QString::fromStdString(origin.file.str())).absolutePath());
    return folder.fileName() == u"device-plugins" ? folder.absolutePath() : folder.absoluteFilePath();
}

Symbol nodeNamedBy(std::span<const std::string> uids, const std::unordered_map<std::string_view, Symbol>& nodesByUid) {
    Tally nodes;
    Symbol node;
    for (const std::string& uid : uids)
        if (const auto found = nodesByUid.find(uid); found != nodesByUid.end())
            nodes.add(node = found->second);
    if (nodes.count() > 1)
        throw InputError(phrase("io", "this checkpoint names pods on several nodes: %1").with(nodes.names()));
    return node;
}

void attachCheckpoint(const Entry<Checkpoint>& entry, Symbol node, NodePlans& plans) {
    const auto plan = plans.find(node);
    if (plan == plans.end())
        throw InputError(phrase(
            "io", "this checkpoint matches no node; open it together with its Node and the Pods that it names by UID"));
    for (const Entry<Checkpoint>* other : plan->second.checkpoints) {
        if (other->content == entry.content)
            return;
        if (kubelet::checkpointKindOf(other->content.document) == kubelet::checkpointKindOf(entry.content.document))
            throw InputError(phrase("io", "the node %1 already has a different checkpoint of this kind, in %2")
                                 .with(node, other->origin.file));
    }
    plan->second.checkpoints.push_back(&entry);
}

} // namespace

KubernetesVersion schedulerVersion(const Assembly& assembly) {
    for (const auto& [origin, schedulers] : assembly.inventory.all<SchedulersObject>())
        if (schedulers.version)
            return *schedulers.version;
    // A saved scenario leaves out every version that is the default.
    if (assembly.isSaved())
        return {};
    std::optional<KubernetesVersion> newest;
    for (const auto& [origin, node] : assembly.inventory.all<NodeObject>())
        if (node.statesVersion)
            newest = std::max(newest, std::optional(node.spec.kubeletVersion));
    if (!newest)
        return assembly.base.catalog->schedulerVersion;
    for (const NodePtr& node : assembly.base.nodes)
        if (!assembly.inventory.find<NodeObject>(node->name()))
            newest = std::max(*newest, node->spec->kubeletVersion);
    return *newest;
}

NodePlans planNodes(const Assembly& assembly) {
    const KubernetesVersion version = schedulerVersion(assembly);
    NodePlans plans;
    for (const NodePtr& node : assembly.base.nodes)
        plans[node->name()] = {.spec = *node->spec, .before = node};
    AmountGuard amounts;
    for (const auto& [origin, node] : assembly.inventory.all<NodeObject>()) {
        if (plans.size() >= limit::nodes) {
            assembly.fault(
                origin,
                InputError(phrase("io", "with it, the cluster passes the limit of %1 nodes").with(limit::nodes)));
            break;
        }
        try {
            amounts.add(node.spec.statedAllocatable.value_or(node.spec.capacity));
            NodePlan& plan = plans[node.spec.name];
            const MachinePtr known = assembly.isSaved() ? nullptr : plan.spec.machine;
            plan.spec = node.spec;
            plan.spec.machine = known;
            if (!node.statesVersion && !assembly.isSaved())
                plan.spec.kubeletVersion = version;
            plan.origin = &origin;
        } catch (const InputError& error) {
            assembly.fault(origin, error);
        }
    }
    return plans;
}

kubelet::Checkpoints checkpointsOf(const NodePlan& plan) {
    kubelet::Checkpoints files;
    for (const Entry<Checkpoint>* entry : plan.checkpoints)
        files[*kubelet::checkpointKindOf(entry->content.document)] = entry->content.document;
    return files;
}

void assignCheckpoints(const Assembly& assembly, NodePlans& plans) {
    const auto& checkpoints = assembly.inventory.all<Checkpoint>();
    if (checkpoints.empty())
        return;
    std::unordered_map<std::string_view, Symbol> nodesByUid;
    for (const auto& [origin, pod] : assembly.inventory.all<PodObject>())
        if (!pod.uid.empty() && !pod.content.node.empty())
            nodesByUid[pod.uid] = pod.content.node;

    // A file that names no pod at all goes with its neighbours, so those that do come first.
    std::map<QString, std::set<Symbol>> nodesByFolder;
    std::vector<const Entry<Checkpoint>*> silent;
    for (const Entry<Checkpoint>& entry : checkpoints) {
        try {
            const std::vector<std::string> uids = kubelet::podUidsIn(entry.content.document);
            if (uids.empty()) {
                silent.push_back(&entry);
                continue;
            }
            const Symbol node = nodeNamedBy(uids, nodesByUid);
            attachCheckpoint(entry, node, plans);
            nodesByFolder[kubeletFolder(entry.origin)].insert(node);
        } catch (const InputError& error) {
            assembly.fault(entry.origin, error);
        }
    }
    for (const Entry<Checkpoint>* entry : silent) {
        const std::set<Symbol>& near = nodesByFolder[kubeletFolder(entry->origin)];
        try {
            attachCheckpoint(*entry,
                             near.size() == 1    ? *near.begin()
                             : plans.size() == 1 ? plans.begin()->first
                                                 : Symbol(),
                             plans);
        } catch (const InputError& error) {
            assembly.fault(entry->origin, error);
        }
    }
}

} // namespace numascape::io
