#include "core/io/saving/object_writer.h"

#include "core/io/assembly/tally.h"
#include "core/io/objects/admission_objects.h"
#include "core/io/objects/budget_object.h"
#include "core/io/objects/cluster_objects.h"
#include "core/io/objects/device_objects.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/findings.h"
#include "core/io/objects/machine_object.h"
#include "core/io/objects/scenario_objects.h"
#include "core/io/objects/storage_objects.h"
#include "core/io/objects/workload.h"
#include "core/io/syntax/writers.h"
#include "core/io/values.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"

namespace numascape::io {
namespace {

/// A controller with only its selector. It has no template and no replicas, since its pods are saved one by one.
Value selectorValue(const Catalog::ControllerKey& key, const Selector& selector) {
    const auto& [namespaceName, kind, name] = key;
    const bool takesLabels = kind == "ReplicationController";
    Labels labels;
    for (const Requirement& requirement : selector.requirements)
        if (takesLabels && !requirement.values.empty())
            labels[requirement.key] = requirement.values.front();
    return objectValue(takesLabels ? "v1" : "apps/v1", kind.str(), name.str(), namespaceName)
        .set("spec", Value::map({{"replicas", 0}, {"selector", takesLabels ? toValue(labels) : toValue(selector)}}));
}

/// A Deployment with only a strategy that gives the same number.
Value strategyValue(Symbol key, std::int64_t mostReplicasThatSurge) {
    Value strategy = Value::map({{"type", mostReplicasThatSurge == 0 ? "Recreate" : "RollingUpdate"}});
    if (mostReplicasThatSurge > 0)
        strategy.at("rollingUpdate").set("maxUnavailable", std::to_string(99 / mostReplicasThatSurge) + '%');
    return objectUnderKey("apps/v1", "Deployment", key)
        .set("spec", Value::map({{"replicas", 0}, {"strategy", std::move(strategy)}}));
}

Value daemonSetValue(const Pod& daemonSet) {
    Value value = objectValue("apps/v1", "DaemonSet", daemonSet.name(), daemonSet.spec->namespaceName);
    value.at("metadata").at("annotations").set(listedAnnotation, "true");
    value.at("spec").set("template", podTemplateValue(*daemonSet.spec));
    return value;
}

} // namespace

void appendDocument(std::string& out, Value object, std::size_t moment) {
    if (moment > 0)
        object = std::move(objectValue(ownApiVersion, "Change").set("moment", moment).set("object", std::move(object)));
    appendYaml(out += "---\n", object);
}

std::vector<Value> catalogObjects(const Catalog& catalog) {
    std::vector<Value> objects =
        mapped(catalog.namespaces, [&](const auto& space) { return namespaceValue(space.first, catalog); });
    for (const Catalog::Service& service : catalog.services)
        objects.emplace_back(objectValue("v1", "Service", service.name.str(), service.namespaceName))
            .at("spec")
            .set("selector", toValue(service.selector));
    appendAdmissionObjects(catalog, objects);
    for (const auto& [key, selector] : catalog.controllers)
        objects.push_back(selectorValue(key, selector));
    for (const auto& [key, replicas] : catalog.mostReplicasThatSurge)
        objects.push_back(strategyValue(key, replicas));
    for (const auto& [key, autoscaler] : catalog.autoscalers)
        objects.push_back(autoscalerValue(key, autoscaler));
    for (const auto& [key, owner] : catalog.owners)
        objects.push_back(controllerValue({key, owner}));
    std::ranges::transform(catalog.daemonSets, std::back_inserter(objects), daemonSetValue);
    for (const Pod& idle : catalog.idleWorkloads)
        objects.push_back(podValue(idle, {}).set("apiVersion", ownApiVersion).set("kind", "IdleWorkload"));
    appendStorageObjects(catalog, objects);
    appendDeviceObjects(catalog, objects);
    for (const auto& [key, budget] : catalog.disruptionBudgets)
        objects.push_back(disruptionBudgetValue(budget));
    if (!catalog.readiness.empty())
        objects.push_back(readinessValue({catalog.readiness}));
    std::ranges::transform(catalog.refusedPods, std::back_inserter(objects), refusedPodValue);
    if (const GapsObject gaps{catalog.gaps, false, catalog.listedKinds, catalog.contradictions,
                              catalog.schedulerMessages};
        gaps != GapsObject())
        objects.push_back(gapsValue(gaps));
    return objects;
}

std::string MachineRegister::idOf(const MachinePtr& machine) {
    if (!machine)
        return {};
    std::string& id = byAddress_[machine];
    if (!id.empty())
        return id;
    std::string& ofContent = byContent_[toJson(machineValue(*machine, {}, {}))];
    if (ofContent.empty()) {
        ofContent = unusedName(machine->name.empty() ? "machine" : machine->name,
                               [&](const std::string& other) { return machines_.contains(other); });
        machines_[ofContent].machine = machine;
    }
    return id = ofContent;
}

void MachineRegister::serve(const NodeSpec& node) {
    if (node.machine)
        machines_[idOf(node.machine)].nodes.push_back(node.name);
}

void MachineRegister::appendTo(std::string& out) const {
    for (const auto& [id, registered] : machines_)
        appendDocument(out, machineValue(*registered.machine, id, registered.nodes));
}

} // namespace numascape::io
