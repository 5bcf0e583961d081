#pragma once

#include "core/model/value.h"

#include <string>
#include <vector>

namespace numascape::io {

/// So many pods of one workload, all from one template.
struct TemplatedPods {
    std::string role; ///< Such as "worker"; empty where a workload has only one.
    Value podTemplate;
    std::int64_t count = 1;
    bool statesCount = true;
};

/// Where the objects of some controller keep their pod templates and counts. docs/workloads.md lists the fields.
struct WorkloadKind {
    Value spec;

    /// Whether the object has ended or is held back, so that its controller makes no pods.
    bool isIdle(const Value& object) const;
    /// Empty if its pods do not carry their group's name.
    Symbol roleLabelOf(const Value& object) const;
    /// A template is null where the object has none. Throws InputError.
    std::vector<TemplatedPods> podsOf(const Value& object) const;
    bool operator==(const WorkloadKind&) const = default;
};

/// Throws InputError.
WorkloadKind readWorkloadKind(const Value& object);
/// The name of the WorkloadKind that would describe this object, such as "Rollout.argoproj.io".
Symbol workloadKindNameOf(const Value& object);
/// From resources/workload-kinds.yaml; null if it is not there.
const WorkloadKind* builtInWorkloadKind(Symbol name);
/// The name there for objects of this kind, such as "Rollout"; empty if there is none.
Symbol builtInWorkloadKindName(Symbol kind);
/// The value at a path such as "spec.selector"; a null if it is absent or the path is empty.
const Value& valueAt(const Value& object, const Value& path);

// For the kinds that hold no pod template. They give nothing if the object does not say enough.
std::vector<TemplatedPods> sparkPods(const Value& application);
std::vector<TemplatedPods> virtualMachinePods(const Value& machineOrInstance);

} // namespace numascape::io
