#include "core/io/objects/node_object.h"

#include "core/agents/kubelet/config.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/slice_object.h"
#include "core/io/values.h"
#include "core/model/number.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/planning/changes/node_amendments.h"

namespace numascape::io {
namespace {

constexpr const char* settingsAnnotation = "numascape/kubelet";
constexpr const char* volumeLimitsField = "numascape/volumeLimits";
constexpr const char* reportedField = "numascape/zonesReported";
constexpr const char* cpusReadField = "numascape/cpusRead";
constexpr const char* slicesField = "numascape/resourceSlices";

/// The 1 of "node-1".
int zoneId(const Value& name) {
    const std::string& text = name.text();
    const std::size_t start = text.find_last_not_of("0123456789") + 1;
    const std::optional<int> id = parseNumber<int>(text.substr(start));
    if (!id || *id >= Topology::numaIdLimit)
        throw InputError(phrase("io", "the zone \"%1\" must end in its NUMA node's number, as node-0 does").with(text),
                         name.line());
    return *id;
}

NodeZones::Zone readZone(const Value& source) {
    NodeZones::Zone zone{.id = zoneId(required(source, "name"))};
    Quantities capacity;
    Quantities allocatable;
    Quantities available;
    for (const Value& entry : bounded(source["resources"]).items()) {
        const Symbol name = required(entry, "name").symbol();
        const auto firstOf = [&](std::string_view field, std::string_view otherwise) {
            return readAmount(entry[entry[field].isNull() ? otherwise : field], name);
        };
        capacity[name] = firstOf("capacity", "allocatable");
        allocatable[name] = firstOf("allocatable", "capacity");
        if (!entry["available"].isNull())
            available[name] = readAmount(entry["available"], name);
    }
    zone.capacity = toResources(capacity);
    zone.allocatable = toResources(allocatable);
    zone.available = toResources(available);
    for (const Value& cost : bounded(source["costs"]).items())
        zone.distances[zoneId(required(cost, "name"))] = static_cast<int>(integerIn(cost["value"], 0, INT16_MAX));
    return zone;
}

/// Older exporters join both in one word, such as SingleNUMANodeContainerLevel.
void readJoinedPolicy(const std::string& word, NodeZones& zones) {
    for (const auto& [start, policy] :
         {std::pair{"SingleNUMANode", "single-numa-node"}, std::pair{"Restricted", "restricted"},
          std::pair{"BestEffort", "best-effort"}, std::pair{"None", "none"}})
        if (word.starts_with(start))
            zones.policy = policy;
    if (word.ends_with("Level"))
        zones.scope = word.ends_with("PodLevel") ? "pod" : "container";
}

} // namespace

bool NodeObject::operator==(const NodeObject& other) const {
    return sameButForMachine(spec, other.spec);
}

const Shape& nodeShape() {
    static const Shape shape{
        "",
        {"apiVersion",
         "kind",
         {"metadata", {"name", "uid", "labels", {"annotations", std::vector<Shape>{settingsAnnotation}}}},
         {"spec", std::vector<Shape>{"taints", "unschedulable"}},
         {"status",
          {"capacity",
           "allocatable",
           "images",
           volumeLimitsField,
           slicesField,
           reportedField,
           cpusReadField,
           "declaredFeatures",
           {"nodeInfo", std::vector<Shape>{"kubeletVersion"}}}}}};
    return shape;
}

NodeObject readNode(const Value& object) {
    const Value& status = object["status"];
    NodeSpec spec{.name = nameIn(object),
                  .labels = readLabels(bounded(object["metadata"]["labels"])),
                  .unschedulable = object["spec"]["unschedulable"].boolean(),
                  .capacity = toResources(readQuantities(status["capacity"]))};
    spec.taints = mapped(bounded(object["spec"]["taints"]).items(), readTaint);
    if (!status["allocatable"].isNull())
        spec.statedAllocatable = toResources(readQuantities(status["allocatable"]));
    for (const Value& count : bounded(status[volumeLimitsField]).fields())
        spec.volumeLimits[Symbol(count.key())] = integerIn(count, 0, INT32_MAX);
    std::vector<ResourceSlice> slices;
    for (const Value& slice : bounded(status[slicesField]).items())
        slices.emplace_back(readResourceSlice(slice)).nodeName = spec.name;
    spec.slices = NodeSlices(std::move(slices));
    spec.cpusRead = status[cpusReadField].boolean();
    spec.zonesReported = status[reportedField].boolean();
    for (const Value& image : status["images"].items())
        spec.images.push_back({readSymbols(image["names"]), integerIn(image["sizeBytes"], 0, limit::amount >> 10)});
    if (const Value& features = status["declaredFeatures"]; !features.isNull())
        spec.declaresRestartAll =
            std::ranges::any_of(features.items(), [](const Value& name) { return name.text() == restartAllFeature; });
    const auto version = KubernetesVersion::parse(status["nodeInfo"]["kubeletVersion"].text());
    spec.kubeletVersion = version.value_or(KubernetesVersion());
    if (const Value& text = object["metadata"]["annotations"][settingsAnnotation]; !text.isNull())
        for (const Value& fields : parseValues(text.text(), text.line()))
            spec.kubeletSettings = kubelet::relevantFields(fields);
    return {std::move(spec), version.has_value()};
}

Value nodeValue(const NodeSpec& spec) {
    Value node = objectValue("v1", "Node", spec.name.str());
    setUnlessEmpty(node.at("metadata"), "labels", toValue(spec.labels));
    if (!spec.machine && !spec.kubeletSettings.isNull())
        node.at("metadata").at("annotations").set(settingsAnnotation, toYaml(spec.kubeletSettings));
    if (spec.unschedulable)
        node.at("spec").set("unschedulable", true);
    for (const Taint& taint : spec.taints)
        node.at("spec").at("taints").append(toValue(taint));
    Value status;
    setUnlessEmpty(status, "capacity", quantitiesValue(toQuantities(spec.capacity)));
    if (spec.statedAllocatable)
        status.set("allocatable", quantitiesValue(toQuantities(*spec.statedAllocatable)));
    for (const auto& [driver, count] : spec.volumeLimits)
        status.at(volumeLimitsField).set(driver.str(), count);
    for (const ResourceSlice& slice : spec.slices.all())
        status.at(slicesField).append(resourceSliceValue(slice, spec.name));
    setUnlessUsual(status, cpusReadField, spec.cpusRead);
    setUnlessUsual(status, reportedField, spec.zonesReported);
    for (const NodeImage& image : spec.images)
        status.at("images").append(Value::map({{"names", symbolsValue(image.names)}, {"sizeBytes", image.bytes}}));
    if (spec.declaresRestartAll)
        status.set("declaredFeatures", *spec.declaresRestartAll ? Value::list({restartAllFeature}) : Value::list());
    if (spec.kubeletVersion != KubernetesVersion())
        status.at("nodeInfo").set("kubeletVersion", 'v' + spec.kubeletVersion.str());
    setUnlessEmpty(node, "status", std::move(status));
    return node;
}

NodeZones readNodeZones(const Value& object) {
    NodeZones zones;
    for (const Value& zone : bounded(object["zones"]).items()) {
        if (zone["type"].text("Node") == "Node")
            zones.zones.push_back(readZone(zone));
    }
    for (const Value& word : object["topologyPolicies"].items())
        readJoinedPolicy(word.text(), zones);
    for (const Value& attribute : object["attributes"].items()) {
        if (attribute["name"].text() == "topologyManagerPolicy")
            zones.policy = attribute["value"].text();
        if (attribute["name"].text() == "topologyManagerScope")
            zones.scope = attribute["value"].text();
    }
    return zones;
}

} // namespace numascape::io
