#include "core/agents/agent_kind.h"
#include "core/io/objects/admission_objects.h"
#include "core/io/objects/budget_object.h"
#include "core/io/objects/device_objects.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/pod_memo.h"
#include "core/io/objects/pod_object.h"
#include "core/io/objects/pod_volumes.h"
#include "core/model/admission_objects.h"
#include "core/model/described.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"

#include <chrono>
#include <set>

namespace numascape::io {
namespace {

constexpr const char* limitRangerAnnotation = "kubernetes.io/limit-ranger";

const std::set<std::string>& modelledAnnotations() {
    static const std::set<std::string> keys = [] {
        std::set<std::string> all{annotation::katalystLevel.str(), missingPriorityClass.str(),
                                  missingRuntimeClass.str(), described::annotation.str()};
        for (const AgentKind& kind : agentKinds())
            all.insert(kind.annotations.begin(), kind.annotations.end());
        return all;
    }();
    return keys;
}

void readHostPorts(const Value& ports, bool hostNetwork, Container& container) {
    constexpr int highestPort = 65535;
    for (const Value& port : bounded(ports).items()) {
        auto number = integerIn(port["hostPort"], 0, highestPort);
        if (number == 0 && hostNetwork)
            number = integerIn(port["containerPort"], 0, highestPort);
        const std::string& protocol = port["protocol"].text();
        const std::string& address = port["hostIP"].text();
        if (number > 0)
            container.hostPorts.push_back({static_cast<int>(number), Symbol(protocol.empty() ? "TCP" : protocol),
                                           Symbol(address.empty() ? "0.0.0.0" : address)});
    }
}

std::vector<Container> readContainers(const Value& list, bool hostNetwork) {
    std::vector<Container> containers;
    containers.reserve(bounded(list).items().size());
    for (const Value& item : list.items()) {
        const Value& resources = item["resources"];
        resources.allowOnly({"requests", "limits", "claims"});
        Container& container =
            containers.emplace_back(Container{.name = required(item, "name").text(),
                                              .image = item["image"].symbol(),
                                              .requests = readQuantities(resources["requests"]),
                                              .limits = readQuantities(resources["limits"]),
                                              .restartsAlways = item["restartPolicy"].text() == "Always"});
        readHostPorts(item["ports"], hostNetwork, container);
        for (const Value& claim : bounded(resources["claims"]).items())
            container.claims.push_back({required(claim, "name").symbol(), claim["request"].symbol()});
    }
    return containers;
}

void checkContainerNames(const PodSpec& spec, int line) {
    std::vector<std::string_view> names;
    for (const auto* containers : {&spec.initContainers, &spec.containers})
        for (const Container& container : *containers)
            names.emplace_back(container.name);
    std::ranges::sort(names);
    if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
        throw InputError(phrase("io", "two containers are named %1").with(std::string(*twice)), line);
}

std::optional<ResizeStatus> readResizeStatus(const Value& status) {
    ResizeStatus stated;
    if (!status["resources"].isNull())
        stated.running = readQuantities(status["resources"]["requests"]);
    if (!status["allocatedResources"].fields().empty())
        stated.allocated = readQuantities(status["allocatedResources"]);
    return stated == ResizeStatus() ? std::nullopt : std::optional(std::move(stated));
}

bool holdsMoreThan(const Quantities& asked, const ResizeStatus& status) {
    const auto exceeds = [&](const Quantities::Entry& held) {
        return !asked.contains(held.first) || held.second > asked.get(held.first);
    };
    return (status.running && std::ranges::any_of(*status.running, exceeds)) ||
           (status.allocated && std::ranges::any_of(*status.allocated, exceeds));
}

Quantities requestsOrLimits(const Container& container) {
    Quantities asked = container.limits;
    for (const auto& [name, amount] : container.requests)
        asked[name] = amount;
    return asked;
}

/// Returns whether a container holds more than it asks for.
bool readContainerStatuses(const Value& statuses, std::vector<Container>& containers) {
    bool more = false;
    for (const Value& status : bounded(statuses).items()) {
        const auto container = std::ranges::find(containers, status["name"].text(), &Container::name);
        if (container == containers.end())
            continue;
        container->resized = readResizeStatus(status);
        if (container->resized)
            more |= holdsMoreThan(requestsOrLimits(*container), *container->resized);
    }
    return more;
}

void readPodStatus(const Value& status, PodSpec& spec) {
    spec.resizeInfeasible = std::ranges::any_of(status["conditions"].items(), [](const Value& condition) {
        return condition["type"].text() == "PodResizePending" && condition["reason"].text() == "Infeasible";
    });
    spec.preempted = spec.deleting && std::ranges::any_of(status["conditions"].items(), [](const Value& condition) {
                         return condition["type"].text() == "DisruptionTarget" && conditionHolds(condition) &&
                                condition["reason"].text() == "PreemptionByScheduler";
                     });
    bool counts = spec.resizeInfeasible;
    counts |= readContainerStatuses(status["containerStatuses"], spec.containers);
    counts |= readContainerStatuses(status["initContainerStatuses"], spec.initContainers);
    spec.resized = readResizeStatus(status);
    if (spec.resized) {
        Quantities asked = spec.total(requestsOrLimits);
        raiseTo(asked, spec.podRequests);
        counts |= holdsMoreThan(asked += spec.overhead, *spec.resized);
    }
    // In every version, a status within the spec changes nothing. Without it, replicas share their spec.
    if (!counts)
        spec.forgetResize();
}

bool hasRestartAllRule(const Value& containers) {
    return std::ranges::any_of(containers.items(), [](const Value& container) {
        return std::ranges::any_of(container["restartPolicyRules"].items(),
                                   [](const Value& rule) { return rule["action"].text() == restartAllAction; });
    });
}

/// The fields that only some versions of Kubernetes heed.
void readVersionedFields(const Value& pod, PodSpec& spec) {
    const Value& source = pod["spec"];
    spec.podRequests = readQuantities(source["resources"]["requests"]);
    spec.podLimits = readQuantities(source["resources"]["limits"]);
    spec.emptyPodResources = !source["resources"].isNull() && !spec.hasPodResources();
    spec.restartsAllContainers = hasRestartAllRule(source["containers"]) || hasRestartAllRule(source["initContainers"]);
    for (const Value& volume : bounded(source["volumes"]).items())
        if (const Symbol reference = volume["image"]["reference"].symbol(); !reference.empty())
            spec.imageVolumes.push_back(reference);
    if (const Value& version = pod["metadata"]["annotations"][storedByAnnotation]; !version.isNull())
        spec.storedBy = KubernetesVersion::require(version.text(), version.line());
}

void readPodMetadata(const Value& metadata, PodSpec& spec) {
    spec.namespaceName = metadata["namespace"].symbol();
    spec.labels = readLabels(bounded(metadata["labels"]));
    for (const Value& entry : metadata["annotations"].fields())
        if (isModelledAnnotation(entry.key()))
            spec.annotations[Symbol(entry.key())] = entry.text();
    spec.owner = readOwner(metadata);
    spec.deleting = !metadata["deletionTimestamp"].isNull();
    spec.mirror = !metadata["annotations"][mirrorAnnotation].isNull();
}

void readPlacementRules(const Value& source, PodSpec& spec) {
    const Value& affinity = source["affinity"];
    spec.nodeSelector = readLabels(bounded(source["nodeSelector"]));
    spec.nodeAffinity = readNodeAffinity(affinity["nodeAffinity"]);
    spec.affinity = readPodAffinity(affinity["podAffinity"], spec.labels);
    spec.antiAffinity = readPodAffinity(affinity["podAntiAffinity"], spec.labels);
    for (const Value& constraint : bounded(source["topologySpreadConstraints"]).items())
        spec.spread.push_back(readSpreadConstraint(constraint, spec.labels));
    spec.tolerations = mapped(bounded(source["tolerations"]).items(), readToleration);
}

/// Nothing for a pod that was admitted and failed later, such as an evicted one.
std::optional<Refusal> readRefusal(const Value& status) {
    static const std::set<std::string> reasons{"TopologyAffinityError",
                                               "SMTAlignmentError",
                                               "UnexpectedAdmissionError",
                                               "NodeAffinity",
                                               "NodeName",
                                               "NodePorts",
                                               "TaintToleration",
                                               "InvalidNodeInfo",
                                               "PodOSNotSupported",
                                               "PodOSSelectorNodeLabelDoesNotMatch",
                                               "SysctlForbidden"};
    const std::string& reason = status["reason"].text();
    const std::string& message = status["message"].text();
    if (reasons.contains(reason) || reason.starts_with("OutOf") ||
        (!reason.empty() && message.starts_with("Pod was rejected:")))
        return Refusal{reason, message};
    return std::nullopt;
}

/// Empty unless the scheduler has tried the pod, and found no node.
Symbol readSchedulerMessage(const Value& status) {
    for (const Value& condition : status["conditions"].items())
        if (condition["type"] == "PodScheduled" && condition["reason"] == "Unschedulable" && !conditionHolds(condition))
            return Symbol(condition["message"].text("Unschedulable"));
    return {};
}

} // namespace

std::int64_t timeOrder(std::string_view timestamp) {
    std::int64_t digits = 0;
    for (const char letter : timestamp.substr(0, std::string_view("2000-01-01T00:00:00").size()))
        if (letter >= '0' && letter <= '9' && digits < INT64_MAX / 100)
            digits = digits * 10 + (letter - '0');
    return digits;
}

std::uint32_t secondsOf(std::int64_t order) {
    using namespace std::chrono;
    if (order == 0)
        return 0;
    const auto twoDigits = [&order] { return static_cast<unsigned>(std::exchange(order, order / 100) % 100); };
    const seconds second(twoDigits());
    const minutes minute(twoDigits());
    const hours hour(twoDigits());
    const day date(twoDigits());
    const month ofYear(std::clamp(twoDigits(), 1U, 12U));
    const sys_days midnight(year(static_cast<int>(std::min<std::int64_t>(order, 9999))) / ofYear / date);
    const seconds total = midnight.time_since_epoch() + hour + minute + second;
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(total.count(), 1, UINT32_MAX - 1));
}

bool isModelledAnnotation(const std::string& key) {
    return modelledAnnotations().contains(key);
}

Shape podShape(const char* name) {
    using Fields = std::vector<Shape>;
    Fields annotations{mirrorAnnotation, storedByAnnotation, limitRangerAnnotation};
    for (const std::string& key : modelledAnnotations())
        annotations.emplace_back(key.c_str());
    const Fields metadata{Shape::own("name", PodMemo::Name),
                          Shape::own("uid", PodMemo::Uid),
                          "generateName",
                          "namespace",
                          "labels",
                          "deletionTimestamp",
                          Shape("annotations", annotations),
                          Shape("ownerReferences", {"kind", "name", "controller"})};
    const Fields container{"name",
                           "image",
                           "resources",
                           "restartPolicy",
                           "restartPolicyRules",
                           Shape("ports", {"containerPort", "hostPort", "hostIP", "protocol"})};
    const Fields volume{Shape::own("name", Fingerprint::unkept),
                        "persistentVolumeClaim",
                        "ephemeral",
                        claimSourceField,
                        "awsElasticBlockStore",
                        "gcePersistentDisk",
                        "iscsi",
                        "rbd",
                        "image"};
    Fields spec{"resources",         "overhead",         "schedulerName",        "priority",
                "priorityClassName", "preemptionPolicy", "runtimeClassName",     "hostNetwork",
                "nodeSelector",      "affinity",         "tolerations",          "topologySpreadConstraints",
                "resourceClaims",    "schedulingGates",  "activeDeadlineSeconds"};
    spec.insert(spec.end(), {Shape("containers", container), Shape("initContainers", container),
                             Shape("volumes", volume), Shape::own("nodeName", PodMemo::NodeName)});
    const Fields resizing{"name", "resources", "allocatedResources"};
    const Fields status{"phase",
                        "reason",
                        "message",
                        "resources",
                        "allocatedResources",
                        "resourceClaimStatuses",
                        Shape::own("startTime", PodMemo::StartTime),
                        Shape::own("nominatedNodeName", PodMemo::NominatedNode),
                        Shape("conditions", Fields{"type", "status", "reason", "message"}),
                        Shape("containerStatuses", resizing),
                        Shape("initContainerStatuses", resizing)};
    return {name, {"apiVersion", "kind", Shape("metadata", metadata), Shape("spec", spec), Shape("status", status)}};
}

PodSpec readPodSpec(const Value& pod) {
    const Value& source = required(pod, "spec");
    const bool hostNetwork = source["hostNetwork"].boolean();
    PodSpec spec;
    readPodMetadata(pod["metadata"], spec);
    spec.initContainers = readContainers(source["initContainers"], hostNetwork);
    spec.containers = readContainers(required(source, "containers"), hostNetwork);
    checkContainerNames(spec, source.line());
    readVersionedFields(pod, spec);
    spec.overhead = readQuantities(source["overhead"]);
    spec.schedulerName = source["schedulerName"].symbol();
    spec.priority = static_cast<std::int32_t>(integerIn(source["priority"], INT32_MIN, INT32_MAX));
    spec.neverPreempts = readNeverPreempts(source);
    spec.gated = !source["schedulingGates"].items().empty();
    readPlacementRules(source, spec);
    readPodVolumes(pod, spec);
    spec.resourceClaims = readPodResourceClaims(pod);
    spec.priorityClass = source["priorityClassName"].symbol();
    spec.hasDeadline = !source["activeDeadlineSeconds"].isNull();
    readPodStatus(pod["status"], spec);
    return spec;
}

PodTemplate makePodTemplate(const Value& pod, PodSpec spec, SpecPool& specs) {
    const Value& source = pod["spec"];
    return {.spec = specs.make(std::move(spec)),
            .node = source["nodeName"].symbol(),
            .priorityClass = source["priorityClassName"].symbol(),
            .runtimeClass = source["runtimeClassName"].symbol(),
            .statesPriority = !source["priority"].isNull(),
            .statesPolicy = !source["preemptionPolicy"].isNull(),

            // Only an API server gives a pod both.
            .stored = !source["priority"].isNull() && !pod["metadata"]["uid"].isNull()};
}

PodObject readPod(const Value& object, SpecPool& specs) {
    const Value& metadata = required(object, "metadata");
    const std::string& phase = object["status"]["phase"].text();
    PodSpec spec = readPodSpec(object);
    if (const Symbol nominated = object["status"]["nominatedNodeName"].symbol();
        !nominated.empty() && object["spec"]["nodeName"].text().empty())
        spec.nomination = {keyOf(namespaceIn(object), required(metadata, "name").text()), nominated};
    PodTemplate content = makePodTemplate(object, std::move(spec), specs);
    return {.key = keyOf(content.spec->namespaceName, required(metadata, "name").text()),
            .content = std::move(content),
            // The kubelet knows a static pod by the hash of its file.
            .uid = metadata["annotations"][mirrorAnnotation].text(metadata["uid"].text()),
            .startTime = timeOrder(object["status"]["startTime"].text()),
            .phase = phase == "Succeeded" ? PodObject::Phase::Succeeded
                     : phase == "Failed"  ? PodObject::Phase::Failed
                                          : PodObject::Phase::Active,
            .readiness = readPodReadiness(object["status"]),
            .limitRanged = !metadata["annotations"][limitRangerAnnotation].isNull(),
            .schedulerMessage = readSchedulerMessage(object["status"]),
            .refusal = phase == "Failed" ? readRefusal(object["status"]) : std::nullopt};
}

} // namespace numascape::io
