#pragma once

#include "core/model/admission_objects.h"
#include "core/model/disruption_budget.h"
#include "core/model/node.h"
#include "core/model/storage.h"

#include <map>
#include <set>
#include <tuple>

namespace numascape {

/// What one `schedulerName` stands for.
struct SchedulerProfile {
    /// In `config`, it lists the enabled plugins that are not modelled, and "extenders" if there are any.
    static constexpr const char* unmodelledField = "unmodelled";

    Symbol name;
    std::string kind = "kube";
    /// A profile of a KubeSchedulerConfiguration (`plugins`, `pluginConfig`); null for the defaults.
    Value config;
    bool standsIn = false; ///< Running pods show that a scheduler of this name exists, but not what it does.
    bool operator==(const SchedulerProfile&) const = default;
};

inline const Symbol defaultScheduler{"default-scheduler"};

/// A pod that ended because its node's kubelet refused it. It holds nothing, and waits for nothing.
struct RefusedPod {
    Pod pod;
    Symbol node;
    std::string reason; ///< From its status, such as "TopologyAffinityError".
    std::string message;
};

/// Something that the real cluster has and that was not read, so that answers can say when they depend on it.
struct InputGap {
    enum class Kind {
        Pods,        ///< `names` are real nodes of which no pod was read.
        Nodes,       ///< `names` are nodes that are missing, although pods run on them.
        Workloads,   ///< `names` are objects whose pods could not be made from their templates.
        Services,    ///< Real pods were read, but no Service. It has no names.
        LimitRanges, ///< `names` are namespaces where one is at work, and where new pods may lack its defaults.
        Kinds,       ///< `names` are kinds, such as "CSINode" or "Rollout.argoproj.io", that the dump may leave out.
        Rollouts,    ///< `names` are changed Deployments that cannot start a new pod beside their old ones.
        Twins,       ///< `names` are manifests, as "KIND NAMESPACE/NAME", that were applied without their stored twins.
        Templates,   ///< `names` are stored workloads, named likewise, whose templates none of their pods follow.
        Replacements, ///< `names` are pods that were left pending in place of ones that a manifest or a restart ends.
        Restarts, ///< `names` are those of them that are only taken to come back, since their StatefulSet was not read.
        Revisions,   ///< `names` are workloads in mid-rollout, whose old and new pods request different amounts.
        Slices,      ///< `names` are ResourceSlices that were skipped.
        Unexplained, ///< `names` are pods for which the real scheduler found no node, while the model finds one.
    };

    Kind kind = Kind::Pods;
    std::vector<Symbol> names; ///< Sorted.
    bool operator==(const InputGap&) const = default;
};

/// Up to so many replicas, a Deployment's default `maxUnavailable` comes to 0: a new pod must run before an old one
/// ends.
inline constexpr std::int64_t usualReplicasThatSurge = 3;

/// A HorizontalPodAutoscaler, as far as it goes by requests.
struct Autoscaler {
    Symbol namespaceName;
    Owner target;
    std::set<Symbol> resources; ///< It keeps their use at a share of their requests.
    bool operator==(const Autoscaler&) const = default;
};

struct MeasuredUse;

/// The objects that scheduling consults besides nodes and pods, and what else the input showed about the cluster.
struct Catalog {
    struct Service {
        Symbol namespaceName;
        Symbol name;
        Labels selector;
    };
    /// Namespace, kind, name.
    using ControllerKey = std::tuple<Symbol, Symbol, Symbol>;

    std::vector<SchedulerProfile> schedulers{{.name = defaultScheduler}};
    /// If set, every pod goes to a scheduler of this kind, whatever its `schedulerName`.
    std::string forcedSchedulerKind;
    std::map<Symbol, Labels> namespaces;             ///< As stated; `labelsOfNamespace` adds the label with its name.
    std::map<Symbol, Labels> namespaceNodeSelectors; ///< What the API server adds to each new pod there.
    std::vector<Service> services;
    std::map<ControllerKey, Selector> controllers; ///< ReplicaSets, StatefulSets, ReplicationControllers.
    std::vector<Pod> daemonSets;                   ///< Their templates, named as the DaemonSets are.
    /// The templates of workloads that have no replica, named as the workloads are, so that they can be scaled up.
    std::vector<Pod> idleWorkloads;
    std::map<Symbol, VolumeClaim> volumeClaims;           ///< By "namespace/name". core/model/claims.h reads these.
    std::map<Symbol, Volume> volumes;                     ///< By name.
    std::map<Symbol, Symbol> claimedVolumes;              ///< By the key of the claim that they name.
    std::map<Symbol, StorageClass> storageClasses;        ///< By name.
    std::map<Symbol, CsiDriver> csiDrivers;               ///< By name.
    std::map<Symbol, StorageCapacity> storageCapacities;  ///< By "namespace/name".
    std::map<Symbol, VolumeAttachment> volumeAttachments; ///< By name.
    std::map<Symbol, ResourceQuota> quotas;               ///< By "namespace/name".
    std::map<Symbol, DeviceClass> deviceClasses;          ///< By name. core/model/device_claims.h reads these.
    std::map<Symbol, ResourceClaim> resourceClaims;       ///< By "namespace/name".
    std::map<Symbol, DeviceClaim> claimTemplates;         ///< By "namespace/name".
    std::map<Symbol, ResourceSlice> networkSlices;        ///< By name: those that name no node.
    std::map<Symbol, ResourceSlice> awaitedSlices;        ///< By name: those that were read before their node.
    std::map<Symbol, DeviceTaintRule> deviceTaintRules;   ///< By name.
    std::set<Symbol> closedFeatureGates;                  ///< Their fields are dropped from whatever is read.
    /// The controller of each controller that was read, such as a ReplicaSet's Deployment; empty if it has none.
    std::map<ControllerKey, Owner> owners;
    /// By "namespace/name", for the Deployments with another strategy than `usualReplicasThatSurge` stands for.
    std::map<Symbol, std::int64_t> mostReplicasThatSurge;
    std::map<Symbol, Autoscaler> autoscalers;             ///< By "namespace/name".
    std::map<Symbol, DisruptionBudget> disruptionBudgets; ///< By "namespace/name".
    /// By key, the running pods that an input has shown as not ready. Ask `readinessOf`.
    std::map<Symbol, Readiness> readiness;
    std::map<Symbol, PriorityClass> priorityClasses; ///< Also those that only a stored pod shows.
    std::map<Symbol, RuntimeClass> runtimeClasses;   ///< Likewise.
    std::map<Symbol, LimitRange> limitRanges;        ///< By "namespace/name".
    /// The pods that were read as pending from an API server, which will not admit them again.
    std::set<Symbol> storedPods;
    KubernetesVersion schedulerVersion; ///< The API server's too.
    std::vector<RefusedPod> refusedPods;
    std::vector<InputGap> gaps;   ///< At most one of each kind.
    std::set<Symbol> listedKinds; ///< The kinds that an input has listed, with or without objects.
    /// By node, a pod that runs there and that the node's hardware file would refuse, so that the file was set aside.
    std::map<Symbol, Symbol> contradictions;
    /// By pod, what the real scheduler said. It counts only for the pods of `InputGap::Kind::Unexplained`.
    std::map<Symbol, Symbol> schedulerMessages;
    /// Null if nothing was measured. core/model/use.h reads it.
    std::shared_ptr<const MeasuredUse> use;
    /// The node label that the user picked to name the pools, if any. Every state of a scenario has the same.
    Symbol poolLabel;

    Labels labelsOfNamespace(Symbol name) const;
    /// Null if there is none.
    const InputGap* findGap(InputGap::Kind kind) const;
    bool gapHas(InputGap::Kind kind, Symbol name) const;
    /// Makes the gap if need be.
    void widenGap(InputGap::Kind kind, std::span<const Symbol> names);
    /// With these two, the gap goes with its last name.
    void narrowGap(InputGap::Kind kind, Symbol name);
    void setGap(InputGap::Kind kind, std::span<const Symbol> names);
    /// Whether an API server's pods were read. Every cluster has CSINodes, so they are then either listed or lacking.
    bool isOfRealCluster() const { return listedKinds.contains(Symbol("CSINode")) || lacksKind("CSINode"); }
    /// Whether the real cluster may have objects of this kind that were not read.
    bool lacksKind(std::string_view kind) const;
    /// The kind of scheduler that takes such pods; empty if none does.
    const std::string& schedulerKindOf(const PodSpec& spec) const;
};

/// A pod's hold on something that belongs to no one node, such as a volume or a resource claim. A scheduler's Reserve
/// stage makes it, and it ends when the pod leaves its node.
struct Reservation {
    Symbol pod;
    Symbol kind;           ///< Of the object that is held, as Kubernetes names it.
    Symbol object;         ///< Its key.
    bool outlasts = false; ///< It stays when the pod leaves, and then has no `pod`.

    // Only for a volume claim.
    Symbol volume; ///< The one that it was bound to; empty if one is made for it.
    Symbol node;
    Symbol reach; ///< A volume that is made reaches the nodes that have `place` under this label; empty: all.
    Symbol place;

    bool operator==(const Reservation&) const = default;
};
/// The address changes whenever the content does, so caches can key on it.
using ReservationsPtr = std::shared_ptr<const std::vector<Reservation>>;

using NodeIndex = std::uint32_t;

/// One immutable state of everything. Copies share whatever did not change.
struct Cluster {
    struct Located {
        Pod pod;
        std::optional<NodeIndex> node; ///< Nothing while it is pending.
    };

    std::vector<NodePtr> nodes; ///< In bytewise order of name.
    std::shared_ptr<const std::vector<Pod>> pending = std::make_shared<std::vector<Pod>>(); ///< In order of arrival.
    std::shared_ptr<const Catalog> catalog = std::make_shared<Catalog>();
    ReservationsPtr reservations = std::make_shared<std::vector<Reservation>>();

    std::optional<NodeIndex> indexOf(Symbol nodeName) const;
    /// Null if there is none.
    NodePtr findNode(Symbol nodeName) const;
    /// Walks every pod; a batch uses Engine::find instead.
    std::optional<Located> findPod(Symbol key) const;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

/// `nodes` are in order of name.
std::optional<NodeIndex> indexAmong(std::span<const NodePtr> nodes, Symbol nodeName);
std::optional<Cluster::Located> findResident(std::span<const NodePtr> nodes, Symbol podKey);

} // namespace numascape
