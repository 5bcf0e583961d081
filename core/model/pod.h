#pragma once

#include "core/model/pod_volumes.h"
#include "core/model/qos.h"
#include "core/model/resource_claim.h"
#include "core/model/resources.h"
#include "core/model/selectors.h"
#include "core/model/version.h"

#include <functional>
#include <memory>
#include <span>

namespace numascape {

struct HostPort {
    int port = 0;
    Symbol protocol; ///< Never empty.
    Symbol address;  ///< Never empty.
    bool operator==(const HostPort&) const = default;
};

/// What the status of a container or a pod says while it is resized in place.
struct ResizeStatus {
    std::optional<Quantities> running;   ///< `resources.requests`; present wherever `resources` is.
    std::optional<Quantities> allocated; ///< `allocatedResources`
    bool operator==(const ResizeStatus&) const = default;
};

struct PodResources {
    Quantities requests;
    Quantities limits;
    bool operator==(const PodResources&) const = default;
};

struct Container {
    std::string name;
    Symbol image;
    Quantities requests;
    Quantities limits;
    std::optional<ResizeStatus> resized; ///< Only in a pod whose status and spec disagree.
    std::vector<HostPort> hostPorts;
    std::vector<ContainerClaim> claims;
    bool restartsAlways = false; ///< On an init container, this makes it a sidecar.
    bool operator==(const Container&) const = default;
};

/// The owner reference that has `controller: true`; both names are empty if there is none.
struct Owner {
    Symbol kind;
    Symbol name;
    bool operator==(const Owner&) const = default;
};

/// `status.nominatedNodeName`. It names its pod, so that copies which share the spec are not nominated too.
struct Nomination {
    Symbol pod;
    Symbol node;
    bool operator==(const Nomination&) const = default;
};

/// All of a pod but its name. Replicas share one, so its address is a key for work that they can share.
struct PodSpec {
    Symbol namespaceName;
    Labels labels;
    SymbolMap<std::string> annotations; ///< Only those that some agent or scheduler reads.
    Owner owner;

    std::vector<Container> initContainers;
    std::vector<Container> containers;
    Quantities podRequests; ///< spec.resources
    Quantities podLimits;
    bool emptyPodResources = false; ///< spec.resources is there, but holds nothing.
    /// The spec.resources that an older API server dropped. An upgrade brings them back.
    std::optional<PodResources> droppedResources;
    Quantities overhead;
    std::optional<ResizeStatus> resized; ///< Of the pod as a whole.
    bool resizeInfeasible = false;

    Symbol schedulerName;
    std::int32_t priority = 0;
    bool neverPreempts = false; ///< `preemptionPolicy: Never`.
    Nomination nomination;      ///< Only while the pod is pending.
    Labels nodeSelector;
    NodeAffinity nodeAffinity;
    PodAffinity affinity;
    PodAffinity antiAffinity;
    std::vector<SpreadConstraint> spread;
    std::vector<Toleration> tolerations;
    std::vector<PodClaim> volumeClaims;
    std::vector<InlineDisk> inlineDisks;
    Symbol priorityClass;     ///< Only the scopes of quotas read it, like `hasDeadline`.
    bool hasDeadline = false; ///< It has `activeDeadlineSeconds`.
    std::vector<PodResourceClaim> resourceClaims;
    std::vector<Symbol> imageVolumes;
    bool restartsAllContainers = false; ///< A container has a restart rule with that action.
    bool gated = false;
    bool deleting = false;
    bool preempted = false; ///< It is being deleted because the scheduler evicted it.
    bool mirror = false;    ///< A static pod, which only its kubelet can move.
    /// Whose rules `makePodSpec` follows; see api_server.h. It is the default in a pod that every version treats alike.
    KubernetesVersion storedBy;

    // Derived by `makePodSpec`.
    bool dependsOnVersion = false;
    bool resizing = false; ///< It has a ResizeStatus that its version counts.
    Resources request;     ///< What the scheduler's filter and the kubelet's general check count.
    QosClass qos = QosClass::BestEffort;
    QosClass qosOfContainers = QosClass::BestEffort; ///< For a kubelet that ignores pod-level resources.
    KatalystLevel level = KatalystLevel::Shared;
    PodClass podClass = PodClass::BestEffort;

    bool tolerates(const Taint& taint) const;
    /// Whether `nodeSelector` and the required node affinity both hold.
    bool selects(Symbol nodeName, const Labels& nodeLabels) const;
    bool hasPodResources() const { return emptyPodResources || !podRequests.empty() || !podLimits.empty(); }
    /// The pod-level resources as they were written, whether or not the API server kept them.
    PodResources writtenResources() const { return droppedResources.value_or(PodResources{podRequests, podLimits}); }
    /// For a pod that is made anew, and so holds nothing yet.
    void forgetResize();
    bool hasClaims() const { return !resourceClaims.empty() || !volumeClaims.empty(); }
    bool isDaemon() const { return owner.kind == "DaemonSet"; }
    /// The larger of all sidecars plus all containers, and each init container plus the sidecars before it.
    Quantities total(const std::function<Quantities(const Container&)>& amounts) const;
    bool operator==(const PodSpec&) const = default;
};

using PodSpecPtr = std::shared_ptr<const PodSpec>;

/// Applies the API server's defaults (namespace, scheduler, requests from limits, the two default tolerations) and
/// fills the derived fields. Doing so twice changes nothing.
PodSpecPtr makePodSpec(PodSpec spec);

struct Pod {
    Symbol key; ///< "namespace/name", unique in a cluster.
    PodSpecPtr spec;

    std::string_view name() const { return std::string_view(key.str()).substr(spec->namespaceName.str().size() + 1); }
    /// The name, with its namespace unless that is "default".
    std::string shortName() const;
    /// The node on which the pod has evicted others, and waits for the room; empty if there is none.
    Symbol nominatedNode() const { return spec->nomination.pod == key ? spec->nomination.node : Symbol(); }
    /// Identity, not content: equal specs at two addresses differ.
    bool operator==(const Pod&) const = default;
};

/// "namespace/name".
Symbol keyOf(Symbol namespaceName, std::string_view name);
Pod makePod(std::string_view name, PodSpecPtr spec);
Pod withoutNomination(const Pod& pod);
/// Those of the pending pods that are nominated to a node.
std::vector<Pod> nomineesAmong(std::span<const Pod> pending);

} // namespace numascape
