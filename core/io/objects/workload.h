#pragma once

#include "core/io/objects/pod_object.h"

namespace numascape::io {

/// Pods from one template, named PREFIX-ORDINAL.
struct PodGroup {
    PodTemplate content;
    std::string prefix;
    std::int64_t count = 1;
    std::int64_t firstOrdinal = 1;
    /// If set, each ordinal stands for so many pods, named PREFIX-ORDINAL-1 and so on.
    std::optional<std::int64_t> members;

    std::int64_t size() const { return count * members.value_or(1); }
    bool operator==(const PodGroup&) const = default;
};

struct Workload {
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
        Pod, ///< One that has `generateName` in place of a name.
    };

    Kind kind = Kind::Deployment;
    Symbol namespaceName;
    Symbol name;
    Owner owner;
    Selector selector;
    std::vector<PodGroup> groups; ///< None where there is no template.
    std::vector<Symbol> claimTemplates;
    std::optional<std::int64_t> completions; ///< Of a Job, like `succeeded`.
    std::int64_t succeeded = 0;

    /// What its pods name as their owner.
    Owner podOwner() const;
    bool operator==(const Workload&) const = default;
};

namespace workload_label {
inline const Symbol volcanoJob{"volcano.sh/job-name"};
inline const Symbol leaderWorkerSet{"leaderworkerset.sigs.k8s.io/name"};
} // namespace workload_label

/// On a DaemonSet whose pods the input lists in full, so that it makes no more.
inline constexpr std::string_view listedAnnotation = "numascape/pods-listed";

/// For the kinds that keep one template in `spec.template`.
const Shape& workloadShape();
Workload readWorkload(const Value& object, Workload::Kind kind, SpecPool& specs);

} // namespace numascape::io
