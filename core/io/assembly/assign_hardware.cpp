#include "core/agents/agent_kind.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/inferred_hardware.h"
#include "core/io/assembly/tally.h"
#include "core/io/hardware/presets.h"
#include "core/io/values.h"

namespace numascape::io {
namespace {

Machine pinningMachine(std::string name, std::string model, const TopologyPtr& topology, FactSource source) {
    Machine machine{.name = std::move(name),
                    .model = std::move(model),
                    .topology = topology,
                    .hardwareSource = source,
                    .settingsSource = FactSource::Default};
    machine.settings = agentKind(machine.agent).suggestedSettings(*topology);
    return machine;
}

/// The sources of hardware, from the surest to the least sure. Each serves the nodes that are still without.
class HardwareAssigner {
public:
    HardwareAssigner(const Assembly& assembly, NodePlans& plans) : assembly_(assembly), plans_(plans) {
        for (const auto& [name, plan] : plans)
            if (plan.spec.machine)
                machineNames_.insert(plan.spec.machine->name);
        for (const auto& [origin, object] : assembly.inventory.all<MachineObject>())
            machineNames_.insert(object.machine->name);
    }

    void assign() {
        assignStated();
        assignFiles();
        for (auto& [name, plan] : plans_)
            if (!plan.spec.machine && plan.origin && !assembly_.isSaved())
                assignPreset(plan);
        assignZones();
        for (auto& [name, plan] : plans_)
            if (!plan.spec.machine && pinsCpus(plan))
                guess(plan);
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

private:
    struct Claim {
        const Origin* origin = nullptr;
        bool byName = false;
    };

    void claim(const Entry<MachineObject>& entry, NodePlan& plan, bool byName) {
        const auto [earlier, isNew] = claims_.try_emplace(plan.spec.name, Claim{&entry.origin, byName});
        if (isNew)
            plan.spec.machine = entry.content.machine;
        else if (earlier->second.byName == byName && earlier->second.origin != &entry.origin &&
                 clashed_.insert(&entry.origin).second)
            assembly_.fault(entry.origin, InputError(phrase("io", "the node %1 already belongs to the Machine %2")
                                                         .with(plan.spec.name, earlier->second.origin->name)));
    }

    void assignStated() {
        const auto& machines = assembly_.inventory.all<MachineObject>();
        Tally absent;
        for (const Entry<MachineObject>& entry : machines) {
            assembly_.loaded.machines.push_back(entry.content.machine);
            for (const Symbol name : entry.content.nodes) {
                if (const auto plan = plans_.find(name); plan != plans_.end())
                    claim(entry, plan->second, true);
                else
                    absent.add(name);
            }
        }
        for (const Entry<MachineObject>& entry : machines) {
            if (!entry.content.nodeSelector)
                continue;
            const Selector selector = Selector::of(*entry.content.nodeSelector);
            for (auto& [name, plan] : plans_)
                if (selector.matches(plan.spec.labels))
                    claim(entry, plan, false);
        }
        if (!absent.empty())
            assembly_.note(phrase("io", "A Machine names nodes that are not in the input: %1").with(absent.names()));
        noteIdleMachines();
    }

    void noteIdleMachines() const {
        std::set<const Origin*> used = clashed_;
        for (const auto& [node, held] : claims_)
            used.insert(held.origin);
        Tally idle;
        for (const auto& [origin, object] : assembly_.inventory.all<MachineObject>())
            if (object.nodes.empty() && !used.contains(&origin))
                idle.add(origin.name);
        if (!idle.empty() && !assembly_.isSaved())
            assembly_.note(phrase("io", "These Machines select no node: %1").with(idle.names()));
    }

    /// Hardware that was only assumed before this import gives way to what the import knows.
    bool isOpen(const NodePlan& plan) const {
        return !claims_.contains(plan.spec.name) && (!plan.spec.machine || plan.spec.machine->hardwareAssumed());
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

    /// A node takes no other file than one that is named after it.
    std::vector<NodePlan*> poolFor(const HardwareFile& file) {
        std::vector<NodePlan*> pool;
        for (auto& [name, plan] : plans_) {
            const std::int64_t cpus = statedCpus(plan.spec);
            const bool fits = cpus == file.hardware.topology->cpus.size() || (cpus == 0 && !plan.spec.machine);
            const auto own = filesByName_.find(name.str());
            if (fits && isOpen(plan) && (own == filesByName_.end() || own->second == &file))
                pool.push_back(&plan);
        }
        return pool;
    }

    void assignFile(const Entry<HardwareFile>& entry) {
        const Hardware& hardware = entry.content.hardware;
        std::vector<NodePlan*> pool = poolFor(entry.content);
        Machine machine = pinningMachine(newMachineName(entry.content.name), hardware.model,
                                         pool.empty() ? hardware.topology : completedBy(hardware, pool.front()->spec),
                                         FactSource::HardwareFile);
        if (!pool.empty()) {
            assembly_.infer(
                phrase("io", "%1 gives the hardware of %n node(s) with as many CPUs", nullptr, std::ssize(pool))
                    .with(machine.name));
        } else if (assembly_.inventory.all<NodeObject>().empty()) {
            const Symbol name(unusedName(entry.content.name,
                                         [&](const std::string& other) { return plans_.contains(Symbol(other)); }));
            pool.push_back(&(
                plans_[name] = {.spec = {.name = name, .labels = {{label::hostname, name}}}, .origin = &entry.origin}));
            if (!hardware.memoryAssumed && hardware.assumed.empty())
                machine.hardwareSource = FactSource::Stated;
        } else {
            assembly_.note(phrase("io", "%1 was not used: no node without hardware has its %2 CPUs")
                               .with(machine.name, hardware.topology->cpus.size()));
        }
        const auto shared = std::make_shared<const Machine>(machine);
        assembly_.loaded.machines.push_back(shared);
        for (NodePlan* plan : pool) {
            plan->spec.machine = keepingSettings(plan->spec.machine, shared);
            claims_[plan->spec.name] = {&entry.origin};
        }
    }

    /// New hardware for a node whose agent and settings were stated before.
    MachinePtr keepingSettings(const MachinePtr& earlier, const MachinePtr& hardware) {
        if (!earlier || earlier->settingsAssumed())
            return hardware;
        Machine machine = *hardware;
        machine.agent = earlier->agent;
        machine.settings = earlier->settings;
        machine.settingsSource = earlier->settingsSource;
        return shareMachine(std::move(machine));
    }

    /// One machine for all that are alike, under a name of its own.
    MachinePtr shareMachine(Machine machine) {
        MachinePtr& shared = alike_[toJson(machineValue(machine, machine.name, {}))];
        if (!shared) {
            machine.name = newMachineName(machine.name);
            shared = std::make_shared<const Machine>(std::move(machine));
        }
        return shared;
    }

    void assignPreset(NodePlan& plan) {
        static const Symbol olderLabel{"beta.kubernetes.io/instance-type"};
        const Symbol type =
            plan.spec.labels.get(plan.spec.labels.contains(label::instanceType) ? label::instanceType : olderLabel);
        const Preset* preset = findPreset(type.str());
        if (type.empty() || !preset || type != preset->instanceType)
            return;
        const TopologyPtr& topology = preset->hardware.topology;
        if (const std::int64_t cpus = statedCpus(plan.spec); cpus != 0 && cpus != topology->cpus.size())
            return misfits_.add(plan.spec.name);
        const auto* zones = assembly_.inventory.find<NodeZones>(plan.spec.name);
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

    /// Whether the node's own files show a kubelet that has something to pin.
    bool pinsCpus(const NodePlan& plan) const {
        const auto* own = assembly_.inventory.find<KubeletSettings>(plan.spec.name);
        const bool isStatic = own && !own->content.node.empty() && own->content.fields["cpuManagerPolicy"] == "static";
        return (isStatic || !plan.checkpoints.empty()) && statedCpus(plan.spec) > 0;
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
    std::unordered_map<Symbol, Claim> claims_; ///< By node.
    std::set<const Origin*> clashed_;
    std::map<std::string, const HardwareFile*> filesByName_;
    std::set<std::string> machineNames_;
    std::unordered_map<std::string, MachinePtr> alike_;
    std::map<const Preset*, MachinePtr> presetMachines_;
    std::map<Symbol, std::int64_t> presetNodes_;
    Tally misfits_;
    Tally guessed_;
};

} // namespace

void assignHardware(const Assembly& assembly, NodePlans& plans) {
    HardwareAssigner(assembly, plans).assign();
}

} // namespace numascape::io
