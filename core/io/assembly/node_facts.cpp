#include "core/io/assembly/node_facts.h"

#include "core/agents/kubelet/config.h"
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
    for (const Entry<Checkpoint>* other : plan->second.facts.checkpoints) {
        if (other->content == entry.content)
            return;
        if (kubelet::checkpointKindOf(other->content.document) == kubelet::checkpointKindOf(entry.content.document))
            throw InputError(phrase("io", "the node %1 already has a different checkpoint of this kind, in %2")
                                 .with(node, other->origin.file));
    }
    plan->second.facts.checkpoints.push_back(&entry);
    plan->second.spec.cpusRead |= kubelet::checkpointKindOf(entry.content.document) == kubelet::CheckpointKind::Cpus;
}

void matchCheckpoints(const Assembly& assembly, NodePlans& plans) {
    const auto& checkpoints = assembly.inventory.all<Checkpoint>();
    if (checkpoints.empty())
        return;
    std::unordered_map<std::string_view, Symbol> nodesByUid;
    for (const auto& [origin, pod] : assembly.inventory.all<PodObject>())
        if (!pod.uid.empty() && !pod.content.node.empty())
            nodesByUid[pod.uid] = pod.content.node;

    // A file that names no pod belongs to the same node as the other files in its folder, so those are matched first.
    std::map<QString, std::set<Symbol>> nodesByFolder;
    std::vector<const Entry<Checkpoint>*> withoutPods;
    for (const Entry<Checkpoint>& entry : checkpoints) {
        try {
            const std::vector<std::string> uids = kubelet::podUidsIn(entry.content.document);
            if (uids.empty()) {
                withoutPods.push_back(&entry);
                continue;
            }
            const Symbol node = nodeNamedBy(uids, nodesByUid);
            attachCheckpoint(entry, node, plans);
            nodesByFolder[kubeletFolder(entry.origin)].insert(node);
        } catch (const InputError& error) {
            assembly.fault(entry.origin, error);
        }
    }
    for (const Entry<Checkpoint>* entry : withoutPods) {
        const std::set<Symbol>& beside = nodesByFolder[kubeletFolder(entry->origin)];
        try {
            attachCheckpoint(*entry,
                             beside.size() == 1  ? *beside.begin()
                             : plans.size() == 1 ? plans.begin()->first
                                                 : Symbol(),
                             plans);
        } catch (const InputError& error) {
            assembly.fault(entry->origin, error);
        }
    }
}

/// A Machine that names a node wins over one that selects it. Two that do either are a mistake.
void matchMachines(const Assembly& assembly, NodePlans& plans) {
    const auto& machines = assembly.inventory.all<MachineObject>();
    std::set<const Entry<MachineObject>*> matched;
    std::set<const Entry<MachineObject>*> clashed;
    const auto match = [&](const Entry<MachineObject>& entry, NodePlan& plan) {
        const Entry<MachineObject>*& owner = plan.facts.machine;
        matched.insert(&entry);
        if (!owner)
            owner = &entry;
        else if (owner != &entry && clashed.insert(&entry).second)
            assembly.fault(entry.origin, InputError(phrase("io", "the node %1 already belongs to the Machine %2")
                                                        .with(plan.spec.name, owner->origin.name)));
    };
    Tally absent;
    for (const Entry<MachineObject>& entry : machines) {
        for (const Symbol name : entry.content.nodes) {
            if (const auto plan = plans.find(name); plan != plans.end())
                match(entry, plan->second);
            else
                absent.add(name);
        }
    }
    std::vector<NodePlan*> unnamed;
    for (auto& [name, plan] : plans)
        if (!plan.facts.machine)
            unnamed.push_back(&plan);
    Tally idle;
    for (const Entry<MachineObject>& entry : machines) {
        if (entry.content.nodeSelector) {
            const Selector selector = Selector::of(*entry.content.nodeSelector);
            for (NodePlan* plan : unnamed)
                if (selector.matches(plan->spec.labels))
                    match(entry, *plan);
        }
        if (entry.content.nodes.empty() && !matched.contains(&entry))
            idle.add(entry.origin.name);
    }
    assembly.noteAny(absent, phrase("io", "A Machine names nodes that are not in the input: %1"));
    if (!idle.empty() && !assembly.isSaved())
        assembly.note(phrase("io", "These Machines select no node: %1").with(idle.names()));
}

void matchCsiNodes(const Assembly& assembly, NodePlans& plans) {
    Tally unmatched;
    for (const auto& [origin, csiNode] : assembly.inventory.all<CsiNode>()) {
        if (const auto plan = plans.find(origin.name); plan != plans.end())
            plan->second.spec.volumeLimits = csiNode.limits;
        else
            unmatched.add(origin.name);
    }
    assembly.noteAny(unmatched, phrase("io", "CSINodes left out, since their nodes are not in the input: %1"));
}

} // namespace

const Entry<KubeletSettings>* NodeFacts::ownSettings() const {
    const auto* last = settings.empty() ? nullptr : settings.back();
    return last && (!last->content.node.empty() || !last->content.chosenNodes.empty()) ? last : nullptr;
}

Value NodeFacts::kubeletFields() const {
    if (settings.empty())
        return settingsBefore;
    const bool hasMainFile = settings.front()->content.layer == KubeletSettings::Layer::MainFile;
    Value fields = hasMainFile ? Value() : settingsBefore;
    for (const Entry<KubeletSettings>* entry : settings) {
        applyLayer(fields, entry->content);
        if (entry == settings.front() && hasMainFile && !settingsBefore.isNull()) {
            applyLayer(fields, {.fields = settingsBefore, .layer = KubeletSettings::Layer::DropIn});
            fields.erase(kubelet::amendsField);
            fields.erase(kubelet::partialField);
        }
    }
    const auto impliesMainFile = [](const Entry<KubeletSettings>* entry) {
        return entry->content.layer == KubeletSettings::Layer::DropIn || !entry->content.configFile.empty();
    };
    const bool awaitsMainFile =
        !hasMainFile && settingsBefore.isNull() && std::ranges::any_of(settings, impliesMainFile);
    if (awaitsMainFile)
        fields.set(kubelet::amendsField, true);
    // What a cluster keeps for many nodes says nothing of the patch, pool or profile that makes some of them pin CPUs.
    const auto& [origin, first] = *settings.front();
    if (std::ranges::any_of(fields.fields(), [](const Value& field) { return field.key().ends_with("ManagerPolicy"); }))
        fields.erase(kubelet::partialField);
    else if (awaitsMainFile || (!ownSettings() && (first.isBase || (origin.stored && first.isForOpenShiftPool()))))
        fields.set(kubelet::partialField, true);
    return fields;
}

kubelet::Checkpoints NodeFacts::checkpointFiles() const {
    kubelet::Checkpoints files;
    for (const Entry<Checkpoint>* entry : checkpoints)
        files[*kubelet::checkpointKindOf(entry->content.document)] = entry->content.document;
    return files;
}

void matchByNameAndRole(const Inventory& inventory, NodePlans& plans) {
    for (auto& [name, plan] : plans) {
        NodeFacts& facts = plan.facts;
        facts.zones = inventory.find<NodeZones>(name);
        plan.spec.zonesReported |=
            facts.zones && std::ranges::any_of(facts.zones->content.zones,
                                               [](const NodeZones::Zone& zone) { return !zone.available.empty(); });
        facts.savedState = inventory.find<NodeState>(name);
    }
    matchSettings(inventory, plans);
}

NodePlans planNodes(const Assembly& assembly) {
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
            if (plan.before && !assembly.isSaved() && plan.spec.kubeletSettings.isNull())
                plan.spec.kubeletSettings = plan.before->spec->kubeletSettings;
            if (plan.before && !assembly.isSaved() && plan.spec.volumeLimits.empty())
                plan.spec.volumeLimits = plan.before->spec->volumeLimits;
            if (plan.before && !assembly.isSaved()) {
                plan.spec.cpusRead |= plan.before->spec->cpusRead;
                plan.spec.zonesReported |= plan.before->spec->zonesReported;
            }
            plan.origin = &origin;
        } catch (const InputError& error) {
            assembly.fault(origin, error);
        }
    }
    matchCsiNodes(assembly, plans);
    matchCheckpoints(assembly, plans);
    matchMachines(assembly, plans);
    matchByNameAndRole(assembly.inventory, plans);
    return plans;
}

} // namespace numascape::io
