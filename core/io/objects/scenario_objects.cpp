#include "core/io/objects/scenario_objects.h"

#include "core/io/objects/device_objects.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/step_values.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/scheduling/scheduler_kind.h"

namespace numascape::io {
namespace {

// In the order of their enums. These spellings are file format.
constexpr std::array provenanceNames{"placed", "read", "inferred", "unknown"};
constexpr std::array eventNames{
    "placed",      "refused",    "unschedulable", "removed",    "moved",         "updated",         "placedMany",
    "podsAdded",   "podEdited",  "podsDeleted",   "nodesAdded", "nodesRemoved",  "nodesEdited",     "schedulersChanged",
    "planApplied", "imported",   "scaled",        "resized",    "workloadMoved", "deployed",        "poolChanged",
    "cordoned",    "uncordoned", "drained",       "upgraded",   "preempted",     "preemptedInVain", "preemptedForMany"};
static_assert(eventNames.size() == static_cast<std::size_t>(Event::Kind::PreemptedForMany) + 1);
constexpr std::array<const char*, podClassCount> podClassNames{
    "Guaranteed", "Burstable", "BestEffort", "dedicated_cores", "shared_cores", "reclaimed_cores", "system_cores"};

std::string readSchedulerKind(const Value& value) {
    const auto names = mapped(schedulerKinds(), [](const SchedulerKind& kind) { return kind.name.c_str(); });
    return names[choiceOf(value, names)];
}

Value readProfileConfig(const Value& profile, std::vector<Phrase>& notes) {
    // A null would mean that there is no configuration at all.
    Value config = relevantProfile(profile, notes);
    return config.isNull() ? Value::map() : config;
}

/// Forms and readers add fields in different orders, and equal profiles should be saved alike.
Value withSortedFields(const Value& value) {
    if (value.isList())
        return Value::list(mapped(value.items(), withSortedFields));
    if (!value.isMap())
        return value;
    Value sorted = Value::map();
    for (const std::string& key : setOf(value.fields(), &Value::key))
        sorted.add(key, withSortedFields(value[key]));
    return sorted;
}

std::optional<KubernetesVersion> readVersion(const Value& value) {
    return value.isNull() ? std::nullopt : std::optional(KubernetesVersion::require(value.text(), value.line()));
}

std::size_t readPosition(const Value& value) {
    return static_cast<std::size_t>(integerIn(value, 0, INT32_MAX));
}

} // namespace

TimelineObject readTimeline(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "steps"});
    return {.steps = mapped(object["steps"].items(), readStep), .source = object["steps"]};
}

std::vector<SchedulerProfile> readSchedulerConfiguration(const Value& object, std::vector<Phrase>& notes) {
    std::vector<SchedulerProfile> profiles;
    for (const Value& profile : bounded(object["profiles"]).items()) {
        const Symbol name = profile["schedulerName"].symbol();
        profiles.push_back(
            {.name = name.empty() ? defaultScheduler : name, .config = readProfileConfig(profile, notes)});
    }
    if (profiles.empty())
        profiles.push_back({.name = defaultScheduler, .config = Value::map()});
    if (!object["extenders"].items().empty())
        for (SchedulerProfile& profile : profiles)
            profile.config.at(SchedulerProfile::unmodelledField).append("extenders");
    return profiles;
}

SchedulersObject readSchedulers(const Value& object, std::vector<Phrase>& notes) {
    object.allowOnly({"apiVersion", "kind", "metadata", "all", "kubernetesVersion", "profiles"});
    SchedulersObject schedulers{.version = readVersion(object["kubernetesVersion"])};
    if (!object["all"].isNull())
        schedulers.forcedKind = readSchedulerKind(object["all"]);
    for (const Value& source : bounded(object["profiles"]).items()) {
        source.allowOnly({"name", "kind", "config", "standsIn"});
        SchedulerProfile profile{.name = required(source, "name").symbol(), .standsIn = source["standsIn"].boolean()};
        if (!source["kind"].isNull())
            profile.kind = readSchedulerKind(source["kind"]);
        if (const Value& config = source["config"]; !config.isNull()) {
            profile.config = readProfileConfig(config, notes);
            if (const Value& weight = config["numaWeight"]; !weight.text().empty())
                profile.config.set("numaWeight", weight);
        }
        schedulers.profiles.push_back(std::move(profile));
    }
    return schedulers;
}

Value schedulersValue(const Catalog& catalog) {
    Value value = objectValue(ownApiVersion, "Schedulers");
    setUnlessEmpty(value, "all", catalog.forcedSchedulerKind);
    if (catalog.schedulerVersion != KubernetesVersion())
        value.set("kubernetesVersion", 'v' + catalog.schedulerVersion.str());
    for (const SchedulerProfile& profile : catalog.schedulers) {
        Value entry = Value::map({{"name", profile.name}, {"kind", profile.kind}});
        if (!profile.config.isNull())
            entry.set("config", withSortedFields(profile.config));
        setUnlessUsual(entry, "standsIn", profile.standsIn);
        value.at("profiles").append(std::move(entry));
    }
    return value;
}

ClusterObject readCluster(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "spec"});
    object["spec"].allowOnly({"kubernetesVersion", "featureGates"});
    const Value& gates = object["spec"]["featureGates"];
    gates.allowOnly({"DRAPartitionableDevices", "DRAConsumableCapacity", "DRADeviceTaints"});
    ClusterObject cluster{readVersion(object["spec"]["kubernetesVersion"])};
    for (const Value& gate : gates.fields())
        if (!gate.boolean(true))
            cluster.closedGates.emplace_back(gate.key());
    return cluster;
}

ScenarioStart readScenarioStart(const Value& object) {
    const std::int64_t format = integerIn(required(object, "format"), 1, INT32_MAX);
    if (format > savedFormat)
        return {format};
    return {format, readPosition(object["cursor"]), object["poolLabel"].symbol()};
}

ControllerObject readController(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "owner"});
    const std::string& name = nameIn(object).str();
    const std::size_t slash = name.find('/');
    return {{namespaceIn(object), Symbol(name.substr(0, slash)), Symbol(name.substr(slash + 1))},
            {object["owner"]["kind"].symbol(), object["owner"]["name"].symbol()}};
}

Value controllerValue(const ControllerObject& controller) {
    const auto& [namespaceName, kind, name] = controller.key;
    Value value = objectValue(ownApiVersion, "Controller", kind.str() + '/' + name.str(), namespaceName);
    if (controller.owner != Owner())
        value.set("owner", Value::map({{"kind", controller.owner.kind}, {"name", controller.owner.name}}));
    return value;
}

NodeState readNodeState(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "machine", "pods", "agent"});
    NodeState state{.agent = object["agent"], .machine = object["machine"].symbol()};
    for (const Value& entry : object["pods"].items()) {
        entry.allowOnly({"pod", "origin", "started", "claims"});
        state.pods.emplace_back(required(entry, "pod").symbol(),
                                static_cast<Provenance>(choiceOf(required(entry, "origin"), provenanceNames)));
        if (!entry["started"].isNull())
            state.startTimes.emplace_back(state.pods.back().first, integerIn(entry["started"], 0, UINT32_MAX));
        for (const Value& held : bounded(entry["claims"]).items())
            state.claims.push_back({state.pods.back().first, required(held, "name").symbol(), held["claim"].symbol(),
                                    std::make_shared<DeviceAllocation>(readDeviceAllocation(held["allocation"]))});
    }
    return state;
}

Value nodeStateValue(const Node& node, const std::string& machineId) {
    Value value = objectValue(ownApiVersion, "NodeState", node.name().str());
    setUnlessEmpty(value, "machine", machineId);
    for (const Resident& resident : node.residents) {
        Value entry = Value::map(
            {{"pod", resident.pod.key}, {"origin", provenanceNames[static_cast<std::size_t>(resident.provenance)]}});
        setUnlessUsual(entry, "started", resident.startTime);
        for (const ClaimHold& hold : node.claimsOf(resident.pod.key)) {
            Value held = Value::map({{"name", hold.entry}, {"allocation", deviceAllocationValue(*hold.allocation)}});
            setUnlessEmpty(held, "claim", hold.claim);
            entry.at("claims").append(std::move(held));
        }
        value.at("pods").append(std::move(entry));
    }
    if (Value agent = node.agent->save(); !agent.isNull())
        value.set("agent", std::move(agent));
    return value;
}

MomentObject readMoment(const Value& object) {
    MomentObject moment{.event = {.kind = static_cast<Event::Kind>(choiceOf(required(object, "event"), eventNames)),
                                  .pod = object["pod"].symbol(),
                                  .node = object["node"].symbol(),
                                  .podClass = static_cast<PodClass>(choiceOf(required(object, "class"), podClassNames)),
                                  .count = integerIn(object["count"], 0, INT32_MAX, 1),
                                  .subject = object["subject"].symbol(),
                                  .target = object["target"].symbol(),
                                  .before = integerIn(object["before"], 0, INT32_MAX),
                                  .misdirected = integerIn(object["misdirected"], 0, INT32_MAX),
                                  .blocked = integerIn(object["blocked"], 0, INT32_MAX),
                                  .budget = object["budget"].symbol()},
                        .absentNodes = readSymbols(object["absentNodes"]),
                        .replacesCatalog = object["replacesCatalog"].boolean(),
                        .enabled = object["enabled"].boolean(true),
                        .applies = object["applies"].boolean(true)};
    for (const Value& splice : object["pending"].items())
        moment.pending.push_back(
            {readPosition(splice["at"]), readPosition(splice["drop"]), readSymbols(splice["add"])});
    return moment;
}

Value momentValue(const MomentObject& moment, std::size_t number) {
    const Event& event = moment.event;
    Value value = objectValue(ownApiVersion, "Moment");
    value.set("moment", number).set("event", eventNames[static_cast<std::size_t>(event.kind)]);
    setUnlessEmpty(value, "pod", event.pod);
    setUnlessEmpty(value, "node", event.node);
    value.set("class", podClassNames[static_cast<std::size_t>(event.podClass)]);
    setUnlessUsual(value, "count", event.count, 1);
    setUnlessEmpty(value, "subject", event.subject);
    setUnlessEmpty(value, "target", event.target);
    setUnlessUsual(value, "before", event.before);
    setUnlessUsual(value, "misdirected", event.misdirected);
    if (!event.budget.empty())
        value.set("blocked", event.blocked).set("budget", event.budget);
    setUnlessUsual(value, "enabled", moment.enabled, true);
    setUnlessUsual(value, "applies", moment.applies, true);
    setUnlessEmpty(value, "absentNodes", symbolsValue(moment.absentNodes));
    for (const Splice& splice : moment.pending) {
        Value entry = Value::map({{"at", splice.at}, {"drop", splice.dropped}});
        setUnlessEmpty(entry, "add", symbolsValue(splice.added));
        value.at("pending").append(std::move(entry));
    }
    setUnlessUsual(value, "replacesCatalog", moment.replacesCatalog);
    return value;
}

PoolObject readPool(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "title", "machines"});
    return {object["title"].text(), readLabels(bounded(object["machines"]))};
}

Value poolValue(const std::string& name, const PoolObject& pool) {
    Value value = objectValue(ownApiVersion, "Pool", name);
    setUnlessEmpty(value, "title", pool.title);
    setUnlessEmpty(value, "machines", toValue(pool.machines));
    return value;
}

} // namespace numascape::io
