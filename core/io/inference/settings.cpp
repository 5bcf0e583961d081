#include "core/agents/agent_kind.h"
#include "core/io/inference/inference.h"
#include "core/io/values.h"

namespace numascape::io {
namespace {

/// Whether a node's stated amount and its machine's differ by more than the kernel's own share explains.
bool differs(const Resources& stated, const Resources& derived) {
    constexpr std::int64_t memoryShare = 10;
    const std::int64_t memory = derived.get(resource::memory);
    return (stated.contains(resource::cpu) && stated.get(resource::cpu) != derived.get(resource::cpu)) ||
           (stated.contains(resource::memory) &&
            std::abs(stated.get(resource::memory) - memory) > memory / memoryShare);
}

class SettingsInference {
public:
    explicit SettingsInference(const Assembly& assembly) : assembly_(assembly) {}

    void run(NodePlans& plans) {
        for (auto& [name, plan] : plans)
            if (plan.spec.machine)
                assignTo(plan);
        report();
    }

private:
    /// A machine with the settings that some of its nodes have.
    struct Variant {
        MachinePtr machine; ///< Null if its agent would not start.
        Resources allocatable;
    };

    /// Takes the topology policy and scope from a NodeResourceTopology, where they are unset or `overrides` is true.
    void applyZones(const NodeZones& zones, bool overrides, Symbol node, Machine& machine) {
        Value& block = machine.settings.at("kubelet");
        for (const auto& [field, reported] :
             {std::pair{"topologyManagerPolicy", &zones.policy}, std::pair{"topologyManagerScope", &zones.scope}}) {
            if (reported->empty() || block[field] == *reported)
                continue;
            if (overrides || block[field].isNull()) {
                block.set(field, *reported);
                machine.settingsSource = std::max(machine.settingsSource, FactSource::NodeResourceTopology);
            } else {
                contradicted_.add(node);
            }
        }
    }

    void assignTo(NodePlan& plan) {
        const MachinePtr source = plan.spec.machine;
        Machine machine = *source;
        const NodeFacts& facts = plan.facts;
        const Origin* blamed = facts.machine ? &facts.machine->origin : plan.origin;
        const bool machineStatesThem =
            !facts.replacesKnownSettings && !machine.settingsAssumed() && !machine.settings["kubelet"].isNull();
        const auto* configuration = machineStatesThem || facts.settings.empty() ? nullptr : facts.settings.back();
        const bool nodeStatesThem = configuration && facts.ownSettings();
        try {
            if (configuration) {
                used_.insert(facts.settings.begin(), facts.settings.end());
                blamed = &configuration->origin;
                machine.settings.set("kubelet", facts.kubeletFields());
                machine.settingsSource = FactSource::Stated;
            } else if (!machineStatesThem && !facts.checkpoints.empty()) {
                blamed = &facts.checkpoints.front()->origin;
                machine.settings =
                    kubelet::settingsShownBy(facts.checkpointFiles(), *machine.topology, machine.settings);
                machine.settingsSource = FactSource::Checkpoint;
            }
            if (facts.zones)
                applyZones(facts.zones->content, !machineStatesThem && !nodeStatesThem, plan.spec.name, machine);
            setMachine(plan, variantOf(source, std::move(machine), plan.spec.kubeletVersion));
        } catch (const InputError& error) {
            plan.spec.machine = nullptr;
            // A running kubelet did start with its own settings, so it is the assumed hardware that is wrong.
            if (nodeStatesThem && source->hardwareAssumed() && !facts.machine)
                assembly_.note(
                    phrase("io", "No hardware could be guessed for %1: %2").with(plan.spec.name, error.cause));
            else
                assembly_.fault(blamed ? *blamed : Origin{.kind = Symbol("Node"), .name = plan.spec.name}, error);
        }
    }

    /// Starts each variant's agent once, so that a mistake is reported once and not for every node.
    const Variant& variantOf(const MachinePtr& source, Machine machine, KubernetesVersion version) {
        const bool unchanged =
            machine.settings == source->settings && machine.settingsAssumed() == source->settingsAssumed();
        const auto [variant, isNew] = variants_.try_emplace(
            {source, unchanged ? "" : toJson(machine.settings), (unchanged ? *source : machine).settingsSource});
        if (isNew) {
            const AgentKind& kind = agentKind(machine.agent);
            if (!unchanged)
                machine.settings = kind.relevantSettings(machine.settings);
            variant->second.allocatable = kind.start(machine, version).allocatable;
            variant->second.machine = unchanged ? source : std::make_shared<const Machine>(std::move(machine));
        }
        return variant->second;
    }

    /// Also counts the nodes whose stated amounts disagree with that machine.
    void setMachine(NodePlan& plan, const Variant& variant) {
        NodeSpec& node = plan.spec;
        node.machine = variant.machine;
        if (!node.machine || (!plan.origin && plan.before->spec->machine == node.machine) || assembly_.isSaved())
            return;
        const Topology& topology = *node.machine->topology;
        if (differs(node.capacity, {{resource::cpu, std::int64_t{1000} * topology.cpus.size()},
                                    {resource::memory, topology.memory()}}))
            otherCapacity_.add(node.name);
        else if (node.statedAllocatable && !node.machine->settingsAssumed() &&
                 differs(*node.statedAllocatable, variant.allocatable))
            otherAllocatable_.add(node.name);
        if (node.machine->settingsAssumed())
            ++assumed_;
    }

    void report() const {
        if (assumed_ > 0)
            assembly_.infer(
                phrase("io", "The kubelet settings of %n node(s) are assumed; add a KubeletConfiguration to state them",
                       nullptr, assumed_));
        if (!otherCapacity_.empty())
            assembly_.note(phrase("io", "The node's capacity differs from its machine's CPUs or memory: %1")
                               .with(otherCapacity_.names()));
        if (!otherAllocatable_.empty())
            assembly_.note(phrase("io", "The node's allocatable differs from what its machine gives, and wins: %1")
                               .with(otherAllocatable_.names()));
        if (!contradicted_.empty())
            assembly_.note(
                phrase("io", "NodeResourceTopology reports another policy than the kubelet's settings, which win: %1")
                    .with(contradicted_.names()));
        if (const auto unused = std::ssize(assembly_.inventory.all<KubeletSettings>()) - std::ssize(used_); unused > 0)
            assembly_.note(phrase(
                "io",
                "%n kubelet configuration(s) not used: only a node with hardware and no settings of its own takes one",
                nullptr, unused));
    }

    const Assembly& assembly_;
    std::set<const Entry<KubeletSettings>*> used_;
    std::map<std::tuple<MachinePtr, std::string, FactSource>, Variant> variants_;
    std::int64_t assumed_ = 0;
    Tally otherCapacity_;
    Tally otherAllocatable_;
    Tally contradicted_;
};

} // namespace

void inferSettings(const Assembly& assembly, NodePlans& plans) {
    SettingsInference(assembly).run(plans);
}

} // namespace numascape::io
