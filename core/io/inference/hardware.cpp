#include "core/agents/agent_kind.h"
#include "core/io/hardware/presets.h"
#include "core/io/inference/guess.h"
#include "core/io/inference/inference.h"
#include "core/io/inference/zone_hardware.h"
#include "core/io/values.h"

namespace numascape::io {
namespace {

/// Hardware from any source but a Machine starts with the kubelet's suggested settings, which pin CPUs.
Machine pinningMachine(std::string name, std::string model, const TopologyPtr& topology, FactSource source) {
    Machine machine{.name = std::move(name),
                    .model = std::move(model),
                    .topology = topology,
                    .hardwareSource = source,
                    .settingsSource = FactSource::Default};
    machine.settings = agentKind(machine.agent).suggestedSettings(*topology);
    return machine;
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
                plan.spec.machine = plan.facts.machine->content.machine;
        assignFiles();
        for (auto& [name, plan] : plans_)
            if (!plan.spec.machine && plan.origin && !assembly_.isSaved())
                assignInstanceType(plan);
        assignZones();
        for (auto& [name, plan] : plans_)
            if (!plan.spec.machine && pinsCpus(plan))
                guess(plan);
        report();
    }

private:
    void report() const {
        for (const auto& [preset, nodes] : presetNodes_)
            assembly_.infer(
                phrase("io", "The instance type %1 gives the hardware of %n node(s)", nullptr, nodes).with(preset));
        if (!guessed_.empty())
            assembly_.infer(
                phrase("io", "Hardware guessed from the node's capacity, to go with its kubelet's files: %1")
                    .with(guessed_.names()));
        if (!misfits_.empty())
            assembly_.note(
                phrase("io", "The instance type has other CPUs than the node's capacity, so it was not used: %1")
                    .with(misfits_.names()));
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
        for (const Entry<HardwareFile>& entry : assembly_.inventory.all<HardwareFile>())
            files.push_back(&entry);
        for (const Entry<HardwareFile>* entry : files)
            filesByName_.emplace(entry->content.name, &entry->content);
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
            if (file.nodes ? file.nodes->contains(name)
                           : fits && mayTakeFile(plan) && (own == filesByName_.end() || own->second == &file))
                nodes.push_back(&plan);
        }
        return nodes;
    }

    void assignFile(const Entry<HardwareFile>& entry) {
        const Hardware& hardware = entry.content.hardware;
        std::vector<NodePlan*> nodes = nodesFor(entry.content);
        Machine machine = pinningMachine(newMachineName(entry.content.name), hardware.model,
                                         nodes.empty() ? hardware.topology : completedBy(hardware, nodes.front()->spec),
                                         FactSource::HardwareFile);
        if (!nodes.empty()) {
            assembly_.infer(
                phrase("io", "%1 gives the hardware of %n node(s) with as many CPUs", nullptr, std::ssize(nodes))
                    .with(machine.name));
        } else if (assembly_.inventory.all<NodeObject>().empty()) {
            const Symbol name(unusedName(entry.content.name,
                                         [&](const std::string& other) { return plans_.contains(Symbol(other)); }));
            nodes.push_back(&(
                plans_[name] = {.spec = {.name = name, .labels = {{label::hostname, name}}}, .origin = &entry.origin}));
            matchByNameAndRole(assembly_.inventory, plans_);
            if (!hardware.memoryAssumed && hardware.assumed.empty())
                machine.hardwareSource = FactSource::Stated;
        } else {
            assembly_.note(phrase("io", "%1 was not used: no node without hardware has its %2 CPUs")
                               .with(machine.name, hardware.topology->cpus.size()));
        }
        const auto shared = std::make_shared<const Machine>(machine);
        assembly_.loaded.machines.push_back(shared);
        for (NodePlan* plan : nodes) {
            plan->spec.machine = keepingSettings(plan->spec.machine, shared);
            servedByFile_.insert(plan->spec.name);
        }
    }

    /// Returns the new hardware with the earlier machine's agent and settings, unless those were only assumed.
    MachinePtr keepingSettings(const MachinePtr& earlier, const MachinePtr& hardware) {
        if (!earlier || earlier->settingsAssumed())
            return hardware;
        Machine machine = *hardware;
        machine.agent = earlier->agent;
        machine.settings = earlier->settings;
        machine.settingsSource = earlier->settingsSource;
        return shareMachine(std::move(machine));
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

    void assignInstanceType(NodePlan& plan) {
        static const Symbol olderLabel{"beta.kubernetes.io/instance-type"};
        const Symbol type =
            plan.spec.labels.get(plan.spec.labels.contains(label::instanceType) ? label::instanceType : olderLabel);
        const Preset* preset = findPreset(type.str());
        if (type.empty() || !preset || type != preset->instanceType)
            return;
        const TopologyPtr& topology = preset->hardware.topology;
        if (const std::int64_t cpus = statedCpus(plan.spec); cpus != 0 && cpus != topology->cpus.size())
            return misfits_.add(plan.spec.name);
        const auto* zones = plan.facts.zones;
        if (zones && !zones->content.zones.empty() && zones->content.zones.size() != topology->numaNodes.size())
            return;
        MachinePtr& machine = presetMachines_[preset];
        if (!machine)
            machine = shareMachine(pinningMachine(preset->id, preset->title, completedBy(preset->hardware, plan.spec),
                                                  FactSource::InstanceType));
        plan.spec.machine = machine;
        ++presetNodes_[type];
    }

    void assignZones() {
        Tally absent;
        std::int64_t served = 0;
        for (const auto& [origin, zones] : assembly_.inventory.all<NodeZones>()) {
            const auto plan = plans_.find(origin.name);
            if (plan == plans_.end())
                absent.add(origin.name);
            if (plan == plans_.end() || plan->second.spec.machine || zones.zones.empty())
                continue;
            try {
                Machine machine = pinningMachine("reported", {}, topologyOfZones(zones, plan->second.spec),
                                                 FactSource::NodeResourceTopology);
                machine.name += '-' + std::to_string(machine.topology->cpus.size());
                if (const CpuSet reserved = reservedInZones(zones);
                    !reserved.empty() && reserved != machine.topology->cpus)
                    machine.settings.at("kubelet").set("reservedSystemCPUs", reserved.str());
                plan->second.spec.machine = shareMachine(std::move(machine));
                ++served;
            } catch (const InputError& error) {
                assembly_.fault(origin, error);
            }
        }
        if (served > 0)
            assembly_.infer(
                phrase("io", "NodeResourceTopology gives the NUMA nodes of %n node(s); the CPU numbers are made up",
                       nullptr, served));
        if (!absent.empty())
            assembly_.note(
                phrase("io", "NodeResourceTopology names nodes that are not in the input: %1").with(absent.names()));
    }

    /// Whether the node's own settings or checkpoints suggest that its kubelet pins CPUs.
    static bool pinsCpus(const NodePlan& plan) {
        const auto* own = plan.facts.ownSettings();
        const bool isStatic =
            own && (!own->content.chosenNodes.empty() || plan.facts.kubeletFields()["cpuManagerPolicy"] == "static");
        return (isStatic || !plan.facts.checkpoints.empty()) && statedCpus(plan.spec) > 0;
    }

    void guess(NodePlan& plan) {
        try {
            plan.spec.machine = shareMachine(*assumedMachine(plan.spec));
            guessed_.add(plan.spec.name);
        } catch (const InputError& error) {
            assembly_.note(phrase("io", "No hardware could be guessed for %1: %2").with(plan.spec.name, error.cause));
        }
    }

    const Assembly& assembly_;
    NodePlans& plans_;
    std::set<Symbol> servedByFile_;
    std::map<std::string, const HardwareFile*> filesByName_;
    std::set<std::string> machineNames_;
    std::unordered_map<std::string, MachinePtr> alike_;
    std::map<const Preset*, MachinePtr> presetMachines_;
    std::map<Symbol, std::int64_t> presetNodes_;
    Tally misfits_;
    Tally guessed_;
};

} // namespace

void inferHardware(const Assembly& assembly, NodePlans& plans) {
    HardwareInference(assembly, plans).run();
}

} // namespace numascape::io
