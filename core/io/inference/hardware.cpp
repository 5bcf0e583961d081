#include "core/agents/agent_kind.h"
#include "core/io/hardware/presets.h"
#include "core/io/inference/guess.h"
#include "core/io/inference/inference.h"
#include "core/io/inference/zone_hardware.h"
#include "core/io/objects/fields.h"
#include "core/io/values.h"

namespace numascape::io {
namespace {

const NodeZones* zonesOf(const NodePlan& plan) {
    return plan.facts.zones && !plan.facts.zones->content.zones.empty() ? &plan.facts.zones->content : nullptr;
}

/// The NUMA nodes that the node's own kubelet names, in its checkpoints or its settings.
NumaSet provenNumaNodes(const NodeFacts& facts) {
    NumaSet ids = kubelet::numaNodesIn(facts.checkpointFiles());
    if (const Value own = facts.ownSettings() ? facts.kubeletFields() : Value(); own["reservedMemory"].isList())
        for (const Value& entry : own["reservedMemory"].items())
            if (entry.isMap() && entry["numaNode"].kind() == Value::Kind::Number)
                ids |= NumaSet::parse(entry["numaNode"].text()).value_or(NumaSet());
    return ids;
}

/// Whether the node's own kubelet or exporter reports NUMA nodes that this hardware does not have.
bool isContradicted(const Topology& topology, const NodePlan& plan) {
    return (zonesOf(plan) && !zonesFit(*zonesOf(plan), topology)) ||
           !topology.numaIds().contains(provenNumaNodes(plan.facts));
}

/// Equal for nodes to which one source gives one machine.
std::string likenessOfPlan(const NodePlan& plan) {
    std::string likeness = likenessOf(plan.spec);
    if (const NodeZones* zones = zonesOf(plan)) {
        for (const NodeZones::Zone& zone : zones->zones) {
            likeness += '/' + std::to_string(zone.id) + likenessOf(zone.capacity) + likenessOf(zone.allocatable);
            for (const auto& [id, distance] : zone.distances)
                likeness += std::to_string(distance) + ' ';
        }
    }
    return likeness;
}

/// Tries the sources of hardware in order. Each one serves only the nodes that have no hardware yet.
class HardwareInference {
public:
    HardwareInference(const Assembly& assembly, NodePlans& plans) : assembly_(assembly), plans_(plans) {
        // A machine that a file replaces on all of its nodes gives up its name.
        const auto isReplaced = [&](Symbol node) {
            return std::ranges::any_of(assembly.inventory.all<HardwareFile>(), [&](const Entry<HardwareFile>& file) {
                return file.content.nodes && file.content.nodes->contains(node);
            });
        };
        for (const auto& [name, plan] : plans)
            if (plan.spec.machine && !isReplaced(name))
                machineNames_.insert(plan.spec.machine->name);
        for (const auto& [origin, object] : assembly.inventory.all<MachineObject>()) {
            machineNames_.insert(object.machine->name);
            assembly.loaded.machines.push_back(object.machine);
        }
    }

    void run() {
        for (auto& [name, plan] : plans_)
            if (plan.facts.machine)
                assignMachine(plan);
        assignFiles();
        for (auto& [name, plan] : plans_)
            if (!assembly_.isSaved() && !plan.facts.machine && !servedByFile_.contains(name))
                assignByEvidence(plan);
        report();
    }

private:
    void report() const {
        if (typedNodes_ > 0)
            assembly_.infer(phrase("io",
                                   "The hardware of %n node(s) is that of {its instance type|their instance types}: %1",
                                   nullptr, typedNodes_)
                                .with(types_.names()));
        if (zonedNodes_ > 0)
            assembly_.infer(
                phrase("io", "NodeResourceTopology gives the NUMA nodes of %n node(s); the CPU numbers are made up",
                       nullptr, zonedNodes_));
        Tally absent;
        for (const auto& [origin, zones] : assembly_.inventory.all<NodeZones>())
            if (!plans_.contains(origin.name))
                absent.add(origin.name);
        assembly_.noteAny(absent, phrase("io", "NodeResourceTopology names nodes that are not in the input: %1"));
        assembly_.noteAny(
            corrected_,
            phrase("io", "The node's capacity differs from its machine's memory, hugepages or devices, and wins: %1"));
        assembly_.inferAny(
            guessed_, phrase("io", "Hardware guessed from the node's capacity, to go with its kubelet's files: %1"));
        assembly_.noteAny(
            misfits_,
            phrase("io", "The instance type has other CPUs than the node's capacity, so it was not used: %1"));
    }

    /// A Machine serves many nodes, so each one's own capacity has the last word.
    void assignMachine(NodePlan& plan) {
        const MachinePtr& stated = plan.facts.machine->content.machine;
        plan.spec.machine = stated;
        if (assembly_.isSaved() || plan.spec.capacity.empty() || stated->agent != "kubelet")
            return;
        MachinePtr& own = fitted_[{stated.get(), likenessOf(plan.spec.capacity)}];
        try {
            if (!own) {
                Machine machine = *stated;
                machine.topology = correctedBy(stated->topology, plan.spec);
                own =
                    machine.topology == stated->topology ? stated : std::make_shared<const Machine>(std::move(machine));
            }
            plan.spec.machine = own;
            if (own != stated)
                corrected_.add(plan.spec.name);
        } catch (const InputError& error) {
            assembly_.fault(plan.origin ? *plan.origin : plan.facts.machine->origin, error);
        }
    }

    /// The hardware with the node's own amounts, and the kubelet's defaults, since hardware says nothing of settings.
    static MachinePtr machineFor(const NodePlan& plan, const Hardware& hardware, const std::string& name,
                                 FactSource source) {
        TopologyPtr topology = fittedTo(hardware, plan.spec);
        if (const NodeZones* zones = zonesOf(plan))
            topology = withZoneAmounts(*topology, *zones);
        return std::make_shared<const Machine>(Machine{.name = name,
                                                       .model = hardware.model,
                                                       .topology = topology,
                                                       .settings = defaultSettings(plan.spec, *topology),
                                                       .hardwareSource = source,
                                                       .settingsSource = FactSource::Default});
    }

    /// Calls `make` once for all the nodes that are alike and have the same `source`.
    template <typename Make>
    MachinePtr onceForAlike(const void* source, const NodePlan& plan, Make make) {
        MachinePtr& machine = fitted_[{source, likenessOfPlan(plan)}];
        if (!machine)
            machine = make();
        return machine;
    }

    /// A hardware file also replaces hardware that was only assumed before this import.
    bool mayTakeFile(const NodePlan& plan) const {
        return !plan.facts.machine && !servedByFile_.contains(plan.spec.name) &&
               (!plan.spec.machine || plan.spec.machine->hardwareAssumed());
    }

    std::string newMachineName(const std::string& wanted) {
        return *machineNames_
                    .insert(unusedName(wanted, [&](const std::string& name) { return machineNames_.contains(name); }))
                    .first;
    }

    void assignFiles() {
        std::vector<const Entry<HardwareFile>*> files;
        for (const Entry<HardwareFile>& entry : assembly_.inventory.all<HardwareFile>()) {
            files.push_back(&entry);
            filesByName_.emplace(entry.content.name, &entry.content);
        }
        std::ranges::sort(files, {},
                          [](const auto* entry) { return std::tie(entry->content.name, entry->origin.file); });
        for (const Entry<HardwareFile>* entry : files) {
            const auto& assumed = entry->content.hardware.assumed;
            assembly_.loaded.summary.inferred.insert(assembly_.loaded.summary.inferred.end(), assumed.begin(),
                                                     assumed.end());
            try {
                assignFile(*entry);
            } catch (const InputError& error) {
                assembly_.fault(entry->origin, error);
            }
        }
    }

    /// The nodes with as many CPUs as the file, except those that have another file named after them.
    std::vector<NodePlan*> nodesFor(const HardwareFile& file) {
        std::vector<NodePlan*> nodes;
        for (auto& [name, plan] : plans_) {
            const std::int64_t cpus = statedCpus(plan.spec);
            const bool fits = cpus == file.hardware.topology->cpus.size() || (cpus == 0 && !plan.spec.machine);
            const auto own = filesByName_.find(name.str());
            const bool contradicted = zonesOf(plan) && !zonesFit(*zonesOf(plan), *file.hardware.topology);
            if (!contradicted &&
                (file.nodes ? file.nodes->contains(name)
                            : fits && mayTakeFile(plan) && (own == filesByName_.end() || own->second == &file)))
                nodes.push_back(&plan);
        }
        return nodes;
    }

    void assignFile(const Entry<HardwareFile>& entry) {
        const HardwareFile& file = entry.content;
        const std::vector<NodePlan*> nodes = nodesFor(file);
        if (nodes.empty())
            return keepAsItsOwnMachine(entry);
        for (NodePlan* plan : nodes) {
            // A report that was read earlier still says where the devices are.
            const Topology* reported =
                plan->spec.zonesReported && !zonesOf(*plan) && plan->before ? plan->before->topology() : nullptr;
            const auto make = [&] { return machineFor(*plan, file.hardware, file.name, FactSource::HardwareFile); };
            MachinePtr machine = onceForAlike(&file, *plan, make);
            if (reported) {
                auto placed = std::make_shared<Machine>(*machine);
                placed->topology = withDevicesAsIn(*reported, machine->topology);
                machine = std::move(placed);
            }
            plan->spec.machine = keepingSettings(plan->spec.machine, machine);
            if (plan == nodes.front())
                assembly_.loaded.machines.push_back(plan->spec.machine);
            servedByFile_.insert(plan->spec.name);
        }
        assembly_.infer(
            phrase("io", "%1 gives the hardware of %n node(s) with as many CPUs", nullptr, std::ssize(nodes))
                .with(file.name));
    }

    /// A file that serves no Node is a machine to try things on, so it has settings that pin CPUs.
    void keepAsItsOwnMachine(const Entry<HardwareFile>& entry) {
        const Hardware& hardware = entry.content.hardware;
        const bool makesNode = assembly_.inventory.all<NodeObject>().empty();
        const bool complete = makesNode && !hardware.memoryAssumed && hardware.assumed.empty();
        Machine machine{.name = newMachineName(entry.content.name),
                        .model = hardware.model,
                        .topology = hardware.topology,
                        .hardwareSource = complete ? FactSource::Stated : FactSource::HardwareFile,
                        .settingsSource = FactSource::Default};
        machine.settings = agentKind(machine.agent).suggestedSettings(*machine.topology);
        const auto shared = std::make_shared<const Machine>(std::move(machine));
        assembly_.loaded.machines.push_back(shared);
        if (!makesNode)
            return assembly_.note(phrase("io", "%1 was not used: no node without hardware has its %2 {CPU|CPUs}",
                                         nullptr, hardware.topology->cpus.size())
                                      .with(shared->name, hardware.topology->cpus.size()));
        const Symbol name(
            unusedName(entry.content.name, [&](const std::string& other) { return plans_.contains(Symbol(other)); }));
        plans_[name] = {.spec = {.name = name, .labels = {{label::hostname, name}}, .machine = shared},
                        .origin = &entry.origin};
        takeLabelsOfAbsentHost(plans_[name].spec);
        servedByFile_.insert(name);
        matchByNameAndRole(assembly_.inventory, plans_);
    }

    /// A refused pod that comes with a machine and no Node did pass the scheduler, so its node had what it selects.
    void takeLabelsOfAbsentHost(NodeSpec& node) const {
        for (const auto& [origin, pod] : assembly_.inventory.all<PodObject>())
            if (pod.refusal)
                fillGaps(node.labels, pod.content.spec->nodeSelector);
    }

    /// Returns the new hardware under an unused name, with the earlier machine's agent and settings unless nothing
    /// showed those.
    MachinePtr keepingSettings(const MachinePtr& earlier, const MachinePtr& hardware) {
        const bool keeps = earlier && earlier->settingsSource >= FactSource::NodeResourceTopology;
        MachinePtr& named = named_[{keeps ? earlier : nullptr, hardware}];
        if (named)
            return named;
        Machine machine = *hardware;
        if (keeps) {
            machine.agent = earlier->agent;
            machine.settings = earlier->settings;
            machine.settingsSource = earlier->settingsSource;
        }
        named = shareMachine(std::move(machine));
        return named;
    }

    /// Returns one shared object for equal machines, and gives each distinct one an unused name.
    MachinePtr shareMachine(Machine machine) {
        MachinePtr& shared = alike_[toJson(machineValue(machine, machine.name, {}))];
        if (!shared) {
            machine.name = newMachineName(machine.name);
            shared = std::make_shared<const Machine>(std::move(machine));
        }
        return shared;
    }

    /// Hardware that an earlier import only looked up or guessed is worked out again when the node brings news.
    static bool isOutdated(const NodePlan& plan) {
        const Machine& machine = *plan.spec.machine;
        if (!machine.hardwareAssumed() || machine.hardwareSource == FactSource::HardwareFile)
            return false;
        return zonesOf(plan) || isContradicted(*machine.topology, plan) ||
               (plan.before && (likenessOf(plan.before->spec->capacity) != likenessOf(plan.spec.capacity) ||
                                instanceTypeOf(*plan.before->spec) != instanceTypeOf(plan.spec)));
    }

    void assignByEvidence(NodePlan& plan) {
        const MachinePtr earlier = plan.spec.machine;
        if (earlier && !isOutdated(plan))
            return;
        try {
            MachinePtr machine = plan.origin || earlier ? ofInstanceType(plan) : nullptr;
            if (!machine && zonesOf(plan))
                machine = ofZones(plan);
            if (!machine && (earlier || pinsCpus(plan)))
                machine = guess(plan);
            plan.spec.machine = machine ? keepingSettings(earlier, machine) : nullptr;
        } catch (const InputError& error) {
            if (zonesOf(plan))
                assembly_.fault(plan.facts.zones->origin, error);
            else
                assembly_.note(
                    phrase("io", "No hardware could be guessed for %1: %2").with(plan.spec.name, error.cause));
        }
    }

    MachinePtr ofInstanceType(const NodePlan& plan) {
        const Preset* preset = findInstancePreset(instanceTypeOf(plan.spec).str());
        if (!preset)
            return nullptr;
        const Topology& topology = *preset->hardware.topology;
        // Without a capacity, the allocatable may be a few CPUs short.
        const std::int64_t cpus = statedCpus(plan.spec);
        const bool isNet = plan.spec.capacity.empty() && cpus < topology.cpus.size() && 2 * cpus > topology.cpus.size();
        if (cpus != 0 && cpus != topology.cpus.size() && !isNet) {
            misfits_.add(plan.spec.name);
            return nullptr;
        }
        if (isContradicted(topology, plan))
            return nullptr;
        MachinePtr machine = onceForAlike(preset, plan, [&] {
            Hardware hardware = preset->hardware;
            hardware.model = preset->title;
            return machineFor(plan, hardware, preset->id, FactSource::InstanceType);
        });
        types_.add(Symbol(preset->id));
        ++typedNodes_;
        return machine;
    }

    MachinePtr ofZones(const NodePlan& plan) {
        MachinePtr machine = onceForAlike(nullptr, plan, [&] {
            const Hardware hardware = hardwareOfZones(*zonesOf(plan), plan.spec);
            return machineFor(plan, hardware, "reported-" + std::to_string(hardware.topology->cpus.size()),
                              FactSource::NodeResourceTopology);
        });
        ++zonedNodes_;
        return machine;
    }

    /// Whether the node's own settings or checkpoints suggest that its kubelet pins CPUs.
    static bool pinsCpus(const NodePlan& plan) {
        const auto* own = plan.facts.ownSettings();
        const bool isStatic =
            own && (!own->content.chosenNodes.empty() || plan.facts.kubeletFields()["cpuManagerPolicy"] == "static");
        return (isStatic || !plan.facts.checkpoints.empty()) && statedCpus(plan.spec) > 0;
    }

    MachinePtr guess(const NodePlan& plan) {
        const NumaSet proven = provenNumaNodes(plan.facts);
        const Hardware hardware = guessedHardware(plan.spec, proven.empty() ? 1 : proven.last() + 1);
        MachinePtr machine =
            machineFor(plan, hardware, "assumed-" + std::to_string(hardware.topology->cpus.size()), FactSource::Guess);
        guessed_.add(plan.spec.name);
        return machine;
    }

    const Assembly& assembly_;
    NodePlans& plans_;
    std::set<Symbol> servedByFile_;
    std::map<std::string, const HardwareFile*> filesByName_;
    std::set<std::string> machineNames_;
    std::unordered_map<std::string, MachinePtr> alike_;
    std::map<std::pair<const void*, std::string>, MachinePtr> fitted_;
    std::map<std::pair<MachinePtr, MachinePtr>, MachinePtr> named_;
    std::int64_t typedNodes_ = 0;
    std::int64_t zonedNodes_ = 0;
    Tally types_;
    Tally corrected_;
    Tally misfits_;
    Tally guessed_;
};

} // namespace

void inferHardware(const Assembly& assembly, NodePlans& plans) {
    HardwareInference(assembly, plans).run();
}

} // namespace numascape::io
