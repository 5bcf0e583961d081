#pragma once

#include "core/io/objects/pod_object.h"
#include "core/io/objects/workload_kind.h"

#include <array>

namespace numascape::io {

/// Pods from one template, named PREFIX-ORDINAL.
struct PodGroup {
    PodTemplate content;
    std::string prefix;
    std::int64_t count = 1;
    std::int64_t firstOrdinal = 1;
    /// If set, each ordinal stands for so many pods, named PREFIX-ORDINAL-1 and so on.
    std::optional<std::int64_t> members;
    Labels role; ///< If set, what tells its pods from those of the workload's other groups.

    std::int64_t size() const { return count * members.value_or(1); }
    bool operator==(const PodGroup&) const = default;
};

/// An object that makes pods from templates.
struct WorkloadObject {
    enum class Kind {
        Deployment,
        ReplicaSet,
        ReplicationController,
        StatefulSet,
        DaemonSet,
        Job,
        CronJob,
        VolcanoJob,
        LeaderWorkerSet,
        Pod,   ///< One that has `generateName` in place of a name.
        Other, ///< One that a WorkloadKind describes.
    };

    Kind kind = Kind::Deployment;
    Symbol namespaceName;
    Symbol name;
    Owner owner;
    Selector selector;
    std::vector<PodGroup> groups;            ///< None where there is no template.
    std::vector<PodClaim> claimTemplates;    ///< They have no names yet.
    std::optional<std::int64_t> completions; ///< Of a Job, like `succeeded`.
    std::int64_t succeeded = 0;
    bool deleting = false; ///< Then it makes no more pods.
    bool statesReplicas = true;
    bool rollsOut = false; ///< It replaces its pods when its template changes.
    /// Up to so many replicas, its `maxUnavailable` comes to 0: a new pod must run before an old one ends.
    std::int64_t mostReplicasThatSurge = 0;

    // Only for Kind::Other.
    Symbol otherKind;
    Symbol nameLabel; ///< Its pods have this label, with its name as the value.
    /// The kinds between it and its pods, each with the most words that the controller adds to its name for them.
    SymbolMap<std::int64_t> through;

    Symbol kindName() const; ///< Not for Kind::Pod.
    /// What its pods name as their owner.
    Owner podOwner() const;
    bool operator==(const WorkloadObject&) const = default;
};

/// As owner references spell them, in the order of WorkloadObject::Kind. A Pod makes no others, so it is left out.
inline constexpr std::array workloadKindNames{"Deployment",  "ReplicaSet", "ReplicationController",
                                              "StatefulSet", "DaemonSet",  "Job",
                                              "CronJob",     "Job",        "LeaderWorkerSet"};

/// As `Origin::kind` tells it from the Job of Kubernetes.
inline const Symbol volcanoJobKind{"Job.batch.volcano.sh"};
inline const Symbol volcanoJobLabel{"volcano.sh/job-name"};

/// On a DaemonSet whose pods the input lists in full, so that it makes no more.
inline constexpr std::string_view listedAnnotation = "numascape/pods-listed";

/// For the kinds that keep one template in `spec.template`.
const Shape& workloadShape();
WorkloadObject readWorkload(const Value& object, WorkloadObject::Kind kind, SpecPool& specs);
/// Tells a workload that has only a `generateName` from the others, since each such object is a new one.
Symbol keyOfUnnamed(const WorkloadObject& workload, const Value& object, Symbol file);
/// Finds the Deployment of that name, for a workload that borrows its template; null if there is none.
using FindDeployment = std::function<const WorkloadObject*(Symbol key)>;
/// Nothing if the object's pods cannot be made.
std::optional<WorkloadObject> readOtherWorkload(const Value& object, const WorkloadKind& kind,
                                                const FindDeployment& findDeployment, SpecPool& specs);

} // namespace numascape::io
