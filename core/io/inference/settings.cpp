#include "core/agents/agent_kind.h"
#include "core/agents/kubelet/config.h"
#include "core/agents/kubelet/settings_repair.h"
#include "core/io/inference/inference.h"
#include "core/io/inference/node_amounts.h"
#include "core/io/inference/zone_settings.h"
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
        for (auto& [name, plan] : plans) {
            if (!plan.spec.machine) {
                keepForLater(plan);
                continue;
            }
            takeKeptSettings(plan);
            placeHugepages(plan);
            assignTo(plan);
        }
        reportMisfits();
        report();
    }

private:
    /// A machine with the settings that some of its nodes have.
    struct Variant {
        MachinePtr machine; ///< Null if its agent would not start.
        Resources allocatable;
        std::optional<InputError> obstacle;
    };

    /// A configuration for many nodes, and those of them on whose assumed hardware it would not start.
    struct Misfit {
        InputError error;
        Tally nodes;
    };

    /// Takes the policies that a NodeResourceTopology shows, where they are unset or `overrides` is true.
    void applyZones(const NodeZones& zones, bool overrides, Symbol node, Machine& machine) {
        Value& block = machine.settings.at("kubelet");
        const bool madeUpNumbers = machine.hardwareSource == FactSource::NodeResourceTopology;
        for (const ShownPolicy& policy : policiesShownBy(zones)) {
            const bool isCpuPolicy = policy.field == "cpuManagerPolicy";
            if (machine.agent != "kubelet" && !policy.field.starts_with("topology"))
                continue;
            if (block[policy.field] == policy.value) {
                // A real list of reserved CPUs means nothing among numbers that are made up.
                if (isCpuPolicy && madeUpNumbers && machine.settingsSource != FactSource::Checkpoint)
                    applyPolicy(policy, zones, *machine.topology, block);
            } else if (overrides || block[policy.field].isNull()) {
                applyPolicy(policy, zones, *machine.topology, block);
                machine.settingsSource = std::max(machine.settingsSource, FactSource::NodeResourceTopology);
            } else {
                contradicted_.add(node);
            }
        }
    }

    void keepForLater(NodePlan& plan) {
        const NodeFacts& facts = plan.facts;
        const Value& kept = plan.spec.kubeletSettings;
        const bool keptAreWhole = !kept.isNull() && kept[kubelet::partialField].isNull();
        if (facts.settings.empty() || (keptAreWhole && !facts.replacesKnownSettings))
            return;
        used_.insert(facts.settings.begin(), facts.settings.end());
        plan.spec.kubeletSettings = facts.kubeletFields();
        waiting_.add(plan.spec.name);
    }

    /// Gives a node's first machine the settings that came before it.
    void takeKeptSettings(NodePlan& plan) {
        Value fields = std::exchange(plan.spec.kubeletSettings, {});
        const MachinePtr source = plan.spec.machine;
        if (fields.isNull() || (plan.before && plan.before->spec->machine) || statesSettings(*source) ||
            (!plan.facts.settings.empty() && plan.facts.replacesKnownSettings))
            return;
        Machine machine = *source;
        applyConfiguration(std::move(fields), machine);
        if (const Variant& variant = variantOf(source, std::move(machine), plan.spec.kubeletVersion); variant.obstacle)
            unfitKept_.try_emplace(source->name, Misfit{*variant.obstacle}).first->second.nodes.add(plan.spec.name);
        else
            plan.spec.machine = variant.machine;
    }

    /// A PerformanceProfile says where the hugepages are, unless a Machine or an exporter does.
    void placeHugepages(NodePlan& plan) {
        const NodeFacts& facts = plan.facts;
        const MachinePtr source = plan.spec.machine;
        // The hardware and the profile may come in either order.
        const bool hardwareIsNew = !assembly_.isSaved() && (!plan.before || plan.before->spec->machine != source);
        const bool bringsPages =
            !facts.settings.empty() && !facts.settings.back()->content.fields[kubelet::bootHugepagesField].isNull();
        const Value& fields = bringsPages ? facts.settings.back()->content.fields : source->settings["kubelet"];
        if (!(bringsPages || hardwareIsNew) || fields[kubelet::bootHugepagesField].isNull() || facts.zones ||
            source->hardwareSource == FactSource::NodeResourceTopology ||
            (facts.machine && hugepageBytesOf(*facts.machine->content.machine->topology) > 0))
            return;
        MachinePtr& placed = withHugepages_[{source, &fields, likenessOf(plan.spec)}];
        if (!placed) {
            Machine machine = *source;
            try {
                machine.topology = withBootHugepages(machine.topology, bootHugepagesIn(fields), plan.spec);
            } catch (const InputError& error) {
                assembly_.fault({.kind = Symbol("Node"), .name = plan.spec.name}, error);
            }
            placed =
                machine.topology == source->topology ? source : std::make_shared<const Machine>(std::move(machine));
        }
        plan.spec.machine = placed;
    }

    static bool statesSettings(const Machine& machine) {
        return !machine.settingsAssumed() && !machine.settings["kubelet"].isNull();
    }

    void assignTo(NodePlan& plan, bool withConfiguration = true) {
        const MachinePtr source = plan.spec.machine;
        Machine machine = *source;
        const NodeFacts& facts = plan.facts;
        const Origin* blamed = facts.machine ? &facts.machine->origin : plan.origin;
        const bool machineStatesThem = !facts.replacesKnownSettings && statesSettings(machine);
        const auto* configuration =
            machineStatesThem || !withConfiguration || facts.settings.empty() ? nullptr : facts.settings.back();
        const bool nodeStatesThem = configuration && facts.ownSettings();
        try {
            if (configuration) {
                used_.insert(facts.settings.begin(), facts.settings.end());
                blamed = &configuration->origin;
                applyConfiguration(facts.kubeletFields(), machine);
            } else if (!machineStatesThem && !facts.checkpoints.empty()) {
                blamed = &facts.checkpoints.front()->origin;
                machine.settings =
                    kubelet::settingsShownBy(facts.checkpointFiles(), *machine.topology, machine.settings);
                machine.settingsSource = FactSource::Checkpoint;
            }
            if (facts.zones)
                applyZones(facts.zones->content, !machineStatesThem && !nodeStatesThem && facts.checkpoints.empty(),
                           plan.spec.name, machine);
            const Variant& variant = variantOf(source, std::move(machine), plan.spec.kubeletVersion);
            if (variant.obstacle)
                throw InputError(*variant.obstacle);
            started_.insert(configuration);
            setMachine(plan, variant);
        } catch (const InputError& error) {
            // Settings that the user picked for a pool may never have run there, so they cast no doubt on its hardware.
            const bool chosen = configuration && !configuration->content.chosenNodes.empty();
            const bool hardwareInDoubt = source->hardwareAssumed() && !facts.machine && !chosen;
            if (hardwareInDoubt && configuration && !nodeStatesThem) {
                // The node runs, so a configuration that would not start on it is meant for others.
                misfits_.try_emplace(configuration, Misfit{error}).first->second.nodes.add(plan.spec.name);
                return assignTo(plan, false);
            }
            plan.spec.machine = chosen && plan.before ? plan.before->spec->machine : nullptr;
            // A running kubelet did start with its own settings, so it is the assumed hardware that is wrong.
            if (hardwareInDoubt && nodeStatesThem) {
                assembly_.note(
                    phrase("io", "No hardware could be guessed for %1: %2").with(plan.spec.name, error.cause));
                keepForLater(plan);
            } else if (blamed_.emplace(source, configuration ? blamed : nullptr).second) {
                assembly_.fault(blamed ? *blamed : Origin{.kind = Symbol("Node"), .name = plan.spec.name}, error);
            }
        }
    }

    /// Starts each variant's agent once, however many nodes have it.
    const Variant& variantOf(const MachinePtr& source, Machine machine, KubernetesVersion version) {
        // An option that was inferred from what a kubelet does must have had its feature gate.
        if (const auto& openGates = agentKind(machine.agent).openGates; openGates && machine.settingsAssumed())
            openGates(machine.settings, version);
        const bool unchanged = machine.settings == source->settings && machine.settingsSource == source->settingsSource;
        const auto [entry, isNew] =
            variants_.try_emplace({source, unchanged ? "" : toJson(machine.settings), machine.settingsSource, version});
        Variant& variant = entry->second;
        if (!isNew)
            return variant;
        try {
            const AgentKind& kind = agentKind(machine.agent);
            if (!unchanged)
                machine.settings = kind.relevantSettings(machine.settings);
            variant.allocatable = kind.start(machine, version).allocatable;
            variant.machine = unchanged ? source : std::make_shared<const Machine>(std::move(machine));
        } catch (const InputError& error) {
            variant.obstacle = error;
        }
        return variant;
    }

    /// A configuration that starts on no node at all is a mistake.
    void reportMisfits() const {
        for (const auto& [configuration, misfit] : misfits_) {
            if (!started_.contains(configuration))
                assembly_.fault(configuration->origin, misfit.error);
            else
                assembly_.note(phrase("io", "The kubelet configuration was not used for %1: %2")
                                   .with(misfit.nodes.names(), misfit.error.cause));
        }
        for (const auto& [machine, misfit] : unfitKept_)
            assembly_.note(phrase("io", "The kubelet configuration was not used for %1: %2")
                               .with(misfit.nodes.names(), misfit.error.cause));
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
        if (node.machine->settingsSource == FactSource::Default && !kubelet::pinsCpus(node.machine->settings))
            ++unpinned_;
        else if (node.machine->settingsAssumed())
            ++assumed_;
    }

    void report() const {
        if (unpinned_ > 0)
            assembly_.infer(phrase("io",
                                   "%n node(s) {has|have} the kubelet's defaults, which pin nothing; add a "
                                   "KubeletConfiguration to state other settings",
                                   nullptr, unpinned_));
        if (assumed_ > 0)
            assembly_.infer(
                phrase("io", "The kubelet settings of %n node(s) are assumed; add a KubeletConfiguration to state them",
                       nullptr, assumed_));
        assembly_.noteAny(waiting_,
                          phrase("io", "The kubelet settings take effect once these nodes have hardware; add what "
                                       "lscpu prints on one of them: %1"));
        assembly_.noteAny(otherCapacity_,
                          phrase("io", "The node's capacity differs from its machine's CPUs or memory: %1"));
        assembly_.noteAny(otherAllocatable_,
                          phrase("io", "The node's allocatable differs from what its machine gives, and wins: %1"));
        assembly_.noteAny(
            contradicted_,
            phrase("io", "NodeResourceTopology reports another policy than the kubelet's settings, which win: %1"));
        if (const auto unused = std::ssize(assembly_.inventory.all<KubeletSettings>()) - std::ssize(used_); unused > 0)
            assembly_.note(
                phrase("io", "%n kubelet configuration(s) not used: only a node without settings of its own takes one",
                       nullptr, unused));
    }

    const Assembly& assembly_;
    std::set<const Entry<KubeletSettings>*> used_;
    std::map<std::tuple<MachinePtr, std::string, FactSource, KubernetesVersion>, Variant> variants_;
    std::set<const Entry<KubeletSettings>*> started_;
    std::map<const Entry<KubeletSettings>*, Misfit> misfits_;
    std::set<std::pair<MachinePtr, const Origin*>> blamed_; ///< So that a mistake is not reported for every node.
    std::map<std::string, Misfit> unfitKept_;               ///< By the machine's name.
    std::map<std::tuple<MachinePtr, const Value*, std::string>, MachinePtr> withHugepages_;
    Tally waiting_;
    std::int64_t unpinned_ = 0;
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
