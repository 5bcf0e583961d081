#include "core/io/objects/machine_object.h"

#include "core/agents/agent_kind.h"
#include "core/io/file_text.h"
#include "core/io/hardware/presets.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/latency_object.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"
#include "core/model/spelling.h"
#include "core/planning/latency/measured_machine.h"

#include <QDir>

namespace numascape::io {
namespace {

// These spellings are file format. The sources are in the order of FactSource.
constexpr std::array partNames{"hardware", "settings"};
constexpr std::array partSources{&Machine::hardwareSource, &Machine::settingsSource};
constexpr std::array sourceNames{"default",    "guess",        "instanceType", "hardwareFile", "nodeResourceTopology",
                                 "checkpoint", "someSettings", "stated",       "user"};

/// A part that is listed as `assumed` counts as a guess, unless `sources` is more precise.
void readSources(const Value& spec, Machine& machine) {
    for (const Value& part : spec["assumed"].items())
        machine.*partSources[choiceOf(part, partNames)] = FactSource::Guess;
    spec["sources"].allowOnly({partNames[0], partNames[1]});
    for (std::size_t part = 0; part < partNames.size(); ++part)
        if (const Value& source = spec["sources"][partNames[part]]; !source.isNull())
            machine.*partSources[part] = static_cast<FactSource>(choiceOf(source, sourceNames));
}

void writeSources(const Machine& machine, Value& spec) {
    for (std::size_t part = 0; part < partNames.size(); ++part) {
        const FactSource source = machine.*partSources[part];
        if (isAssumed(source))
            spec.at("assumed").append(partNames[part]);
        if (source != FactSource::Stated && source != FactSource::Guess)
            spec.at("sources").set(partNames[part], sourceName(source));
    }
}

std::vector<CpuSet> readCpuSets(const Value& list) {
    return mapped(list.items(), &Value::cpus);
}

std::optional<int> readNumaId(const Value& value) {
    if (value.isNull())
        return std::nullopt;
    return static_cast<int>(integerIn(value, 0, Topology::numaIdLimit - 1));
}

NumaNode readNumaNode(const Value& source) {
    source.allowOnly({"id", "cpus", "memory", "distances", "hugepages", "pcieRoots"});
    NumaNode node{.id = *readNumaId(required(source, "id")),
                  .cpus = source["cpus"].cpus(),
                  .memory = readAmount(required(source, "memory"), resource::memory).units()};
    for (const Value& distance : bounded(source["distances"]).items())
        node.distances.push_back(static_cast<int>(integerIn(distance, 0, INT16_MAX)));
    for (const Value& pages : bounded(source["hugepages"]).fields()) {
        Value size(pages.key());
        size.setLine(pages.line());
        node.hugepages[size.quantity().units()] = pages.integer();
    }
    node.pcieRoots = readSymbols(bounded(source["pcieRoots"]));
    std::ranges::sort(node.pcieRoots);
    return node;
}

Topology readExplicitTopology(const Value& source) {
    Topology topology{.sockets = readCpuSets(required(source, "sockets")),
                      .l3Caches = readCpuSets(source["l3Caches"]),
                      .cores = readCpuSets(required(source, "cores")),
                      .l3Bytes = readAmount(source["l3Size"], resource::memory).units()};
    topology.numaNodes = mapped(bounded(required(source, "numaNodes")).items(), readNumaNode);
    return topology;
}

void readAttachments(const Value& source, Topology& topology) {
    for (const Value& device : source["devices"].items()) {
        device.allowOnly({"resource", "id", "numaNode", "pcieRoot"});
        topology.devices.push_back({required(device, "resource").symbol(), required(device, "id").text(),
                                    readNumaId(device["numaNode"]), device["pcieRoot"].symbol()});
    }
    for (const Value& nic : bounded(source["nics"]).items()) {
        nic.allowOnly({"name", "numaNode", "namespace", "speed", "pcieRoot"});
        topology.nics.push_back({required(nic, "name").text(), readNumaId(nic["numaNode"]), nic["namespace"].text(),
                                 integerIn(nic["speed"], 0, INT32_MAX, Nic().speedMbit), nic["pcieRoot"].symbol()});
    }
}

Hardware readHardwareFile(const Value& name, const QString& folder) {
    const QString path = QDir(folder).filePath(QString::fromStdString(name.text()));
    if (!QFileInfo(path).isFile())
        throw InputError(phrase("io", "there is no file %1").with(path.toStdString()), name.line());
    try {
        return readHardware(FileText({path}).view());
    } catch (InputError& error) {
        error.file = path.toStdString();
        throw;
    }
}

Hardware readNamedHardware(const Value& source, const QString& folder) {
    if (!source["file"].isNull()) {
        source.allowOnly({"file", "devices", "nics", "latencies"});
        return readHardwareFile(source["file"], folder);
    }
    if (!source["synthetic"].isNull()) {
        source.allowOnly({"synthetic", "devices", "nics", "latencies"});
        return synthesizeHardware(source["synthetic"].text());
    }
    source.allowOnly({"preset", "devices", "nics", "latencies"});
    const Preset* preset = findPreset(source["preset"].text());
    if (!preset)
        throw InputError(phrase("io", "there is no preset \"%1\"").with(source["preset"].text()),
                         source["preset"].line());
    Hardware hardware = preset->hardware;
    hardware.model = preset->title;
    return hardware;
}

void readTopology(const Value& source, const QString& folder, Machine& machine) {
    source.allowOnly({"sockets", "l3Caches", "l3Size", "cores", "numaNodes", "devices", "nics", "file", "synthetic",
                      "preset", "latencies"});
    try {
        Topology topology;
        if (source["file"].isNull() && source["synthetic"].isNull() && source["preset"].isNull()) {
            topology = readExplicitTopology(source);
        } else {
            const Hardware hardware = readNamedHardware(source, folder);
            topology = *hardware.topology;
            machine.model = hardware.model;
            if (hardware.memoryAssumed)
                machine.hardwareSource = FactSource::HardwareFile;
        }
        readAttachments(source, topology);
        topology.latencies = readLatencies(source["latencies"]);
        machine.topology = makeTopology(std::move(topology));
        if (!liesWithin(machine.topology->latencies, *machine.topology))
            throw InputError(phrase("latency", "the latencies name CPUs or NUMA nodes that the machine does not have"),
                             source["latencies"].line());
    } catch (InputError& error) {
        if (error.line == 0 && error.file.empty())
            error.line = source.line();
        throw;
    }
}

/// The block may hold any field of a KubeletConfiguration, so only a near miss of one that matters is a mistake.
void checkKubeletSpelling(const Value& block) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"cpuManagerPolicy", "cpuManagerPolicyOptions", "topologyManagerPolicy", "topologyManagerScope",
         "topologyManagerPolicyOptions", "memoryManagerPolicy", "reservedMemory", "reservedSystemCPUs", "kubeReserved",
         "systemReserved", "evictionHard", "featureGates", "maxPods"});
    for (const Value& field : block.fields())
        checkSpelling(field, names);
}

Value cpuSetsValue(const std::vector<CpuSet>& sets) {
    Value list;
    for (const CpuSet& set : sets)
        list.append(set.str());
    return list;
}

Value numaNodeValue(const NumaNode& node) {
    Value value =
        Value::map({{"id", node.id}, {"cpus", node.cpus.str()}, {"memory", Quantity::fromUnits(node.memory).str()}});
    for (const int distance : node.distances)
        value.at("distances").append(distance);
    for (const auto& [pageBytes, pages] : node.hugepages)
        value.at("hugepages").add(Quantity::fromUnits(pageBytes).str(), pages);
    for (const Symbol root : node.pcieRoots)
        value.at("pcieRoots").append(root);
    return value;
}

Value attachedTo(std::optional<int> numaNode, Symbol pcieRoot, Value attachment) {
    if (numaNode)
        attachment.set("numaNode", *numaNode);
    setUnlessEmpty(attachment, "pcieRoot", pcieRoot);
    return attachment;
}

} // namespace

const char* sourceName(FactSource source) {
    return sourceNames[static_cast<std::size_t>(source)];
}

bool MachineObject::operator==(const MachineObject& other) const {
    return nodeSelector == other.nodeSelector &&
           machineValue(*machine, {}, nodes) == machineValue(*other.machine, {}, other.nodes);
}

HardwareFile readHardwarePart(std::string name, std::string_view text) {
    HardwareFile file{.name = std::move(name), .listing = readListing(text)};
    if (!file.listing)
        file.hardware = readHardware(text);
    return file;
}

MachineObject readMachine(const Value& object, const QString& folder) {
    object.allowOnly({"apiVersion", "kind", "metadata", "spec"});
    const Value& spec = required(object, "spec");
    std::vector<std::string_view> fields{"nodes", "nodeSelector", "topology", "agent",
                                         "name",  "model",        "assumed",  "sources"};
    for (const AgentKind& kind : agentKinds())
        fields.push_back(kind.name);
    spec.allowOnly(fields);

    Machine machine{.name = spec["name"].text(nameIn(object).str())};
    machine.agent = spec["agent"].text(machine.agent);
    readTopology(required(spec, "topology"), folder, machine);
    machine.model = spec["model"].text(machine.model);
    readSources(spec, machine);
    checkKubeletSpelling(spec["kubelet"]);
    Value blocks = Value::map();
    for (const AgentKind& kind : agentKinds())
        if (!spec[kind.name].isNull())
            blocks.add(kind.name, spec[kind.name]);
    machine.settings = agentKind(machine.agent).relevantSettings(blocks);
    // Whether it gives kubelet settings at all decides whether a KubeletConfiguration applies.
    if (spec["kubelet"].isNull())
        machine.settings.erase("kubelet");
    else if (machine.settings["kubelet"].isNull())
        machine.settings.set("kubelet", Value::map());

    MachineObject result{std::make_shared<const Machine>(std::move(machine)), readSymbols(spec["nodes"])};
    if (!spec["nodeSelector"].isNull())
        result.nodeSelector = readLabels(bounded(spec["nodeSelector"]));
    return result;
}

HardwareFile readMeasurement(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "spec", "status"});
    const Value& spec = required(object, "spec");
    spec.allowOnly({"model", "topology"});
    const Value& topology = required(spec, "topology");
    topology.allowOnly({"sockets", "l3Caches", "l3Size", "cores", "numaNodes", "devices", "nics", "latencies"});
    Machine machine;
    readTopology(topology, {}, machine);
    return {.name = nameIn(object).str(), .hardware = {.topology = machine.topology, .model = spec["model"].text()}};
}

Value measurementValue(const Hardware& hardware, const std::string& name) {
    Value spec = Value::map();
    setUnlessEmpty(spec, "model", hardware.model);
    spec.set("topology", topologyValue(*hardware.topology));
    return objectValue(ownApiVersion, "Measurement", name).set("spec", std::move(spec));
}

Value machineValue(const Machine& machine, const std::string& id, std::span<const Symbol> nodes) {
    Value spec;
    if (id != machine.name)
        spec.set("name", machine.name);
    setUnlessEmpty(spec, "model", machine.model);
    writeSources(machine, spec);
    spec.set("nodes", symbolsValue(nodes))
        .set("topology", topologyValue(*machine.topology))
        .set("agent", machine.agent);
    for (const Value& block : machine.settings.fields())
        spec.set(block.key(), block);
    return objectValue(ownApiVersion, "Machine", id).set("spec", std::move(spec));
}

Value topologyValue(const Topology& topology) {
    Value value = Value::map({{"sockets", cpuSetsValue(topology.sockets)}});
    setUnlessEmpty(value, "l3Caches", cpuSetsValue(topology.l3Caches));
    if (topology.l3Bytes > 0)
        value.set("l3Size", Quantity::fromUnits(topology.l3Bytes).str());
    value.set("cores", cpuSetsValue(topology.cores));
    for (const NumaNode& node : topology.numaNodes)
        value.at("numaNodes").append(numaNodeValue(node));
    for (const Device& device : topology.devices)
        value.at("devices").append(attachedTo(device.numaNode, device.pcieRoot,
                                              Value::map({{"resource", device.resource}, {"id", device.id}})));
    for (const Nic& nic : topology.nics)
        value.at("nics").append(attachedTo(
            nic.numaNode, nic.pcieRoot,
            Value::map({{"name", nic.name}, {"namespace", nic.networkNamespace}, {"speed", nic.speedMbit}})));
    setUnlessEmpty(value, "latencies", latenciesValue(topology.latencies));
    return value;
}

} // namespace numascape::io
