#include "core/io/limits.h"
#include "core/io/objects/device_objects.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/pod_object.h"
#include "core/io/objects/pod_volumes.h"
#include "core/model/cluster.h"
#include "core/model/selector_values.h"

namespace numascape::io {
namespace {

Value requirementsValue(const Quantities& requests, const Quantities& limits) {
    Value value;
    setUnlessEmpty(value, "requests", quantitiesValue(requests));
    setUnlessEmpty(value, "limits", quantitiesValue(limits));
    return value;
}

Value containersValue(const std::vector<Container>& containers, bool restartsAll = false) {
    Value list;
    for (const Container& container : containers) {
        Value value = Value::map({{"name", container.name}});
        setUnlessEmpty(value, "image", container.image);
        if (container.restartsAlways)
            value.set("restartPolicy", "Always");
        setUnlessEmpty(value, "resources", requirementsValue(container.requests, container.limits));
        for (const ContainerClaim& claim : container.claims) {
            Value stated = Value::map({{"name", claim.name}});
            setUnlessEmpty(stated, "request", claim.request);
            value.at("resources").at("claims").append(std::move(stated));
        }
        for (const HostPort& port : container.hostPorts)
            value.at("ports").append(
                Value::map({{"hostPort", port.port}, {"protocol", port.protocol}, {"hostIP", port.address}}));
        if (restartsAll)
            value.at("restartPolicyRules").append(Value::map({{"action", restartAllAction}}));
        list.append(std::move(value));
    }
    return list;
}

Value podMetadataValue(const PodSpec& spec) {
    Value metadata;
    setUnlessEmpty(metadata, "labels", toValue(spec.labels));
    for (const auto& [key, text] : spec.annotations)
        metadata.at("annotations").add(key.str(), text);
    if (spec.storedBy != KubernetesVersion())
        metadata.at("annotations").set(storedByAnnotation, 'v' + spec.storedBy.str());
    if (spec.mirror)
        metadata.at("annotations").set(mirrorAnnotation, "static");
    if (spec.owner != Owner{})
        metadata.at("ownerReferences")
            .append(Value::map({{"kind", spec.owner.kind}, {"name", spec.owner.name}, {"controller", true}}));
    if (spec.deleting)
        metadata.set("deletionTimestamp", "1970-01-01T00:00:00Z");
    return metadata;
}

void writePlacementRules(const PodSpec& spec, Value& value) {
    setUnlessEmpty(value, "nodeSelector", toValue(spec.nodeSelector));
    Value affinity;
    setUnlessEmpty(affinity, "nodeAffinity", toValue(spec.nodeAffinity));
    setUnlessEmpty(affinity, "podAffinity", toValue(spec.affinity));
    setUnlessEmpty(affinity, "podAntiAffinity", toValue(spec.antiAffinity));
    setUnlessEmpty(value, "affinity", std::move(affinity));
    for (const SpreadConstraint& constraint : spec.spread)
        value.at("topologySpreadConstraints").append(toValue(constraint));

    // Reading adds the default tolerations again.
    static const std::vector<Toleration> standing = makePodSpec({})->tolerations;
    if (spec.tolerations != standing)
        for (const Toleration& toleration : spec.tolerations)
            value.at("tolerations").append(toValue(toleration));
}

/// A request past the limit on amounts is the containers' sum, which reading works out again.
Quantities statablePodRequests(const Quantities& written) {
    Quantities requests;
    for (const auto& [name, amount] : written)
        if (amount <= Quantity::fromUnits(name == resource::cpu ? limit::cpus : limit::amount))
            requests[name] = amount;
    return requests;
}

Value podSpecValue(const PodSpec& spec) {
    Value value;
    setUnlessUsual(value, "schedulerName", spec.schedulerName, defaultScheduler);
    setUnlessEmpty(value, "priorityClassName", spec.priorityClass);
    setUnlessUsual(value, "priority", spec.priority);
    if (spec.hasDeadline)
        value.set("activeDeadlineSeconds", 1);
    if (spec.neverPreempts)
        value.set("preemptionPolicy", "Never");
    setUnlessEmpty(value, "initContainers", containersValue(spec.initContainers));
    value.set("containers", containersValue(spec.containers, spec.restartsAllContainers));
    if (spec.hasPodResources() || spec.droppedResources) {
        const auto [requests, limits] = spec.writtenResources();
        const Value written = requirementsValue(statablePodRequests(requests), limits);
        value.set("resources", written.isNull() ? Value::map() : written);
    }
    setUnlessEmpty(value, "overhead", quantitiesValue(spec.overhead));
    writePlacementRules(spec, value);
    writePodVolumes(spec, value);
    for (const Symbol reference : spec.imageVolumes)
        value.at("volumes").append(Value::map({{"image", Value::map({{"reference", reference}})}}));
    if (spec.gated)
        value.at("schedulingGates").append(Value::map({{"name", "gate"}}));
    return value;
}

void writeResizeStatus(const ResizeStatus& resized, Value& status) {
    if (resized.running)
        status.set("resources", Value::map({{"requests", quantitiesValue(*resized.running)}}));
    if (resized.allocated)
        status.set("allocatedResources", quantitiesValue(*resized.allocated));
}

Value podStatusValue(const PodSpec& spec) {
    Value status;
    for (const auto& [field, containers] :
         {std::pair{"initContainerStatuses", &spec.initContainers}, std::pair{"containerStatuses", &spec.containers}}) {
        for (const Container& container : *containers) {
            if (!container.resized)
                continue;
            Value entry = Value::map({{"name", container.name}});
            writeResizeStatus(*container.resized, entry);
            status.at(field).append(std::move(entry));
        }
    }
    if (spec.resized)
        writeResizeStatus(*spec.resized, status);
    if (spec.resizeInfeasible)
        status.at("conditions").append(Value::map({{"type", "PodResizePending"}, {"reason", "Infeasible"}}));
    if (spec.preempted)
        status.at("conditions")
            .append(
                Value::map({{"type", "DisruptionTarget"}, {"status", "True"}, {"reason", "PreemptionByScheduler"}}));
    return status;
}

void writePodContent(const PodSpec& spec, Value& pod) {
    const Value metadata = podMetadataValue(spec);
    for (const Value& field : metadata.fields())
        pod.at("metadata").add(field.key(), field);
    pod.set("spec", podSpecValue(spec));
    setUnlessEmpty(pod, "status", podStatusValue(spec));
    writePodResourceClaims(spec, pod);
}

} // namespace

Value podTemplateValue(const PodSpec& spec) {
    Value value;
    writePodContent(spec, value);
    return value;
}

Value podValue(const Pod& pod, Symbol node) {
    Value value = objectValue("v1", "Pod", pod.name(), pod.spec->namespaceName);
    writePodContent(*pod.spec, value);
    setUnlessEmpty(value.at("spec"), "nodeName", node);
    if (!pod.nominatedNode().empty())
        value.at("status").set("nominatedNodeName", pod.nominatedNode());
    return value;
}

} // namespace numascape::io
