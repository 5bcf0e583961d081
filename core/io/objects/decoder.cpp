#include "core/io/objects/decoder.h"

#include "core/agents/kubelet/checkpoint.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/slice_object.h"
#include "core/io/syntax/tree_rules.h"
#include "core/io/values.h"

namespace numascape::io {
namespace {

/// One value on its way to becoming objects.
struct Decoding {
    const Value& value;
    const Decoder& decoder;
    const QString& folder;
    SpecPool& specs;
    std::vector<Object>& objects;
    Origin origin;
    int moment = 0;

    template <typename Content>
    void add(Content content) {
        objects.push_back({origin, std::move(content), moment});
    }
};

template <auto read>
void decodePlain(Decoding& in) {
    in.add(read(in.value));
}

template <WorkloadObject::Kind kind>
void decodeWorkload(Decoding& in) {
    WorkloadObject workload = readWorkload(in.value, kind, in.specs);
    if (in.value["metadata"]["name"].isNull())
        in.origin.name = keyOfUnnamed(workload, in.value, in.origin.file);
    if (kind == WorkloadObject::Kind::VolcanoJob)
        in.origin.kind = volcanoJobKind;
    in.add(std::move(workload));
}

void decodePod(Decoding& in) {
    const Value& metadata = in.value["metadata"];
    if (metadata["name"].isNull() && !metadata["generateName"].isNull())
        decodeWorkload<WorkloadObject::Kind::Pod>(in);
    else
        in.add(readPod(in.value, in.specs));
}

void decodeRefusedPod(Decoding& in) {
    in.add(readRefusedPod(in.value, in.specs));
}

void decodeResourceSlice(Decoding& in) {
    if (!in.value["spec"]["perDeviceNodeSelection"].boolean())
        return in.add(readResourceSlice(in.value));
    in.add(Skipped{.what = phrase("io", "%1 skipped: perDeviceNodeSelection is not modelled").with(in.origin.title())});
    in.add(GapsObject{.gaps = {{InputGap::Kind::Slices, {in.origin.name}}}});
}

void decodeMachine(Decoding& in) {
    in.add(readMachine(in.value, in.folder));
}

void decodeCluster(Decoding& in) {
    in.origin.name = {}; // an input has one cluster, so two that disagree are a mistake whatever their names
    in.add(readCluster(in.value));
}

void addKubeletSettings(Decoding& in, KubeletSettings settings) {
    in.origin.name = settings.node;
    in.add(std::move(settings));
}

void decodeKubeletSettings(Decoding& in) {
    addKubeletSettings(in, readKubeletSettings(in.value, in.origin.file));
}

void addProfiles(Decoding& in, const std::vector<SchedulerProfile>& profiles, const std::vector<Phrase>& notes) {
    for (const Phrase& note : notes)
        in.add(note);
    for (const SchedulerProfile& profile : profiles) {
        in.origin.name = profile.name;
        in.add(profile);
    }
}

void decodeSchedulerConfiguration(Decoding& in) {
    std::vector<Phrase> notes;
    const std::vector<SchedulerProfile> profiles = readSchedulerConfiguration(in.value, notes);
    addProfiles(in, profiles, notes);
}

void decodeSchedulers(Decoding& in) {
    std::vector<Phrase> notes;
    const SchedulersObject schedulers = readSchedulers(in.value, notes);
    in.add(schedulers);
    addProfiles(in, schedulers.profiles, notes);
}

/// The configurations that a ConfigMap holds as text. Their lines are counted from the line after their key.
void decodeConfigMap(Decoding& in) {
    const std::size_t before = in.objects.size();
    for (const Value& entry : in.value["data"].fields()) {
        const std::string& text = entry.kind() == Value::Kind::Text ? entry.text() : entry.key();
        if (text.find(".config.k8s.io/") == std::string::npos ||
            (text.find("KubeSchedulerConfiguration") == std::string::npos &&
             text.find("KubeletConfiguration") == std::string::npos))
            continue;
        try {
            for (const Value& inner : parseValues(text, entry.line() + 1))
                if (inner.isMap() &&
                    (inner["kind"] == "KubeSchedulerConfiguration" || inner["kind"] == "KubeletConfiguration"))
                    in.decoder.decode(inner, in.objects);
        } catch (const InputError& error) {
            // It may as well be a script that only writes a configuration.
            in.add(
                phrase("io", "The entry %1 of %2 was not read: %3").with(entry.key(), in.origin.title(), error.cause));
        }
    }
    for (Object& inner : std::span(in.objects).subspan(before))
        if (auto* settings = std::get_if<KubeletSettings>(&inner.content))
            settings->isBase = in.origin.stored;
    if (in.objects.size() == before)
        in.add(Skipped{});
}

int readMomentNumber(const Value& object) {
    return static_cast<int>(integerIn(required(object, "moment"), 1, INT32_MAX));
}

void decodeMoment(Decoding& in) {
    in.moment = readMomentNumber(in.value);
    in.add(readMoment(in.value));
}

void decodeStep(Decoding& in) {
    in.moment = readMomentNumber(in.value);
    in.add(StepObject{in.value});
}

void decodeIdleWorkload(Decoding& in) {
    const PodObject pod = readPod(in.value, in.specs);
    // Workloads of several kinds may have one name.
    in.origin.name = Symbol(pod.key.str() + '/' + pod.content.spec->owner.kind.str());
    in.add(IdleWorkloadObject{{pod.key, pod.content.spec}});
}

void decodeChange(Decoding& in) {
    const int moment = readMomentNumber(in.value);
    const std::size_t first = in.objects.size();
    in.decoder.decode(required(in.value, "object"), in.objects);
    for (std::size_t i = first; i < in.objects.size(); ++i)
        in.objects[i].moment = moment;
}

void decodeScenarioEnd(Decoding& in) {
    in.add(ScenarioEnd{});
}

enum class Naming {
    Optional,
    Global,
    InNamespace,
    OfWorkload, ///< In a namespace; with only a `generateName`, each object is a new one.
};

struct KindEntry {
    std::string_view group;
    std::string_view kind;
    Naming naming;
    void (*decode)(Decoding&);
};

constexpr std::string_view ownGroup = "numascape";

std::span<const KindEntry> kindEntries() {
    using enum Naming;
    using Kind = WorkloadObject::Kind;
    static constexpr std::array entries = std::to_array<KindEntry>({
        {"", "Pod", OfWorkload, decodePod},
        {"", "Node", Global, decodePlain<readNode>},
        {"", "Namespace", Global, decodePlain<readNamespace>},
        {"", "Service", InNamespace, decodePlain<readService>},
        {"", "LimitRange", InNamespace, decodePlain<readLimitRange>},
        {"", "ResourceQuota", InNamespace, decodePlain<readResourceQuota>},
        {"policy", "PodDisruptionBudget", InNamespace, decodePlain<readDisruptionBudget>},
        {"autoscaling", "HorizontalPodAutoscaler", InNamespace, decodePlain<readAutoscaler>},
        {"", "PersistentVolume", Global, decodePlain<readVolume>},
        {"", "PersistentVolumeClaim", InNamespace, decodePlain<readVolumeClaim>},
        {"storage.k8s.io", "StorageClass", Global, decodePlain<readStorageClass>},
        {"storage.k8s.io", "CSINode", Global, decodePlain<readCsiNode>},
        {"storage.k8s.io", "CSIDriver", Global, decodePlain<readCsiDriver>},
        {"storage.k8s.io", "CSIStorageCapacity", InNamespace, decodePlain<readStorageCapacity>},
        {"storage.k8s.io", "VolumeAttachment", Global, decodePlain<readVolumeAttachment>},
        {"resource.k8s.io", "DeviceClass", Global, decodePlain<readDeviceClass>},
        {"resource.k8s.io", "ResourceSlice", Global, decodeResourceSlice},
        {"resource.k8s.io", "ResourceClaim", InNamespace, decodePlain<readResourceClaim>},
        {"resource.k8s.io", "ResourceClaimTemplate", InNamespace, decodePlain<readClaimTemplate>},
        {"resource.k8s.io", "DeviceTaintRule", Global, decodePlain<readDeviceTaintRule>},
        {"", "ConfigMap", Optional, decodeConfigMap},
        {"", "ReplicationController", OfWorkload, decodeWorkload<Kind::ReplicationController>},
        {"apps", "Deployment", OfWorkload, decodeWorkload<Kind::Deployment>},
        {"apps", "ReplicaSet", OfWorkload, decodeWorkload<Kind::ReplicaSet>},
        {"apps", "StatefulSet", OfWorkload, decodeWorkload<Kind::StatefulSet>},
        {"apps", "DaemonSet", OfWorkload, decodeWorkload<Kind::DaemonSet>},
        {"batch", "Job", OfWorkload, decodeWorkload<Kind::Job>},
        {"batch", "CronJob", OfWorkload, decodeWorkload<Kind::CronJob>},
        {"batch.volcano.sh", "Job", OfWorkload, decodeWorkload<Kind::VolcanoJob>},
        {"leaderworkerset.x-k8s.io", "LeaderWorkerSet", OfWorkload, decodeWorkload<Kind::LeaderWorkerSet>},
        {"scheduling.k8s.io", "PriorityClass", Global, decodePlain<readPriorityClass>},
        {"node.k8s.io", "RuntimeClass", Global, decodePlain<readRuntimeClass>},
        {"metrics.k8s.io", "PodMetrics", InNamespace, decodePlain<readPodMetrics>},
        {"topology.node.k8s.io", "NodeResourceTopology", Global, decodePlain<readNodeZones>},
        {"kubescheduler.config.k8s.io", "KubeSchedulerConfiguration", Optional, decodeSchedulerConfiguration},
        {"kubelet.config.k8s.io", "KubeletConfiguration", Optional, decodeKubeletSettings},
        {"machineconfiguration.openshift.io", "KubeletConfig", Global, decodePlain<readKubeletConfig>},
        {"machineconfiguration.openshift.io", "MachineConfigPool", Global, decodePlain<readMachineConfigPool>},
        {"performance.openshift.io", "PerformanceProfile", Global, decodePlain<readPerformanceProfile>},
        {ownGroup, "Machine", Global, decodeMachine},
        {ownGroup, "Measurement", Global, decodePlain<readMeasurement>},
        {ownGroup, "Cluster", Optional, decodeCluster},
        {ownGroup, "Timeline", Optional, decodePlain<readTimeline>},
        {ownGroup, "Prices", Optional, decodePlain<readPriceList>},
        {ownGroup, "Lesson", Optional, [](Decoding& /*played by the window*/) {}},
        {ownGroup, "Answers", Optional, [](Decoding& /*read with their lesson*/) {}},
        {ownGroup, "Schedulers", Optional, decodeSchedulers},
        {ownGroup, "Scenario", Optional, decodePlain<readScenarioStart>},
        {ownGroup, "Controller", InNamespace, decodePlain<readController>},
        {ownGroup, "RefusedPod", InNamespace, decodeRefusedPod},
        {ownGroup, "WorkloadKind", Global, decodePlain<readWorkloadKind>},
        {ownGroup, "MeasuredUse", Optional, decodePlain<readMeasuredUse>},
        {ownGroup, "StoredPods", Optional, decodePlain<readStoredPods>},
        {ownGroup, "Reservations", Optional, decodePlain<readReservations>},
        {ownGroup, "ClosedFeatureGates", Optional, decodePlain<readClosedGates>},
        {ownGroup, "Gaps", Optional, decodePlain<readGaps>},
        {ownGroup, "Readiness", Optional, decodePlain<readReadiness>},
        {ownGroup, "NodeState", Global, decodePlain<readNodeState>},
        {ownGroup, "Moment", Optional, decodeMoment},
        {ownGroup, "Change", Optional, decodeChange},
        {ownGroup, "Step", Optional, decodeStep},
        {ownGroup, "StepPart", Optional, decodeChange},
        {ownGroup, "Pool", Global, decodePlain<readPool>},
        {ownGroup, "IdleWorkload", InNamespace, decodeIdleWorkload},
        {ownGroup, "EndOfScenario", Optional, decodeScenarioEnd},
    });
    return entries;
}

/// Null for a kind that is not read. An object without an `apiVersion` is taken for the usual one of its kind.
const KindEntry* findKindEntry(const Value& apiVersion, std::string_view kind) {
    const std::string_view version = apiVersion.text();
    std::string_view group = version.substr(0, version.find('/') == std::string_view::npos ? 0 : version.find('/'));
    if (group == "extensions")
        group = "apps";
    if (group == ownGroup && version != ownApiVersion && kind != "Scenario")
        throw InputError(
            phrase("io", "this release reads %1, but not %2").with(std::string(ownApiVersion), apiVersion.text()),
            apiVersion.line());
    for (const KindEntry& entry : kindEntries())
        if (entry.kind == kind && (entry.group == group || version.empty()))
            return &entry;
    if (group == ownGroup)
        throw InputError(
            phrase("io", "%1 has no such kind; use Machine, Timeline, Prices or Schedulers").with(apiVersion.text()));
    return nullptr;
}

bool holdsPodTemplate(const Value& value) {
    if (value.isList())
        return std::ranges::any_of(value.items(), holdsPodTemplate);
    return value.isMap() && (value["containers"].isList() || std::ranges::any_of(value.fields(), holdsPodTemplate));
}

/// Go's clients leave out the kind of what they fetch, and OpenShift's Insights archives store it so.
const char* evidentKind(const Value& object) {
    const auto has = [&](std::string_view part, std::string_view field) {
        return object[part].isMap() && !object[part][field].isNull();
    };
    if (!has("metadata", "name") || !(object["apiVersion"].isNull() || object["apiVersion"] == "v1"))
        return nullptr;
    return has("spec", "containers")                                   ? "Pod"
           : has("status", "nodeInfo") || has("status", "allocatable") ? "Node"
                                                                       : nullptr;
}

void decodeKindless(Decoding& in) {
    if (const Value& wrapped = in.value["kubeletconfig"]; wrapped.isMap()) {
        in.origin.kind = Symbol("KubeletConfiguration");
        addKubeletSettings(in, readKubeletSettings(wrapped));
    } else if (isKubeletFragment(in.value)) {
        in.origin.kind = Symbol("KubeletConfiguration");
        decodeKubeletSettings(in);
    } else if (kubelet::checkpointKindOf(in.value)) {
        in.add(Checkpoint{in.value});
    } else if (const char* kind = evidentKind(in.value)) {
        in.decoder.decode(Value(in.value).set("kind", kind), in.objects);
    } else {
        required(in.value, "kind");
    }
}

/// Go writes a list without items as `items: null`.
bool isEmptyList(const Value& value) {
    return value["kind"].text().ends_with("List") && std::ranges::any_of(value.fields(), [](const Value& field) {
               return field.key() == "items" && field.isNull();
           });
}

void decodeList(Decoding& in) {
    const ItemType type = ItemType::ofList(in.value["apiVersion"].text(), in.origin.kind.str());
    // A typed list without items shows that the cluster has none of its kind.
    if (!type.kind.empty() && in.value["items"].items().empty()) {
        in.origin.name = Symbol(type.kind);
        in.add(GapsObject{.listedKinds = {in.origin.name}});
    }
    for (Value item : in.value["items"].items()) {
        applyItemType(item, type);
        in.decoder.decode(item, in.objects);
    }
}

void decodeObject(Decoding& in) {
    const Value& value = in.value;
    if (!value.isMap())
        throw InputError(phrase(
            "io",
            "this is not a Kubernetes object, nor any other text that Numascape reads; open what `kubectl get nodes,pods -A -o json` or `lscpu` prints"));
    in.origin.kind = value["kind"].symbol();
    if (in.origin.kind.empty())
        return decodeKindless(in);
    if (in.origin.kind == "List" || value["items"].isList() || isEmptyList(value))
        return decodeList(in);

    const KindEntry* entry = findKindEntry(value["apiVersion"], in.origin.kind.str());
    const Value& metadata = value["metadata"];
    in.origin.stored = metadata.isMap() && !metadata["uid"].isNull();
    if (!entry) {
        const bool holdsPods = holdsPodTemplate(value["spec"]) || holdsPodTemplate(value["template"]) ||
                               builtInWorkloadKind(workloadKindNameOf(value));
        if (holdsPods)
            in.origin.name = metadata["name"].symbol();
        return in.add(Skipped{.object = holdsPods ? std::make_shared<Value>(value) : nullptr});
    }
    if (entry->naming != Naming::Optional && metadata["generateName"].isNull())
        required(required(value, "metadata"), "name");
    if (const std::string& name = metadata["name"].text(); !name.empty()) {
        in.origin.name = entry->naming >= Naming::InNamespace ? keyOf(namespaceIn(value), name) : Symbol(name);
    } else if (!metadata["generateName"].isNull() && entry->naming != Naming::Optional &&
               entry->naming != Naming::OfWorkload) {
        Value named = value;
        named.at("metadata").set("name", metadata["generateName"].text() + generatedSuffixOf(value));
        return in.decoder.decode(named, in.objects);
    }
    entry->decode(in);
}

} // namespace

InputError Origin::locate(InputError error) const {
    if (error.file.empty()) {
        error.file = file.str();
        error.line = error.line > 0 ? error.line : line;
    }
    if (error.object.empty())
        error.object = title();
    return error;
}

const Shape& shapeOfKind(std::string_view kind) {
    static const Shape pod = podShape("");
    static const Shape unread{"", std::vector<Shape>{"apiVersion", "kind"}};
    if (kind == "Pod")
        return pod;
    if (kind == "Node")
        return nodeShape();
    if (kind == "Deployment" || kind == "ReplicaSet" || kind == "StatefulSet" || kind == "DaemonSet")
        return workloadShape();
    return kind == "Secret" || kind == "Event" || kind == "CustomResourceDefinition" ? unread : wholeShape;
}

void Decoder::decode(const Value& value, std::vector<Object>& objects) const {
    Decoding decoding{value, *this, folder_, specs_, objects, {.file = file_, .line = value.line()}};
    try {
        decodeObject(decoding);
    } catch (const InputError& error) {
        decoding.add(decoding.origin.locate(error));
    }
}

Object Decoder::fault(InputError error) const {
    const Origin origin{.file = file_};
    return {origin, origin.locate(std::move(error))};
}

} // namespace numascape::io
