#include "core/io/inference/changes.h"

#include "core/io/assembly/admission_defaults.h"
#include "core/io/objects/template_change.h"
#include "core/planning/engine.h"

namespace numascape::io {
namespace {

using HeldPod = Ownership::HeldPod;

/// Controllers end pods that wait before pods that run, and a StatefulSet its highest ordinals.
void sortByLifeExpectancy(std::vector<HeldPod>& pods, const WorkloadObject& workload) {
    if (workload.kind == WorkloadObject::Kind::StatefulSet)
        std::ranges::sort(pods, {},
                          [](const HeldPod& held) { return std::pair(held.pod.key.str().size(), held.pod.key); });
    else
        std::ranges::sort(pods, {}, [](const HeldPod& held) { return std::pair(held.node.empty(), held.pod.key); });
}

/// Whether another replica would be just like this pod, with all that admission gave it.
bool standsForReplicas(const PodSpec& pod, const PodSpec& wanted) {
    const auto keepsImage = [&](const Container& container) {
        const auto same = std::ranges::find(pod.containers, container.name, &Container::name);
        return same != pod.containers.end() && same->image == container.image && !same->resized;
    };
    return pod.owner.kind == "ReplicaSet" && !pod.hasClaims() && Selector::of(wanted.labels).matches(pod.labels) &&
           std::ranges::all_of(wanted.containers, keepsImage) && fulfils(pod, wanted, true);
}

class ManifestApplier {
public:
    ManifestApplier(const Assembly& assembly, AdmissionDefaults& defaults, Ownership& ownership)
        : assembly_(assembly), defaults_(defaults), ownership_(ownership),
          hasReplicaSets_(std::ranges::any_of(assembly.inventory.all<WorkloadObject>(), [](const auto& entry) {
              return entry.content.kind == WorkloadObject::Kind::ReplicaSet;
          })) {}

    void apply(const Entry<WorkloadObject>& entry) {
        const WorkloadObject& workload = entry.content;
        std::vector<HeldPod> pods = ownership_.podsOf(workload);
        std::erase_if(pods, [](const HeldPod& held) { return held.pod.spec->deleting; });
        PodGroup group = workload.groups.front();
        const WorkloadObject* twin = assembly_.inventory.storedTwinOf(entry);
        if (twin && twin->groups.empty())
            twin = nullptr;
        // Applying a manifest without `replicas` leaves the number to whoever set it, such as an autoscaler.
        if (!entry.origin.stored && !workload.statesReplicas && (twin || !pods.empty()))
            group.count = twin ? twin->groups.front().count : std::ssize(pods);
        if (!entry.origin.stored && !pods.empty())
            retirePods(entry, group, twin, pods);
        else if (!pods.empty() && looksEdited(entry, pods))
            ownership_.note(InputGap::Kind::Templates, Symbol(entry.origin.title()));

        const PodSpecPtr wanted = pods.empty() ? nullptr : defaults_.apply(group.content);
        if (const auto witness = std::ranges::find_if(
                pods, [&](const HeldPod& held) { return standsForReplicas(*held.pod.spec, *wanted); });
            witness != pods.end())
            group.content = {.spec = witness->pod.spec, .node = group.content.node, .stored = true};
        ownership_.regroup(workload, std::move(group));
    }

    void report() const {
        assembly_.inferAny(
            rolledOut_, phrase("io", "Rolled out, since the template changed; new pods wait in place of the old: %1"));
        assembly_.inferAny(scaledDown_, phrase("io", "Scaled down to the manifest's replicas: %1"));
    }

private:
    /// Whether it may have been exported by itself and then changed. A dump has its ReplicaSets or its pods beside it.
    bool looksEdited(const Entry<WorkloadObject>& entry, std::span<const HeldPod> pods) const {
        const PodSpecPtr wanted = defaults_.apply(entry.content.groups.front().content);
        return !hasReplicaSets_ && std::ranges::none_of(pods, [&](const HeldPod& held) {
            const auto* stated = assembly_.inventory.find<PodObject>(held.pod.key);
            return (stated && stated->origin.file == entry.origin.file) || fulfils(*held.pod.spec, *wanted, true);
        });
    }

    /// Leaves in `pods` those that stay.
    void retirePods(const Entry<WorkloadObject>& entry, const PodGroup& group, const WorkloadObject* twin,
                    std::vector<HeldPod>& pods) {
        const WorkloadObject& workload = entry.content;
        const PodSpecPtr wanted = defaults_.apply(group.content);
        // The stored template is the better witness, since webhooks and autoscalers change pods.
        const PodSpecPtr before = twin ? defaults_.apply(twin->groups.front().content) : nullptr;
        const bool changed = before && !(fulfils(*before, *wanted, false) && fulfils(*wanted, *before, false));
        const bool mayHaveDefaults = defaults_.mayLackDefaults(workload.namespaceName);
        std::vector<HeldPod> ended;
        for (HeldPod& held : std::exchange(pods, {})) {
            const bool outdated = before ? changed : !fulfils(*held.pod.spec, *wanted, mayHaveDefaults);
            (outdated ? ended : pods).push_back(std::move(held));
        }
        if (!ended.empty()) {
            rolledOut_.add(entry.origin.name);
            ownership_.noteRolledOut(workload);
        }
        // With fewer replicas than before, the surplus makes room first.
        if (const auto running = std::ranges::count_if(ended, [](const HeldPod& held) { return !held.node.empty(); });
            running > 0 && running <= group.count && group.count <= workload.mostReplicasThatSurge)
            ownership_.addSurge({entry.origin.name, wanted});
        if (workload.kind != WorkloadObject::Kind::DaemonSet && std::ssize(pods) > group.count) {
            sortByLifeExpectancy(pods, workload);
            ended.insert(ended.end(), pods.begin() + group.count, pods.end());
            pods.resize(static_cast<std::size_t>(group.count));
            scaledDown_.add(entry.origin.name);
        }
        ownership_.retire(workload, ended);
    }

    const Assembly& assembly_;
    AdmissionDefaults& defaults_;
    Ownership& ownership_;
    bool hasReplicaSets_;
    Tally rolledOut_;
    Tally scaledDown_;
};

/// A cluster's CronJob has its runs as Jobs, so beside that cluster's pods it stands for no further one.
void restStoredCronJobs(const Assembly& assembly, Ownership& ownership) {
    if (!assembly.base.catalog->isOfRealCluster() &&
        std::ranges::none_of(assembly.inventory.all<PodObject>(), [](const auto& pod) { return pod.origin.stored; }))
        return;
    Tally resting;
    for (const auto& [origin, workload] : assembly.inventory.all<WorkloadObject>()) {
        if (workload.kind != WorkloadObject::Kind::CronJob || !origin.stored || ownership.missing(workload) == 0)
            continue;
        PodGroup none = workload.groups.front();
        none.count = 0;
        ownership.regroup(workload, std::move(none));
        resting.add(origin.name);
    }
    assembly.noteAny(resting, phrase("io", "The cluster's CronJobs make no pods until a run is due: %1"));
}

} // namespace

void applyManifests(const Assembly& assembly, AdmissionDefaults& defaults, Ownership& ownership) {
    ManifestApplier applier(assembly, defaults, ownership);
    for (const Entry<WorkloadObject>& entry : assembly.inventory.all<WorkloadObject>())
        if (entry.content.rollsOut && entry.content.groups.size() == 1 && !ownership.controllerOf(entry.content))
            applier.apply(entry);
    applier.report();
    restStoredCronJobs(assembly, ownership);
}

void findStuckRollouts(const Assembly& assembly, std::span<const Pod> surges, Cluster cluster, Catalog& catalog) {
    for (const auto& [origin, workload] : assembly.inventory.all<WorkloadObject>())
        catalog.narrowGap(InputGap::Kind::Rollouts, origin.name);
    if (surges.empty())
        return;
    cluster.catalog = std::make_shared<Catalog>(catalog);
    Engine engine(cluster);
    for (const Pod& pod : surges)
        if (engine.rank(pod).best.empty())
            catalog.widenGap(InputGap::Kind::Rollouts, {&pod.key, 1});
}

} // namespace numascape::io
