#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"

#include <unordered_set>

namespace numascape::io {
namespace {

void summariseRead(const Inventory& inventory, ImportSummary& summary) {
    std::int64_t running = 0;
    std::int64_t pending = 0;
    std::int64_t refused = 0;
    std::int64_t finished = 0;
    for (const auto& [origin, pod] : inventory.all<PodObject>()) {
        if (pod.phase == PodObject::Phase::Active)
            ++(pod.content.node.empty() ? pending : running);
        else
            ++(pod.refusal ? refused : finished);
    }
    std::int64_t steps = 0;
    for (const auto& [origin, timeline] : inventory.all<TimelineObject>())
        steps += std::ssize(timeline.steps);
    const auto machines = inventory.count<MachineObject, HardwareFile>();
    const auto others =
        inventory.count<NamespaceObject, ServiceObject, PriorityClass, LimitRange, RuntimeClass, Volume, VolumeClaim,
                        StorageClass, CsiNode, CsiDriver, VolumeAttachment, StorageCapacity, ResourceQuota, NodeZones,
                        DisruptionBudget, DeviceClass, DeviceClaim, DeviceTaintRule, Autoscaler>();

    const auto tell = [](std::vector<Phrase>& lines, Phrase line) {
        if (std::get<Phrase::Template>(line.content).count > 0)
            lines.push_back(std::move(line));
    };
    tell(summary.read, phrase("io", "%n node(s)", nullptr, inventory.count<NodeObject>()));
    tell(summary.read, phrase("io", "%n machine(s)", nullptr, machines));
    tell(summary.read, phrase("io", "%n table(s) of latencies", nullptr, inventory.count<LatencyFile>()));
    tell(summary.read, phrase("io", "%n running pod(s)", nullptr, running));
    tell(summary.read, phrase("io", "%n pending pod(s)", nullptr, pending));
    tell(summary.read, phrase("io", "%n pod(s) that a kubelet refused", nullptr, refused));
    tell(summary.read, phrase("io", "%n workload(s)", nullptr, inventory.count<WorkloadObject>()));
    tell(summary.read, phrase("io", "%n slice(s) of devices", nullptr, inventory.count<ResourceSlice>()));
    tell(summary.read, phrase("io", "%n resource claim(s)", nullptr, inventory.count<ResourceClaim>()));
    tell(summary.read, phrase("io", "%n scheduler profile(s)", nullptr, inventory.count<SchedulerProfile>()));
    tell(summary.read, phrase("io", "%n kubelet configuration(s)", nullptr, inventory.count<KubeletSettings>()));
    tell(summary.read, phrase("io", "%n kubelet checkpoint(s)", nullptr, inventory.count<Checkpoint>()));
    tell(summary.read, phrase("io", "%n timeline step(s)", nullptr, steps));
    tell(summary.read, phrase("io", "%n other object(s)", nullptr, others));
    tell(summary.skipped, phrase("io", "%n finished pod(s) skipped", nullptr, finished));
}

void summariseSkipped(const Inventory& inventory, ImportSummary& summary) {
    for (const auto& [kind, count] : inventory.skipped())
        summary.skipped.push_back(phrase("io", "%n %1 object(s) skipped", nullptr, count).with(kind));
    const Tally& repeated = inventory.repeated();
    repeated.tell(summary.notes,
                  phrase("io", "%n object(s) {differs|differ} between files, and the first file by name counts: %1",
                         nullptr, repeated.count()));
    std::map<Symbol, std::pair<std::int64_t, Tally>> workloads;
    for (const Origin& origin : inventory.skippedWorkloads()) {
        ++workloads[origin.kind].first;
        workloads[origin.kind].second.add(origin.name);
    }
    for (const auto& [kind, found] : workloads)
        summary.skipped.push_back(
            phrase("io", "%n %1 object(s) skipped, and the pods that {it|they} would make: %2", nullptr, found.first)
                .with(kind, found.second.names()));
}

void notePendingPods(const Assembly& assembly, const Cluster& cluster) {
    const Catalog& catalog = *cluster.catalog;
    Tally schedulers;
    Tally namespaces;
    Tally imageless;
    std::unordered_set<const PodSpec*> seen;
    for (const Pod& pod : *cluster.pending) {
        const PodSpec& spec = *pod.spec;
        if (!seen.insert(&spec).second)
            continue;
        if (catalog.forcedSchedulerKind.empty() &&
            std::ranges::count(catalog.schedulers, spec.schedulerName, &SchedulerProfile::name) == 0)
            schedulers.add(spec.schedulerName);
        if (!catalog.namespaces.empty() && !catalog.namespaces.contains(spec.namespaceName) &&
            spec.namespaceName != "default")
            namespaces.add(spec.namespaceName);
        if (std::ranges::any_of(spec.containers, [](const Container& container) { return container.image.empty(); }))
            imageless.add(pod.key);
    }
    assembly.noteAny(schedulers, phrase("io", "Pods ask for schedulers that have no profile: %1"));
    assembly.noteAny(namespaces, phrase("io", "Namespace not in the input, so its labels are unknown: %1"));
    if (!imageless.empty() && !assembly.isSaved())
        assembly.note(phrase("io", "A container has no image: %1").with(imageless.names()));
}

/// Nodes may have their own variant of a Machine that was read, with other settings; it then stands for it.
void listMachines(const Cluster& cluster, std::vector<MachinePtr>& machines) {
    std::vector<MachinePtr> listed;
    std::unordered_set<const Machine*> seen;
    std::unordered_set<std::string> names;
    for (const NodePtr& node : cluster.nodes) {
        if (const MachinePtr& machine = node->spec->machine; machine && seen.insert(machine.get()).second) {
            listed.push_back(machine);
            names.insert(machine->name);
        }
    }
    std::ranges::copy_if(machines, std::back_inserter(listed),
                         [&](const MachinePtr& machine) { return !names.contains(machine->name); });
    machines = std::move(listed);
}

} // namespace

void summarise(const Assembly& assembly, const Cluster& cluster) {
    summariseRead(assembly.inventory, assembly.loaded.summary);
    summariseSkipped(assembly.inventory, assembly.loaded.summary);
    notePendingPods(assembly, cluster);
    listMachines(cluster, assembly.loaded.machines);
    const auto unchecked =
        std::ranges::count_if(cluster.nodes, [](const NodePtr& node) { return !node->spec->machine; });
    if (unchecked > 0)
        assembly.note(
            phrase("io", "%n node(s) {has|have} no hardware, so NUMA is unchecked there", nullptr, unchecked));
}

} // namespace numascape::io
