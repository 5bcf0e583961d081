#include "core/io/objects/storage_objects.h"

#include "core/io/objects/fields.h"
#include "core/model/selector_values.h"

#include <algorithm>
#include <array>

namespace numascape::io {
namespace {

constexpr const char* storageApi = "storage.k8s.io/v1";
constexpr const char* bindCompletedAnnotation = "pv.kubernetes.io/bind-completed";
constexpr const char* selectedNodeAnnotation = "volume.kubernetes.io/selected-node";
constexpr const char* defaultClassAnnotation = "storageclass.kubernetes.io/is-default-class";
constexpr const char* followsPodAnnotation = "numascape/follows-pod";
/// In the order of each Phase.
constexpr std::array claimPhases{"", "Pending", "Bound", "Lost"};
constexpr std::array volumePhases{"", "Available", "Bound", "Released"};
constexpr std::array bindingModes{"Immediate", "WaitForFirstConsumer"};
constexpr std::array reservationFields{
    std::pair{"pod", &Reservation::pod},       std::pair{"of", &Reservation::kind},
    std::pair{"object", &Reservation::object}, std::pair{"volume", &Reservation::volume},
    std::pair{"node", &Reservation::node},     std::pair{"reach", &Reservation::reach},
    std::pair{"place", &Reservation::place}};

/// The scheduler shows a volume's affinity nothing of a node but its labels.
NodeAffinity readVolumeAffinity(const Value& value) {
    std::optional<std::vector<NodeTerm>> terms = readNodeTerms(value["required"]);
    if (!terms ||
        std::ranges::any_of(*terms, [](const NodeTerm& term) { return term.labels.empty() && !term.fields.empty(); }))
        return {};
    for (NodeTerm& term : *terms)
        term.fields.clear();
    return {.required = std::move(terms)};
}

/// The old way to name a class, which still wins over the field.
std::optional<Symbol> storageClassAnnotatedIn(const Value& object) {
    const Value& name = object["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"];
    return name.isNull() ? std::nullopt : std::optional(name.symbol());
}

void writeLifeOf(Value& object, const char* phase, bool deleting) {
    if (*phase != '\0')
        object.at("status").set("phase", phase);
    if (deleting)
        object.at("metadata").set("deletionTimestamp", "1970-01-01T00:00:00Z");
}

Value volumeClaimValue(Symbol key, const VolumeClaim& claim) {
    Value value = objectUnderKey("v1", "PersistentVolumeClaim", key);
    setUnlessEmpty(value.at("metadata"), "uid", claim.uid);
    if (claim.bindCompleted)
        value.at("metadata").at("annotations").set(bindCompletedAnnotation, "yes");
    if (!claim.selectedNode.empty())
        value.at("metadata").at("annotations").set(selectedNodeAnnotation, claim.selectedNode);
    if (!claim.ownerUid.empty())
        value.at("metadata").at("ownerReferences").append(Value::map({{"uid", claim.ownerUid}, {"controller", true}}));
    value.set("spec", claimRequestValue(claim.request));
    setUnlessEmpty(value.at("spec"), "volumeName", claim.volume);
    writeLifeOf(value, claimPhases.at(static_cast<std::size_t>(claim.phase)), claim.deleting);
    return value;
}

Value volumeValue(Symbol name, const Volume& volume) {
    Value value = objectValue("v1", "PersistentVolume", name.str());
    setUnlessEmpty(value.at("metadata"), "labels", toValue(volume.labels));
    Value spec = Value::map();
    setUnlessEmpty(spec, "storageClassName", volume.storageClass);
    setUnlessEmpty(spec, "accessModes", symbolsValue(volume.accessModes));
    if (volume.block)
        spec.set("volumeMode", "Block");
    spec.at("capacity").set("storage", volume.size.str());
    if (const std::string& key = volume.claim.str(); !key.empty()) {
        spec.set("claimRef",
                 Value::map({{"namespace", key.substr(0, key.find('/'))}, {"name", key.substr(key.find('/') + 1)}}));
        setUnlessEmpty(spec.at("claimRef"), "uid", volume.claimUid);
    }
    if (!volume.driver.empty())
        spec.set("csi", Value::map({{"driver", volume.driver}, {"volumeHandle", volume.handle}}));
    if (volume.nodeAffinity.required)
        spec.at("nodeAffinity").set("required", toValue(*volume.nodeAffinity.required));
    value.set("spec", std::move(spec));
    writeLifeOf(value, volumePhases.at(static_cast<std::size_t>(volume.phase)), volume.deleting);
    return value;
}

Value storageClassValue(Symbol name, const StorageClass& storageClass) {
    Value value = objectValue(storageApi, "StorageClass", name.str());
    if (storageClass.isDefault)
        value.at("metadata").at("annotations").set(defaultClassAnnotation, "true");
    value.set("provisioner", storageClass.provisioner);
    value.set("volumeBindingMode", bindingModes.at(storageClass.waitsForPod ? 1 : 0));
    for (const NodeTerm& term : storageClass.allowedTopologies) {
        Value expressions = Value::list();
        for (const Requirement& each : term.labels.requirements)
            expressions.append(Value::map({{"key", each.key}, {"values", symbolsValue(each.values)}}));
        value.at("allowedTopologies").append(Value::map({{"matchLabelExpressions", std::move(expressions)}}));
    }
    return value;
}

Value attachmentValue(Symbol name, const VolumeAttachment& attachment) {
    Value value = objectValue(storageApi, "VolumeAttachment", name.str());
    if (attachment.followsPod)
        value.at("metadata").at("annotations").set(followsPodAnnotation, "true");
    value.set("spec", Value::map({{"attacher", attachment.driver},
                                  {"nodeName", attachment.node},
                                  {"source", Value::map({{"persistentVolumeName", attachment.volume}})}}));
    return value;
}

Value storageCapacityValue(Symbol key, const StorageCapacity& capacity) {
    Value value = objectUnderKey(storageApi, "CSIStorageCapacity", key);
    value.set("storageClassName", capacity.storageClass);
    if (capacity.nodes)
        value.set("nodeTopology", toValue(*capacity.nodes));
    if (capacity.largest)
        value.set("capacity", capacity.largest->str());
    return value;
}

} // namespace

ClaimRequest readClaimRequest(const Value& spec) {
    const Value& className = spec["storageClassName"];
    return {.storageClass = className.isNull() ? std::nullopt : std::optional(className.symbol()),
            .accessModes = readSymbols(bounded(spec["accessModes"])),
            .block = spec["volumeMode"].text() == "Block",
            .selector = readSelector(spec["selector"]),
            .size = spec["resources"]["requests"]["storage"].quantity()};
}

Value claimRequestValue(const ClaimRequest& request) {
    Value spec = Value::map();
    if (request.storageClass)
        spec.set("storageClassName", *request.storageClass);
    setUnlessEmpty(spec, "accessModes", symbolsValue(request.accessModes));
    if (request.block)
        spec.set("volumeMode", "Block");
    if (request.selector)
        spec.set("selector", toValue(*request.selector));
    spec.at("resources").at("requests").set("storage", request.size.str());
    return spec;
}

VolumeClaim readVolumeClaim(const Value& object) {
    const Value& metadata = object["metadata"];
    const Value& phase = object["status"]["phase"];
    VolumeClaim claim{.request = readClaimRequest(object["spec"]),
                      .volume = object["spec"]["volumeName"].symbol(),
                      .phase = static_cast<VolumeClaim::Phase>(choiceOf(phase, claimPhases)),
                      .bindCompleted = !metadata["annotations"][bindCompletedAnnotation].isNull(),
                      .deleting = !metadata["deletionTimestamp"].isNull(),
                      .selectedNode = metadata["annotations"][selectedNodeAnnotation].symbol(),
                      .uid = metadata["uid"].symbol()};
    if (const std::optional<Symbol> annotated = storageClassAnnotatedIn(object))
        claim.request.storageClass = annotated;
    for (const Value& reference : metadata["ownerReferences"].items())
        if (reference["controller"].boolean())
            claim.ownerUid = reference["uid"].symbol();
    return claim;
}

Volume readVolume(const Value& object) {
    const Value& spec = object["spec"];
    const auto* const phase = std::ranges::find(volumePhases, object["status"]["phase"].text());
    Volume volume{.nodeAffinity = readVolumeAffinity(spec["nodeAffinity"]),
                  .labels = readLabels(bounded(object["metadata"]["labels"])),
                  .storageClass = spec["storageClassName"].symbol(),
                  .accessModes = readSymbols(bounded(spec["accessModes"])),
                  .block = spec["volumeMode"].text() == "Block",
                  .size = spec["capacity"]["storage"].quantity(),
                  .driver = spec["csi"]["driver"].symbol(),
                  .handle = spec["csi"]["volumeHandle"].symbol(),
                  .phase = phase == volumePhases.end() ? Volume::Phase::Bound
                                                       : static_cast<Volume::Phase>(phase - volumePhases.begin()),
                  .deleting = !object["metadata"]["deletionTimestamp"].isNull()};
    for (const MigratedPlugin& plugin : migratedPlugins) {
        if (const Value& source = spec[plugin.source]; !source.isNull()) {
            volume.driver = Symbol(plugin.driver);
            volume.handle = source[plugin.handle].symbol();
        }
    }
    volume.storageClass = storageClassAnnotatedIn(object).value_or(volume.storageClass);
    if (const Value& claim = spec["claimRef"]; !claim.isNull()) {
        volume.claim = keyOf(Symbol(claim["namespace"].text("default")), claim["name"].text());
        volume.claimUid = claim["uid"].symbol();
    }
    return volume;
}

StorageClass readStorageClass(const Value& object) {
    const Value& mode = object["volumeBindingMode"];
    StorageClass storageClass{.provisioner = object["provisioner"].symbol(),
                              .waitsForPod = !mode.isNull() && choiceOf(mode, bindingModes) == 1,
                              .isDefault = object["metadata"]["annotations"][defaultClassAnnotation].text() == "true"};
    for (const Value& stated : bounded(object["allowedTopologies"]).items()) {
        NodeTerm& term = storageClass.allowedTopologies.emplace_back();
        for (const Value& each : bounded(stated["matchLabelExpressions"]).items())
            term.labels.requirements.push_back(
                {.key = required(each, "key").symbol(), .values = readSymbols(bounded(each["values"]))});
    }
    return storageClass;
}

CsiNode readCsiNode(const Value& object) {
    CsiNode node;
    for (const Value& driver : bounded(object["spec"]["drivers"]).items())
        if (const Value& count = driver["allocatable"]["count"]; !count.isNull())
            node.limits[required(driver, "name").symbol()] = integerIn(count, 0, INT32_MAX);
    return node;
}

CsiDriver readCsiDriver(const Value& object) {
    return {object["spec"]["storageCapacity"].boolean()};
}

VolumeAttachment readVolumeAttachment(const Value& object) {
    const Value& spec = object["spec"];
    return {spec["attacher"].symbol(), spec["nodeName"].symbol(), spec["source"]["persistentVolumeName"].symbol(),
            !object["metadata"]["annotations"][followsPodAnnotation].isNull()};
}

StorageCapacity readStorageCapacity(const Value& object) {
    const Value& largest = object[object["maximumVolumeSize"].isNull() ? "capacity" : "maximumVolumeSize"];
    return {object["storageClassName"].symbol(), readSelector(object["nodeTopology"]),
            largest.isNull() ? std::nullopt : std::optional(largest.quantity())};
}

ReservationsObject readReservations(const Value& object) {
    ReservationsObject reservations;
    for (const Value& stated : object["held"].items()) {
        Reservation& held = reservations.all.emplace_back(Reservation{.outlasts = stated["outlasts"].boolean()});
        for (const auto& [name, field] : reservationFields)
            held.*field = stated[name].symbol();
    }
    return reservations;
}

Value reservationsValue(const std::vector<Reservation>& reservations) {
    Value list = Value::list();
    for (const Reservation& held : reservations) {
        Value value = Value::map({{"outlasts", held.outlasts}});
        for (const auto& [name, field] : reservationFields)
            setUnlessEmpty(value, name, held.*field);
        list.append(std::move(value));
    }
    return objectValue(ownApiVersion, "Reservations").set("held", std::move(list));
}

void appendStorageObjects(const Catalog& catalog, std::vector<Value>& objects) {
    for (const auto& [name, storageClass] : catalog.storageClasses)
        objects.push_back(storageClassValue(name, storageClass));
    for (const auto& [name, driver] : catalog.csiDrivers)
        objects.push_back(objectValue(storageApi, "CSIDriver", name.str())
                              .set("spec", Value::map({{"storageCapacity", driver.tracksCapacity}})));
    for (const auto& [key, capacity] : catalog.storageCapacities)
        objects.push_back(storageCapacityValue(key, capacity));
    for (const auto& [name, volume] : catalog.volumes)
        objects.push_back(volumeValue(name, volume));
    for (const auto& [key, claim] : catalog.volumeClaims)
        objects.push_back(volumeClaimValue(key, claim));
    for (const auto& [name, attachment] : catalog.volumeAttachments)
        objects.push_back(attachmentValue(name, attachment));
}

} // namespace numascape::io
