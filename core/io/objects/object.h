#pragma once

#include "core/io/objects/admission_objects.h"
#include "core/io/objects/budget_object.h"
#include "core/io/objects/cluster_objects.h"
#include "core/io/objects/descriptions.h"
#include "core/io/objects/device_objects.h"
#include "core/io/objects/findings.h"
#include "core/io/objects/kubelet_settings.h"
#include "core/io/objects/latency_object.h"
#include "core/io/objects/machine_object.h"
#include "core/io/objects/node_object.h"
#include "core/io/objects/scenario_objects.h"
#include "core/io/objects/storage_objects.h"
#include "core/io/objects/use_object.h"
#include "core/io/objects/workload.h"
#include "core/io/prices/price_list.h"
#include "core/model/input_error.h"

namespace numascape::io {

/// The source of an object: its file and line, and its kind and name, which are unique in an input.
struct Origin {
    Symbol file;
    int line = 0;
    bool stored = false; ///< It has a uid, so it comes from an API server.
    Symbol kind;
    Symbol name;   ///< With its namespace, if it has one.
    Symbol bundle; ///< The folder or archive that holds the file, if any.

    /// Such as "Pod default/web".
    std::string title() const { return name.empty() ? kind.str() : kind.str() + ' ' + name.str(); }
    /// Fills in what the error does not say.
    InputError locate(InputError error) const;
};

/// One of the kubelet's three checkpoint files.
struct Checkpoint {
    Value document;
    bool operator==(const Checkpoint&) const = default;
};

/// An object of a kind that is not read, or text that is no object.
struct Skipped {
    Phrase what;                         ///< For text: the whole line of the summary.
    std::shared_ptr<const Value> object; ///< Kept if it holds pods, since a WorkloadKind may yet describe it.
};

/// Applies `Holder` to the list of all kinds, so that Object and Inventory share that list.
template <template <typename...> typename Holder, typename... Others>
using OverKinds =
    Holder<PodObject, NodeObject, NodeZones, MachineObject, HardwareFile, LatencyFile, WorkloadObject, NamespaceObject,
           ServiceObject, PriorityClass, LimitRange, RuntimeClass, StoredPodsObject, Volume, VolumeClaim, StorageClass,
           CsiNode, CsiDriver, VolumeAttachment, StorageCapacity, ReservationsObject, ResourceQuota, KubeletSettings,
           DisruptionBudget, ReadinessObject, MachineConfigPool, Checkpoint, SchedulerProfile, SchedulersObject,
           ClusterObject, TimelineObject, ScenarioStart, ScenarioEnd, ControllerObject, RefusedPodObject, GapsObject,
           WorkloadKind, NodeState, MomentObject, StepObject, PoolObject, IdleWorkloadObject, PriceList, DescribedNode,
           DescribedPod, UseObject, DeviceClass, ResourceSlice, ResourceClaim, DeviceClaim, DeviceTaintRule,
           ClosedGatesObject, Autoscaler, Others...>;

/// One thing that was read: an object, a note about it, or what is wrong with it.
struct Object {
    Origin origin;
    OverKinds<std::variant, Skipped, Phrase, InputError> content;
    int moment = 0; ///< Above 0, it is part of that moment in a saved scenario's history.
};

} // namespace numascape::io
